"""Looks through a trace, a block at a time."""

from array import array
from bisect import bisect_left
from collections.abc import Callable

from app.debugging.criteria import Test
from app.jobs import Steps
from buffruntime.trace import Block, Trace

_STRIDE = 128


def find(trace: Trace, test: Test, start: int, backwards: bool = False) -> Steps[int | None]:
    """The nearest record that passes, from `start` on or back."""
    seq = start
    while trace.first <= seq < trace.end:
        block = trace.block_of(seq)
        at = seq - block.first
        positions = range(at, -1, -1) if backwards else range(at, len(block.raws))
        for position in positions:
            if test(block.raws, position):
                return block.first + position
        seq = block.first + positions[-1] + positions.step
        yield abs(seq - start) / max(1, start + 1 - trace.first if backwards else trace.end - start)
    return None


class Matches:
    """The records that pass, as far as the trace has been read. Each is asked once, in order."""

    def __init__(self, trace: Trace, passes: Callable[[Block, int], bool]) -> None:
        self.seqs = array("q")
        self.read = trace.first
        self._trace = trace
        self._passes = passes

    def catch_up(self, end: int | None = None) -> Steps[None]:
        """Reads up to `end`, or all there is. It may be dropped, or overlap with another call."""
        trace = self._trace
        while (start := max(self.read, trace.first)) < (
            trace.end if end is None else min(end, trace.end)
        ):
            block = trace.block_of(start)
            positions = range(start - block.first, len(block.raws))[:_STRIDE]
            self.seqs.extend(block.first + at for at in positions if self._passes(block, at))
            self.read = start + len(positions)
            yield (self.read - trace.first) / len(trace)

    def count_before(self, end: int) -> int:
        return bisect_left(self.seqs, end)
