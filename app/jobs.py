"""Long work that leaves the event loop free, tells how far it is and can be cancelled."""

import asyncio
from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[float, None, T]
"""Work that yields the fraction done every few milliseconds, and returns its result."""

_SLICE_S = 0.01


class JobCancelledError(Exception):
    pass


class Progress:
    """Work calls it with the fraction done. It raises `JobCancelledError` once cancelled."""

    def __init__(self) -> None:
        self.fraction: float | None = None
        self.cancelled = False

    def __call__(self, fraction: float) -> None:
        self.fraction = fraction
        if self.cancelled:
            raise JobCancelledError

    def cancel(self) -> None:
        self.cancelled = True


def finish(steps: Steps[T]) -> T:
    """All at once, where nothing else is waiting."""
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        result: T = finished.value
        return result


async def in_thread(work: Callable[[Progress], T], progress: Progress) -> T:
    """For work on data that does not change meanwhile, such as a `Project` or a file."""
    try:
        return await asyncio.to_thread(work, progress)
    except asyncio.CancelledError:
        progress.cancel()
        raise


async def in_slices(steps: Steps[T], progress: Progress) -> T:
    """On the loop's own thread, so it may read a session's trace."""
    try:
        while True:
            deadline = perf_counter() + _SLICE_S
            while perf_counter() < deadline:
                progress(next(steps))
            await asyncio.sleep(0)
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        steps.close()
