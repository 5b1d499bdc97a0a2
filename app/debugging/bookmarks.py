"""Finds a record again in a re-run, where its number is another."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.debugging.criteria import buff_of
from app.history import History


class _Likeness(NamedTuple):
    real_ms: int
    kind: str
    host: str | None
    buff: str | None


class Bookmark:
    """A record and its causes, each as the nth of its likeness."""

    def __init__(self, history: History, seq: int) -> None:
        self.real_ms = history.trace[seq].real_ms
        self._chain: list[tuple[_Likeness, int]] = []
        link: int | None = seq
        while link is not None:
            likeness = _likeness(history, link)
            self._chain.append((likeness, list(_alike(history, likeness)).index(link)))
            link = history.trace[link].cause

    def find(self, history: History) -> int | None:
        """The record; or, if it no longer happens, the nearest of its causes that does."""
        for likeness, nth in self._chain:
            if (seq := next(islice(_alike(history, likeness), nth, None), None)) is not None:
                return seq
        return None


def _likeness(history: History, seq: int) -> _Likeness:
    record, block = history.trace[seq], history.trace.block_of(seq)
    buff = buff_of(history, block.raws, seq - block.first)
    return _Likeness(record.real_ms, record.kind, record.host, buff)


def _alike(history: History, likeness: _Likeness) -> Iterator[int]:
    trace = history.trace
    for record in trace.records(trace.end_at(likeness.real_ms - 1), trace.end_at(likeness.real_ms)):
        if record.kind == likeness.kind and _likeness(history, record.seq) == likeness:
            yield record.seq
