"""What a timeline is made of: hosts, their rows, the rows' lanes, and marks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from heapq import heappop
from typing import Final, Literal, NamedTuple

import numpy as np

from app.timeline.series import Series

RowKind = Literal["turns", "steps", "expectations", "host", "buff", "skill", "attribute"]


class RowKey(NamedTuple):
    """Names a row in any run of the same scenario."""

    kind: RowKind
    host: str | None = None
    name: str = ""


TURNS: Final = RowKey("turns")
STEPS: Final = RowKey("steps")
EXPECTATIONS: Final = RowKey("expectations")


class Mark(IntEnum):
    """Something that happens at an instant. Of marks too close to tell apart, the highest shows."""

    SKIPPED = auto()
    TICK = auto()
    FIRED = auto()
    STACKED = auto()
    REFRESHED = auto()
    REMOVED = auto()
    APPLIED = auto()
    INSTANT = auto()
    REPLACED = auto()
    STEP = auto()
    PASSED = auto()
    RESTORED = auto()
    SCALED = auto()
    DETACHED = auto()
    ATTACHED = auto()
    INTERRUPTED = auto()
    REFUSED = auto()
    DIED = auto()
    REVIVED = auto()
    PROBLEM = auto()
    FAILED = auto()


WORDS: Final = 1 << 24
"""A mark's value is `mark * WORDS` plus the position of its word in `Chart.words`."""


class Presence(IntEnum):
    """The values of a host row's bars."""

    PRESENT = 0
    DEAD = 1
    ABSENT = 2


def level(stacks: int, active: bool) -> int:
    """A bar's value: 0 for no bar. Suppression and cooldowns are not active."""
    return 2 * stacks + active


class Lane:
    """One line of a row: one instance at a time, a skill's phases, or an attribute's values."""

    __slots__ = ("bars", "marks", "number", "row", "ticks")

    def __init__(self, row: Row, number: int) -> None:
        self.row, self.number = row, number
        self.bars, self.ticks, self.marks = Series(), Series(), Series()


class Row:
    __slots__ = ("_merged", "damage", "free", "healing", "key", "lanes", "most_stacks")

    def __init__(self, key: RowKey) -> None:
        self.key = key
        self.lanes = [Lane(self, 0)]
        self.free = [0]
        """A heap of the lanes that hold no instance now."""
        self.most_stacks = 1
        self.damage, self.healing = Series(), Series()
        """Health really lost or gained, by anyone, through this buff or skill of this host."""
        self._merged: tuple[int, Lane] | None = None

    def take_lane(self) -> Lane:
        if self.free:
            return self.lanes[heappop(self.free)]
        self.lanes.append(Lane(self, len(self.lanes)))
        return self.lanes[-1]

    def all_series(self) -> Iterator[Series]:
        yield from (self.damage, self.healing)
        for lane in self.lanes:
            yield from (lane.bars, lane.ticks, lane.marks)

    def forget(self, seq: int) -> None:
        for series in self.all_series():
            series.forget(seq)
        self._merged = None

    def merged(self) -> Lane:
        """All lanes as one, whose bars count the active stacks of all instances."""
        if len(self.lanes) == 1:
            return self.lanes[0]
        size = sum(map(len, self.all_series()))
        if self._merged is None or self._merged[0] != size:
            lane = Lane(self, 0)
            _merge(lane.ticks, [each.ticks for each in self.lanes])
            _merge(lane.marks, [each.marks for each in self.lanes])
            _merge(lane.bars, [each.bars for each in self.lanes], add_stacks=True)
            self._merged = size, lane
        return self._merged[1]


def _merge(merged: Series, parts: list[Series], add_stacks: bool = False) -> None:
    seqs = np.concatenate([part.seqs for part in parts])
    order = seqs.argsort(kind="stable")
    columns = [np.array(part.values) for part in parts]
    if add_stacks:
        changes = [np.diff(each // 2 * (each % 2), prepend=0) for each in columns]
        stacks = np.concatenate(changes)[order].cumsum()
        values = 2 * stacks + (stacks > 0)
    else:
        values = np.concatenate(columns)[order]
    merged.seqs.frombytes(seqs[order].tobytes())
    merged.times.frombytes(np.concatenate([part.times for part in parts])[order].tobytes())
    merged.values.frombytes(values.tobytes())


@dataclass(slots=True)
class Life:
    """Where an instance is drawn."""

    lane: Lane
    start_ms: int
    stacks: int
    active: bool = True
    end_ms: int | None = None


@dataclass(slots=True)
class HostRows:
    own: Row
    """Deaths, absences and problems."""
    buffs: dict[str, Row] = field(default_factory=dict)
    skills: dict[str, Row] = field(default_factory=dict)
    curves: dict[str, Row] = field(default_factory=dict)
    health: str | None = None
    introduced: tuple[int, int, dict[str, float]] = field(default_factory=lambda: (0, 0, {}))
    """(real ms, seq, values) on arrival. Most values never change, and need no row."""

    def curve(self, name: str) -> Row:
        if name not in self.curves:
            row = self.curves[name] = Row(RowKey("attribute", self.own.key.host, name))
            real_ms, seq, values = self.introduced
            if name in values:
                row.lanes[0].bars.add(real_ms, seq, values[name])
        return self.curves[name]

    def has_attribute(self, name: str) -> bool:
        return name in self.introduced[2] or name in self.curves
