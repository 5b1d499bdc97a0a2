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
    """The records that pass, as far as the trace has been read. Each is asked once, in order.

    Those that the trace has dropped still count, so a match keeps its number.
    """

    def __init__(self, trace: Trace, passes: Callable[[Block, int], bool]) -> None:
        self.read = trace.first
        self._seqs = array("q")
        self._dropped = 0
        self._trace = trace
        self._passes = passes

    @property
    def count(self) -> int:
        return self._dropped + len(self._seqs)

    def seq_of(self, number: int) -> int:
        return self._seqs[number - self._dropped]

    def catch_up(self, end: int | None = None) -> Steps[None]:
        """Reads up to `end`, or all there is. It may be dropped, or overlap with another call."""
        trace = self._trace
        while (start := max(self.read, trace.first)) < (
            trace.end if end is None else min(end, trace.end)
        ):
            self._forget_dropped()
            block = trace.block_of(start)
            positions = range(start - block.first, len(block.raws))[:_STRIDE]
            self._seqs.extend(block.first + at for at in positions if self._passes(block, at))
            self.read = start + len(positions)
            yield (self.read - trace.first) / len(trace)

    def count_before(self, end: int) -> int:
        return self._dropped + bisect_left(self._seqs, end)

    def _forget_dropped(self) -> None:
        gone = bisect_left(self._seqs, self._trace.first)
        del self._seqs[:gone]
        self._dropped += gone
