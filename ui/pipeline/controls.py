"""The wizard's small controls. Each calls back only when a person changes it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from app.sheets.grid import text_of
from app.sheets.numbers import plain, settle, split_number
from ui.text import plain_tooltip, tr


class _Picker(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a table must not change what is in it


def picker(choices: Mapping[str, Any], current: Any, chosen: Callable[[Any], object]) -> QComboBox:
    """By label. A value that is not among the choices is added to them."""
    labels, values = list(choices), list(choices.values())
    if current not in values:
        labels.append(str(current))
        values.append(current)
    box = _Picker()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
    box.setMaxVisibleItems(24)
    box.addItems(labels)
    box.setCurrentIndex(values.index(current))
    box.activated.connect(lambda index: chosen(values[index]))
    return box


def named(names: Iterable[str]) -> dict[str, str | None]:
    return {name: name for name in names}


def line(text: str | None, hint: str, typed: Callable[[str], object]) -> QLineEdit:
    field = QLineEdit(text or "", placeholderText=hint)
    field.setCursorPosition(0)
    field.textEdited.connect(typed)
    return field


def scale_line(scale: float, typed: Callable[[float], object]) -> QLineEdit:
    """What is not a number counts for nothing, and is gone once the field is left."""

    def on_typed(text: str) -> None:
        nonlocal scale
        number = split_number(text.strip() or "1")
        if number and not number[1] and all(abs(each) < 10**15 for each in number[0].values()):
            scale = plain(settle(number[0], ".", whole=False))
            typed(scale)

    field = line(text_of(scale), "1", on_typed)
    field.editingFinished.connect(lambda: field.setText(text_of(scale)))
    return field


def row_number(row: int, rows: int, typed: Callable[[int], object]) -> QSpinBox:
    box = QSpinBox(minimum=1, maximum=rows + 1, value=row)
    box.setKeyboardTracking(False)
    box.valueChanged.connect(typed)
    return box


def ops() -> dict[str, str]:
    return {
        tr("Add"): "add",
        tr("Percent"): "percent",
        tr("Multiply"): "multiply",
        tr("Replace"): "replace",
    }


def tree(*headings: str, flat: bool = True) -> QTreeWidget:
    view = QTreeWidget()
    view.setHeaderLabels(headings)
    view.setRootIsDecorated(not flat)
    view.setUniformRowHeights(True)
    view.setAlternatingRowColors(True)
    return view


def tree_item(*texts: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem([" ".join(text[:300].split()) for text in texts])
    for column, text in enumerate(texts):
        if len(text) > 30:
            item.setToolTip(column, plain_tooltip(text[:2000]))
    return item


def table(headings: Sequence[str], first_cells: Sequence[str]) -> QTableWidget:
    """For editors, one to a cell, beside a first column of text."""
    view = QTableWidget(0, len(headings))
    view.setHorizontalHeaderLabels(headings)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(26)
    header = view.horizontalHeader()
    header.setSectionResizeMode(header.ResizeMode.Stretch)
    view.setTabKeyNavigation(False)
    fill(view, first_cells)
    return view


def fill(view: QTableWidget, first_cells: Sequence[str]) -> None:
    view.setRowCount(0)
    view.setRowCount(len(first_cells))
    for row, text in enumerate(first_cells):
        item = QTableWidgetItem(text)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        view.setItem(row, 0, item)
