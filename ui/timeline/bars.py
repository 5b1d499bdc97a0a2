"""Draws the bars of buffs and skills, and the curves of attributes."""

from collections.abc import Callable, Iterable
from typing import Final

import numpy as np

from app.timeline.series import Numbers, Series
from app.timeline.thinning import changes
from ui.text import tr
from ui.theme import colors
from ui.timeline.drawlist import DrawList, Fill, Fills
from ui.timeline.scene import Scene
from ui.timeline.style import brief_number, dashes, mixed
from ui.timeline.tracks import Spans, Track, Tracks, spans_of

_COOLDOWN_HEIGHT: Final = 4


class Bars(Tracks):
    def __init__(self, scene: Scene, tracks: Iterable[Track]) -> None:
        super().__init__(scene, tracks)
        tracks = self.tracks
        self._series = [each.lane.bars for each in tracks]
        self._fills = [each.shades.fill for each in tracks]
        self._is_skill = np.array([each.key.kind == "skill" for each in tracks])
        self._lowest = np.array([_lowest(each) for each in tracks])
        spare = np.array([each.tallest for each in tracks]) - self._lowest
        self._rise = spare / [max(each.most_stacks - 1, 1) for each in tracks]
        self._rim = np.array([1 if each.is_thin else 2 for each in tracks])

    def draw(self, out: DrawList) -> Spans:
        """Answers the levels that it has drawn."""
        spans = spans_of(self.scene, self._series)
        levels = spans.value.astype(int)
        spans, is_active = spans._replace(value=levels), (levels & 1).astype(bool)
        if (is_dormant := (levels > 0) & ~is_active).any():
            self._draw_dormant(out, spans.where(is_dormant))
        owner, left, right, levels = spans.where(is_active)
        heights, widths = self._heights(owner, levels), np.maximum(right - left, 1)
        tops = self.floor[owner] - heights
        out.boxes(left, tops, widths, heights, Fills(owner, self._fills))
        out.boxes(left, tops, widths, self._rim[owner], self.in_line_color(owner))
        for position, track in enumerate(self.tracks):
            if track.ghost is not None:
                self._draw_ghost(out, position, track.ghost)
        return spans

    def _heights(self, owner: Numbers, levels: Numbers) -> Numbers:
        heights: Numbers = np.rint(self._lowest[owner] + ((levels >> 1) - 1) * self._rise[owner])
        return heights

    def _outline_heights(self, owner: Numbers, levels: Numbers) -> Numbers:
        """For any level, also those of no bar and of a cooldown."""
        is_cooling = self._is_skill[owner] & (levels & 1 == 0)
        heights = np.where(is_cooling, _COOLDOWN_HEIGHT, self._heights(owner, levels))
        return np.where(levels > 0, heights, 0)

    def _draw_ghost(self, out: DrawList, position: int, bars: Series) -> None:
        spans, floor = spans_of(self.scene, [bars], self.scene.ghost_ms), self.floor[position]
        heights = self._outline_heights(spans.owner + position, spans.value.astype(int))
        spans = spans._replace(value=floor - heights)
        _draw_stairs(out, spans, spans.where(heights > 0), _dashed)
        out.boxes(spans.left[:1], spans.value[:1], 1, heights[:1], _dashed(spans.owner))

    def _draw_dormant(self, out: DrawList, spans: Spans) -> None:
        """Cooldowns, and suppression, which is hatched."""
        for position in spans.owner[changes(spans.owner)].tolist():
            track, shades = self.tracks[position], self.tracks[position].shades
            owner, left, right, levels = spans.where(spans.owner == position)
            heights = self._outline_heights(owner, levels)
            box = left, track.floor - heights, right - left, heights
            if track.key.kind == "skill":
                out.boxes(*box, shades.fill)
                continue
            out.boxes(*box, shades.wash)
            out.boxes(*box, shades.hatch)
            if not track.is_thin:
                word = out.text(tr("suppressed"), colors().muted, behind=shades.wash)
                for middle in ((left + right)[right - left > word.width + 40] / 2).tolist():
                    out.stamp(word, middle, track.floor - 6, 0.5)


def _lowest(track: Track) -> int:
    """The height of a bar with one stack."""
    if track.key.kind == "skill":
        return track.tallest
    if track.most_stacks == 1:
        return track.plain_height
    return min(track.plain_height, max(track.tallest - 4, 3))


class Curves(Tracks):
    def __init__(self, scene: Scene, tracks: Iterable[Track]) -> None:
        super().__init__(scene, tracks)
        self._series = [each.lane.bars for each in self.tracks]
        self._washes = [each.shades.wash for each in self.tracks]
        ranges = [self._range_of(each) for each in self.tracks]
        self._low = np.array([low for low, _ in ranges])
        tallest = np.array([each.tallest for each in self.tracks])
        self._scale = tallest / [high - low or 1 for low, high in ranges]

    def draw(self, out: DrawList) -> None:
        spans = self._spans(self._series)
        owner, left, right, y = wide = spans.where(spans.right > spans.left)
        out.boxes(left, y, right - left, self.floor[owner] - y, Fills(owner, self._washes))
        _draw_stairs(out, spans, wide, self.in_line_color)
        for position, track in enumerate(self.tracks):
            if track.ghost is not None:
                ghost = self._spans([track.ghost], position, self.scene.ghost_ms)
                _draw_stairs(out, ghost, ghost, _dashed)
            if self.scene.moment is None:
                _draw_values_at_ends(out, self.scene, track, spans.where(spans.owner == position))

    def _range_of(self, track: Track) -> tuple[float, float]:
        extremes = (*track.lane.bars.extremes(), *(track.ghost.extremes() if track.ghost else ()))
        low, high = min(extremes), max(extremes)
        attribute = self.scene.project.attributes.get(track.key.name)
        if attribute is None or attribute.kind != "stat" or low == high:
            return min(low, 0), max(high, 0)
        return low - (high - low) / 4, high  # a stat's changes matter more than its distance from 0

    def _spans(self, series: list[Series], first: int = 0, until_ms: int | None = None) -> Spans:
        """Their values are heights on the screen. The series are those of tracks from `first`."""
        spans = spans_of(self.scene, series, until_ms, troughs=True)
        owner = spans.owner + first
        rise = np.rint((spans.value - self._low[owner]) * self._scale[owner])
        return spans.merged(self.floor[owner] - 1 - rise)


def _draw_values_at_ends(out: DrawList, scene: Scene, track: Track, spans: Spans) -> None:
    """For where there is no playhead to read values at. Each is the curve's value there."""
    if len(spans.left) and spans.right[-1] - spans.left[0] > 100:
        curve = track.lane.bars
        for x, anchor in ((spans.left[0] + 4, 0), (spans.right[-1] - 3, 1)):
            value = curve.values[curve.holding(scene.view.time(x)) or 0]
            y = spans.value[spans.left.searchsorted(x, "right") - 1]
            middle = track.floor - 7 if y < track.floor - 14 else y - 7  # clear of the line
            out.stamp(out.text(brief_number(value), track.shades.ink), x, middle, anchor)


def _draw_stairs(
    out: DrawList, spans: Spans, treads: Spans, fill: Callable[[Numbers], Fill]
) -> None:
    """Thin lines: along the treads, and between neighbouring spans. Their values are pixels."""
    out.boxes(treads.left, treads.value, treads.right - treads.left, 1, fill(treads.owner))
    at = (~changes(spans.owner)).nonzero()[0]
    before, after = spans.value[at - 1], spans.value[at]
    top, height = np.minimum(before, after), np.abs(after - before) + 1
    out.boxes(spans.left[at], top, 1, height, fill(spans.owner[at]))


def _dashed(owner: Numbers) -> Fill:
    theme = colors()
    return dashes(mixed(theme.base, theme.text, 0.75).rgb())
