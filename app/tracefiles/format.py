"""A trace file is JSON Lines in gzip: a `Header`, a `Batch` for each block, and a `Footer`."""

from typing import Any, Final, NamedTuple

from buffruntime.model import Scenario
from buffruntime.model.written import Written
from buffruntime.text import TextError
from buffruntime.trace import Trace
from buffruntime.trace.codec import Base, Natural, Words

SUFFIX: Final = ".bufftrace"
VERSION: Final = 1
SIGNATURE: Final = "buffstudio_trace"
"""The header's first key, whose value is the version."""


class TraceFileError(TextError):
    """A file that cannot be read as a trace."""


class Recording(NamedTuple):
    trace: Trace
    scenario: Scenario | None
    end_ms: int
    """The real time up to which the trace is complete."""


class Header(Written):
    buffstudio_trace: int
    first: Natural
    """The `seq` of the first record."""
    end_ms: Natural
    definitions: dict[str, Any]
    words: Words
    scenario: dict[str, Any] | None
    base: Base


class Footer(Written):
    end: Natural
    """The `seq` after the last record. A file without a footer was cut off."""
