"""The instance pool's statistics at any record, worked out from the trace."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Final

from app.debugging.lines import Line, heading
from app.jobs import Steps
from buffruntime.text import Text
from buffruntime.trace import NO_CAUSE, Raw, Trace

PREWARM: Final = 32
CAP: Final = 4096
"""`BuffSystem`'s defaults, which every `Simulation` has."""


@dataclass
class PoolFigures:
    created: int = PREWARM
    reused: int = 0
    dropped: int = 0
    free: int = PREWARM
    in_use: int = 0
    alive: int = 0
    """The rest of those in use are incoming, or wait for the outermost operation to end."""
    peak: int = 0

    def read(self, raws: Sequence[Raw], stop: int) -> None:
        """Takes in a block's records before that position."""
        for position in range(stop):
            kind = raws[position][0]
            if _rents(raws, position):
                self._rent()
            self.alive += (kind == "created") - (kind == "removed")
            ends = position + 1 == len(raws) or raws[position + 1][1] == NO_CAUSE
            if ends and self.in_use > self.alive:
                self._reclaim()

    def _rent(self) -> None:
        if self.free:
            self.free, self.reused = self.free - 1, self.reused + 1
        else:
            self.created += 1
        self.in_use += 1
        self.peak = max(self.peak, self.in_use)

    def _reclaim(self) -> None:
        returned = self.in_use - self.alive
        kept = min(returned, CAP - self.free)
        self.free, self.dropped, self.in_use = (
            self.free + kept,
            self.dropped + returned - kept,
            self.alive,
        )


def _rents(raws: Sequence[Raw], position: int) -> bool:
    """An application takes a record once it is past the host gate, as does a restored one."""
    kind, cause = raws[position][:2]
    if kind == "created" or kind == "rolled_back":
        return cause != NO_CAUSE and raws[cause][0] not in ("apply", "restack")
    if kind != "apply":
        return False
    for following in raws[position + 1 : position + 3]:
        if following[0] == "refused" and following[1] == position:
            gate, code = following[3:5]
            return not (gate in ("request", "host") or code == "DEFINITION_NOT_FOUND")
        if following[0] != "problem":
            break
    return True


class PoolLedger:
    """Keeps the figures at the start of each block, so that a jump reads just one."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        alive = sum(len(host.instances) for host in trace.base.hosts.values())
        created = max(PREWARM, alive)
        start = PoolFigures(created, free=created - alive, in_use=alive, alive=alive, peak=alive)
        self._starts = [(trace.first, start)]
        self._counted_from = trace.first

    def figures_at(self, end: int) -> Steps[PoolFigures]:
        trace, starts = self.trace, self._starts
        if starts[-1][0] < trace.first:
            starts[:], self._counted_from = PoolLedger(trace)._starts, trace.first
        # The start before the oldest kept block stays, to answer for `trace.first` itself.
        del starts[: max(0, bisect_left(starts, trace.first, key=itemgetter(0)) - 1)]
        while True:
            first, figures = starts[max(0, bisect_right(starts, end - 1, key=itemgetter(0)) - 1)]
            figures = replace(figures)
            if end <= first or first < trace.first:
                return figures
            raws = trace.block_of(first).raws
            figures.read(raws, min(len(raws), end - first))
            if end <= first + len(raws):
                return figures
            starts.append((first + len(raws), figures))
            yield first / end

    def lines(self, end: int) -> Steps[list[Line]]:
        figures = yield from self.figures_at(end)

        def counted(*rows: tuple[Text, int]) -> list[Line]:
            return [Line(text, Text("{count:,}", count=count)) for text, count in rows]

        now = counted(
            (Text("In use"), figures.in_use),
            (Text("Of those, incoming or waiting to go back"), figures.in_use - figures.alive),
            (Text("Free, of at most {cap:,}", cap=CAP), figures.free),
        )
        so_far = counted(
            (Text("Created, {count} of them in advance", count=PREWARM), figures.created),
            (Text("Reused"), figures.reused),
            (Text("Dropped because the pool was full"), figures.dropped),
            (Text("Most in use at once"), figures.peak),
        )
        if self._counted_from:
            so_far.append(Line(Text("Counted from the oldest record that is kept."), mark="note"))
        return [heading(Text("Instance records now"), now), heading(Text("So far"), so_far)]
