"""The few points of some series that a screen can show.

Time is cut into cells, counted from 0 so that panning does not make the picture shimmer. Many
series go through together, since a numpy call costs more than the few hundred points of one.
In an answer, `owner` is a series' position; each one's points are adjacent and in order.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NamedTuple

import numpy as np

from app.timeline.series import Numbers, Series

_DENSE: Final = 12
"""With more points than this to a cell, it is quicker to search for the cells' edges."""


class Peaks(NamedTuple):
    """For each cell with points in it: the first's time, the highest value, and how many."""

    owner: Numbers
    time: Numbers
    value: Numbers
    points: Numbers


class Steps(NamedTuple):
    """Each value holds from its time until its owner's next."""

    owner: Numbers
    time: Numbers
    value: Numbers


def peaks(series: Sequence[Series], start_ms: float, end_ms: float, cell_ms: float) -> Peaks:
    windows = [each.between(start_ms, end_ms) for each in series]
    parts = [
        (cells.owner, cells.times[cells.firsts], cells.highest(), cells.lasts - cells.firsts + 1)
        for cells in _cut(series, windows, start_ms, end_ms, cell_ms)
    ]
    return Peaks(*_joined(parts, 4))


def steps(
    series: Sequence[Series], start_ms: float, end_ms: float, cell_ms: float, troughs: bool = False
) -> Steps:
    """At most a few to a cell, which keeps its highest value, and with `troughs` its lowest too."""
    windows = [
        range(each.holding(start_ms) or 0, bisect_right(each.times, end_ms)) for each in series
    ]
    groups = _cut(series, windows, start_ms, end_ms, cell_ms)
    return Steps(*_joined([_steps(cells, cell_ms, troughs) for cells in groups], 3))


def without_repeats(owner: Numbers, time: Numbers, value: Numbers) -> Steps:
    kept = (changes(value) | changes(owner)).nonzero()[0]
    return Steps(owner[kept], time[kept], value[kept])


def changes(values: Numbers) -> Numbers:
    """Whether each differs from the one before it, as the first does."""
    changed = np.empty(len(values), bool)
    changed[:1] = True
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return changed


def following(owner: Numbers, values: Numbers, last: float) -> Numbers:
    """For each value its owner's next, or else `last`."""
    shifted = np.empty_like(values)
    shifted[:-1], shifted[-1:] = values[1:], last
    shifted[:-1][owner[1:] != owner[:-1]] = last
    return shifted


class _Cells:
    """Points, and for each occupied cell its owner and its first and last position in them."""

    __slots__ = ("firsts", "lasts", "owner", "times", "values")

    def __init__(self, times: Numbers, values: Numbers, firsts: Numbers, owner: Numbers) -> None:
        self.times, self.values, self.firsts, self.owner = times, values, firsts, owner
        self.lasts = np.empty_like(firsts)
        self.lasts[:-1], self.lasts[-1] = firsts[1:] - 1, len(times) - 1

    def highest(self) -> Numbers:
        return np.maximum.reduceat(self.values, self.firsts)


def _cut(
    series: Sequence[Series], windows: list[range], start_ms: float, end_ms: float, cell_ms: float
) -> list[_Cells]:
    """Each dense series by itself, and all the others as one."""
    groups, owners, times, values = [], [], [], []
    for owner, window in enumerate(windows):
        if not window:
            continue
        own_times, own_values = series[owner].looking_at(window)
        if len(window) * cell_ms > _DENSE * (end_ms - start_ms):
            edges = np.arange(start_ms // cell_ms, end_ms // cell_ms + 1, dtype=float) * cell_ms
            edges[0] = -np.inf
            firsts = np.frombuffer(own_times).searchsorted(edges)
            firsts = firsts[changes(firsts) & (firsts < len(window))]
            points = np.frombuffer(own_times), np.frombuffer(own_values)
            groups.append(_Cells(*points, firsts, np.full(len(firsts), owner)))
        else:
            owners.append(owner)
            times.append(own_times)
            values.append(own_values)
    if owners:
        starts = np.array([0, *accumulate(map(len, times[:-1]))])
        points = np.frombuffer(b"".join(times)), np.frombuffer(b"".join(values))
        begins_cell = changes(np.floor(points[0] / cell_ms))
        begins_cell[starts] = True
        firsts = begins_cell.nonzero()[0]
        ends = firsts.searchsorted(starts).tolist()
        shares = np.subtract([*ends[1:], len(firsts)], ends)
        groups.append(_Cells(*points, firsts, np.array(owners).repeat(shares)))
    return groups


def _steps(cells: _Cells, cell_ms: float, troughs: bool) -> Steps:
    owner, times, values = cells.owner, cells.times, cells.values
    if len(owner) == len(times):
        return Steps(owner, times.copy(), values.copy())
    begin, finish, final = times[cells.firsts], times[cells.lasts], values[cells.lasts]
    highest = cells.highest()
    if troughs:
        lowest = np.minimum.reduceat(values, cells.firsts)
        return Steps(owner.repeat(3), _woven(begin, finish, finish), _woven(highest, lowest, final))
    is_brief = following(owner, begin, np.inf) - finish < cell_ms
    final = np.where(is_brief, highest, final)
    return without_repeats(owner.repeat(2), _woven(begin, finish), _woven(highest, final))


def _woven(*columns: Numbers) -> Numbers:
    woven = np.empty(len(columns) * len(columns[0]))
    for offset, column in enumerate(columns):
        woven[offset :: len(columns)] = column
    return woven


def _joined(parts: Sequence[tuple[Numbers, ...]], columns: int) -> Sequence[Numbers]:
    if not parts:
        return [np.empty(0, int), *[np.empty(0)] * (columns - 1)]
    return parts[0] if len(parts) == 1 else list(map(np.concatenate, zip(*parts, strict=True)))
