"""Long work as a generator, so that a window can take it in slices and drop it at any point."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")

Work = Generator[float, None, _T]
"""Yields the share done, from 0 to 1, every millisecond or so, and returns its result."""


def finish(work: Work[_T]) -> _T:
    """Does it all at once."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: _T = stop.value
            return result
