"""The Table panel: edits to one cell or to thousands, by keyboard and clipboard."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from app.document import Address, Document
from app.jobs import Progress
from app.table import clipboard
from app.table.columns import ID, Column
from app.table.rows import BuffTable
from app.table.writing import NotUnderstoodError, Writing, Written, write_cells
from buffruntime.text import Text, TextError
from ui import dialogs
from ui.features import Studio
from ui.table.series import ask_for_series
from ui.table.view import BuffGrid
from ui.text import plain_tooltip, shown, tr, translate
from ui.widgets import EmptyState, Refresher, action_button, muted_label, search_field
from ui.widgets.layouts import bar, stack
from ui.widgets.slices import Slices
from ui.widgets.status import Status

_AT_ONCE = 200
"""More cells than this are written in a job."""
_COMPLAINTS_SHOWN = 6


class TablePanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self._table = BuffTable(studio.session.document, translate)
        self._following = False
        self.view = view = BuffGrid(self._table, self)
        self._buffs = view.buffs
        view.keys = {
            "Ctrl+C": self.copy,
            "Ctrl+Shift+C": lambda: self.copy(titled=True),
            "Ctrl+V": self.paste,
            "Ctrl+D": self.fill_down,
            **dict.fromkeys(("Del", "Backspace"), self.reset),
        }
        view.entered_text.connect(self._on_entered)
        view.selectionModel().currentChanged.connect(self._on_current)
        view.selectionModel().selectionChanged.connect(lambda: studio.refresh_actions())
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._open_menu)
        self.filter = search_field(tr("Filter by id, name, tag or value"))
        self.filter.textChanged.connect(self._rearrange)
        self.every_key = QCheckBox(tr("All columns"))
        self.every_key.setToolTip(
            plain_tooltip(tr("Also those that no buff on show has a value in"))
        )
        self.every_key.toggled.connect(self._rearrange)
        self.status, self._count = Status(), muted_label()
        self._empty = EmptyState("")
        buttons = [
            action_button(studio.action("table.levels")),
            action_button(studio.action("table.fill_series")),
            action_button(studio.action("table.fill_down"), titled=False),
            action_button(studio.action("table.copy_titled"), titled=False),
        ]
        top = bar(self.filter, self.every_key, *buttons, stretch=self.filter)
        foot = bar(self.status, self._count, stretch=self.status)
        self._slices = Slices(self)
        stack(self, top, view, self._empty, self._slices, foot, stretch=(view, self._empty))
        self._refresher = Refresher(self, self._refresh, self._session.document_changed)
        Refresher(self, self._reveal_selection, self._session.selection_changed)
        self._session.settling.connect(view.settle)

    def show_buffs(self, addresses: list[Address], column: Column | None = None) -> None:
        """Filters the table down to the first one and its heirs, and selects the rest."""
        self._refresher.flush()
        self.filter.setText(self._table.rows[addresses[0]].id)
        self.view.select_cells(addresses[1:], column)
        self.view.setFocus()

    def copy(self, titled: bool = False) -> None:
        cells, buffs = self._cells(), self._buffs
        rows, columns = (sorted({cell[axis] for cell in cells}) for axis in (0, 1))
        columns = sorted({0, *columns}) if titled else columns
        grid = [[buffs.cell(row, column).text for column in columns] for row in rows]
        titles = [[shown(buffs.columns[column].title) for column in columns]] if titled else []
        if cells:
            QGuiApplication.clipboard().setText(clipboard.to_text([*titles, *grid]))
            self._studio.notify(tr("Cells copied: {count}.", count=len(rows) * len(columns)))

    def paste(self) -> None:
        cells, buffs = self._cells(), self._buffs
        try:
            grid = clipboard.from_text(QGuiApplication.clipboard().text())
            writings = clipboard.pasted(self._table, grid, buffs.rows, buffs.columns, cells)
        except NotUnderstoodError as error:
            self._studio.spawn(self._complain(error))
        else:
            self._write(writings, Text("Paste"))

    def reset(self) -> None:
        writings = (self._writing(cell, "") for cell in self._cells())
        self._write([each for each in writings if each.column != ID], Text("Reset cells"))

    def fill_down(self) -> None:
        cells, tops = self._cells(), dict[int, str]()
        for row, column in cells:
            tops.setdefault(column, self._buffs.cell(row, column).text)
        self._write([self._writing(cell, tops[cell[1]]) for cell in cells], Text("Fill down"))

    async def fill_series(self) -> None:
        cells, files = self._cells(), self._session.document.files
        if len(cells) < 2 or len({column for _, column in cells}) > 1:
            self._studio.notify(tr("Select two or more cells of one column first."))
            return
        column = self._buffs.columns[cells[0][1]]
        present = [self._buffs.cell(*cell).text for cell in cells[:2]]
        texts = await ask_for_series(self, column, present, len(cells))
        if texts and self._session.document.files is files:  # a reload may have moved the rows
            self._write(list(map(self._writing, cells, texts, strict=True)), Text("Fill a series"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._studio.refresh_actions()

    def _cells(self) -> list[tuple[int, int]]:
        self._refresher.flush()
        return self.view.selected_cells

    def _writing(self, cell: tuple[int, int], text: str) -> Writing:
        return Writing(self._buffs.rows[cell[0]], self._buffs.columns[cell[1]], text)

    def _on_entered(self, index: QModelIndex, text: str) -> None:
        """It goes to every selected cell of its column."""
        edited, column = (index.row(), index.column()), self._buffs.columns[index.column()]
        cells = [cell for cell in self.view.selected_cells if cell[1] == index.column()]
        cells = cells if edited in cells and column != ID else [edited]
        label = Text("Change {field}", field=column.title)
        self._write([self._writing(cell, text) for cell in cells], label)

    def _write(self, writings: Sequence[Writing], label: Text) -> None:
        renames = sum(each.column == ID for each in writings)
        is_long_search = renames > 1 or (renames and dialogs.is_large(self._table.document))
        if len(writings) > _AT_ONCE or is_long_search:
            self._studio.spawn(self._write_many(writings, label))
            return
        try:
            self._report(write_cells(self._table, writings, label))
        except NotUnderstoodError as error:
            self._studio.spawn(self._complain(error))

    async def _write_many(self, writings: Sequence[Writing], label: Text) -> None:
        def write(fork: Document, progress: Progress) -> Written:
            return write_cells(BuffTable(fork, translate), writings, label, progress)

        try:
            self._report(await dialogs.run_change(self, shown(label), self._table.document, write))
        except NotUnderstoodError as error:
            await self._complain(error)
        except TextError as error:
            await dialogs.warn(self, shown(label), shown(error.text))

    def _report(self, written: Written) -> None:
        if written.added:
            counts = {"cells": written.cells, "added": written.added}
            self._studio.notify(tr("Cells changed: {cells}. Buffs added: {added}.", **counts))
        elif written.cells > 1:
            self._studio.notify(tr("Cells changed: {cells}.", cells=written.cells))

    async def _complain(self, error: NotUnderstoodError) -> None:
        lines = [shown(each) for each in error.complaints[:1000]]
        hidden = len(error.complaints) - _COMPLAINTS_SHOWN
        more = [tr("And {count} more.", count=hidden)] if hidden > 0 else []
        message = "\n".join([tr("Nothing was changed."), "", *lines[:_COMPLAINTS_SHOWN], *more])
        await dialogs.warn(self, tr("Not understood"), message, "\n".join(lines) if more else "")

    def _refresh(self) -> None:
        if self._table.document is not self._session.document:
            self._table = BuffTable(self._session.document, translate)
            self.view.clearSelection()
            self.view.wanted = ""
            with QSignalBlocker(self.filter):
                self.filter.clear()
        self._following = True
        self.view.follow(self._table)
        self._following = False
        self._follow_selection()
        self._slices.run(self._table.indexing())

    def _rearrange(self) -> None:
        self._refresher.flush()
        self.view.wanted, self.view.every_key = self.filter.text(), self.every_key.isChecked()
        self.view.rearrange()
        self._describe()

    def _reveal_selection(self) -> None:
        """A buff that was selected elsewhere matters more than the filter that hides it."""
        self._refresher.flush()
        entry = self._session.selection.entry
        if entry in self._table.rows and entry not in self._buffs.rows:
            self.filter.clear()
        self._follow_selection()

    def _follow_selection(self) -> None:
        self._refresher.flush()
        entry, current = self._session.selection.entry, self.view.currentIndex()
        here = self._buffs.rows[current.row()] if current.isValid() else None
        if entry and entry != here and entry in self._table.rows:
            self._following = True
            self.view.select_cells([entry])
            self._following = False
        self._describe()

    def _on_current(self, current: QModelIndex) -> None:
        if current.isValid() and not self._following:
            self._session.select_entry(self._buffs.rows[current.row()])
        self._describe()

    def _describe(self) -> None:
        buffs, current, total = self._buffs, self.view.currentIndex(), len(self._table.rows)
        self._count.setText(tr("{count:,} of {total:,} buffs", count=len(buffs.rows), total=total))
        remark = ""
        if current.isValid() and buffs.rows[current.row()] in self._table.rows:
            remark = buffs.remark(buffs.rows[current.row()], buffs.columns[current.column()])
        hint = tr("Type to change all selected cells of a column. Italics are inherited.")
        self.status.say(remark.replace("\n", " ") or (hint if buffs.rows else ""))
        self._empty.setVisible(not buffs.rows)
        self.view.setMaximumHeight(
            2**20 if buffs.rows else self.view.horizontalHeader().sizeHint().height()
        )
        self._empty.set_message(
            tr("No buff matches the filter.")
            if total
            else tr("No buffs yet. Add one in the library, or paste rows under column titles here.")
        )

    def _open_menu(self, point: QPoint) -> None:
        menu, action = QMenu(self), self._studio.action
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy") + "\tCtrl+C", self.copy)
        menu.addAction(action("table.copy_titled"))
        menu.addAction(tr("Paste") + "\tCtrl+V", self.paste)
        menu.addAction(tr("Reset to inherited or default") + "\tDel", self.reset)
        menu.addSeparator()
        menu.addActions(
            [action(f"table.{name}") for name in ("fill_down", "fill_series", "levels")]
        )
        menu.popup(self.view.viewport().mapToGlobal(point))
