"""Where two runs first part: at all, for each host, and for each buff on a host."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby, zip_longest
from operator import attrgetter
from typing import Any, NamedTuple

from app.comparing.reading import blocks_until
from buffruntime.trace import Raw, Record, Trace

Subject = tuple[str | None, str | None]
"""(host, buff or skill), with None for any."""

# Bookkeeping, such as a step's number or a timer being set, is no difference in the fight.
_OF_INSTANCE = frozenset({"created", "changed", "captured", "suppressed", "removed"})
_VISIBLE = _OF_INSTANCE | {
    *("refused", "landed", "died", "revived", "attribute", "base", "skill", "cast_refused"),
    *("attach", "detach", "introduced", "signal", "scaled", "problem"),
}


class Divergence(NamedTuple):
    """The first events that differ. One is None if that run has nothing more at that instant."""

    real_ms: int
    before: Record | None
    after: Record | None


class _Event(NamedTuple):
    real_ms: int
    side: int
    seq: int
    host: str | None
    buff: str | None
    content: tuple[Any, ...]


def find_divergences(
    before: Trace, after: Trace, end_ms: int, found: dict[Subject, Divergence]
) -> Iterator[int]:
    """Fills `found`, an instant at a time, and yields each instant's time as it goes."""
    start_ms = max(each[each.first].real_ms + 1 if each.first else 0 for each in (before, after))
    streams = (_events(before, 0, end_ms), _events(after, 1, end_ms))
    time = attrgetter("real_ms")
    for real_ms, events in groupby(merge(*streams, key=time), time):
        if real_ms < start_ms:  # one of them has dropped its oldest records
            continue
        for subject, (olds, news) in _by_subject(events, found).items():
            for old, new in zip_longest(olds, news):
                if old is None or new is None or old[3:] != new[3:]:
                    records = (old and before[old.seq], new and after[new.seq])
                    found[subject] = Divergence(real_ms, *records)
                    break
        yield real_ms


def _by_subject(
    events: Iterable[_Event], settled: dict[Subject, Divergence]
) -> dict[Subject, tuple[list[_Event], list[_Event]]]:
    sides: dict[Subject, tuple[list[_Event], list[_Event]]] = defaultdict(lambda: ([], []))
    for event in events:
        host, buff = event.host, event.buff
        for subject in {(None, None), (host, None), (None, buff), (host, buff)}:
            if subject not in settled:
                sides[subject][event.side].append(event)
    return sides


def _events(trace: Trace, side: int, end_ms: int) -> Iterator[_Event]:
    buffs = {
        runtime_id: instance.buff
        for host in trace.base.hosts.values()
        for runtime_id, instance in host.instances.items()
    }
    for block in blocks_until(trace, end_ms):
        raws = block.raws
        for real_ms, _, positions in block.moments():
            for position in positions:
                raw = raws[position]
                if raw[0] in _VISIBLE:
                    buff, content = _told(raw, raws, buffs)
                    yield _Event(real_ms, side, block.first + position, raw[2], buff, content)


def _told(raw: Raw, raws: list[Raw], buffs: dict[int, str]) -> tuple[str | None, tuple[Any, ...]]:
    """The buff that a record is about, and what it says without runtime ids, which shift."""
    kind = raw[0]
    if kind == "created":
        buffs[raw[3]] = raw[5]
    if kind == "suppressed":
        return buffs.get(raw[3]), (kind, raw[5])
    if kind in _OF_INSTANCE:
        return buffs.get(raw[3]), (kind, *raw[4:])
    if kind == "refused":
        return raws[raw[1]][3], (kind, *raw[3:6])
    if kind == "landed":
        return raw[8], (kind, *raw[3:])
    return None, (kind, *raw[3:])
