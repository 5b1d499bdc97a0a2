"""Draws the lanes of one band."""

from typing import Final

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush

from app.timeline.rows import Presence
from ui.text import tr
from ui.theme import colors
from ui.timeline.bars import Bars, Curves
from ui.timeline.drawlist import DrawList, Fills
from ui.timeline.marks import Marks, Ticks
from ui.timeline.scene import Band, Scene
from ui.timeline.stack_numbers import StackNumbers
from ui.timeline.style import mixed, shades_of
from ui.timeline.tracks import Track, spans_of, tracks_of

_STRIPES: Final = 4


class Lanes:
    """It holds for as long as only pan and zoom change."""

    def __init__(self, scene: Scene, band: Band) -> None:
        self._scene, self._tracks = scene, tracks_of(scene, band)
        self._bars = Bars(scene, self._of_kind("buff", "skill"))
        self._numbers = StackNumbers(self._bars)
        self._curves = Curves(scene, self._of_kind("attribute"))
        self._ticks = Ticks(scene, (each for each in self._tracks if each.lane.ticks))
        self._marks = Marks(scene, (each for each in self._tracks if each.lane.marks))
        self._turns, self._hosts = self._of_kind("turns"), self._of_kind("host")

    def draw(self, out: DrawList) -> None:
        for track in self._turns:
            _draw_turns(out, self._scene, track)
        for track in self._hosts:
            _draw_presence(out, self._scene, track)
            if track.line.folded:
                _draw_stripes(out, self._scene, track)
        levels = self._bars.draw(out) if self._bars else None
        for layer in (self._curves, self._ticks):
            if layer:
                layer.draw(out)
        taken = self._marks.draw(out) if self._marks else []
        if levels is not None:
            self._numbers.draw(out, levels, taken)

    def _of_kind(self, *kinds: str) -> list[Track]:
        return [each for each in self._tracks if each.key.kind in kinds]


def _draw_turns(out: DrawList, scene: Scene, track: Track) -> None:
    spans = spans_of(scene, [track.lane.bars])
    spans = spans._replace(left=np.maximum(spans.left, scene.view.left))
    _, *columns = spans.where(spans.right - spans.left >= 12)
    for left, right, number in zip(*(each.tolist() for each in columns), strict=True):
        words = tr("Turn {number}", number=int(number)) if right - left > 56 else None
        sprite = out.text(words or str(int(number)), colors().muted, "small_bold")
        if sprite.width + 4 <= right - left:
            out.stamp(sprite, (left + right) / 2, track.top + 9, 0.5)


def _draw_presence(out: DrawList, scene: Scene, track: Track) -> None:
    """Hatches the time in which a host is dead or away, and marks its deaths in the ghost."""
    theme, presence, height = colors(), track.lane.bars, track.line.lane_height
    if len(presence) > 1 or (presence and presence.values[0]):
        spans = spans_of(scene, [presence])
        _, left, right, _ = spans.where(spans.value > 0)
        hatch = QBrush(mixed(theme.base, theme.muted, 0.5), Qt.BrushStyle.BDiagPattern)
        out.boxes(left, track.top, right - left, height, hatch)
    if track.ghost is not None:
        spans = spans_of(scene, [track.ghost], scene.ghost_ms)
        for x in spans.left[spans.value == Presence.DEAD].tolist():
            out.stamp(out.icon("skull-outline", theme.muted, 15), x, track.top + height // 2, 0.5)


def _draw_stripes(out: DrawList, scene: Scene, track: Track) -> None:
    """A collapsed host's busiest buffs."""
    if host := scene.timeline.hosts.get(track.key.host or ""):
        rows = sorted(host.buffs.values(), key=lambda row: -len(row.lanes[0].bars))[:_STRIPES]
        spans = spans_of(scene, [row.merged().bars for row in rows])
        spans = spans.merged(spans.value > 0)
        owner, left, right, _ = spans.where(spans.value)
        fills = Fills(owner, [shades_of(scene.project, row.key, colors()).line for row in rows])
        out.boxes(left, track.top + 4 + 4 * owner, np.maximum(right - left, 1), 3, fills)
