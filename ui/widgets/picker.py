"""A list to choose from by typing."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.library import folded
from ui.dialogs import run_dialog
from ui.text import plain_tooltip, tr
from ui.theme import colors
from ui.widgets import muted_label, search_field

_MOST_SHOWN = 200
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Choice(NamedTuple):
    title: str
    detail: str
    icon: QIcon
    value: Any


Search = Callable[[str], Iterable[Choice]]


class ChoiceList(QTreeWidget):
    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def fill(self, choices: Sequence[Choice]) -> None:
        self.clear()
        for choice in choices:
            item = QTreeWidgetItem(self, [choice.title, choice.detail])
            item.setIcon(0, choice.icon)
            item.setForeground(1, colors().muted)
            item.setToolTip(0, plain_tooltip(choice.title))
            item.setToolTip(1, plain_tooltip(choice.detail))


class Picker(QDialog):
    def __init__(self, parent: QWidget, title: str, hint: str, search: Search) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(640, 400)
        self.choices: list[Choice] = []
        self._search = search
        self.field = search_field(hint)
        self.list = ChoiceList()
        self._note = muted_label()
        layout = QVBoxLayout(self)
        for widget in (self.field, self.list, self._note):
            layout.addWidget(widget)
        self.field.installEventFilter(self)
        self.field.textChanged.connect(self._show_matches)
        self.field.returnPressed.connect(self._take)
        self.list.itemClicked.connect(self._take)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._show_matches("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _MOVES:
            QApplication.sendEvent(self.list, event)
            return True
        return False

    def _show_matches(self, query: str) -> None:
        self.choices = list(islice(self._search(query), _MOST_SHOWN))
        self.list.fill(self.choices)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        if not self.choices:
            self._note.setText(tr("Nothing matches."))
        elif len(self.choices) == _MOST_SHOWN:
            note = tr("These are the first {count}. Type to narrow them.", count=_MOST_SHOWN)
            self._note.setText(note)
        else:
            self._note.setText(tr("↑ ↓ to choose, Enter to go, Esc to close"))

    def _take(self) -> None:
        if self.choices:
            self.accept()


async def pick(parent: QWidget, title: str, hint: str, search: Search) -> Any:
    """The chosen one's value, or None."""
    picker = Picker(parent, title, hint, search)
    if not await run_dialog(picker):
        return None
    return picker.choices[max(0, picker.list.currentIndex().row())].value


def among(choices: Sequence[Choice]) -> Search:
    """Finds those with every word of the query; first those whose title starts with it."""

    def search(query: str) -> list[Choice]:
        query = folded(query).strip()
        found = [
            each
            for each in choices
            if all(word in folded(f"{each.title} {each.detail}") for word in query.split())
        ]
        return sorted(found, key=lambda each: not folded(each.title).startswith(query))

    return search
