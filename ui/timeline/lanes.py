"""Draws one lane: its bars or curve, its ticks and its marks."""

from typing import Final

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QPen

from app.timeline.layout import Line, can_stack
from app.timeline.rows import WORDS, Lane, Mark, Presence
from app.timeline.series import Numbers, Series, without_repeats
from ui.text import tr
from ui.theme import colors
from ui.timeline.drawlist import DrawList, stairs
from ui.timeline.scene import Scene
from ui.timeline.style import LOOKS, brief_number, faded, mixed, shades_of, word_text

_CELL: Final = 3
"""What is narrower than this many pixels is merged."""
_TICK_CELL: Final = 4
_ICON_CELL: Final = 28
_CROWDED: Final = 14
"""With fewer pixels than this to a mark, most icons become notches."""
_HAS_NOTCH: Final = np.array(
    [kind in LOOKS and kind != Mark.SKIPPED for kind in range(max(Mark) + 1)]
)
_HAS_LOOK: Final = np.array([kind in LOOKS for kind in range(max(Mark) + 1)])
_ROOM_FOR_A_WORD: Final = 40
_LOWEST_BAR: Final = 12
_THIN_BAR: Final = 6
"""In a row with many lanes. It has no room for numbers or words."""
_STRIPES: Final = 4


class LanePainter:
    """For the lanes of one line."""

    def __init__(self, out: DrawList, scene: Scene, line: Line) -> None:
        self.out, self.scene, self.line, self.key = out, scene, line, line.row.key
        self.theme = colors()
        self.shades = shades_of(scene.project, self.key, self.theme)
        self.ghost = scene.ghost.row(self.key) if scene.ghost else None
        self.tallest = line.lane_height - 7 if line.lane_height > _LOWEST_BAR else _THIN_BAR
        self.top = self.floor = 0

    def draw(self, number: int, top: int) -> None:
        lane = self.line.lane(number)
        self.top, self.floor = (
            top,
            top + self.line.lane_height - (3 if self.tallest > _THIN_BAR else 1),
        )
        ghost = self._ghost_of(lane, number)
        match self.key.kind:
            case "turns":
                self._turns(lane.bars)
            case "host":
                self._presence(lane.bars)
                if ghost is not None:
                    self._ghost_deaths(ghost)
            case "attribute":
                self._curve(lane.bars, ghost)
            case "buff" | "skill":
                self._bars(lane, ghost)
                self._ticks(lane.ticks)
        self._marks(lane.marks)

    def _ghost_of(self, lane: Lane, number: int) -> Series | None:
        """The earlier run's bars, if they differ."""
        row = self.ghost
        if row is None or number >= len(row.lanes):
            return None
        bars = (row.merged() if self.line.folded else row.lanes[number]).bars
        return None if bars.looks_like(lane.bars) else bars

    def _steps(
        self, series: Series, until_ms: int | None = None, troughs: bool = False
    ) -> tuple[Numbers, Numbers]:
        """The steps' edges in pixels, which are one more than their values."""
        view = self.scene.view
        end_ms = min(view.end_ms, self.scene.known_ms if until_ms is None else until_ms)
        start_ms = min(view.start_ms, end_ms)
        times, values = series.steps(start_ms, end_ms, _CELL * view.ms_per_pixel, troughs)
        if end_ms < view.start_ms:
            times, values = times[:0], values[:0]
        return self.scene.pixels(np.concatenate((times, (end_ms,)))), values

    def _bars(self, lane: Lane, ghost: Series | None) -> None:
        out, shades, floor = self.out, self.shades, self.floor
        most = max(self.line.row.most_stacks, self.ghost.most_stacks if self.ghost else 1)
        if self.line.folded:
            most = max(most, int(lane.bars.extremes()[1]) // 2)
        edges, levels = self._steps(lane.bars)
        if ghost is None and not levels.any():
            return
        x, width, heights = edges[:-1], edges[1:] - edges[:-1], self._heights(levels, most)
        active = levels % 2 == 1
        dormant = (levels > 0) & ~active
        if dormant.any():
            box = x[dormant], floor - heights[dormant], width[dormant], heights[dormant]
            out.boxes(*box, shades.wash if self.key.kind == "buff" else shades.fill)
            if self.key.kind == "buff":
                out.boxes(*box, shades.hatch)
                self._name_suppression(edges[:-1][dormant], edges[1:][dormant])
        left, tops, widths = x[active], floor - heights[active], np.maximum(width[active], 1)
        out.boxes(left, tops, widths, floor - tops, shades.fill)
        out.boxes(left, tops, widths, 2 if self.tallest > _THIN_BAR else 1, shades.line)
        if self.tallest > _THIN_BAR and (most > 1 or can_stack(self.scene.timeline, self.key)):
            self._numbers(edges, levels // 2)
        if ghost is not None:
            edges, levels = self._steps(ghost, self.scene.ghost_ms)
            self._outline(edges, floor - self._heights(levels, most), along=floor)

    def _name_suppression(self, lefts: Numbers, rights: Numbers) -> None:
        if self.tallest > _THIN_BAR:
            word = self.out.text(tr("suppressed"), self.theme.muted, behind=self.shades.wash)
            roomy = rights - lefts > word.width + 40
            for middle in ((lefts + rights)[roomy] / 2).tolist():
                self.out.stamp(word, middle, self.floor - 6, 0.5)

    def _heights(self, levels: Numbers, most: int) -> Numbers:
        if self.key.kind == "skill":
            return np.asarray(np.where(levels % 2, self.tallest, np.minimum(levels, 1) * 4))
        lowest = min(_LOWEST_BAR, self.tallest if most == 1 else max(self.tallest - 4, 3))
        rise = (self.tallest - lowest) / max(most - 1, 1)
        heights: Numbers = np.rint(lowest + (levels // 2 - 1) * rise) * (levels > 0)
        return heights

    def _numbers(self, edges: Numbers, stacks: Numbers) -> None:
        out, edges = self.out, np.maximum(edges, self.scene.view.left)
        is_crowded = len(stacks) * 12 > self.scene.view.width
        roomy = ((edges[1:] - edges[:-1] >= (80 if is_crowded else 12)) & (stacks > 0)).nonzero()[0]
        if not len(roomy):
            return
        for left, right, count in zip(
            edges[roomy].tolist(), edges[roomy + 1].tolist(), stacks[roomy].tolist(), strict=True
        ):
            number = out.text(str(int(count)), self.theme.text, "small_bold")
            if number.width + 4 <= right - left:
                out.stamp(number, left + 4, self.floor - 5)

    def _curve(self, values: Series, ghost: Series | None) -> None:
        out, shades, floor = self.out, self.shades, self.floor
        extremes = (*values.extremes(), *(ghost.extremes() if ghost else ()))
        low, high = min(extremes), max(extremes)
        attribute = self.scene.project.attributes.get(self.key.name)
        if attribute is None or attribute.kind != "stat" or low == high:
            low, high = min(low, 0), max(high, 0)
        else:  # a stat's changes matter more than its distance from 0
            low -= (high - low) / 4
        scale = self.tallest / (high - low or 1)

        def steps(series: Series, until_ms: int | None = None) -> tuple[Numbers, Numbers]:
            edges, levels = self._steps(series, until_ms, troughs=True)
            x, y = without_repeats(edges[:-1], floor - 1 - np.rint((levels - low) * scale))
            return np.concatenate((x, edges[-1:])), y

        edges, y = steps(values)
        x, width = edges[:-1], edges[1:] - edges[:-1]
        wide = width > 0
        out.boxes(x[wide], y[wide], width[wide], floor - y[wide], shades.wash)
        out.boxes(x[wide], y[wide], width[wide], 1, shades.line)
        out.boxes(x[1:], np.minimum(y[1:], y[:-1]), 1, np.abs(y[1:] - y[:-1]) + 1, shades.line)
        if ghost is not None:
            self._outline(*steps(ghost, self.scene.ghost_ms))
        if len(x) and edges[-1] - edges[0] > 100 and self.scene.moment is None:
            # With no playhead to read values at, the first and the last are written on it.
            for at, left, anchor in ((0, edges[0] + 4, 0), (-1, edges[-1] - 3, 1)):
                value = out.text(brief_number(values.values[at]), shades.ink)
                out.stamp(value, left, floor - 8, anchor)

    def _outline(self, edges: Numbers, y: Numbers, along: int | None = None) -> None:
        """A dashed line over the steps, which leaves out the stretches at height `along`."""
        if not len(y):
            return
        if along is not None:
            edges, y = np.concatenate((edges[:1], edges)), np.concatenate(((along,), y))
        x, y = stairs(edges, y)
        connect = np.append((y[:-1] != along) | (y[1:] != along), False)
        pen = QPen(faded(self.theme.text, 0.75), 1)
        pen.setDashPattern([2, 2])
        self.out.path(arrayToQPath(x + 0.5, y + 0.5, connect=connect), pen)

    def _turns(self, turns: Series) -> None:
        edges, numbers = self._steps(turns)
        edges = np.maximum(edges, self.scene.view.left).tolist()
        for left, right, number in zip(edges, edges[1:], numbers.tolist(), strict=False):
            if right - left >= 12:
                words = tr("Turn {number}", number=int(number)) if right - left > 56 else None
                sprite = self.out.text(words or str(int(number)), self.theme.muted, "small_bold")
                if sprite.width + 4 <= right - left:
                    self.out.stamp(sprite, (left + right) / 2, self.top + 9, 0.5)

    def _presence(self, presence: Series) -> None:
        scene, height = self.scene, self.line.lane_height
        if len(presence) > 1 or (presence and presence.values[0]):
            edges, states = self._steps(presence)
            gone = states > 0
            hatch = QBrush(
                mixed(self.theme.base, self.theme.muted, 0.5), Qt.BrushStyle.BDiagPattern
            )
            self.out.boxes(edges[:-1][gone], self.top, np.diff(edges)[gone], height, hatch)
        host = scene.timeline.hosts.get(self.key.host or "")
        if self.line.folded and host:
            busiest = sorted(host.buffs.values(), key=lambda row: -len(row.lanes[0].bars))
            for position, row in enumerate(busiest[:_STRIPES]):
                edges, levels = self._steps(row.merged().bars)
                x, on = without_repeats(edges[:-1], levels > 0)
                widths = np.maximum(np.diff(x, append=edges[-1]), 1)[on]
                color = shades_of(scene.project, row.key, self.theme).line
                self.out.boxes(x[on], self.top + 4 + 4 * position, widths, 3, color)

    def _ghost_deaths(self, presence: Series) -> None:
        out, muted, middle = self.out, self.theme.muted, self.top + self.line.lane_height // 2
        edges, states = self._steps(presence, self.scene.ghost_ms)
        for x in edges[:-1][states == Presence.DEAD].tolist():
            out.stamp(out.icon("skull-outline", muted, 15), x, middle, 0.5)

    def _peaks(self, series: Series, cell: int) -> tuple[Numbers, Numbers, Numbers]:
        view = self.scene.view
        cell_ms = cell * view.ms_per_pixel
        times, values, counts = series.peaks(view.start_ms - 2 * cell_ms, view.end_ms, cell_ms)
        return self.scene.pixels(times) if len(times) else times, values, counts

    def _ticks(self, ticks: Series) -> None:
        if not ticks:
            return
        x, values, _ = self._peaks(ticks, _TICK_CELL)
        ran = values >= Mark.TICK * WORDS
        if len(x) * _TICK_CELL * 2 < self.scene.view.width:
            self.out.boxes(x[ran] - 1, self.floor - 3, 2, 5, self.shades.ink)
            self.out.boxes(x[~ran], self.floor - 1, 1, 3, self.theme.muted)
        else:
            self._notches(x[ran], self.floor, 1)

    def _notches(self, x: Numbers, top: int, height: int) -> None:
        """Those too close to count become a rule."""
        if len(x):
            gaps = x[1:] - x[:-1] > 2 * _TICK_CELL
            starts, ends = x[np.concatenate(((True,), gaps))], x[np.concatenate((gaps, (True,)))]
            self.out.boxes(starts, top, ends - starts + 2, height, self.shades.line)

    def _marks(self, marks: Series) -> None:
        if not marks:
            return
        x, values, counts = self._peaks(marks, _CELL)
        if len(x) * _CROWDED > self.scene.view.width or self.tallest <= _THIN_BAR:
            kinds = (values // WORDS).astype(int)
            self._notches(x[_HAS_NOTCH[kinds]], self.floor - min(_LOWEST_BAR, self.tallest) // 2, 2)
            kept = _most_notable(x - round(self.scene.view.x(0)), kinds)
            x, values, counts = x[kept], values[kept], counts[kept]
        if not len(x):
            return
        kinds, words = np.divmod(values.astype(int), WORDS)
        height = min(_LOWEST_BAR, self.tallest)
        edges = (kinds == Mark.APPLIED) | (kinds == Mark.REMOVED)
        widths = np.where(kinds[edges] == Mark.APPLIED, 2, 1)
        self.out.boxes(x[edges], self.floor - height, widths, height, self.shades.line)
        ends = np.append(x[1:], self.scene.view.right + 4)
        drawn = _HAS_LOOK[kinds] | ((words > 0) & (ends - x > _ROOM_FOR_A_WORD))
        for mark in zip(*(each[drawn].tolist() for each in (x, ends, values, counts)), strict=True):
            self._mark(*mark)

    def _mark(self, x: float, next_x: float, value: float, count: int) -> None:
        """Its icon and its word."""
        out, theme, shades = self.out, self.theme, self.shades
        kind, word = divmod(int(value), WORDS)
        on_bar = self.key.kind in ("buff", "skill")
        height = min(_LOWEST_BAR, self.tallest)
        middle = self.floor - height // 2 if on_bar else self.top + self.line.lane_height // 2
        color, gap = theme.muted, 4
        if look := LOOKS.get(kind):
            color = getattr(theme, look.role) if look.role else shades.ink
            disc = theme.base if on_bar and kind >= Mark.REPLACED else None
            out.stamp(out.icon(look.icon, color, look.size, disc), x, middle, 0.5)
            gap = look.size // 2 + 2
        if word and next_x - x > _ROOM_FOR_A_WORD:
            text = word_text(self.scene.project, self.scene.timeline.words[word])
            if kind == Mark.STEP:
                color, text = theme.muted, tr("{count} steps", count=count) if count > 1 else text
            plate = faded(theme.base, 0.85) if kind > Mark.SCALED else None
            sprite = out.text(text, color, behind=plate)
            if x + gap + sprite.width + 5 <= next_x:
                out.stamp(sprite, x + gap, middle)


def _most_notable(x: Numbers, kinds: Numbers) -> Numbers:
    """The positions of the marks that keep their icons in a crowd: one to a stretch of pixels."""
    notable = (kinds > Mark.STEP).nonzero()[0]
    if not len(notable):
        return notable
    cells = x[notable] // _ICON_CELL
    order = np.lexsort((kinds[notable], cells))
    kept: Numbers = notable[order[np.diff(cells[order], append=np.inf) > 0]]
    return kept
