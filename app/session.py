"""What all panels share: the document, the run being watched, the cursor and the selection."""

from collections.abc import Container
from dataclasses import dataclass, replace
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

from psygnal import Signal

from app.document import ABSENT, Address, Document
from app.feeds import Commandable, Feed, ScenarioFeed
from app.history import History
from app.jobs import time_limit
from buffruntime.model import Scenario, walking
from buffruntime.text import Text
from buffruntime.trace import HostState, Trace

_SCRATCH = Scenario(id="scratch")
"""Plays in a project with no scenario. The first action on a host makes it real."""


class Cursor(NamedTuple):
    """The playhead. It shows the state after all records before `end`, even in mid-operation."""

    real_ms: int
    game_ms: int
    end: int


@dataclass(frozen=True)
class Selection:
    """Panels highlight whichever parts they show."""

    entry: Address | None = None
    field: walking.Path = ()
    """The part of the entry that the editor should bring into view."""
    host: str | None = None
    buff: str | None = None
    runtime_id: int | None = None
    attribute: str | None = None
    seq: int | None = None


class Session:
    document_replaced = Signal()
    document_changed = Signal()
    """After any edit, undo or replacement, so that panels need not follow the document itself."""
    feed_replaced = Signal()
    """There is a new trace: a re-run, another scenario, a trace file or a live game."""
    trace_grew = Signal()
    cursor_moved = Signal()
    """Also when the state under an unmoved cursor is another."""
    selection_changed = Signal()
    work_wanted = Signal()
    """`work` has something to do."""
    settling = Signal()
    """An action is about to run: half-typed text must land in the document now."""

    def __init__(self, document: Document, head_start_s: float = 0) -> None:
        """A re-run gets `head_start_s` before it is shown, so that a short one appears whole."""
        self.head_start_s = head_start_s
        self.selection = Selection()
        self.cursor = Cursor(0, 0, 0)
        self.scenario_id: str | None = None
        self.seed: int | None = None
        """In place of the scenario's own."""
        self.busy = False
        """Whether the run has yet to reach the scenario's end, or the playhead."""
        self._selected_id: object = None
        self._spent_s = 0.0
        self._scenarios_seen: Container[str] = ()
        self._adopt(document)

    @property
    def trace(self) -> Trace:
        return self.feed.trace

    @property
    def is_local(self) -> bool:
        """Whether the feed is a run of the document, which follows edits and takes steps."""
        return isinstance(self.feed, ScenarioFeed)

    @property
    def can_act(self) -> bool:
        return self.is_local or self.game is not None

    @property
    def is_catching_up(self) -> bool:
        """Whether the cursor has yet to get to where it was put."""
        return self._unfinished and self._wanted_ms >= self.feed.known_ms

    @property
    def goal_ms(self) -> int:
        """How far `work` takes the run."""
        return max(0 if self.cancelled else self.feed.end_ms, self._wanted_ms, self._ahead_ms)

    def host(self, key: str) -> HostState:
        """The host's state at the cursor. See `History.host_at`."""
        return self.history.host_at(key, self.cursor.end)

    def open(self, document: Document) -> None:
        self.document.changed.disconnect(self._on_edit)
        self.select(Selection())
        self._adopt(document)
        self.document_replaced.emit()
        self.document_changed.emit()

    def play_scenario(self, scenario_id: str | None, seed: int | None = None) -> None:
        """Shows that scenario, or else the first, from its start."""
        self.scenario_id, self.seed, self._wanted_ms = scenario_id, seed, 0
        self._spent_s = 0.0
        self._run_again()

    def show(self, feed: Feed) -> None:
        """Shows any feed, keeping the playhead's time."""
        self.feed = feed
        self.game = feed if isinstance(feed, Commandable) else None
        """The feed, if it is a running game's."""
        self.cancelled = False
        """Whether the user has stopped the run short of the scenario's end."""
        self._ahead_ms = 0
        # After a long run another is likely, and waiting for it would only hold up typing.
        is_worth_waiting = self._spent_s < 3 * self.head_start_s
        self._spent_s, self._unfinished = 0.0, True
        if is_worth_waiting:
            self._extend(self.head_start_s)
        self.history = History(feed.trace)
        self.history.catch_up()
        self._wanted_end: int | None = None
        self._place_cursor()
        self.feed_replaced.emit()
        self.select(replace(self.selection, seq=None, runtime_id=None))
        self.cursor_moved.emit()
        self.want_work()

    def want_work(self) -> None:
        self.busy = True
        self.work_wanted.emit()

    def work(self, seconds: float = inf) -> None:
        """Takes the run on for about that long, or to its goal. Call it again while `busy`."""
        self._extend(seconds)
        self.busy = self._unfinished
        self.history.catch_up()
        cursor = self.cursor
        self._place_cursor()
        self.trace_grew.emit()
        if self.cursor != cursor:
            self.cursor_moved.emit()

    def cancel_work(self) -> None:
        """Leaves the run where it has got to. Moving the playhead past there takes it further."""
        self.cancelled, self._ahead_ms = True, 0
        self.busy = self._unfinished = False
        self._wanted_ms = min(self._wanted_ms, self.feed.known_ms)
        self.trace_grew.emit()

    def resume_work(self) -> None:
        self.cancelled = False
        self.want_work()

    def look_ahead(self, real_ms: int) -> None:
        """Has the run go on to that time, without moving the cursor."""
        if real_ms > self.feed.known_ms:
            self._ahead_ms = real_ms
            self.want_work()

    def seek(self, real_ms: int) -> None:
        """Puts the cursor after all that happens up to that time, once the run has got there."""
        self._wanted_ms, self._wanted_end = max(0, real_ms), None
        self._place_cursor()
        self.cursor_moved.emit()
        if real_ms > self.feed.known_ms:
            self._unfinished = True
            self.want_work()

    def seek_record(self, seq: int) -> None:
        """Puts the cursor just after that record."""
        self._wanted_ms, self._wanted_end = self.trace[seq].real_ms, seq + 1
        self._place_cursor()
        self.cursor_moved.emit()

    def seek_next_record(self) -> None:
        """From the end of the trace, runs on to the next record, if one comes within an hour."""
        end, limit_ms = self.trace.end, self.cursor.real_ms + 3_600_000
        while self.trace.end == end and self.feed.known_ms < limit_ms:
            known_ms = self.feed.known_ms
            self.feed.extend(known_ms + 1000, lambda: self.trace.end > end)
            if self.feed.known_ms == known_ms:
                break
        self.history.catch_up()
        self.trace_grew.emit()
        if self.trace.end > end:
            self.seek(self.trace[end].real_ms)
            self.want_work()

    def select(self, selection: Selection) -> None:
        self._selected_id = selection.entry and self.document.get(selection.entry, ("id",))
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def select_entry(self, address: Address | None, field: walking.Path = ()) -> None:
        """Selects a definition, and with it the buff, host or attribute in the run."""
        name = address and self.document.get(address, ("id",))
        part = _RUN_PARTS.get(address.section) if address and isinstance(name, str) else None
        parts: dict[str, Any] = {part: name} if part else {}
        self.select(Selection(address, field, **parts))

    def select_in_run(self, selection: Selection) -> None:
        """Selects something in the run, and with it the definition that it comes from."""
        parts = ((section, getattr(selection, part)) for section, part in _RUN_PARTS.items())
        found = (self.document.find(section, name) for section, name in parts if name is not None)
        self.select(replace(selection, entry=selection.entry or next(found, self.selection.entry)))

    def act(self, step: dict[str, Any], label: Text) -> None:
        """Adds a step at the playhead, after those already there, as one undoable edit.

        A running game is sent the step instead.
        """
        if self.game:
            self.game.send(step)
            return
        document = self.document
        at_ms = self._wanted_ms if self.is_catching_up else self.cursor.real_ms
        self._wanted_ms = at_ms
        with document.edit(label):
            self.scenario_id = self.scenario_id or _SCRATCH.id
            address = document.find("scenarios", self.scenario_id)
            address = address or document.add("scenarios", [{"id": self.scenario_id}])
            written = document.get(address, ("steps",))
            steps = list(written) if isinstance(written, list) else []
            earlier = [at for at, each in enumerate(steps) if time_of(each) <= at_ms]
            steps.insert(earlier[-1] + 1 if earlier else 0, {"at_ms": at_ms, **step})
            document.set(address, ("steps",), steps)

    def _extend(self, seconds: float) -> None:
        start = perf_counter()
        arrived = self.feed.extend(self.goal_ms, time_limit(seconds))
        self._unfinished = not arrived
        self._spent_s += perf_counter() - start

    def _adopt(self, document: Document) -> None:
        self.document = document
        document.changed.connect(self._on_edit)
        self.play_scenario(None)

    def _on_edit(self) -> None:
        self._follow_selected_entry()
        if self.is_local:
            self._run_again()
        self.document_changed.emit()

    def _run_again(self) -> None:
        project = self.document.project
        if self.scenario_id is None or not self.document.find("scenarios", self.scenario_id):
            # An id that has come as this one went is its new name.
            new = (name for name in project.scenarios if name not in self._scenarios_seen)
            self.scenario_id = (self.scenario_id and next(new, None)) or next(
                iter(project.scenarios), None
            )
        self._scenarios_seen = project.scenarios
        scenario = project.scenarios.get(self.scenario_id or "", _SCRATCH)
        self.show(ScenarioFeed(project, scenario, self.seed))

    def _follow_selected_entry(self) -> None:
        """It may have moved, been renamed or gone."""
        address, name = self.selection.entry, self._selected_id
        if address is None or self.document.get(address, ("id",)) == name:
            return
        moved = self.document.find(address.section, name) if isinstance(name, str) else None
        self.select_entry(moved or (None if self.document.get(address) is ABSENT else address))

    def _place_cursor(self) -> None:
        real_ms = min(self._wanted_ms, self.feed.known_ms)
        if self._wanted_end is not None and self._wanted_end > self.trace.first:
            self.cursor = Cursor(
                real_ms, self.trace[self._wanted_end - 1].game_ms, self._wanted_end
            )
        else:
            end = self.trace.end_at(real_ms)
            self.cursor = Cursor(real_ms, self.history.world_at(end).pace.reading(real_ms), end)


_RUN_PARTS = {"buffs": "buff", "attributes": "attribute", "hosts": "host"}


def time_of(step: object) -> float:
    """Of a step as it is written, however broken."""
    at_ms = step.get("at_ms", 0) if isinstance(step, dict) else 0
    return at_ms if isinstance(at_ms, int | float) else 0
