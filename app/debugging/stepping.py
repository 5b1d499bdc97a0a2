"""Where each of the debugger's steps goes. The current record is the last before the cursor."""

from collections.abc import Callable, Sequence
from typing import Final

from app.debugging import operations, searching
from app.debugging.causes import is_timer
from app.debugging.criteria import Test
from app.jobs import Steps
from app.session import Session
from buffruntime.trace import NO_CAUSE, Raw, Trace

Search = Callable[[int, bool], Steps[int | None]]
"""`search(start, backwards)` finds the nearest record to stop on, `start` included."""
Stride = Callable[[Trace, int, bool], int]
"""`stride(trace, current, backwards)` gives the record to go to, which may be out of range."""

_PAST_THE_END_MS: Final = (1_000, 4_000, 16_000, 60_000)


def into(trace: Trace, current: int, backwards: bool) -> int:
    return current - 1 if backwards else current + 1


def over(trace: Trace, current: int, backwards: bool) -> int:
    """To the neighbour at the same level, or outwards if there is none."""
    if not backwards:
        return operations.end_of(trace, current)
    if current == trace.first:
        return current - 1
    depth = len(operations.ancestors(trace, current))
    return [*operations.ancestors(trace, current - 1), current - 1][: depth + 1][-1]


def out(trace: Trace, current: int, backwards: bool) -> int:
    """Past the end of the operation around it, or back to its start."""
    around = operations.ancestors(trace, current)
    if not around:
        return over(trace, current, backwards)
    return around[-1] if backwards else operations.end_of(trace, around[-1])


def is_anything(raws: Sequence[Raw], position: int) -> bool:
    return True


def is_delivery(raws: Sequence[Raw], position: int) -> bool:
    return bool(raws[position][0] == "delivered")


def is_reaction(raws: Sequence[Raw], position: int) -> bool:
    """A delivery in which the subscriber calls back, or fails."""
    following = raws[position + 1 : position + 2]
    return is_delivery(raws, position) and any(raw[1] == position for raw in following)


def is_timer_firing(raws: Sequence[Raw], position: int) -> bool:
    return raws[position][1] == NO_CAUSE and is_timer(raws[position])


def search_for(trace: Trace, test: Test) -> Search:
    return lambda start, backwards: searching.find(trace, test, start, backwards)


def destination(
    session: Session, search: Search, stride: Stride, backwards: bool
) -> Steps[int | None]:
    """Forwards, it takes the run on as needed, up to a minute past the scenario or the cursor."""
    trace, cursor = session.trace, session.cursor
    current = cursor.end - 1
    start = (
        stride(trace, current, backwards)
        if current >= trace.first
        else into(trace, current, backwards)
    )
    if backwards:
        # A cursor in the quiet after a record has that record behind it.
        resting = current >= trace.first and trace[current].real_ms < cursor.real_ms
        return (yield from search(current if resting and stride is into else start, True))
    horizon = max(session.feed.end_ms, cursor.real_ms)
    goals = (
        [horizon + ms for ms in _PAST_THE_END_MS]
        if session.is_local and not session.cancelled
        else []
    )
    while (found := (yield from search(start, False))) is None:
        start = max(start, trace.end)
        if not session.busy or not (session.is_local or session.feed.known_ms < horizon):
            if not goals:
                break
            session.look_ahead(goals.pop(0))
        session.work(0.005)
        yield min(1.0, session.feed.known_ms / (horizon + 1))
    return found
