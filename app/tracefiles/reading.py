"""Opens a trace file. Every record is checked against `facts`, and nothing in the file can run."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, Final

from pydantic_core import from_json

from app.jobs import Steps, finish
from app.tracefiles.format import (
    SIGNATURE,
    SUFFIX,
    VERSION,
    Footer,
    Header,
    Recording,
    TraceFileError,
)
from buffruntime.model import Scenario
from buffruntime.model.written import reason_of
from buffruntime.text import Text
from buffruntime.trace import Trace
from buffruntime.trace.codec import Appender, Batch, project_of

_LONGEST_LINE_MB: Final = 256
_OPENING: Final = f'{{"{SIGNATURE}"'.encode()


def is_trace_file(path: Path) -> bool:
    """Whether it is named as one."""
    return path.suffix.casefold() == SUFFIX


def open_trace(path: Path) -> Recording:
    return finish(read_trace(path))


def read_trace(path: Path) -> Steps[Recording]:
    """Raises `TraceFileError`, for a file that cannot be opened too."""
    name = path.name
    try:
        with path.open("rb") as file:
            if not (size := path.stat().st_size):
                raise EOFError
            return (yield from _read(_lines(file, name), name, lambda: file.tell() / size))
    except EOFError:
        message = Text("{name} is cut off: its end is missing. Save or copy it again.", name=name)
    except gzip.BadGzipFile, zlib.error:
        message = Text("{name} is damaged: it cannot be unpacked.", name=name)
    except OSError as error:
        message = Text("{name} cannot be read: {reason}.", name=name, reason=error.strerror)
    raise TraceFileError(message)


def _lines(file: BinaryIO, name: str) -> Iterator[bytes]:
    try:
        packed = gzip.GzipFile(fileobj=file)
        opening = packed.read(len(_OPENING))
    except gzip.BadGzipFile:
        opening = b""
    if opening != _OPENING:
        raise TraceFileError(Text("{name} is not a Buff Studio trace.", name=name))
    limit = _LONGEST_LINE_MB * 2**20
    while line := opening + packed.readline(limit):
        if len(line) >= limit:
            message = Text(
                "{name} has a line of over {limit} MB, which is the limit.",
                name=name,
                limit=_LONGEST_LINE_MB,
            )
            raise TraceFileError(message)
        if not line.endswith(b"\n"):
            raise EOFError
        yield line
        opening = b""


def _read(lines: Iterator[bytes], name: str, share: Callable[[], float]) -> Steps[Recording]:
    number = 1
    try:
        header = _header(from_json(next(lines), allow_inf_nan=False), name)
        project = project_of(header.definitions, header.words)
        scenario = None if header.scenario is None else Scenario.model_validate(header.scenario)
        appender = Appender(Trace(project, first=header.first, base=header.base.state()))
        for number, line in enumerate(lines, 2):  # noqa: B007
            data = from_json(line, allow_inf_nan=False)
            if "end" in data:
                break
            appender.add(Batch.model_validate(data))
            yield share()
        else:
            raise EOFError
        if Footer.model_validate(data).end != appender.trace.end:
            raise ValueError("some records are missing")
        if next(lines, None):  # reading to the end also checks gzip's own sum
            raise ValueError("there is more after the end")
    except TraceFileError:
        raise
    except (ArithmeticError, TypeError, ValueError) as error:
        values = {"name": name, "line": number, "reason": reason_of(error)}
        raise TraceFileError(
            Text("{name} is damaged at line {line}: {reason}.", **values)
        ) from None
    return Recording(appender.trace, scenario, max(header.end_ms, appender.real_ms))


def _header(data: dict[str, Any], name: str) -> Header:
    if data[SIGNATURE] > VERSION:
        values = {"name": name, "version": data[SIGNATURE], "known": VERSION}
        raise TraceFileError(
            Text(
                "{name} needs a newer Buff Studio: its format is {version}, not {known}.", **values
            )
        )
    return Header.model_validate(data)


class RecordingFeed:
    """Shows a recording. It comes in a piece at a time, as a run does, so views keep up."""

    def __init__(self, recording: Recording) -> None:
        source = recording.trace
        self.trace = Trace(source.project, first=source.first, base=source.base.copy())
        self.scenario = recording.scenario
        self.end_ms = recording.end_ms
        self.known_ms = 0
        self._blocks = source.blocks()

    def extend(self, real_ms: int, stop: Callable[[], bool]) -> bool:
        for block in self._blocks:
            self.trace.open.extend(block.raws)
            self.trace.instants.extend(block.instants)
            self.trace.seal()
            self.known_ms = max(0, block.instants[-1][1] - 1)
            if stop():
                return False
        self.known_ms = self.end_ms
        return True
