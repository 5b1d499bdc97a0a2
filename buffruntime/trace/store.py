"""Keeps the records: the newest as tuples, the rest packed, the oldest folded into a base state."""

import pickle
from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter, itemgetter
from types import SimpleNamespace
from typing import Final, NamedTuple

from buffruntime.model import Project
from buffruntime.trace.records import FACTS, NO_CAUSE, Raw, Record, spell_out
from buffruntime.trace.state import WorldState

BLOCK_SIZE: Final = 250
KEPT_RECORDS: Final = 10_000_000
_UNPACKED_BLOCKS = 128

Instant = tuple[int, int, int]
"""(position in the block, real ms, game ms): the time of the records from there on."""


class Block(NamedTuple):
    """Consecutive records. A block holds whole operations, so causes never point outside it."""

    first: int
    raws: list[Raw]
    instants: list[Instant]

    def record(self, position: int) -> Record:
        kind, cause, host, *fields = self.raws[position]
        _, real, game = self.instants[bisect_right(self.instants, position, key=itemgetter(0)) - 1]
        cause = None if cause == NO_CAUSE else self.first + cause
        return Record(self.first + position, real, game, cause, host, kind, FACTS[kind](*fields))

    def moments(self, start: int = 0) -> Iterator[tuple[int, int, range]]:
        """(real ms, game ms, positions) from `start` on: the quick way through many records."""
        at = max(0, bisect_right(self.instants, start, key=itemgetter(0)) - 1)
        instants = self.instants[at:]
        ends = [position for position, _, _ in instants[1:]] + [len(self.raws)]
        for (position, real, game), end in zip(instants, ends, strict=False):
            yield real, game, range(max(start, position), end)


class _Packed(NamedTuple):
    first: int
    real_ms: int
    data: bytes
    """Pickled, which interns names and is the quickest packing. It never leaves the process."""

    def unpack(self) -> Block:
        block = Block(self.first, *pickle.loads(self.data))
        spell_out(block.raws)
        return block


class _Packer:
    """One pickler for many blocks, since a new one must first grow its tables."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []
        self._renew()

    def pack(self, data: object) -> bytes:
        self._pieces.clear()
        self._pickler.clear_memo()
        self._pickler.dump(data)
        packed = b"".join(self._pieces)
        if len(packed) > 128 * BLOCK_SIZE:  # its tables never shrink, and would be slow to clear
            self._renew()
        return packed

    def _renew(self) -> None:
        self._pieces.clear()
        file = SimpleNamespace(write=self._pieces.append)
        self._pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)


class Trace:
    """Records by `seq`, from `first` up to `end`. `keep` is how many to hold at least."""

    def __init__(
        self,
        project: Project | None = None,
        keep: int = KEPT_RECORDS,
        first: int = 0,
        base: WorldState | None = None,
    ) -> None:
        self.project = project or Project()
        """The resolved definitions, so that a trace can be read alone."""
        self.keep = keep
        self.base = base or WorldState()
        """The state before `first`. Not kept up when `keep` is 0."""
        self.open: list[Raw] = []
        """The newest records. Always the same list, so that writers may hold on to it.
        Readers go through `block_of`."""
        self.instants: list[Instant] = []
        self._open_first = first
        self._spelt_out = 0
        self._packer = _Packer()
        self._packed: list[_Packed] = []
        self._unpacked: dict[int, Block] = {}

    @property
    def first(self) -> int:
        return self._packed[0].first if self._packed else self._open_first

    @property
    def end(self) -> int:
        """The `seq` that the next record will get."""
        return self._open_first + len(self.open)

    def __len__(self) -> int:
        return self.end - self.first

    def __getitem__(self, seq: int) -> Record:
        if not self.first <= seq < self.end:
            raise IndexError(f"Record {seq} is not in the trace")
        block = self.block_of(seq)
        return block.record(seq - block.first)

    def __iter__(self) -> Iterator[Record]:
        return self.records()

    def records(self, start: int = 0, stop: int | None = None) -> Iterator[Record]:
        for block in self.blocks(start):
            for position in range(max(0, start - block.first), len(block.raws)):
                if stop is not None and block.first + position >= stop:
                    return
                yield block.record(position)

    def blocks(self, start: int = 0) -> Iterator[Block]:
        """The block that holds `start`, or else the oldest, and all that follow."""
        while (start := max(start, self.first)) < self.end:
            block = self.block_of(start)
            start = block.first + len(block.raws)
            yield block

    def block_of(self, seq: int) -> Block:
        """The newest block is live: finish with it before the simulation goes on."""
        if seq >= self._open_first:
            if self._spelt_out < len(self.open):
                spell_out(self.open, self._spelt_out)
                self._spelt_out = len(self.open)
            return Block(self._open_first, self.open, self.instants)
        packed = self._packed[bisect_right(self._packed, seq, key=attrgetter("first")) - 1]
        if packed.first not in self._unpacked:
            if len(self._unpacked) >= _UNPACKED_BLOCKS:
                del self._unpacked[next(iter(self._unpacked))]
            self._unpacked[packed.first] = packed.unpack()
        return self._unpacked[packed.first]

    def end_at(self, real_ms: int) -> int:
        """The `seq` after the last record made at or before that time."""
        if self.instants and self.instants[0][1] <= real_ms:
            block = self.block_of(self._open_first)
        elif at := bisect_right(self._packed, real_ms, key=attrgetter("real_ms")):
            block = self.block_of(self._packed[at - 1].first)
        else:
            return self.first
        at = bisect_right(block.instants, real_ms, key=itemgetter(1))
        return block.first + (block.instants[at][0] if block.instants[at:] else len(block.raws))

    def state_at(self, end: int | None = None) -> WorldState:
        """The state after the records before `end`, reduced from the start with no keyframes."""
        state = self.base.copy()
        for block in self.blocks():
            for raw in block.raws[: None if end is None else max(0, end - block.first)]:
                state.apply(raw)
        return state

    def restart(self, base: WorldState, keep: int) -> None:
        """Forgets every record. `base` is the present state. Call it only between operations."""
        self._close_block()
        self.instants[:] = [(0, real, game) for _, real, game in self.instants[-1:]]
        self._packed.clear()
        self._unpacked.clear()
        self.base, self.keep = base, keep

    def seal(self) -> None:
        """Packs the open block. Call it only between operations."""
        if self.keep and self.open:
            data = self._packer.pack((self.open, self.instants))
            self._packed.append(_Packed(self._open_first, self.instants[0][1], data))
        self._close_block()
        self.instants.clear()
        while len(self._packed) > 1 and self.end - self._packed[1].first >= self.keep:
            for raw in self._packed.pop(0).unpack().raws:
                self.base.apply(raw)

    def _close_block(self) -> None:
        self._open_first += len(self.open)
        self._spelt_out = 0
        self.open.clear()
