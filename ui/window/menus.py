"""Turns the table of actions into menus, shortcuts and toolbar buttons."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from ui.actions import Action, Menu
from ui.text import plain_menu_text, plain_tooltip, shown, tr
from ui.theme import icon


class Menus:
    def __init__(
        self, window: QMainWindow, toolbar: QToolBar, run: Callable[[Action], None]
    ) -> None:
        self.actions: list[Action] = []
        self.built: dict[str, QAction] = {}
        self._window, self._toolbar, self._run = window, toolbar, run
        self._last_of_group: dict[tuple[Menu, str], QAction] = {}
        self._submenus: dict[str, QMenu] = {}
        titles: dict[Menu, str] = {
            "File": tr("&File"),
            "Edit": tr("&Edit"),
            "Simulation": tr("&Simulation"),
            "Debug": tr("&Debug"),
            "Tools": tr("&Tools"),
            "View": tr("&View"),
            "Help": tr("&Help"),
        }
        self.menus: dict[Menu, QMenu] = {}
        for name, title in titles.items():
            menu = self.menus[name] = QMenu(title, window, toolTipsVisible=True)
            menu.aboutToShow.connect(self.refresh)
            window.menuBar().addMenu(menu)

    def add(self, action: Action) -> None:
        if action.id in self.built:
            raise ValueError(f"Two actions have the id {action.id}")
        built = self.built[action.id] = QAction(plain_menu_text(shown(action.title)), self._window)
        built.setObjectName(action.id)
        built.setCheckable(action.checked is not None)
        built.setStatusTip(tip := shown(action.tip))
        if action.shortcut:
            built.setShortcut(QKeySequence(action.shortcut))
            tip += f"  ({built.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        built.setToolTip(plain_tooltip(tip))
        if action.icon:
            built.setIcon(icon(action.icon))
        built.triggered.connect(lambda: self._run(action))
        self.actions.append(action)
        if action.submenu:
            self._submenu(action, shown(action.submenu)).addAction(built)
        else:
            self._place(action, built)
        if action.toolbar:
            self._toolbar.addAction(built)

    def refresh(self) -> None:
        for action in self.actions:
            if action.enabled:
                self.built[action.id].setEnabled(action.enabled())
            if action.checked:
                self.built[action.id].setChecked(action.checked())

    def _submenu(self, action: Action, title: str) -> QMenu:
        if title not in self._submenus:
            self._submenus[title] = QMenu(title, self._window, toolTipsVisible=True)
            self._place(action, self._submenus[title].menuAction())
        return self._submenus[title]

    def _place(self, action: Action, built: QAction) -> None:
        """After the others of its group, or else at the end."""
        menu, group = self.menus[action.menu], (action.menu, action.group)
        entries = menu.actions()
        last = self._last_of_group.get(group)
        if last is None and entries:
            menu.addSeparator()
        if last is None or last is entries[-1]:
            menu.addAction(built)
        else:
            menu.insertAction(entries[entries.index(last) + 1], built)
        self._last_of_group[group] = built
