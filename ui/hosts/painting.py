"""Lays out and draws one card."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from app.cards import Card, Line
from app.session import Selection
from ui.text import shown, tr
from ui.theme import colors, icon, series_color, wash
from ui.widgets.listing import RIGHT

PADDING = 7
_NARROWEST_CELL = 105
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_ICONS = {"suppressed": "pause", "cast": "flash", "cooldown": "timer-sand"}


class Placed(NamedTuple):
    card: Card
    frame: QRect
    menu_button: QRect
    cells: list[tuple[QRect, Line]]


def place(card: Card, top: int, width: int, row: int, least_height: int) -> Placed:
    """Stats stand side by side, as many as fit; any other line takes a whole row."""
    left, inner = 4 + PADDING, width - 8 - 2 * PADDING
    columns = max(1, inner // _NARROWEST_CELL)
    cell = (inner + 10) // columns
    y, column, cells = top + row + 6, 0, []
    for line in card.lines:
        if line.kind == "stat":
            y -= row - 2 if column else 0
            cells.append((QRect(left + column * cell, y, cell - 10, row - 2), line))
            y, column = y + row - 2, (column + 1) % columns
        else:
            y += 2 if cells and cells[-1][1].kind == "stat" else 0
            cells.append((QRect(left, y, inner, row - 1), line))
            y += row + 1
    frame = QRect(4, top, width - 8, max(y - top + (4 if cells else 0), least_height))
    return Placed(card, frame, QRect(frame.right() - row - 3, top + 3, row, row), cells)


def paint(painter: QPainter, placed: Placed, selection: Selection, is_drop_target: bool) -> None:
    now, card = colors(), placed.card
    selected = selection.host == card.key
    pen = QPen(now.accent if selected or is_drop_target else now.border, 2 if is_drop_target else 1)
    pen.setStyle(Qt.PenStyle.DashLine if card.status == "absent" else Qt.PenStyle.SolidLine)
    painter.setPen(pen)
    painter.setBrush(now.selection if is_drop_target else now.base)
    painter.drawRoundedRect(QRectF(placed.frame).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    _paint_title(painter, placed)
    for area, line in placed.cells:
        if line.kind == "stat":
            _paint_stat(painter, area, line)
        else:
            _paint_bar(painter, area, line)
        if _is_selected(card, line, selection):
            painter.setPen(now.accent)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(area).adjusted(-2.5, -0.5, 2.5, 0.5), 3, 3)


def _is_selected(card: Card, line: Line, selection: Selection) -> bool:
    if selection.host not in (None, card.key):
        return False
    if line.runtime_id is not None:
        return selection.buff == line.id and selection.runtime_id in (None, line.runtime_id)
    return line.kind in ("health", "pool", "stat") and selection.attribute == line.id


def _paint_title(painter: QPainter, placed: Placed) -> None:
    now, card, button = colors(), placed.card, placed.menu_button
    icon("dots-horizontal", "muted").paint(painter, button)
    area = QRect(button)
    area.setLeft(placed.frame.left() + PADDING)
    area.setRight(button.left() - 4)
    status = {"alive": card.team, "dead": tr("Dead"), "absent": tr("Not attached")}[card.status]
    _take_right(painter, area, status, now.error if card.status == "dead" else now.muted)
    plain = painter.font()
    bold = QFont(plain)
    bold.setBold(True)
    painter.setFont(bold)
    _take_left(painter, area, card.title, now.text if card.status == "alive" else now.muted)
    painter.setFont(plain)


def _paint_stat(painter: QPainter, cell: QRect, line: Line) -> None:
    now, area = colors(), QRect(cell)
    _take_right(painter, area, str(line.value), now.text)
    _take_right(painter, area, line.note, now.good if line.note.startswith("+") else now.error)
    _take_left(painter, area, line.label, now.muted)


def _paint_bar(painter: QPainter, cell: QRect, line: Line) -> None:
    now, area = colors(), cell.adjusted(4, 0, -4, 0)
    low = line.share is not None and line.share < 0.25
    fixed = {"health": now.error if low else now.good, "pool": now.accent, "cast": now.warning}
    color = (
        series_color(line.id, line.color)
        if line.kind == "buff"
        else QColor(fixed.get(line.kind, now.muted))
    )
    painter.setPen(Qt.PenStyle.NoPen)
    for share, alpha in ((1.0, 26), (line.share or 0, 70)):
        painter.setBrush(wash(color, alpha))
        filled = QRectF(cell)
        filled.setWidth(cell.width() * min(max(share, 0), 1))
        painter.drawRoundedRect(filled, 3, 3)
    if line.kind not in ("health", "pool"):
        mark = QRect(area.left(), cell.center().y() - 5, 12, 12)
        if line.kind == "buff":
            painter.setBrush(color)
            painter.drawEllipse(mark.adjusted(2, 2, -2, -2))
        else:
            icon(_ICONS[line.kind], "muted").paint(painter, mark)
        area.setLeft(area.left() + 16)
    ink = now.muted if line.kind in ("suppressed", "cooldown") else now.text
    _take_right(
        painter, area, line.value if isinstance(line.value, str) else shown(line.value), ink
    )
    _take_right(painter, area, line.note, ink)
    _take_left(painter, area, line.label, ink)


def _take_right(painter: QPainter, area: QRect, text: str, color: QColor) -> None:
    """Draws at the right of the area, which then shrinks."""
    if text:
        painter.setPen(color)
        fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        area.setRight(painter.drawText(area, RIGHT, fitted).left() - 5)


def _take_left(painter: QPainter, area: QRect, text: str, color: QColor) -> None:
    painter.setPen(color)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, _LEFT, fitted)
