"""The event stream's rows: the tree of operations laid flat, less what is folded or filtered."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

from app.debugging import operations
from app.debugging.criteria import Criteria
from app.debugging.narration import Narrator, plain_line
from app.jobs import Steps
from buffruntime.text import Text
from buffruntime.trace import NO_CAUSE, Block

GROUPS: Final = {
    Text("Buffs coming and going"): (
        "apply created changed restack captured suppressed linked mutex_removal remove removed"
    ),
    Text("Refusals and rollbacks"): "refused cast_refused rolled_back",
    Text("Ticks, triggers and effects"): (
        "tick partial_tick delay trigger skipped effect effect_skipped signal"
    ),
    Text("Damage, healing and death"): "hit amount cancelled landed died revived",
    Text("Attributes"): "attribute base",
    Text("Skills"): "skill skill_due",
    Text("Steps and hosts"): "step command attach introduced detach scaled restored expectation",
    Text("Deliveries"): "delivered subscribed",
    Text("Timers, counters and random numbers"): "armed counted callback draw",
    Text("Problems"): "problem",
}
"""The kinds of record, as a filter offers them."""
_CACHED_BLOCKS: Final = 8


@dataclass(frozen=True)
class Filter:
    criteria: Criteria = Criteria()  # noqa: RUF009
    words: str = ""
    """All must be in the row, in any letter case."""


class Shape(NamedTuple):
    depth: int
    has_parts: bool
    is_open: bool


class Stream:
    """A record that passes the filter brings the operations around it along."""

    def __init__(
        self,
        narrator: Narrator,
        wanted: Filter = Filter(),
        folded: bool = False,
        render: Callable[[Text], str] = str,
    ) -> None:
        self.narrator = narrator
        self.rows = array("q")
        """The `seq` of each."""
        self._trace = narrator.trace
        self._is_filtered = wanted != Filter()
        self._meets = wanted.criteria.test(narrator.history)
        self._words = wanted.words.casefold().split()
        self._render = render
        self._folded = folded
        self._toggled: set[int] = set()
        self._read = self._trace.first
        self._depths: dict[int, list[int]] = {}

    def catch_up(self) -> Steps[None]:
        """Adds the rows of new records. It may be dropped at any point and called again."""
        trace = self._trace
        self._toggled = {seq for seq in self._toggled if seq >= trace.first}
        while True:
            del self.rows[: bisect_left(self.rows, trace.first)]
            start = max(self._read, trace.first)
            if start >= trace.end:
                return
            block = trace.block_of(start)
            positions = range(start - block.first, len(block.raws))
            self.rows.extend(self._visible(block, positions))
            self._read = block.first + positions.stop
            yield (self._read - trace.first) / len(trace)

    def row_at(self, seq: int) -> int:
        """The record's row, or else the last before it; -1 if there is none."""
        return bisect_right(self.rows, seq) - 1

    def shape(self, seq: int) -> Shape:
        block = self._trace.block_of(seq)
        depths, position = self._depths_of(block), seq - block.first
        has_parts = depths[position + 1 : position + 2] > [depths[position]]
        return Shape(depths[position], has_parts, self._is_open(seq))

    def toggle(self, seq: int) -> None:
        """Folds or unfolds an operation."""
        self._toggled ^= {seq}
        if seq < self._read:
            root, block = operations.root_of(self._trace, seq), self._trace.block_of(seq)
            end = operations.end_of(self._trace, root)
            rows = self._visible(block, range(root - block.first, end - block.first))
            self.rows[bisect_left(self.rows, root) : bisect_left(self.rows, end)] = array("q", rows)

    def reveal(self, seq: int) -> None:
        """Unfolds the operations around a record."""
        for around in operations.ancestors(self._trace, seq):
            if not self._is_open(around):
                self.toggle(around)

    def text(self, seqs: Iterable[int]) -> Iterator[str]:
        for seq in seqs:
            if seq >= self._trace.first:
                yield plain_line(
                    self.narrator, self._trace[seq], self.shape(seq).depth, self._render
                )

    def _is_open(self, seq: int) -> bool:
        return self._folded == (seq in self._toggled)

    def _depths_of(self, block: Block) -> list[int]:
        if block.first not in self._depths and len(self._depths) >= _CACHED_BLOCKS:
            self._depths.clear()
        return operations.depths(block.raws, self._depths.setdefault(block.first, []))

    def _visible(self, block: Block, positions: range) -> Iterable[int]:
        """`positions` are those of whole operations."""
        first = block.first
        if not (self._is_filtered or self._folded or self._toggled):
            return range(first + positions.start, first + positions.stop)
        depths, seqs, hidden_below = self._depths_of(block), [], None
        for position in self._passing(block, positions) if self._is_filtered else positions:
            if hidden_below is None or depths[position] <= hidden_below:
                seqs.append(first + position)
                hidden_below = None if self._is_open(first + position) else depths[position]
        return seqs

    def _passing(self, block: Block, positions: range) -> list[int]:
        kept: set[int] = set()
        for position in positions:
            if self._meets(block.raws, position) and self._has_words(block, position):
                while position != NO_CAUSE and position not in kept:
                    kept.add(position)
                    position = operations.parent_position(block.raws, position)
        return sorted(kept)

    def _has_words(self, block: Block, position: int) -> bool:
        if not self._words:
            return True
        line = plain_line(self.narrator, block.record(position), 0, self._render).casefold()
        return all(word in line for word in self._words)
