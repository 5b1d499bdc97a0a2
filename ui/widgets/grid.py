"""A table that is typed into as a spreadsheet is."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPolygon
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QComboBox,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ui.theme import colors
from ui.widgets.keys import claims_key
from ui.widgets.listing import Index, Role, make_dense

CHOICES: Final = Role.UserRole + 1
"""The texts that a cell can take, if they are few."""
INVALID: Final = Role.UserRole + 2
_TYPING = (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier)
_FLAG_PX = 8


class _Cells(QStyledItemDelegate):
    entered = Signal(QModelIndex, str)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if choices := index.data(CHOICES):
            box = QComboBox(parent)
            box.addItems(choices)
            box.setCurrentIndex(box.findText(index.data(Role.EditRole)))
            box.activated.connect(lambda: self._finish(box))
            box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
            QTimer.singleShot(0, box, box.showPopup)
            return box
        line = QLineEdit(index.data(Role.EditRole), parent, frame=False)
        line.selectAll()
        return line

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """It was filled when it was made, and a refresh must not undo what has been typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            self.entered.emit(index, editor.text())
        elif isinstance(editor, QComboBox) and editor.property("picked"):
            editor.setProperty("picked", False)
            self.entered.emit(index, editor.currentText())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.data(INVALID):
            corner = option.rect.topRight()
            left, below = corner - QPoint(_FLAG_PX, 0), corner + QPoint(0, _FLAG_PX)
            painter.save()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colors().error)
            painter.drawPolygon(QPolygon([corner, left, below]))
            painter.restore()

    def _finish(self, box: QComboBox) -> None:
        box.setProperty("picked", True)
        self.commitData.emit(box)
        self.closeEditor.emit(box)


class Grid(QTableView):
    """Its model only shows. `entered_text` carries what is typed, for its owner to act on."""

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__(wordWrap=False)
        self.keys: dict[str, Callable[[], object]] = {}
        self.setModel(model)
        self.setAccessibleName(name)
        cells = _Cells(self)
        self.setItemDelegate(cells)
        self.entered_text = cells.entered
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        make_dense(self)

    def settle(self) -> None:
        """Lands any text that is still being typed."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or self.state() == self.State.EditingState:
            return super().event(event)
        is_typing = event.modifiers() in _TYPING and event.text().isprintable() and event.text()
        if is_typing and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # it starts an edit, though some letters are shortcuts elsewhere
            return True
        starters = dict.fromkeys(("F2", "Return", "Enter"), self._start_editing)
        return claims_key(event, starters | self.keys) or super().event(event)

    def _start_editing(self) -> None:
        if self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(self.currentIndex())


class PinnedColumn(QTableView):
    """Keeps a grid's first column in view when the rest scrolls sideways."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, wordWrap=False)
        self.setAutoScroll(False)
        self._grid = grid
        self.setModel(grid.model())
        self.setSelectionModel(grid.selectionModel())
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a click gives it to the grid around it
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        make_dense(self)
        self.hide()
        grid.verticalScrollBar().valueChanged.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(self._scroll_grid)
        grid.horizontalScrollBar().valueChanged.connect(self._place)
        grid.horizontalScrollBar().rangeChanged.connect(self._place)
        grid.verticalScrollBar().rangeChanged.connect(self._place)
        grid.selectionModel().currentChanged.connect(self._uncover)

    def _scroll_grid(self, value: int) -> None:
        if self.underMouse():
            self._grid.verticalScrollBar().setValue(value)

    def _place(self) -> None:
        grid = self._grid
        header = grid.horizontalHeader()
        self.setColumnWidth(0, grid.columnWidth(0))
        self.horizontalHeader().setFixedHeight(header.height())
        self.setGeometry(0, 0, grid.columnWidth(0), header.height() + grid.viewport().height())
        self.setVisible(grid.horizontalScrollBar().value() > 0)
        self.updateGeometries()
        self.verticalScrollBar().setValue(grid.verticalScrollBar().value())

    def _uncover(self, current: QModelIndex) -> None:
        covered = self._grid.columnWidth(0) - self._grid.columnViewportPosition(current.column())
        if current.column() > 0 and covered > 0:
            bar = self._grid.horizontalScrollBar()
            bar.setValue(bar.value() - covered)
