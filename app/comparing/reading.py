"""Reads a run in pieces, between which its trace may grow."""

from collections.abc import Iterator

from buffruntime.trace import Block, Trace


def blocks_until(trace: Trace, end_ms: int) -> Iterator[Block]:
    """The records up to and including that time, as copies, since the newest block is live."""
    end = trace.end_at(end_ms)
    for first, raws, instants in trace.blocks():
        count = min(len(raws), end - first)
        yield Block(first, raws[:count], [each for each in instants if each[0] < count])
        if first + count >= end:
            return
