"""Draws what happens at an instant: ticks, and marks with their icons and words."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from app.timeline.rows import WORDS, Mark
from app.timeline.series import Numbers, Series
from app.timeline.thinning import Peaks, changes, following, peaks
from ui.text import tr
from ui.theme import colors
from ui.timeline.drawlist import DrawList, Fills, Sprite
from ui.timeline.scene import Scene
from ui.timeline.style import LOOKS, faded, word_text
from ui.timeline.tracks import CELL, Extent, Track, Tracks

_TICK_CELL: Final = 4
_ICON_CELL: Final = 28
_CROWDED: Final = 14
"""With fewer pixels than this to a mark, most icons become notches."""
_ROOM_FOR_A_WORD: Final = 40
_KINDS: Final = range(max(Mark) + 1)
_HAS_LOOK: Final = np.array([kind in LOOKS for kind in _KINDS])
_HAS_NOTCH: Final = _HAS_LOOK & [kind != Mark.SKIPPED for kind in _KINDS]
_EDGE_WIDTH: Final = np.array(
    [2 * (kind == Mark.APPLIED) + (kind == Mark.REMOVED) for kind in _KINDS]
)


class _Instants(Tracks):
    def _peaks(self, series: list[Series], cell: int) -> Peaks:
        """With pixels in place of times."""
        view = self.scene.view
        cell_ms = cell * view.ms_per_pixel
        found = peaks(series, view.start_ms - 2 * cell_ms, view.end_ms, cell_ms)
        return found._replace(time=self.scene.pixels(found.time))

    def _are_crowded(self, owner: Numbers, room: int) -> Numbers:
        """For each track, whether it has fewer pixels than `room` to a point."""
        return np.bincount(owner, minlength=len(self.tracks)) * room > self.scene.view.width

    def _draw_notches(
        self, out: DrawList, owner: Numbers, x: Numbers, tops: Numbers, height: int
    ) -> None:
        """Those too close to count become a rule."""
        lasts = (following(owner, x, np.inf) - x > 2 * _TICK_CELL).nonzero()[0]
        if len(lasts):
            firsts = np.concatenate(((0,), lasts[:-1] + 1))
            owner, left = owner[firsts], x[firsts]
            out.boxes(left, tops[owner], x[lasts] - left + 2, height, self.in_line_color(owner))


class Ticks(_Instants):
    def __init__(self, scene: Scene, tracks: Iterable[Track]) -> None:
        super().__init__(scene, tracks)
        self._series = [each.lane.ticks for each in self.tracks]
        self._inks = [each.shades.ink for each in self.tracks]

    def draw(self, out: DrawList) -> None:
        owner, x, values, _ = self._peaks(self._series, _TICK_CELL)
        ran, in_crowd = values >= Mark.TICK * WORDS, self._are_crowded(owner, 2 * _TICK_CELL)[owner]
        if len(at := (ran & in_crowd).nonzero()[0]):
            self._draw_notches(out, owner[at], x[at], self.floor, 1)
        if len(at := (ran & ~in_crowd).nonzero()[0]):
            out.boxes(x[at] - 1, self.floor[owner[at]] - 3, 2, 5, Fills(owner[at], self._inks))
        if len(at := (~(ran | in_crowd)).nonzero()[0]):
            out.boxes(x[at], self.floor[owner[at]] - 1, 1, 3, colors().muted)


class _Badge(NamedTuple):
    """What a mark shows."""

    icon: Sprite | None
    word: Sprite | None
    gap: int
    """From the mark to its word."""


class Marks(_Instants):
    def __init__(self, scene: Scene, tracks: Iterable[Track]) -> None:
        super().__init__(scene, tracks)
        self._series = [each.lane.marks for each in self.tracks]
        self._is_thin = np.array([each.is_thin for each in self.tracks])
        self._height = np.array([each.plain_height for each in self.tracks])
        self._middles = [each.top + each.line.mark_middle for each in self.tracks]
        self._badges: dict[tuple[int, int, int], _Badge] = {}

    def draw(self, out: DrawList) -> list[Extent]:
        """Answers where it has put icons and words."""
        owner, x, values, counts = self._peaks(self._series, CELL)
        values = values.astype(int)
        is_crowded = self._are_crowded(owner, _CROWDED) | self._is_thin
        if is_crowded.any():
            kinds, in_crowd = values // WORDS, is_crowded[owner]
            at = (in_crowd & _HAS_NOTCH[kinds]).nonzero()[0]
            self._draw_notches(out, owner[at], x[at], self.floor - self._height // 2, 2)
            kept = ~in_crowd
            kept[_most_notable(owner, x, kinds, origin=round(self.scene.view.x(0)))] = True
            at = kept.nonzero()[0]
            owner, x, values, counts = owner[at], x[at], values[at], counts[at]
        if not len(x):
            return []
        kinds, words = np.divmod(values, WORDS)
        widths = _EDGE_WIDTH[kinds]
        at = widths.nonzero()[0]
        heights, color = self._height[owner[at]], self.in_line_color(owner[at])
        out.boxes(x[at], self.floor[owner[at]] - heights, widths[at], heights, color)
        room = following(owner, x, self.scene.view.right + 4) - x
        at = (_HAS_LOOK[kinds] | ((words > 0) & (room > _ROOM_FOR_A_WORD))).nonzero()[0]
        columns = owner, x, room, values, np.where(kinds == Mark.STEP, counts, 1)
        return self._draw_badges(out, zip(*(each[at].tolist() for each in columns), strict=True))

    def _draw_badges(self, out: DrawList, marks: Iterable[tuple[int, ...]]) -> list[Extent]:
        taken = []
        for position, x, room, value, count in marks:
            key, middle = (position, value, count), self._middles[position]
            if key not in self._badges:
                self._badges[key] = self._badge(out, self.tracks[position], value, count)
            icon, word, gap = self._badges[key]
            floor = self.tracks[position].floor
            if icon:
                out.stamp(icon, x, middle, 0.5)
                taken.append((floor, x - icon.width // 2, x + (icon.width + 1) // 2))
            if word and room > _ROOM_FOR_A_WORD and gap + word.width + 5 <= room:
                out.stamp(word, x + gap, middle)
                taken.append((floor, x + gap, x + gap + word.width))
        return taken

    def _badge(self, out: DrawList, track: Track, value: int, count: int) -> _Badge:
        theme, (kind, word) = colors(), divmod(value, WORDS)
        color, icon, gap = theme.muted, None, 4
        if look := LOOKS.get(kind):
            color = getattr(theme, look.role) if look.role else track.shades.ink
            disc = theme.base if track.line.has_bars and kind >= Mark.REPLACED else None
            icon, gap = out.icon(look.icon, color, look.size, disc), look.size // 2 + 2
        if not word:
            return _Badge(icon, None, gap)
        text = word_text(self.scene.project, self.scene.timeline.words[word])
        if kind == Mark.STEP:
            color, text = theme.muted, tr("{count} steps", count=count) if count > 1 else text
        plate = faded(theme.base, 0.85) if kind > Mark.SCALED else None
        return _Badge(icon, out.text(text, color, behind=plate), gap)


def _most_notable(owner: Numbers, x: Numbers, kinds: Numbers, origin: int) -> Numbers:
    """The positions of the marks that keep their icons in a crowd: one to a stretch of pixels."""
    notable = (kinds > Mark.STEP).nonzero()[0]
    if not len(notable):
        return notable
    cells = (changes((x[notable] - origin) // _ICON_CELL) | changes(owner[notable])).cumsum()
    order = np.lexsort((kinds[notable], cells))
    kept: Numbers = notable[order[np.diff(cells[order], append=np.inf) > 0]]
    return kept
