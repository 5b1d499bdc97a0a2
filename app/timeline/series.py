"""Values over time, and the few of them that a screen can show."""

from array import array
from bisect import bisect_left, bisect_right
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]


class Series:
    """Points in record order. Read as a step function, each value holds until the next point.

    The arrays cannot grow while numpy looks into them, so only copies are handed out.
    """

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

    def looks_like(self, other: "Series") -> bool:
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

    def peaks(self, start_ms: float, end_ms: float, cell_ms: float) -> tuple[Numbers, ...]:
        """For each cell of time with points in it: the first's time, the highest value, a count."""
        points = self.between(start_ms, end_ms)
        if not points:
            return _NOTHING, _NOTHING, _NOTHING
        times, values, firsts, lasts = self._cells(points, start_ms, end_ms, cell_ms)
        return times[firsts], np.maximum.reduceat(values, firsts), lasts - firsts + 1

    def steps(
        self, start_ms: float, end_ms: float, cell_ms: float, troughs: bool = False
    ) -> tuple[Numbers, Numbers]:
        """The step function as times and values, with at most a few steps to a cell of time.

        A crowded cell keeps its highest value, and with `troughs` its lowest too.
        """
        points = range(self.holding(start_ms) or 0, bisect_right(self.times, end_ms))
        if not points:
            return _NOTHING, _NOTHING
        times, values, firsts, lasts = self._cells(points, start_ms, end_ms, cell_ms)
        if len(firsts) == len(times):
            return times.copy(), values.copy()
        begin, finish, final = times[firsts], times[lasts], values[lasts]
        highest = np.maximum.reduceat(values, firsts)
        if troughs:
            lowest = np.minimum.reduceat(values, firsts)
            return _woven(begin, finish, finish), _woven(highest, lowest, final)
        np.copyto(final[:-1], highest[:-1], where=begin[1:] - finish[:-1] < cell_ms)
        return without_repeats(_woven(begin, finish), _woven(highest, final))

    def _cells(
        self, points: range, start_ms: float, end_ms: float, cell_ms: float
    ) -> tuple[Numbers, ...]:
        """The points' times and values, and each occupied cell's first and last position in them.

        Cells are counted from time 0, so that panning does not make the picture shimmer.
        """
        times = np.frombuffer(self.times)[points.start : points.stop]
        values = np.frombuffer(self.values)[points.start : points.stop]
        if len(points) * cell_ms < 4 * (end_ms - start_ms):
            firsts = _changes(np.floor(times / cell_ms)).nonzero()[0]
        else:
            edges = np.arange(start_ms // cell_ms, end_ms // cell_ms + 1, dtype=float) * cell_ms
            edges[0] = -np.inf
            firsts = times.searchsorted(edges)
            firsts = firsts[_changes(firsts) & (firsts < len(times))]
        lasts = np.empty_like(firsts)
        lasts[:-1], lasts[-1] = firsts[1:] - 1, len(times) - 1
        return times, values, firsts, lasts


_NOTHING: Numbers = np.empty(0)


def without_repeats(times: Numbers, values: Numbers) -> tuple[Numbers, Numbers]:
    kept = _changes(values)
    return times[kept], values[kept]


def _changes(values: Numbers) -> Numbers:
    changed = np.empty(len(values), bool)
    changed[:1] = True
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return changed


def _woven(*columns: Numbers) -> Numbers:
    woven = np.empty(len(columns) * len(columns[0]))
    for offset, column in enumerate(columns):
        woven[offset :: len(columns)] = column
    return woven
