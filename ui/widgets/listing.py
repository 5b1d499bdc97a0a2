"""A plain list with columns, whose rows are worded only when they come into view."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionRange,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QTableView,
    QWidget,
)

from ui.text import plain_tooltip
from ui.theme import colors, figures_font, icon

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT: Final = QModelIndex()
LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT: Final = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Look(NamedTuple):
    """One cell. `tone` is a field of `Colors`."""

    text: str = ""
    tone: str = "text"
    icon: str | None = None
    tip: str = ""


class Heading(NamedTuple):
    """`digits` is the column's width; with 0 it takes a share of what is left."""

    title: str
    digits: int = 0
    right: bool = False


class _Rows(QAbstractTableModel):
    def __init__(self, headings: Sequence[Heading], parent: QWidget) -> None:
        super().__init__(parent)
        self._headings, self._count = headings, 0
        self._looks: Callable[[int], Sequence[Look]] = lambda row: ()

    def show_rows(self, count: int, looks: Callable[[int], Sequence[Look]]) -> None:
        if count < self._count:
            self.beginRemoveRows(ROOT, count, self._count - 1)
            self._count = count
            self.endRemoveRows()
        self._looks = lru_cache(256)(looks)
        if count > self._count:
            self.beginInsertRows(ROOT, self._count, count - 1)
            self._count = count
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return self._count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self._headings[section].title
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return RIGHT if self._headings[section].right else LEFT
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        looks, column = self._looks(index.row()), index.column()
        look = looks[column] if column < len(looks) else Look()
        match role:
            case Role.DisplayRole:
                return look.text
            case Role.ToolTipRole:
                return plain_tooltip(look.tip or look.text)
            case Role.DecorationRole if look.icon:
                return icon(look.icon, look.tone)
            case Role.ForegroundRole if not look.icon:
                return getattr(colors(), look.tone)
            case Role.TextAlignmentRole:
                return RIGHT if self._headings[column].right and len(looks) > 2 else LEFT
        return None


class Listing(QTableView):
    chosen = Signal(int)
    """A row was clicked, or Enter was pressed on it."""

    def __init__(self, name: str, *headings: Heading) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._rows = _Rows(headings, self)
        self.setModel(self._rows)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        make_dense(self)
        header = self.horizontalHeader()
        for column, heading in enumerate(headings):
            if heading.digits:
                self.setColumnWidth(
                    column, self.fontMetrics().horizontalAdvance("0") * heading.digits
                )
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.chosen.emit(index.row()))

    def show_rows(self, count: int, looks: Callable[[int], Sequence[Look]]) -> None:
        """The selection and the scroll position stay."""
        self._rows.show_rows(count, looks)
        self.viewport().update()

    @property
    def selected_rows(self) -> list[int]:
        spans = selected_spans(self)
        return sorted({*range(span.top(), span.bottom() + 1) for span in spans})


def selected_spans(view: QTableView) -> list[QItemSelectionRange]:
    selection = view.selectionModel().selection()
    return [selection.at(number) for number in range(selection.count())]


def make_dense(view: QTableView) -> None:
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setFont(figures_font())
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 7)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setDefaultAlignment(LEFT)
