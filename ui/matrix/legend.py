"""The matrix's signs: how each is painted, and what it means."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygon
from PySide6.QtWidgets import QGridLayout, QWidget

from app.mutex_matrix import Result
from buffruntime.text import Text
from ui.text import shown, tr
from ui.theme import colors, icon, wash
from ui.widgets import muted_label

_Paint = Callable[[QPainter, QRect], None]
_ROWS: Final = 5


class Sign(NamedTuple):
    icon: str
    tone: str
    title: Text


SIGNS: Final[dict[Result, Sign]] = {
    "refused": Sign("cancel", "error", Text("New one refused")),
    "removes": Sign("swap-horizontal", "accent", Text("Old one removed")),
    "cancels": Sign("close-thick", "warning", Text("Both cancel")),
    "stronger_stays": Sign("scale-balance", "accent", Text("Stronger stays")),
    "reapplied": Sign("refresh", "muted", Text("Re-applied")),
    "suppresses": Sign("sleep", "good", Text("Old one suppressed")),
    "suppressed": Sign("timer-sand", "good", Text("New one suppressed")),
    "stronger_acts": Sign("scale-unbalanced", "good", Text("Weaker suppressed")),
}


def paint_sign(painter: QPainter, box: QRect, sign: Sign) -> None:
    if sign.tone != "muted":
        painter.fillRect(box, wash(getattr(colors(), sign.tone), 30))
    inset = box.height() // 7
    icon(sign.icon, sign.tone).paint(painter, box.adjusted(inset, inset, -inset, -inset))


def paint_order_mark(painter: QPainter, box: QRect) -> None:
    corner = box.topRight()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colors().warning)
    painter.drawPolygon(QPolygon([corner, corner - QPoint(8, 0), corner + QPoint(0, 8)]))


def paint_no_meeting(painter: QPainter, box: QRect) -> None:
    painter.fillRect(box, colors().window)


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        entries: list[tuple[_Paint, str]] = [
            *((partial(paint_sign, sign=sign), shown(sign.title)) for sign in SIGNS.values()),
            (paint_no_meeting, tr("Never present")),
            (paint_order_mark, tr("Order matters")),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 4, 2, 2)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(3, 1)
        for position, (paint, title) in enumerate(entries):
            column, row = divmod(position, _ROWS)
            grid.addWidget(_Sample(paint), row, 2 * column)
            grid.addWidget(muted_label(title), row, 2 * column + 1)


class _Sample(QWidget):
    """A small cell."""

    def __init__(self, paint: _Paint) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(17, 17)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(colors().border)
            painter.setBrush(colors().base)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            self._paint(painter, self.rect().adjusted(1, 1, -1, -1))
