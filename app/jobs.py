"""Long work that leaves the event loop free, tells how far it is and can be cancelled."""

import asyncio
import gc
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from time import perf_counter
from typing import Any

type Steps[T] = Generator[float, None, T]
"""Work that yields the fraction done every few milliseconds, and returns its result."""

_SLICE_S = 0.01
_COLLECT_EVERY_S = 0.25
_in_threads: set[asyncio.Future[Any]] = set()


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


def time_limit(seconds: float) -> Callable[[], bool]:
    """A function that says whether that long has passed."""
    deadline = perf_counter() + seconds
    return lambda: perf_counter() > deadline


def at_once[T](result: T) -> Steps[T]:
    """Work that is already done."""
    yield from ()
    return result


def take_slice(steps: Steps[Any], seconds: float = _SLICE_S) -> float:
    """Gives the fraction done after about that long, or raises the steps' `StopIteration`."""
    is_over, fraction = time_limit(seconds), next(steps)
    while not is_over():
        fraction = next(steps)
    return fraction


def attempt[T](steps: Steps[T], seconds: float) -> list[T]:
    """Goes on for about that long. The list holds the result, or is empty if there is more."""
    try:
        take_slice(steps, seconds)
    except StopIteration as finished:
        return [finished.value]
    return []


def finish[T](steps: Steps[T]) -> T:
    """All at once, where nothing else is waiting."""
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        result: T = finished.value
        return result


async def in_thread[T](
    work: Callable[[Progress], T], progress: Progress, head_start_s: float = 0
) -> T:
    """For work on data that does not change meanwhile, such as a `Project` or a file.

    No event is handled during `head_start_s`, so work that ends within it is like a plain call.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work(progress))
        except BaseException as error:
            outcome.set_exception(error)

    # The collector runs on whichever thread allocates, and a widget's timer that is freed on
    # another thread than its own crashes the process. So this thread collects meanwhile.
    gc.disable()
    job = asyncio.get_running_loop().run_in_executor(None, run)
    _in_threads.add(job)
    job.add_done_callback(_on_thread_done)
    wait([outcome], head_start_s)
    try:
        while not outcome.done() and (await asyncio.wait([job], timeout=_COLLECT_EVERY_S))[1]:
            gc.collect(1)
    except asyncio.CancelledError:
        progress.cancel()
        raise
    return outcome.result()


def _on_thread_done(job: asyncio.Future[Any]) -> None:
    _in_threads.discard(job)
    if all(each.get_loop().is_closed() for each in _in_threads):
        _in_threads.clear()
        gc.enable()


async def in_slices[T](steps: Steps[T], progress: Progress) -> T:
    """On the loop's own thread, so it may read a session's trace."""
    try:
        while True:
            progress(take_slice(steps))
            await asyncio.sleep(0)
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        steps.close()
