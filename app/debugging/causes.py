"""The chain of causes from any record back to the step that began it."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Final, NamedTuple

from app.debugging import operations
from app.history import History
from buffruntime.trace import Raw, Record

LONGEST_CHAIN: Final = 200
"""A buff that applies itself as it expires makes a chain as long as the fight."""


class Link(NamedTuple):
    record: Record
    by_timer: bool
    """Whether it led to the link before it by setting a timer, rather than at once."""


def chain(history: History, seq: int) -> list[Link]:
    """The record, its cause, and so on, newest first; at most `LONGEST_CHAIN`."""
    trace = history.trace
    links = [Link(trace[seq], False)]
    while len(links) < LONGEST_CHAIN:
        record = links[-1].record
        cause = timer_setter(history, record) if record.cause is None else record.cause
        if cause is None:
            break
        links.append(Link(trace[cause], record.cause is None))
    return links


def is_timer(raw: Raw) -> bool:
    """Whether a record with no cause is a timer's firing, rather than a command."""
    match raw[0]:
        case "remove":
            return bool(raw[4] == "EXPIRED")
        case "restack":
            return bool(raw[5])
    return raw[0] in ("tick", "delay", "skill_due", "callback")


def timer_setter(history: History, record: Record) -> int | None:
    """The record that set the timer whose firing this is, if it is one and that is still kept."""
    fact = record.fact
    if not is_timer((record.kind, None, record.host, *fact)):
        return None
    if record.kind == "callback":
        inner = next(operations.children(history.trace, record.seq), None)
        if inner is None or inner.kind != "command" or inner.fact.name != "transfer":
            return None
        return _errand(history, "transfer", inner.host, record.seq)
    if record.kind == "skill_due" and fact.skill is None:
        return _errand(history, "rotation", record.host, record.seq)
    if record.kind == "skill_due":
        changes = history.changes_before(record.host or "", record.seq)
        phases = (seq for seq, raw in changes if raw[0] == "skill" and raw[3] == fact.skill)
        return next(phases, None)
    life = history.life(fact.runtime_id)
    if life is None:
        return None
    if record.kind in ("tick", "delay"):
        armings = earlier(history, life.armings, record.seq)
        return next((each.seq for each in armings if each.fact.trigger == fact.trigger), None)
    return _deadline_setter(earlier(history, life.milestones, record.seq))


def earlier(history: History, seqs: list[int], end: int) -> Iterator[Record]:
    """Those of the records that are before `end` and still kept, newest first."""
    trace = history.trace
    for position in reversed(range(bisect_left(seqs, trace.first), bisect_left(seqs, end))):
        yield trace[seqs[position]]


def _errand(history: History, name: str, host: str | None, end: int) -> int | None:
    commands = earlier(history, history.errands.get((name, host or ""), []), end)
    return next((each.seq for each in commands), None)


def _deadline_setter(milestones: Iterator[Record]) -> int | None:
    """The first of the latest records that all carry the deadline now due."""
    setter, due = None, None
    for record in milestones:
        if record.kind in ("created", "changed"):
            deadline = record.fact.deadline
            deadlines = deadline if isinstance(deadline, tuple) else (deadline,)
            due = deadlines[0] if setter is None else due
            if due not in deadlines:
                break
            setter = record.seq
            if record.kind == "created":
                break
    return setter
