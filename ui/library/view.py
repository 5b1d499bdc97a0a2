"""Draws the library's rows, and folds its sections."""

from PySide6.QtCore import QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from app.document import Address
from app.library import Item
from ui.library.model import Heading, LibraryModel
from ui.text import tr
from ui.theme import colors, icon
from ui.widgets.entries import SEVERITY_ICONS
from ui.widgets.listing import LEFT, RIGHT, Index, selected_spans

_ICON = 14
_GAP = 6


class LibraryView(QTableView):
    delete_pressed = Signal()
    enter_pressed = Signal()

    def __init__(self, model: LibraryModel) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.library = model
        self.setModel(model)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(tr("Library"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.clicked.connect(self._on_click)

    @property
    def current(self) -> Heading | Item | None:
        index = self.currentIndex()
        return self.library.rows[index.row()] if index.isValid() else None

    @property
    def chosen(self) -> list[Address]:
        spans = [(each.top(), each.bottom() + 1) for each in selected_spans(self)]
        rows = [*self.library.rows[start:end] for start, end in spans]
        return [row.address for row in rows if isinstance(row, Item) and row.address]

    def go_to_row(self, row: int) -> None:
        index = self.library.index(row)
        self.selectionModel().setCurrentIndex(
            index, self.selectionModel().SelectionFlag.ClearAndSelect
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.current
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_pressed.emit()
        elif isinstance(row, Heading) and (is_enter or key in (Qt.Key.Key_Left, Qt.Key.Key_Right)):
            if is_enter or row.is_open == (key == Qt.Key.Key_Left):
                self._fold(self.currentIndex().row(), row)
        elif is_enter:
            self.enter_pressed.emit()
        elif row is not None and key == Qt.Key.Key_Left:
            above = range(self.currentIndex().row(), -1, -1)
            self.go_to_row(next(at for at in above if isinstance(self.library.rows[at], Heading)))
        else:
            super().keyPressEvent(event)

    def _on_click(self, index: QModelIndex) -> None:
        if isinstance(row := self.library.rows[index.row()], Heading):
            self._fold(index.row(), row)

    def _fold(self, at: int, heading: Heading) -> None:
        if not self.library.query.strip():
            self.library.closed ^= {heading.section}
            self.library.lay_out()
            self.go_to_row(at)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: LibraryView) -> None:
        super().__init__(view)
        self._model = view.library

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, ink = self._model.rows[index.row()], colors()
        is_heading = isinstance(row, Heading)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, ink.selection)
        rest = option.rect.adjusted(4 if is_heading else 4 + _ICON, 0, -_GAP, 0)
        picture = index.data(Qt.ItemDataRole.DecorationRole)
        picture.paint(painter, QRect(rest.left(), rest.top(), _ICON, rest.height()))
        rest.setLeft(rest.left() + _ICON + _GAP)
        if problems := self._model.problems_at(row):
            severity = problems[0].severity
            mark = QRect(rest.right() - _ICON, rest.top(), _ICON, rest.height())
            icon(SEVERITY_ICONS[severity], severity).paint(painter, mark)
            rest.setRight(mark.left() - _GAP)
        font = QFont(option.font)
        font.setBold(is_heading)
        painter.setFont(font)
        painter.setPen(ink.text if row[0] else ink.muted)
        metrics = painter.fontMetrics()
        label = metrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, rest.width())
        painter.drawText(rest, LEFT, label)
        rest.setLeft(rest.left() + metrics.horizontalAdvance(label) + 2 * _GAP)
        painter.setFont(option.font)
        painter.setPen(ink.muted)
        aside = _aside(row)
        if painter.fontMetrics().horizontalAdvance(aside) <= rest.width():
            painter.drawText(rest, RIGHT, aside)
        painter.restore()


def _aside(row: Heading | Item) -> str:
    if isinstance(row, Heading):
        return f"{row.size:,}"
    if row.address is None:
        return tr("built in")
    says_more = row.id.replace("_", " ").casefold() != row.label.replace("_", " ").casefold()
    return row.id if says_more else ""
