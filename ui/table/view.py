"""Which buffs and columns the grid shows, in what order, and which of its cells are selected."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from app.document import Address
from app.table.columns import Column
from app.table.rows import BuffTable
from ui.table.model import BuffModel
from ui.text import shown, tr
from ui.widgets.grid import Grid, PinnedColumn
from ui.widgets.listing import selected_spans

_Select = QItemSelectionModel.SelectionFlag
_SAMPLED_ROWS = 60
_WIDEST_PX = 190


class BuffGrid(Grid):
    """As in a spreadsheet, an edit moves no row: sorting and filtering happen when asked for."""

    def __init__(self, table: BuffTable, parent: QWidget) -> None:
        self.buffs = BuffModel(table, parent)
        super().__init__(tr("Buffs"), self.buffs)
        self.wanted = ""
        self.every_key = False
        self._sorted_by: tuple[Column | None, bool] = (None, False)
        self._known: list[Address] = []
        self._widths: dict[Column, int] = {}
        PinnedColumn(self)
        header = self.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        header.sectionResized.connect(self._remember_width)

    @property
    def selected_cells(self) -> list[tuple[int, int]]:
        """(row, column), in reading order."""
        return sorted(
            {
                (row, column)
                for span in selected_spans(self)
                for row in range(span.top(), span.bottom() + 1)
                for column in range(span.left(), span.right() + 1)
            }
        )

    def follow(self, table: BuffTable) -> None:
        """Catches up with the document."""
        buffs, is_other = self.buffs, table is not self.buffs.table
        buffs.table = table
        table.refresh()
        if is_other or list(table.rows) != self._known:
            self.rearrange()
        elif not set(buffs.columns).issuperset(
            columns := table.columns(buffs.rows, self.every_key)
        ):
            self._show(buffs.rows, columns)
        for view in (self, *self.findChildren(PinnedColumn)):
            view.viewport().update()

    def rearrange(self) -> None:
        table = self.buffs.table
        self._known = list(table.rows)
        rows = table.arranged(self.wanted, *self._sorted_by)
        self._show(rows, table.columns(rows, self.every_key))

    def select_cells(self, addresses: list[Address], column: Column | None = None) -> None:
        """In that column, or else the current one."""
        buffs, wanted = self.buffs, set(addresses)
        at = buffs.columns.index(column) if column in buffs.columns and column else None
        at = max(0, self.currentIndex().column()) if at is None else at
        found = [buffs.index(row, at) for row, each in enumerate(buffs.rows) if each in wanted]
        selection = QItemSelection()
        for index in found:
            selection.select(index, index)
        if found:
            self.scrollTo(found[-1])
            self.selectionModel().setCurrentIndex(found[0], _Select.NoUpdate)
        self.selectionModel().select(selection, _Select.ClearAndSelect)

    def _show(self, rows: list[Address], columns: list[Column]) -> None:
        buffs, current = self.buffs, self.currentIndex()
        held = (
            (buffs.rows[current.row()], buffs.columns[current.column()])
            if current.isValid()
            else None
        )
        scrolled = [
            (bar, bar.value()) for bar in (self.horizontalScrollBar(), self.verticalScrollBar())
        ]
        buffs.arrange(rows, columns)
        header = self.horizontalHeader()
        widths = [
            self._widths.get(column) or self._fitting(at) for at, column in enumerate(columns)
        ]
        chosen = dict(self._widths)
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)
        self._widths = chosen
        by, descending = self._sorted_by
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        with QSignalBlocker(header):
            header.setSortIndicator(columns.index(by) if by and by in columns else -1, order)
        self.updateGeometries()
        if held:
            self.select_cells([held[0]], held[1])
        for bar, value in scrolled:
            bar.setValue(value)

    def _fitting(self, at: int) -> int:
        buffs, metrics = self.buffs, self.fontMetrics()
        rows = range(0, len(buffs.rows), len(buffs.rows) // _SAMPLED_ROWS + 1) if at < 40 else ()
        widest = max(
            (metrics.horizontalAdvance(buffs.cell(row, at).text) for row in rows), default=0
        )
        title = metrics.horizontalAdvance(shown(buffs.columns[at].title))
        return max(min(widest + 16, _WIDEST_PX), title + 26, 56)

    def _remember_width(self, at: int, old: int, new: int) -> None:
        if at < len(self.buffs.columns):
            self._widths[self.buffs.columns[at]] = new

    def _sort(self, at: int, order: Qt.SortOrder) -> None:
        by = self.buffs.columns[at] if 0 <= at < len(self.buffs.columns) else None
        self._sorted_by = (by, order == Qt.SortOrder.DescendingOrder)
        self.rearrange()
        self.scrollToTop()
