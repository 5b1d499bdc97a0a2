"""Saves a trace."""

import gzip
from pathlib import Path

from pydantic_core import to_json

from app.atomic import replacing
from app.jobs import Steps, finish
from app.tracefiles.format import VERSION, Footer, Header, Recording
from buffruntime.trace.codec import Base, Words, batch_of, definitions_of


def write_trace(recording: Recording, path: Path) -> Steps[None]:
    """Writes what the trace holds now, whole or not at all. Raises `OSError`."""
    trace, scenario, end_ms = recording
    first, end = trace.first, trace.end
    header = Header(
        buffstudio_trace=VERSION,
        first=first,
        end_ms=end_ms,
        definitions=definitions_of(trace.project),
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
            batch = batch_of(trace, seq, end)
            packed.write(to_json(batch) + b"\n")
            seq += len(batch["records"])
            yield (seq - first) / (end - first)
        packed.write(to_json(Footer(end=end)) + b"\n")


def save_trace(recording: Recording, path: Path) -> None:
    finish(write_trace(recording, path))
