"""What the debugger's panels have in common."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Final

from psygnal import SignalInstance
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QSplitter,
    QStackedWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.debugging.lines import Line
from app.jobs import Steps
from ui.debugger.control import Debugger
from ui.debugger.line_tree import LineTree
from ui.features import Studio
from ui.widgets import EmptyState, Refresher
from ui.widgets.slices import Slices

_PLAYING_EVERY_S: Final = 0.1


def bar(*widgets: QWidget | None) -> QHBoxLayout:
    """A row of controls above a panel's content. None is a gap that stretches."""
    row = QHBoxLayout()
    row.setContentsMargins(4, 3, 4, 3)
    row.setSpacing(2)
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def buttons(studio: Studio, action_ids: Iterable[str]) -> list[QToolButton]:
    """For those of the actions that are installed."""
    installed, found = {action.id for action in studio.actions}, []
    for action_id in filter(installed.__contains__, action_ids):
        found.append(QToolButton(autoRaise=True))
        found[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        found[-1].setDefaultAction(studio.action(action_id))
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

    def set_empty(self, is_empty: bool) -> None:
        self._pages.setCurrentIndex(int(is_empty))


class LinesPanel(Page):
    """Shows the `lines` for the cursor, or says what to do if there are none."""

    def __init__(
        self,
        debugger: Debugger,
        empty: str,
        *signals: SignalInstance,
        beside: QWidget | None = None,
    ) -> None:
        self.tree, content = LineTree(debugger), QSplitter(childrenCollapsible=False)
        for widget in filter(None, (self.tree, beside)):
            content.addWidget(widget)
        super().__init__(content, EmptyState(empty))
        self.debugger, self.session = debugger, debugger.session
        self._playback, self._refreshed = debugger.studio.playback, 0.0
        self.session.feed_replaced.connect(self.slices.drop)
        always = (self.session.cursor_moved, self._playback.changed)
        self.refresher = Refresher(self, self._refresh, *always, *signals)

    def lines(self) -> Steps[list[Line]]:
        raise NotImplementedError

    def present(self, lines: list[Line]) -> None:
        self.tree.show_lines(lines)
        self.set_empty(not lines)

    def _refresh(self) -> None:
        is_early = self.slices.busy or perf_counter() - self._refreshed < _PLAYING_EVERY_S
        if not (self._playback.playing and is_early):
            self._refreshed = perf_counter()
            self.slices.run(self.lines(), self.present)
