"""Long work is written as `Steps`, so that a window can take it in slices and drop it."""

from time import perf_counter
from typing import TypeVar

from app.jobs import Steps

_T = TypeVar("_T")


def at_once(result: _T) -> Steps[_T]:
    """Work that is already done."""
    yield from ()
    return result


def attempt(steps: Steps[_T], seconds: float) -> list[_T]:
    """Goes on for about that long. The list holds the result, or is empty if there is more."""
    deadline = perf_counter() + seconds
    try:
        next(steps)
        while perf_counter() < deadline:
            next(steps)
    except StopIteration as stop:
        return [stop.value]
    return []
