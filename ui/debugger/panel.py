"""A panel that shows a tree of lines about the cursor."""

from time import perf_counter
from typing import Final

from psygnal import SignalInstance
from PySide6.QtWidgets import (
    QSplitter,
    QWidget,
)

from app.debugging.lines import Line
from app.jobs import Steps
from ui.debugger.control import Debugger
from ui.debugger.line_tree import LineTree
from ui.widgets import EmptyState, Refresher
from ui.widgets.page import Page

_PLAYING_EVERY_S: Final = 0.1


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
