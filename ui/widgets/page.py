"""The frame of a panel that follows the trace: a bar of controls, content, and progress."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QToolButton, QVBoxLayout, QWidget

from ui.features import Studio
from ui.widgets.controls import action_button
from ui.widgets.empty import EmptyState
from ui.widgets.layouts import bar
from ui.widgets.slices import Slices


def buttons(studio: Studio, action_ids: Iterable[str]) -> list[QToolButton]:
    """For those of the actions that are installed."""
    installed, found = {action.id for action in studio.actions}, []
    for action_id in filter(installed.__contains__, action_ids):
        found.append(action_button(studio.action(action_id), titled=False))
        found[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return found


class Page(QWidget):
    """Content, or a message in its place, under a thin bar for work that takes a while."""

    def __init__(
        self, content: QWidget, empty: EmptyState, after_slice: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self.empty, self.slices = empty, Slices(self, after_slice)
        self._pages = QStackedWidget()
        self._pages.addWidget(content)
        self._pages.addWidget(empty)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self._pages, 1)
        self.column.addWidget(self.slices)

    def add_bar(self, *widgets: QWidget, stretch: QWidget | None = None) -> None:
        controls = bar(*widgets, stretch=stretch, spacing=2)
        self.column.insertWidget(0, controls)

    def set_empty(self, is_empty: bool) -> None:
        self._pages.setCurrentIndex(int(is_empty))
