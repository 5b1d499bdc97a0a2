"""The matrix: a row for each buff that is applied, a column for each that is already there."""

from collections.abc import Mapping
from typing import Any
from unicodedata import east_asian_width

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from app.mutex_matrix import Meeting, MutexMatrix, explanation
from buffruntime import Project
from buffruntime.model import Mutex
from buffruntime.text import Text
from ui.matrix.legend import SIGNS, paint_no_meeting, paint_order_mark, paint_sign
from ui.text import plain_tooltip, shown, tr
from ui.theme import colors
from ui.widgets import muted_label
from ui.widgets.listing import LEFT, RIGHT, ROOT, Index, Role

Pair = tuple[str, str]
"""(incoming, existing)."""


class MatrixModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.matrix = MutexMatrix(Project())
        self.rows: list[str] = []
        self.columns: list[str] = []
        self.same_source = False
        self.lit: Mutex | None = None
        """The rule whose meetings are highlighted."""
        self.marks: Mapping[Pair, Text] = {}

    def arrange(self, matrix: MutexMatrix, rows: list[str], columns: list[str]) -> None:
        is_other = (rows, columns) != (self.rows, self.columns)
        if is_other:
            self.beginResetModel()
        self.matrix, self.rows, self.columns = matrix, rows, columns
        if is_other:
            self.endResetModel()

    def pair(self, index: Index) -> Pair:
        return self.rows[index.row()], self.columns[index.column()]

    def meeting(self, pair: Pair) -> Meeting:
        return self.matrix.meeting(*pair, self.same_source)

    def told(self, pair: Pair) -> str:
        buffs = self.matrix.project.buffs
        line = shown(explanation(self.meeting(pair), buffs[pair[0]], buffs[pair[1]]))
        return f"{line} {shown(self.marks[pair])}" if pair in self.marks else line

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        names = self.columns if orientation == Qt.Orientation.Horizontal else self.rows
        if role not in (Role.DisplayRole, Role.ToolTipRole) or section >= len(names):
            return None
        buff = self.matrix.project.buffs[names[section]]
        tip = " ".join([buff.label, *(f"#{tag}" for tag in buff.tags)])
        return buff.label if role == Role.DisplayRole else plain_tooltip(tip)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleTextRole:
            return self.told(self.pair(index))
        return plain_tooltip(self.told(self.pair(index))) if role == Role.ToolTipRole else None


class _Cells(QStyledItemDelegate):
    def __init__(self, model: MatrixModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, now, box = self._model, colors(), option.rect
        pair = model.pair(index)
        result = model.meeting(pair).result
        painter.save()
        if model.lit and model.matrix.covers(model.lit, *pair):
            painter.fillRect(box, now.selection)
        elif result == "never":
            paint_no_meeting(painter, box)
        if sign := SIGNS.get(result):
            paint_sign(painter, box, sign)
        if pair in model.marks:
            paint_order_mark(painter, box)
        painter.setPen(now.border)  # the style's own grid is lost in the dark theme
        painter.drawPolyline([box.topRight(), box.bottomRight(), box.bottomLeft()])
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(now.accent, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        painter.restore()


class _Names(QHeaderView):
    """Of a fixed size, so that thousands of names need no measuring. Columns' stand on end."""

    def __init__(self, orientation: Qt.Orientation, view: QTableView) -> None:
        super().__init__(orientation, view)
        self._view = view
        self._cell = view.fontMetrics().height() + 6
        self._depth = view.fontMetrics().averageCharWidth() * 13
        self.setMinimumSectionSize(self._cell)
        self.setDefaultSectionSize(self._cell)
        self.setSectionResizeMode(self.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._depth, self._depth)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        is_column, current = (
            self.orientation() == Qt.Orientation.Horizontal,
            self._view.currentIndex(),
        )
        is_current = section == (current.column() if is_column else current.row())
        name = self.model().headerData(section, self.orientation(), Role.DisplayRole) or ""
        painter.save()
        painter.fillRect(rect, colors().selection if is_current else colors().window)
        painter.setPen(colors().text)
        if is_column and any(east_asian_width(letter) == "W" for letter in name):
            self._stack(painter, rect, name)
        else:
            self._write(painter, rect, name, is_column)
        painter.restore()

    def _stack(self, painter: QPainter, rect: QRect, name: str) -> None:
        """Chinese runs down a column upright."""
        room = rect.height() // self.fontMetrics().lineSpacing()
        letters = name if len(name) <= room else name[: room - 1] + "⋮"
        foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(rect.adjusted(0, 0, 0, -2), foot, "\n".join(letters))

    def _write(self, painter: QPainter, rect: QRect, name: str, is_column: bool) -> None:
        if is_column:
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            rect = QRect(0, 0, rect.height(), rect.width())
        rect = rect.adjusted(5, 0, -5, 0)
        name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, rect.width())
        painter.drawText(rect, LEFT if is_column else RIGHT, name)


class MatrixView(QTableView):
    def __init__(self, model: MatrixModel) -> None:
        super().__init__(cornerButtonEnabled=False, showGrid=False)
        self.setTabKeyNavigation(False)
        self.setHorizontalHeader(_Names(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Names(Qt.Orientation.Vertical, self))
        self.setModel(model)
        self.setItemDelegate(_Cells(model, self))
        self.setAccessibleName(tr("What happens when one buff meets another"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        corner = muted_label(tr("Present →") + "\n" + tr("↓ Applied"))
        corner.setParent(self)
        corner.setAutoFillBackground(True)
        corner.setBackgroundRole(QPalette.ColorRole.Window)
        corner.setWordWrap(True)
        corner.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        corner.setMargin(3)
        corner.setFixedSize(self.horizontalHeader().sizeHint())

    def repaint_all(self) -> None:
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            part.viewport().update()
