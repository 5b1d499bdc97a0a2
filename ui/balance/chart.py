"""A figure as a histogram, a curve or a heat map. Every mark on it stands for one run."""

from collections.abc import Callable
from html import escape
from math import isnan
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from app.atomic import replacing
from app.balance.figures import Figure
from app.balance.study import Axis, Results
from app.balance.summary import histogram, nearest_run, outliers
from ui.balance.knob_picker import knob_title
from ui.text import plain_tooltip, shown, tr
from ui.theme import colors, wash

_REACH_PX: Final = 9
_MOST_OUTLIERS: Final = 30
_MOST_LABELLED: Final = 10
_MOST_TICKS: Final = 8


class Mark(NamedTuple):
    area: QRectF
    """In the plot's own units. A dot has no size."""
    point: int
    run: int


class _Axis(pg.AxisItem):  # type: ignore[misc]
    spell: Callable[[float], str] = str

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [self.spell(round(value, 9)) for value in values]


class Chart(pg.PlotWidget):  # type: ignore[misc]
    picked = Signal(int, int)
    """A point of the sweep, and a run at it."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self._drawn: tuple[Results, Figure, int | None] | None = None
        super().__init__(axisItems={side: _Axis(side) for side in ("left", "bottom")})
        self.setAntialiasing(True)
        self.setMouseEnabled(False, False)
        self.setMenuEnabled(False)
        self.hideButtons()
        self.plotItem.layout.setContentsMargins(4, 4, 16, 4)

    def draw(self, results: Results, figure: Figure, point: int | None) -> None:
        """The spread of the runs at that point; or, with None, the means over the whole sweep."""
        self._drawn, self.marks = (results, figure, point), []
        self.plotItem.clear()
        self.setBackground(colors().base)
        title = shown(figure.title(results.project))
        if point is not None:
            self._histogram(results, figure, point)
            self._name("bottom", title, figure.kind.spell)
            self._name("left", tr("Runs"), lambda count: f"{count:,.0f}" * (count % 1 == 0))
            heading = setting_text(results, point) or tr("Mean dashed, 95% interval shaded")
        elif len(results.study.axes) == 1:
            self._curve(results, figure)
            knob = results.study.axes[0].knob
            self._name("bottom", knob_title(knob, results.project), knob.spell)
            self._name("left", title, figure.kind.spell)
            heading = tr("Mean; 5% to 95% of runs shaded")
        else:
            self._heat_map(results, figure)
            heading = tr("{figure}, mean", figure=title)
        self.setTitle(escape(heading), color=colors().muted, size=f"{self.font().pointSize()}pt")
        self.plotItem.titleLabel.setMinimumWidth(0)
        self.autoRange(padding=0.04)

    def save(self, path: Path) -> None:
        """As PNG. Raises `OSError`."""
        buffer = QBuffer()
        self.grab().save(buffer, "PNG")
        with replacing(path) as file:
            file.write(buffer.data().data())

    def place_of(self, mark: Mark) -> QPointF:
        return QPointF(self.mapFromScene(self.plotItem.vb.mapViewToScene(mark.area.center())))

    def _histogram(self, results: Results, figure: Figure, point: int) -> None:
        values, summary = results.values(figure)[point], results.summary(figure, point)
        if not summary.runs:
            return
        counts, edges = histogram(values)
        ink = colors()
        bars = {"x0": edges[:-1], "x1": edges[1:], "height": counts}
        self.addItem(pg.BarGraphItem(**bars, brush=wash(ink.accent, 170), pen=ink.base))
        for count, low, high in zip(counts, edges, edges[1:], strict=False):
            if count:
                run = nearest_run(values, (low + high) / 2)
                self.marks.append(Mark(QRectF(low, 0, high - low, count), point, run))
        if summary.low < summary.high:
            shade = wash(ink.text, 30)
            band = pg.LinearRegionItem(
                (summary.low, summary.high), brush=shade, pen=shade, movable=False
            )
            self.addItem(band, ignoreBounds=True)
        self.addItem(
            pg.InfiniteLine(summary.mean, pen=pg.mkPen(ink.text, style=Qt.PenStyle.DashLine))
        )
        below = -0.05 * counts.max()
        odd = outliers(values)[:_MOST_OUTLIERS]
        self._dots([(values[run], below, point, run) for run in odd], "d", ink.warning)

    def _curve(self, results: Results, figure: Figure) -> None:
        ink, table, xs = colors(), results.values(figure), results.study.axes[0].values
        summaries = {point: results.summary(figure, point) for point in range(len(xs))}
        summaries = {point: each for point, each in summaries.items() if each.runs}
        if not summaries:
            return
        x = np.array([xs[point] for point in summaries], float)
        mean, low, high, p5, p95 = (
            np.array([getattr(each, name) for each in summaries.values()])
            for name in ("mean", "low", "high", "p5", "p95")
        )
        spread = (pg.PlotDataItem(x, p5), pg.PlotDataItem(x, p95))
        self.addItem(pg.FillBetweenItem(*spread, brush=wash(ink.accent, 45)))
        reach = {"top": np.nan_to_num(high - mean), "bottom": np.nan_to_num(mean - low)}
        self.addItem(pg.ErrorBarItem(x=x, y=mean, **reach, pen=pg.mkPen(ink.text)))
        self.addItem(pg.PlotDataItem(x, mean, pen=pg.mkPen(ink.accent, width=2), antialias=True))
        odd = [(point, run) for point in summaries for run in outliers(table[point])[:5]]
        self._dots([(xs[p], table[p, run], p, run) for p, run in odd], "d", ink.warning)
        for is_whole, symbol in ((True, "o"), (False, "t1")):
            means = [
                (xs[point], each.mean, point, nearest_run(table[point], each.mean))
                for point, each in summaries.items()
                if (each.runs == table.shape[1]) == is_whole
            ]
            self._dots(means, symbol, ink.accent)

    def _heat_map(self, results: Results, figure: Figure) -> None:
        across, up = results.study.axes
        ink, table = colors(), results.values(figure)
        summaries = [results.summary(figure, point) for point in range(len(table))]
        means = np.array([each.mean for each in summaries])
        known = means[~np.isnan(means)]
        levels = (known.min(), known.max() + 1e-12) if len(known) else (0, 1)
        shades = pg.ColorMap(None, [wash(ink.accent, 25), wash(ink.accent, 190)])
        grid = means.reshape(len(across.values), len(up.values))
        self.addItem(pg.ImageItem(grid, levels=levels, lut=shades.getLookupTable(alpha=True)))
        for point, summary in enumerate(summaries):
            column, row = divmod(point, len(up.values))
            run = nearest_run(table[point], summary.mean)
            self.marks.append(Mark(QRectF(column, row, 1, 1), point, run))
            if max(grid.shape) <= _MOST_LABELLED:
                star = "*" * (0 < summary.runs < table.shape[1])
                label = pg.TextItem(
                    figure.kind.spell(summary.mean) + star, ink.text, anchor=(0.5, 0.5)
                )
                label.setPos(column + 0.5, row + 0.5)
                self.addItem(label, ignoreBounds=True)
        for side, axis in (("bottom", across), ("left", up)):
            self._name(side, knob_title(axis.knob, results.project), str, _cell_ticks(axis))

    def _dots(self, dots: list[tuple[float, float, int, int]], symbol: str, color: QColor) -> None:
        if dots:
            xs, ys, _, _ = zip(*dots, strict=True)
            style = {"symbol": symbol, "size": 9, "brush": color, "pen": colors().base}
            self.addItem(pg.ScatterPlotItem(xs, ys, **style, antialias=True))
            self.marks += [Mark(QRectF(x, y, 0, 0), point, run) for x, y, point, run in dots]

    def _name(
        self, side: str, title: str, spell: Callable[[float], str], ticks: Any = None
    ) -> None:
        axis = self.getAxis(side)
        axis.spell = spell
        axis.enableAutoSIPrefix(False)
        axis.setStyle(maxTickLevel=0, maxTextLevel=0)
        axis.setTickDensity(1.6)
        axis.setTicks(ticks)
        axis.setPen(colors().border)
        axis.setTextPen(colors().muted)
        axis.setLabel(escape(title), color=colors().text.name())

    def _mark_at(self, position: QPointF) -> Mark | None:
        def distance(mark: Mark) -> float:
            return (self.place_of(mark) - position).manhattanLength()

        dots = [mark for mark in reversed(self.marks) if mark.area.isNull()]
        if dots and distance(dot := min(dots, key=distance)) <= _REACH_PX:
            return dot
        spot = self.plotItem.vb.mapSceneToView(self.mapToScene(position.toPoint()))
        return next((mark for mark in self.marks if mark.area.contains(spot)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape
        self.setCursor(
            shape.PointingHandCursor if self._mark_at(event.position()) else shape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            mark := self._mark_at(event.position())
        ):
            self.picked.emit(mark.point, mark.run)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return bool(super().viewportEvent(event))
        mark = self._mark_at(QPointF(event.pos()))
        QToolTip.showText(event.globalPos(), plain_tooltip(self._tip(mark) if mark else ""), self)
        return True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._drawn:
            self.draw(*self._drawn)
        super().changeEvent(event)

    def _tip(self, mark: Mark) -> str:
        assert self._drawn is not None
        results, figure, _ = self._drawn
        summary, spell = results.summary(figure, mark.point), figure.kind.spell
        value, seeds = results.values(figure)[mark.point, mark.run], results.study.seeds
        lines = [
            setting_text(results, mark.point),
            tr("Mean {mean} over {runs:,} runs", mean=spell(summary.mean), runs=summary.runs),
            tr("Click to open seed {seed}", seed=seeds[mark.run])
            + ("" if isnan(value) else f" ({spell(value)})"),
        ]
        return "\n".join(filter(None, lines))


def setting_text(results: Results, point: int) -> str:
    return " × ".join(knob.spell(value) for knob, value in results.study.settings[point])


def _cell_ticks(axis: Axis) -> list[list[tuple[float, str]]]:
    ticks = [(cell + 0.5, axis.knob.spell(value)) for cell, value in enumerate(axis.values)]
    return [ticks[:: -(-len(ticks) // _MOST_TICKS)]]
