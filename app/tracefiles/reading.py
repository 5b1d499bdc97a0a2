"""Opens a trace file. Every record is checked against `facts`, and nothing in the file can run."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, BinaryIO, Final, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import from_json

from app.jobs import Steps, finish
from app.tracefiles.format import (
    SIGNATURE,
    SUFFIX,
    VERSION,
    BlockLine,
    ExactFraction,
    Footer,
    Header,
    Recording,
    TraceFileError,
)
from buffruntime.model import Scenario
from buffruntime.text import Text
from buffruntime.trace import FACTS, NO_CAUSE, Raw, Trace, WorldState
from buffruntime.trace.state import HOST_REDUCERS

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
            size, reader = path.stat().st_size, _Reader(name)
            for line in _lines(file, name) if size else ():
                reader.take(line)
                yield file.tell() / size
            return reader.recording()
    except EOFError:
        message = Text("{name} is cut off: its end is missing. Save or copy it again.", name=name)
    except (gzip.BadGzipFile, zlib.error):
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


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._line = 0
        self._recording: Recording | None = None
        self._state = WorldState()
        self._real_ms = 0
        self._ended = False

    def take(self, line: bytes) -> None:
        self._line += 1
        try:
            data = from_json(line, allow_inf_nan=False)
            if self._recording is None:
                self._recording = self._begin(data)
            elif self._ended:
                raise ValueError("there is more after the end")
            elif "end" in data:
                if Footer.model_validate(data).end != self._recording.trace.end:
                    raise ValueError("some records are missing")
                self._ended = True
            else:
                self._add(self._recording.trace, BlockLine.model_validate(data))
        except TraceFileError:
            raise
        except (ArithmeticError, TypeError, ValueError) as error:
            values = {"name": self._name, "line": self._line, "reason": _reason(error)}
            raise TraceFileError(
                Text("{name} is damaged at line {line}: {reason}.", **values)
            ) from None

    def recording(self) -> Recording:
        if self._recording is None or not self._ended:
            raise EOFError
        return self._recording._replace(end_ms=max(self._recording.end_ms, self._real_ms))

    def _begin(self, data: dict[str, Any]) -> Recording:
        if data[SIGNATURE] > VERSION:
            values = {"name": self._name, "version": data[SIGNATURE], "known": VERSION}
            raise TraceFileError(
                Text(
                    "{name} needs a newer Buff Studio: its format is {version}, not {known}.",
                    **values,
                )
            )
        header = Header.model_validate(data)
        trace = Trace(header.project(), first=header.first, base=header.base.state())
        self._state = trace.base.copy()
        scenario = None if header.scenario is None else Scenario.model_validate(header.scenario)
        return Recording(trace, scenario, header.end_ms)

    def _add(self, trace: Trace, block: BlockLine) -> None:
        positions, times, _ = zip(*block.instants, strict=True)
        if (
            positions[0] != 0
            or positions[-1] >= len(block.records)
            or any(one >= following for one, following in pairwise(positions))
            or any(one > following for one, following in pairwise((self._real_ms, *times)))
        ):
            raise ValueError("its times are out of order")
        for position, fields in enumerate(block.records):
            try:
                trace.open.append(self._checked(position, fields))
            except (TypeError, ValueError) as error:
                raise ValueError(f"record {trace.end}: {_reason(error)}") from None
        self._real_ms = times[-1]
        trace.instants.extend(block.instants)
        trace.seal()

    def _checked(self, position: int, fields: list[Any]) -> Raw:
        if not fields or fields[0] not in FACTS:
            raise ValueError("its kind is unknown")
        raw = _validator(fields[0])(fields)
        if not NO_CAUSE <= raw[1] < position:
            raise ValueError("its cause does not come before it")
        try:
            self._state.apply(raw)
        except KeyError:
            raise ValueError("its instance is not on its host") from None
        return raw


@cache
def _validator(kind: str) -> Callable[[Any], Raw]:
    hints = get_type_hints(FACTS[kind])
    if kind == "scaled":
        hints |= {"scale": ExactFraction, "position": ExactFraction}
    host = str if kind in HOST_REDUCERS else str | None
    shape: Any = tuple.__class_getitem__((str, int, host, *hints.values()))
    adapter: TypeAdapter[Raw] = TypeAdapter(shape, config=ConfigDict(allow_inf_nan=False))
    return adapter.validator.validate_python


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return str(error)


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
