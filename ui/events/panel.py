"""The event stream's panel: the list, its filters, and its ties to the cursor and the selection."""

from PySide6.QtWidgets import QMenu, QToolButton

from app.debugging.criteria import Criteria
from app.debugging.narration import Narrator
from app.debugging.stream import GROUPS, Filter, Stream
from ui.debugger.step_actions import STEP_BUTTONS
from ui.events.view import StreamView
from ui.features import Studio
from ui.text import plain_menu_text, shown, tr
from ui.theme import icon
from ui.widgets import EmptyState, Refresher, choices, search_field, tool_button
from ui.widgets.choices import Choice
from ui.widgets.page import Page, buttons


class EventsPanel(Page):
    def __init__(self, studio: Studio) -> None:
        self._session = session = studio.session
        self.view = StreamView(studio, Stream(Narrator(session.history)))
        super().__init__(
            self.view, EmptyState("", tr("Show all events"), self._clear_filter), self._on_rows
        )
        self._is_stale, self._host_count = True, -1
        self._wanted_in_view: int | None = None
        self._seen: tuple[object, int | None] = (None, None)

        self.search = search_field(tr("Search"))
        self.host = Choice("events.host", {}, tr("All hosts"))
        self.buff = Choice("events.buff", {}, tr("All buffs"))
        self.search.setMinimumWidth(150)
        for choice in (self.host, self.buff):
            choice.setMinimumWidth(84)
        self.kinds = tool_button("filter-variant", tr("Choose the kinds of event to show"))
        self.kinds.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.kinds.setMenu(menu := QMenu(self))
        self._groups = {
            kinds: menu.addAction(plain_menu_text(shown(title))) for title, kinds in GROUPS.items()
        }
        for action in self._groups.values():
            action.setCheckable(True)
            action.setChecked(True)
            action.toggled.connect(self._start_again)
        self.folded = tool_button(
            "unfold-less-horizontal", tr("Fold every operation to one line"), self._start_again
        )
        self.folded.setCheckable(True)
        self.follows = tool_button(
            "crosshairs-gps", tr("Keep the playhead in view"), self._show_playhead
        )
        self.follows.setCheckable(True)
        self.follows.setChecked(True)
        copy = tool_button(
            "content-copy", tr("Copy the selected lines as text, or else all"), self.view.copy
        )
        filters = (self.search, self.host, self.buff, self.kinds, self.folded, self.follows, copy)
        self.add_bar(*buttons(studio, (*STEP_BUTTONS, "debug.why")), *filters, stretch=self.search)
        self.setFocusProxy(self.search)

        for signal in (
            self.search.textChanged,
            self.host.currentIndexChanged,
            self.buff.currentIndexChanged,
        ):
            signal.connect(self._start_again)
        signals = (
            session.feed_replaced,
            session.trace_grew,
            session.cursor_moved,
            session.selection_changed,
        )
        self._refresher = Refresher(self, self._refresh, *signals)

    @property
    def filter(self) -> Filter:
        chosen = [kinds for kinds, action in self._groups.items() if action.isChecked()]
        kinds = None if len(chosen) == len(GROUPS) else frozenset(" ".join(chosen).split())
        return Filter(Criteria(kinds, self.host.value, self.buff.value), self.search.text().strip())

    def _start_again(self) -> None:
        self._is_stale = True
        self._refresher.request()

    def _clear_filter(self) -> None:
        self.search.clear()
        self.host.setCurrentIndex(0)
        self.buff.setCurrentIndex(0)
        for action in self._groups.values():
            action.setChecked(True)

    def _show_playhead(self) -> None:
        self._seen = (None, self._seen[1])
        self._refresher.request()

    def _refresh(self) -> None:
        session, stream = self._session, self.view.rows.stream
        history, seq = session.history, session.selection.seq
        if self._is_stale or stream.narrator.history is not history:
            stream = self._new_stream()
        if len(history.host_keys) != self._host_count:
            self._host_count = len(history.host_keys)
            self.host.offer(choices.hosts(history))
        if session.cursor.end != self._seen[0] and self.follows.isChecked():
            self._wanted_in_view = session.cursor.end - 1
        if seq is not None and seq != self._seen[1] and seq >= session.trace.first:
            stream.reveal(seq)
            self._wanted_in_view = seq
        self._seen = session.cursor.end, seq
        self.slices.run(stream.catch_up())

    def _new_stream(self) -> Stream:
        session, wanted = self._session, self.filter
        narrator = Narrator(session.history, session.feed.scenario)
        stream = Stream(narrator, wanted, self.folded.isChecked(), shown)
        if not self.follows.isChecked() and (top := self.view.rowAt(0)) >= 0:
            self._wanted_in_view = next(iter(self.view.rows.stream.rows[top : top + 1]), None)
        self.view.rows.show(stream)
        self.buff.offer(choices.selectors(session.history))
        is_narrowed = wanted.criteria.kinds is not None
        self.kinds.setIcon(icon("filter", "accent") if is_narrowed else icon("filter-variant"))
        self.empty.button.setVisible(wanted != Filter())
        self.empty.set_message(
            tr("No event fits the filter.")
            if wanted != Filter()
            else tr("Nothing has happened yet. Apply a buff to a host.")
        )
        self._is_stale, self._seen, self._host_count = False, (None, None), -1
        return stream

    def _on_rows(self) -> None:
        rows, wanted = self.view.rows.stream.rows, self._wanted_in_view
        self.view.rows_changed()
        self.set_empty(not rows and not self.slices.busy)
        if wanted is not None and (not self.slices.busy or (rows and rows[-1] >= wanted)):
            self._wanted_in_view = None
            self.view.scroll_to(wanted)
