"""Writes the number of stacks on a bar, where no icon or word stands."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from app.timeline.series import Numbers
from ui.theme import colors
from ui.timeline.drawlist import DrawList
from ui.timeline.tracks import Extent, Spans, Tracks

_ROOM_FOR_A_NUMBER: Final = 12
_ROOM_IN_A_CROWD: Final = 80
_LANE_LENGTH: Final = 2**20
"""Lanes are laid end to end, this far apart, so that one search serves them all."""


class StackNumbers:
    def __init__(self, bars: Tracks) -> None:
        self._scene, self._floor = bars.scene, bars.floor
        self._wanted = np.array([each.stacks and not each.is_thin for each in bars.tracks])

    def draw(self, out: DrawList, spans: Spans, taken: Sequence[Extent]) -> None:
        view = self._scene.view
        counts = np.bincount(spans.owner, minlength=len(self._floor))
        needed = np.where(counts * 12 > view.width, _ROOM_IN_A_CROWD, _ROOM_FOR_A_NUMBER)
        needed = np.where(self._wanted, needed, np.inf)
        spans = spans._replace(left=np.maximum(spans.left, view.left))
        roomy = (spans.right - spans.left >= needed[spans.owner]) & (spans.value > 1)
        owner, left, right, levels = spans.where(roomy)
        stacks, floors, x = levels >> 1, self._floor[owner], left + 4
        numbers = {n: out.text(str(n), colors().text, "small_bold") for n in set(stacks.tolist())}
        if numbers and taken:
            x = _first_clear(taken, floors, x, max(each.width for each in numbers.values()))
        for count, number in numbers.items():
            at = ((stacks == count) & (x + number.width <= right)).nonzero()[0]
            out.stamps(number, x[at], floors[at] - 5)


def _first_clear(taken: Sequence[Extent], floors: Numbers, x: Numbers, width: int) -> Numbers:
    """The first place from each `x` on with that many pixels free. `taken` is in reading order."""
    extents = np.array(taken)
    lefts, rights = (extents[:, 1:] + extents[:, :1] * _LANE_LENGTH).T
    starts, ends = np.append(-np.inf, np.maximum.accumulate(rights)), np.append(lefts, np.inf)
    is_wide = ends - starts >= width
    origins = floors * _LANE_LENGTH
    gaps = ends[is_wide].searchsorted(origins + x + width)
    clear: Numbers = np.maximum(x, starts[is_wide][gaps] - origins)
    return clear
