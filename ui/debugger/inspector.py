"""The Inspector: the selected instance, or else the one at work, on its lifecycle diagram."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.debugging.criteria import selection_of
from app.debugging.indices import first_instance
from app.debugging.inspection import Inspection, inspect
from app.debugging.lines import Line
from app.jobs import Steps
from buffruntime.codes import Lifecycle
from ui.debugger.control import Debugger
from ui.debugger.panel import LinesPanel
from ui.text import shown, tr
from ui.theme import colors

_PLACES: dict[Lifecycle, tuple[int, int]] = {
    "applying": (0, 0),
    "active": (1, 0),
    "removing": (2, 0),
    "removed": (3, 0),
    "refreshing": (1, 1),
}
"""(column, row)."""
_MARGIN, _GAP = 8, 14


class LifecycleDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.inspection: Inspection | None = None
        self._line = self.fontMetrics().height() + 6
        self.setFixedHeight(3 * self._line + _GAP + 3 * _MARGIN)

    def show_instance(self, inspection: Inspection | None) -> None:
        self.inspection = inspection
        self.setVisible(inspection is not None)
        self.setAccessibleName(
            f"{shown(inspection.title)}: {inspection.state}" if inspection else ""
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.inspection is None:
            return
        chosen, bold = colors(), self.font()
        bold.setWeight(QFont.Weight.DemiBold)
        labels = {
            "applying": tr("applying"),
            "active": tr("suppressed") if self.inspection.is_suppressed else tr("active"),
            "refreshing": tr("refreshing"),
            "removing": tr("removing"),
            "removed": tr("removed"),
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), chosen.base)
            painter.setFont(bold)
            width = self.width() - 2 * _MARGIN
            title = painter.fontMetrics().elidedText(
                shown(self.inspection.title), Qt.TextElideMode.ElideRight, width
            )
            painter.drawText(
                QRectF(_MARGIN, _MARGIN / 2, width, self._line),
                Qt.AlignmentFlag.AlignVCenter,
                title,
            )
            self._draw_arrows(painter)
            for state, box in self._boxes().items():
                is_current = state == self.inspection.state
                painter.setPen(QPen(chosen.accent, 2) if is_current else QPen(chosen.border, 1))
                painter.setBrush(chosen.selection if is_current else chosen.alternate)
                painter.drawRoundedRect(box, 6, 6)
                painter.setFont(bold if is_current else self.font())
                painter.setPen(chosen.text if is_current else chosen.muted)
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, labels[state]
                )

    def _boxes(self) -> dict[Lifecycle, QRectF]:
        width = min(110, (self.width() - 2 * _MARGIN - 3 * _GAP) // 4)
        top = self._line + _MARGIN + 0.5
        return {
            state: QRectF(
                _MARGIN + 0.5 + column * (width + _GAP),
                top + row * (self._line + _GAP),
                width,
                self._line,
            )
            for state, (column, row) in _PLACES.items()
        }

    def _draw_arrows(self, painter: QPainter) -> None:
        boxes = self._boxes()
        painter.setPen(QPen(colors().muted, 1.2))
        for state in ("applying", "active", "removing"):
            start = QPointF(boxes[state].right() + 2, boxes[state].center().y())
            _arrow(painter, start, QPointF(1, 0))
        middle = boxes["active"].center().x()
        _arrow(painter, QPointF(middle - 8, boxes["active"].bottom() + 2), QPointF(0, 1))
        _arrow(painter, QPointF(middle + 8, boxes["refreshing"].top() - 2), QPointF(0, -1))


def _arrow(painter: QPainter, start: QPointF, direction: QPointF) -> None:
    tip, across = start + direction * (_GAP - 4), QPointF(direction.y(), direction.x()) * 3
    for end in (start, tip - direction * 3 + across, tip - direction * 3 - across):
        painter.drawLine(tip, end)


class InspectorPanel(LinesPanel):
    def __init__(self, debugger: Debugger) -> None:
        empty = tr("Click a buff on a host's card, or its bar on the timeline, to look inside it.")
        super().__init__(debugger, empty, debugger.session.selection_changed)
        self.diagram = LifecycleDiagram()
        self.column.insertWidget(0, self.diagram)

    def lines(self) -> Steps[list[Line]]:
        debugger, runtime_id = self.debugger, self._runtime_id()
        if runtime_id is None and (buff := self.session.selection.buff):
            runtime_id = yield from first_instance(debugger.moment, buff)
        found = (
            None if runtime_id is None else inspect(debugger.narrator, debugger.moment, runtime_id)
        )
        self.diagram.show_instance(found)
        return found.lines if found else []

    def _runtime_id(self) -> int | None:
        selection, current = self.session.selection, self.debugger.current
        if selection.runtime_id is not None:
            return selection.runtime_id
        if selection.buff is not None and selection.host is not None:
            for instance in self.session.host(selection.host).instances.values():
                if instance.buff == selection.buff:
                    return instance.runtime_id
        return None if current is None else selection_of(self.session.history, current).runtime_id
