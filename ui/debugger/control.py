"""Moves the cursor from record to record, and stops playback on breakpoints."""

from dataclasses import replace
from typing import Final
from zlib import crc32

from PySide6.QtWidgets import QDockWidget

from app.debugging import stepping
from app.debugging.bookmarks import Bookmark
from app.debugging.breakpoints import Breakpoint, Breakpoints
from app.debugging.criteria import Criteria, Test, selection_of
from app.debugging.lines import Place
from app.debugging.moments import Moment
from app.debugging.narration import Narrator
from app.jobs import JobCancelledError, Steps, attempt
from app.session import Selection
from ui import dialogs
from ui.features import Studio
from ui.text import tr

_AT_ONCE_S: Final = 0.03
_EACH_FRAME_S: Final = 0.006


class Debugger:
    def __init__(self, studio: Studio) -> None:
        self.studio, self.session = studio, studio.session
        self.breakpoints = Breakpoints(self.session)
        self._search: object = None
        self.question = Selection()
        """The last record or stat that was selected: what Why? is about."""
        self._last = self.session.selection, self.session.history
        self._run = self.session.history, self._scenario_id
        self._bookmark: Bookmark | None = None
        """The question's record, from the first re-run on."""
        studio.playback.find_stop = self.breakpoints.first_stop
        studio.playback.is_ready = self._has_read
        studio.playback.stopped_on.connect(self._on_stop)
        self.session.selection_changed.connect(self._follow_selection)
        self.session.feed_replaced.connect(self._carry_question)
        self.session.trace_grew.connect(self._find_question)
        self.session.document_replaced.connect(self._on_new_document)
        self.breakpoints.changed.connect(self._remember_breakpoints)

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.session.history, self.session.feed.scenario)

    @property
    def moment(self) -> Moment:
        return Moment(self.session.history, *self.session.cursor)

    @property
    def current(self) -> int | None:
        """The last record before the cursor."""
        seq = self.session.cursor.end - 1
        return seq if seq >= self.session.trace.first else None

    @property
    def has_subject(self) -> bool:
        """Whether a host, buff, instance or stat is selected."""
        return Criteria.of(self.session.selection) != Criteria()

    def step(self, stride: stepping.Stride, backwards: bool) -> None:
        self.go(stepping.search_for(self.session.trace, stepping.is_anything), backwards, stride)

    def step_to(self, test: Test, backwards: bool) -> None:
        self.go(stepping.search_for(self.session.trace, test), backwards)

    def step_in_selection(self, backwards: bool) -> None:
        self.step_to(Criteria.of(self.session.selection).test(self.session.history), backwards)

    def run_to_breakpoint(self, backwards: bool) -> None:
        self.go(self.breakpoints.search, backwards)

    def go(
        self, search: stepping.Search, backwards: bool, stride: stepping.Stride = stepping.into
    ) -> None:
        """A search that takes more than a moment goes on with progress, and can be cancelled."""
        self.studio.playback.pause()
        self._search = steps = stepping.destination(self.session, search, stride, backwards)
        if found := attempt(steps, _AT_ONCE_S):
            self._arrive(found[0], backwards)
        else:
            self.studio.spawn(self._go_on(steps, backwards))

    def show_record(self, seq: int) -> None:
        """Puts the cursor just after it, and selects it along with what is selected."""
        if self.session.trace.first <= seq < self.session.trace.end:
            self.studio.playback.pause()
            self.session.seek_record(seq)
            self.session.select(replace(self.session.selection, seq=seq))

    def show_field(self, place: Place) -> None:
        address = self.session.document.find(place.section, place.entry)
        if address is None:
            self.studio.notify(tr("“{name}” is not defined in the open project.", name=place.entry))
            return
        self.session.select_entry(address, place.field)
        wanted = "steps" if place.field[:1] == ("steps",) else "editor"
        self._show_if_installed(wanted)

    def select_instance(self, runtime_id: int) -> None:
        if life := self.session.history.life(runtime_id):
            self.session.select_in_run(
                Selection(host=life.host, buff=life.buff, runtime_id=runtime_id)
            )

    def inspect(self, runtime_id: int) -> None:
        self.select_instance(runtime_id)
        self.studio.show_panel("inspector")

    def ask_why(self, seq: int | None = None) -> None:
        """About that record; or else the selected record or stat; or else the current record."""
        selection = self.session.selection
        if seq is None and selection.seq is None and not (selection.host and selection.attribute):
            seq = self.current
        if seq is not None and seq >= self.session.trace.first:
            self.session.select_in_run(selection_of(self.session.history, seq))
        self.studio.show_panel("why")

    def breakpoint_for_selection(self) -> Breakpoint:
        """On records like the selected one; or else on the selected buff, attribute or host."""
        selection, trace = self.session.selection, self.session.trace
        if selection.seq is None or selection.seq < trace.first:
            return Breakpoint(Criteria.of(replace(selection, runtime_id=None)))
        about = replace(selection_of(self.session.history, selection.seq), runtime_id=None)
        return Breakpoint(replace(Criteria.of(about), kinds=frozenset({trace[selection.seq].kind})))

    async def _go_on(self, steps: Steps[int | None], backwards: bool) -> None:
        history = self.session.history

        def while_wanted() -> Steps[int | None]:
            while self._search is steps and self.session.history is history:
                try:
                    yield next(steps)
                except StopIteration as stop:
                    found: int | None = stop.value
                    return found
            raise JobCancelledError

        self._arrive(
            await dialogs.run_steps(self.studio.window, tr("Searching the trace…"), while_wanted()),
            backwards,
        )

    def _arrive(self, seq: int | None, backwards: bool) -> None:
        if seq is not None:
            self._on_stop(seq)
        elif backwards:
            self.studio.notify(tr("There is nothing earlier to stop on."))
        else:
            self.studio.notify(tr("There is nothing later to stop on."))

    def _on_stop(self, seq: int) -> None:
        self.show_record(seq)
        for point in self.breakpoints.stopping_on(seq)[:1]:
            hit = self.breakpoints.hits(point).count_before(seq + 1)
            title = point.title(self.narrator.names)
            self.studio.notify(tr("Breakpoint, hit {hit}: {title}", hit=hit, title=title))

    def _has_read(self, end: int) -> bool:
        if attempt(self.breakpoints.catch_up(end), _EACH_FRAME_S):
            return True
        self.studio.notify(tr("Playback waits while the breakpoints' hits are counted."))
        return False

    def _follow_selection(self) -> None:
        selection = self.session.selection
        is_stat = bool(selection.host and selection.attribute)
        if selection.seq is not None:
            self.question, self._bookmark = selection, None
        # A re-run takes the record out of the selection, and that is no click on a stat.
        elif is_stat and not self._is_rerun(selection):
            self.question, self._bookmark = selection, None
            self.studio.show_panel("why")
        self._last = selection, self.session.history

    def _is_rerun(self, selection: Selection) -> bool:
        last, history = self._last
        return (
            history is not self.session.history
            and last.seq is not None
            and last.attribute == selection.attribute
        )

    @property
    def _scenario_id(self) -> str | None:
        scenario = self.session.feed.scenario
        return scenario.id if scenario and self.session.is_local else None

    def _carry_question(self) -> None:
        (history, scenario_id), seq = self._run, self.question.seq
        self._run = self.session.history, self._scenario_id
        if scenario_id is None or scenario_id != self._scenario_id:
            self._bookmark = None
        elif self._bookmark is None and seq is not None and seq >= history.trace.first:
            self._bookmark = Bookmark(history, seq)
        self.question = replace(self.question, seq=None)
        self._find_question()

    def _find_question(self) -> None:
        session, bookmark = self.session, self._bookmark
        if bookmark and self.question.seq is None and session.feed.known_ms >= bookmark.real_ms:
            self.question = replace(self.question, seq=bookmark.find(session.history))

    def _show_if_installed(self, panel_id: str) -> None:
        if self.studio.window.findChild(QDockWidget, panel_id) is not None:
            self.studio.show_panel(panel_id)

    @property
    def _settings_key(self) -> str | None:
        path = self.session.document.path
        return f"breakpoints/{crc32(bytes(path.resolve())):08x}" if path else None

    def _remember_breakpoints(self) -> None:
        if (key := self._settings_key) and self.breakpoints.all:
            self.studio.settings.setValue(key, self.breakpoints.to_json())
        elif key:
            self.studio.settings.remove(key)
        self.studio.refresh_actions()

    def _on_new_document(self) -> None:
        key, self.question, self._bookmark = self._settings_key, Selection(), None
        self.breakpoints.load_json(str(self.studio.settings.value(key, "")) if key else "")
