"""The library panel: every definition, by section."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMenu, QToolButton, QVBoxLayout, QWidget

from app.library import SECTION_TITLES, Item
from app.refactoring.entries import copy_built_in
from buffruntime.model import BUILT_IN_STRATEGIES
from ui.features import Studio
from ui.library import commands
from ui.library.model import Heading, LibraryModel
from ui.library.sections import NEW_ACTIONS
from ui.library.view import LibraryView
from ui.text import tr, translate
from ui.widgets import EmptyState, Refresher, search_field, tool_button
from ui.widgets.entries import go_to

_ENTRY_ACTIONS = ("library.rename", "library.duplicate", "library.usages")


class LibraryPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self._following = False
        self.model = LibraryModel(self._session.document)
        self.view = LibraryView(self.model)
        self.search = search_field(tr("Search ids, names, #tags"))
        self.new_button = tool_button("plus", tr("Add a definition"))
        self.new_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.new_button.setMenu(QMenu(self))
        self.new_button.menu().addActions([studio.action(NEW_ACTIONS[s]) for s in SECTION_TITLES])
        self.no_match = EmptyState(tr("Nothing matches."), tr("Clear search"), self.search.clear)
        self.no_buffs = EmptyState(
            tr("This project has no buffs yet."),
            tr("New buff…"),
            lambda: studio.trigger(NEW_ACTIONS["buffs"]),
        )
        self.built_in = EmptyState("", tr("Copy to edit"), self._copy_built_in)
        self._lay_out()
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._enter_results)
        keys = QShortcut(QKeySequence("Down"), self.search, self._enter_results)
        keys.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.view.selectionModel().currentChanged.connect(self._on_current)
        self.view.delete_pressed.connect(self._delete)
        self.view.enter_pressed.connect(self._edit)
        self.view.clicked.connect(self._uncover_editor)
        self.view.doubleClicked.connect(self._edit)
        self.view.customContextMenuRequested.connect(self._open_menu)
        self._loader = Refresher(self, self._load, self._session.document_changed)
        Refresher(self, self._reveal, self._session.selection_changed)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setContentsMargins(4, 4, 4, 4)
        top.addWidget(self.search)
        top.addWidget(self.new_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.no_match, 1)
        layout.addWidget(self.no_buffs)
        layout.addWidget(self.built_in)

    def _load(self) -> None:
        scrolled = self.view.verticalScrollBar().value()
        self.model.load(self._session.document)
        self._show_selected()
        self.view.verticalScrollBar().setValue(scrolled)

    def _search(self, query: str) -> None:
        self.model.query = query
        self.model.lay_out()
        self.view.scrollToTop()
        self._show_selected()

    def _reveal(self) -> None:
        """Follows a selection that was made elsewhere."""
        self._loader.flush()
        address, current = self._session.selection.entry, self.view.current
        if address and current and current[0] == address:
            self.view.scrollTo(self.view.currentIndex())
            return
        if address and self.model.row_of(address) is None:
            self.model.closed.discard(address.section)
            self.search.clear()
            self.model.lay_out()
        self._show_selected()

    def _show_selected(self) -> None:
        address = self._session.selection.entry
        row = self.model.row_of(address) if address else None
        self._following = True
        if row is None:
            self.view.selectionModel().clear()
        else:
            self.view.go_to_row(row)
        self._following = False
        self._show_hints()

    def _on_current(self) -> None:
        row = self.view.current
        if not self._following and isinstance(row, Item) and row.address:
            self._session.select_entry(row.address)
        self._show_hints()

    def _show_hints(self) -> None:
        rows, row = self.model.rows, self.view.current
        is_built_in = isinstance(row, Item) and row.address is None
        if isinstance(row, Item) and is_built_in:
            self.built_in.set_message(translate(BUILT_IN_STRATEGIES[row.id].description or ""))
        self.built_in.setVisible(is_built_in)
        self.view.setVisible(bool(rows))
        self.no_match.setVisible(not rows)
        self.no_buffs.setVisible(not is_built_in and bool(rows) and rows[0][:2] == ("buffs", 0))

    def _enter_results(self) -> None:
        found = (at for at, row in enumerate(self.model.rows) if isinstance(row, Item))
        if (first := next(found, None)) is not None:
            self.view.setFocus()
            self.view.go_to_row(first)

    def _edit(self) -> None:
        if isinstance(row := self.view.current, Item) and row.address:
            go_to(self._studio, row.address)

    def _uncover_editor(self) -> None:
        """Why? keeps its question, so in front of the editor a click would seem to do nothing."""
        why = self._studio.window.findChild(QDockWidget, "why")
        editor = self._studio.window.findChild(QDockWidget, "editor")
        is_item = isinstance(self.view.current, Item)
        if is_item and why and editor and not why.visibleRegion().isEmpty():
            editor.raise_()

    def _delete(self) -> None:
        self._loader.flush()
        self._studio.spawn(commands.delete(self._studio, *self.view.chosen))

    def _copy_built_in(self) -> None:
        if isinstance(row := self.view.current, Item):
            go_to(self._studio, copy_built_in(self._session.document, row.id))

    def _open_menu(self, position: QPoint) -> None:
        row, menu = self.view.current, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if isinstance(row, Heading):
            menu.addAction(self._studio.action(NEW_ACTIONS[row.section]))
        elif row and row.address:
            menu.addActions([self._studio.action(each) for each in _ENTRY_ACTIONS])
            menu.addAction(self._studio.action("library.delete").icon(), tr("Delete"), self._delete)
            menu.addSeparator()
            menu.addAction(self._studio.action(NEW_ACTIONS[row.address.section]))
        elif row:
            menu.addAction(tr("Copy to edit"), self._copy_built_in)
        else:
            menu.addActions(self.new_button.menu().actions())
        menu.popup(self.view.viewport().mapToGlobal(position))
