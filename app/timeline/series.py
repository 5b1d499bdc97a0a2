"""Values over time."""

from array import array
from bisect import bisect_left, bisect_right
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]


class Series:
    """Points in record order. Read as a step function, each value holds until the next point."""

    __slots__ = ("seqs", "times", "values")

    def __init__(self) -> None:
        self.times = array("d")
        self.seqs = array("q")
        self.values = array("d")

    def __len__(self) -> int:
        return len(self.times)

    def add(self, real_ms: int, seq: int, value: float) -> None:
        self.times.append(real_ms)
        self.seqs.append(seq)
        self.values.append(value)

    def looks_like(self, other: Series) -> bool:
        return self.times == other.times and self.values == other.values

    def before(self, end: int) -> float | None:
        """The value after the records before `end`."""
        at = bisect_left(self.seqs, end)
        return self.values[at - 1] if at else None

    def holding(self, real_ms: float) -> int | None:
        """The position of the point whose value holds at that time."""
        at = bisect_right(self.times, real_ms)
        return at - 1 if at else None

    def nearest(self, real_ms: float, reach_ms: float) -> float | None:
        """The time of the nearest point, if it is within reach."""
        at = bisect_left(self.times, real_ms)
        near = [
            each for each in self.times[max(0, at - 1) : at + 1] if abs(each - real_ms) <= reach_ms
        ]
        return min(near, key=lambda each: abs(each - real_ms), default=None)

    def between(self, start_ms: float, end_ms: float) -> range:
        """The positions of the points in that time, both ends included."""
        return range(bisect_left(self.times, start_ms), bisect_right(self.times, end_ms))

    def forget(self, seq: int) -> None:
        """Drops the points before that record, but for the one that still holds."""
        count = max(0, bisect_left(self.seqs, seq) - 1)
        del self.times[:count], self.seqs[:count], self.values[:count]

    def extremes(self) -> tuple[float, float]:
        values = np.frombuffer(self.values)
        return (float(values.min()), float(values.max())) if self else (0, 0)

    def total(self, start_ms: float, end_ms: float) -> float:
        points = self.between(start_ms, end_ms)
        return float(np.frombuffer(self.values)[points.start : points.stop].sum()) if points else 0

    def records_between(self, edges_ms: Numbers, end: int) -> Numbers:
        """How far `seqs` rise from each of those times to the next. They rise to `end` at last."""
        if not self:
            return np.zeros(len(edges_ms) - 1)
        at = np.frombuffer(self.times).searchsorted(edges_ms)
        seqs = np.frombuffer(self.seqs, np.int64).take(at, mode="clip")
        return np.diff(np.where(at < len(self), seqs, end))

    def stretches(self, start_ms: float, end_ms: float) -> tuple[Numbers, Numbers]:
        """How long each value holds within that time, and the values."""
        first, stop = self.holding(start_ms) or 0, bisect_right(self.times, end_ms)
        edges = np.append(self.times[first:stop], end_ms).clip(start_ms, end_ms)
        return np.diff(edges), np.array(self.values[first:stop])

    def looking_at(self, points: range) -> tuple[memoryview, memoryview]:
        """Their times and values, with no copy. The series cannot grow until these are let go."""
        part = slice(points.start, points.stop)
        return memoryview(self.times)[part], memoryview(self.values)[part]
