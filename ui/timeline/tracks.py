"""The lanes in sight, gathered so that all of one kind are drawn together."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

import numpy as np

from app.timeline import thinning
from app.timeline.layout import Line, can_stack
from app.timeline.rows import Lane
from app.timeline.series import Numbers, Series
from ui.theme import colors
from ui.timeline.drawlist import Fills
from ui.timeline.scene import Band, Scene
from ui.timeline.style import shades_of

CELL: Final = 3
"""What is narrower than this many pixels is merged."""
_LOWEST_BAR: Final = 12
_THIN_BAR: Final = 6

Extent = tuple[int, int, int]
"""Pixels of a track, by its floor: (floor, left, right)."""


class Track:
    """One lane in its place: all about it that pan and zoom leave as it is."""

    def __init__(self, scene: Scene, line: Line, number: int, top: int) -> None:
        self.line, self.key, self.lane = line, line.row.key, line.lane(number)
        self.shades = shades_of(scene.project, self.key, colors())
        self.is_thin = line.lane_height <= _LOWEST_BAR
        """As in a row with many lanes. It has no room for numbers or words."""
        self.top, self.floor = top, top + line.lane_height - (1 if self.is_thin else 3)
        self.tallest = _THIN_BAR if self.is_thin else line.lane_height - 7
        self.plain_height = min(_LOWEST_BAR, self.tallest)
        self.ghost: Series | None = None
        """The earlier run's bars, if they differ."""
        self.most_stacks = line.row.most_stacks
        if line.folded:
            self.most_stacks = max(self.most_stacks, int(self.lane.bars.extremes()[1]) // 2)
        if earlier := scene.ghost and scene.ghost.row(self.key):
            self.most_stacks = max(self.most_stacks, earlier.most_stacks)
            if number < len(earlier.lanes):
                lane: Lane = earlier.merged() if line.folded else earlier.lanes[number]
                self.ghost = None if lane.bars.looks_like(self.lane.bars) else lane.bars
        self.stacks = self.most_stacks > 1 or can_stack(scene.timeline, self.key)


def tracks_of(scene: Scene, band: Band) -> list[Track]:
    lines = (line for line, _ in band.lines())
    return [Track(scene, line, number, top) for line in lines for number, top in band.lanes(line)]


class Tracks:
    """Some tracks as columns, to be indexed by the `owner` of their thinned points."""

    def __init__(self, scene: Scene, tracks: Iterable[Track]) -> None:
        self.scene, self.tracks = scene, list(tracks)
        self.floor = np.array([each.floor for each in self.tracks])
        self.lines = [each.shades.line for each in self.tracks]

    def __bool__(self) -> bool:
        return bool(self.tracks)

    def in_line_color(self, owner: Numbers) -> Fills:
        return Fills(owner, self.lines)


class Spans(NamedTuple):
    """Where each value of some step functions holds, in pixels."""

    owner: Numbers
    left: Numbers
    right: Numbers
    value: Numbers

    def where(self, wanted: Numbers) -> Spans:
        at = wanted.nonzero()[0]
        return Spans(self.owner[at], self.left[at], self.right[at], self.value[at])

    def merged(self, value: Numbers) -> Spans:
        """With other values, of which equal neighbours become one span."""
        owner, left, value = thinning.without_repeats(self.owner, self.left, value)
        end = self.right[-1] if len(owner) else 0
        return Spans(owner, left, thinning.following(owner, left, end), value)


def spans_of(
    scene: Scene, series: Sequence[Series], until_ms: int | None = None, troughs: bool = False
) -> Spans:
    view = scene.view
    end_ms = min(view.end_ms, scene.known_ms if until_ms is None else until_ms)
    in_sight = series if end_ms >= view.start_ms else ()
    cell_ms = CELL * view.ms_per_pixel
    owner, time, value = thinning.steps(in_sight, view.start_ms, end_ms, cell_ms, troughs)
    left = scene.pixels(time)
    return Spans(owner, left, thinning.following(owner, left, scene.x(end_ms)), value)
