"""Saves a trace."""

import gzip
from dataclasses import replace
from pathlib import Path

from pydantic_core import to_json

from app.atomic import replacing
from app.jobs import Steps, finish
from app.tracefiles.format import VERSION, Base, Footer, Header, Recording, Words


def write_trace(recording: Recording, path: Path) -> Steps[None]:
    """Writes what the trace holds now, whole or not at all. Raises `OSError`."""
    trace, scenario, end_ms = recording
    first, end = trace.first, trace.end
    header = Header(
        buffstudio_trace=VERSION,
        first=first,
        end_ms=end_ms,
        definitions=replace(trace.project, scenarios={}).to_data(),
        words=Words.of(trace.project.vocabulary),
        scenario=scenario.model_dump() if scenario else None,
        base=Base.of(trace.base),
    )
    # With no name and no date in it, the same run gives the same bytes.
    with replacing(path) as file, gzip.GzipFile("", "wb", 3, file, mtime=0) as packed:
        packed.write(to_json(header) + b"\n")
        seq = first
        while seq < end:
            if seq < trace.first:
                raise OSError("the oldest records were dropped while the trace was being saved")
            block = trace.block_of(seq)
            raws = block.raws[: end - seq]
            instants = [each for each in block.instants if each[0] < len(raws)]
            packed.write(to_json({"records": raws, "instants": instants}) + b"\n")
            seq += len(raws)
            yield (seq - first) / (end - first)
        packed.write(to_json(Footer(end=end)) + b"\n")


def save_trace(recording: Recording, path: Path) -> None:
    finish(write_trace(recording, path))
