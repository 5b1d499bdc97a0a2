"""Keeps a scene in step with the session, and carries out what the user asks of it."""

from dataclasses import replace
from time import perf_counter
from typing import Final

from psygnal import Signal

from app.debugging.causes import chain
from app.debugging.moments import Moment
from app.jobs import time_limit
from app.playback import Playback
from app.scenarios.editing import delete_steps, scenario_address
from app.session import Selection, Session
from app.timeline import RowKey, Timeline
from app.timeline.picking import Place, place_of, selection_of
from app.timeline.rows import EXPECTATIONS, STEPS
from buffruntime.model import Step
from buffruntime.trace import Record, Trace
from ui.text import tr
from ui.timeline.scene import OVERVIEW_HEIGHT, Scene

_READ_S: Final = 0.04
_HOLD_S: Final = 0.4
"""How long the last picture stands in for a re-run that has yet to fill the view."""


class Director:
    changed = Signal()
    """The scene needs drawing again."""
    behind = Signal()
    """`refresh` has more to do."""
    modes_changed = Signal()
    """`following` or the measured stretch is another."""

    def __init__(self, session: Session, playback: Playback) -> None:
        self.session, self.playback = session, playback
        self.scene = Scene(Timeline(Trace()), overview_height=OVERVIEW_HEIGHT)
        self.following = True
        self.held = False
        """While the mouse drags something, the view moves for nothing else."""
        self._subject: object = None
        self._shape: object = None
        self._selected: tuple[Selection, Timeline] | None = None
        self._replaced_at = 0.0
        self._was_playing = False
        session.feed_replaced.connect(self._on_feed)
        playback.changed.connect(self._on_playback)

    @property
    def selected_step(self) -> tuple[int, Step] | None:
        """Its position in the scenario, and the step."""
        session = self.session
        selection, scenario = session.selection, session.feed.scenario
        if scenario and selection.entry and selection.entry == scenario_address(session):
            match selection.field:
                case ("steps", int(position), *_) if position < len(scenario.steps):
                    return position, scenario.steps[position]
        return None

    def refresh(self, at_once: bool = False) -> None:
        session, scene = self.session, self.scene
        subject = (session.document, session.scenario_id if session.is_local else session.feed)
        if self._subject == (session.document, None) and session.is_local:
            self._subject = subject  # the first action has made a scenario of what was on show
        is_another = subject != self._subject
        if scene.timeline.trace is not session.trace:
            if not (at_once or is_another) and self._is_filling_view():
                return
            scene.timeline, scene.hovered = Timeline(session.trace), None
        is_over = time_limit(_READ_S)
        runs = [run for run in (scene.timeline, scene.ghost) if run]
        read = [run.catch_up(is_over) for run in runs]
        scene.known_ms = session.feed.known_ms if read[0] else scene.timeline.last_ms
        scene.end_ms = session.feed.end_ms
        scene.ghost_ms = max(scene.ghost.last_ms, scene.end_ms) if scene.ghost else 0
        scene.view.length_ms = max(scene.end_ms, session.feed.known_ms, scene.ghost_ms)
        if is_another:
            self._start_afresh(subject)
        if (shape := [(run, run.shape) for run in runs]) != self._shape:
            self._shape = shape
            scene.lay_out()
        scene.hint = _hint(session)
        self._take_cursor()
        self._take_selection(all(read))
        if not all(read):
            self.behind.emit()
        elif not session.busy:
            scene.scroll = min(max(scene.scroll, 0), scene.most_scroll)
        self.changed.emit()

    def set_ghost(self, trace: Trace | None) -> None:
        self.scene.ghost = None if trace is None else Timeline(trace)
        self.behind.emit()

    def fit(self) -> None:
        self.scene.view.fit()
        self._moved(following=True)

    def show_range(self, start_ms: float, end_ms: float) -> None:
        self.scene.view.show(start_ms, end_ms)
        self._moved()

    def zoom(self, factor: float, x: float | None = None) -> None:
        """At `x`; or else at the playhead, if it is in view, which is then still followed."""
        view = self.scene.view
        playhead = view.x(self.session.cursor.real_ms)
        at_playhead = x is None and view.left <= playhead <= view.right
        middle = playhead if at_playhead else view.left + view.width / 2
        view.zoom(factor, middle if x is None else x)
        self._moved(following=self.following and at_playhead)

    def pan_to(self, start_ms: float) -> None:
        self.scene.view.pan_to(start_ms)
        self._moved()

    def scroll_to(self, scroll: int) -> None:
        self.scene.scroll = min(max(scroll, 0), self.scene.most_scroll)
        self.changed.emit()

    def toggle_following(self) -> None:
        if not self.following:
            self.scene.view.reveal(self.session.cursor.real_ms)
        self._moved(following=not self.following)

    def measure(self, stretch: tuple[int, int] | None) -> None:
        if stretch:
            start_ms, end_ms = (min(max(each, 0), self.scene.known_ms) for each in sorted(stretch))
            stretch = (start_ms, end_ms) if start_ms < end_ms else None
        self.scene.stretch = stretch
        self.modes_changed.emit()
        self.changed.emit()

    def toggle_measuring(self) -> None:
        view = self.scene.view
        self.measure(None if self.scene.stretch else (round(view.start_ms), round(view.end_ms)))

    def select(self, key: RowKey, record: Record | None = None) -> None:
        self.session.select_in_run(selection_of(self.session, key, record))
        self.refresh()

    def select_nothing(self) -> None:
        """The editor keeps its definition."""
        self.session.select(Selection(self.session.selection.entry))

    def delete_step(self, position: int) -> None:
        self.select_nothing()  # or the step after it would take its place
        delete_steps(self.session, {position})

    def toggle_pinned(self, key: RowKey) -> None:
        pinned = self.scene.arrangement.pinned
        pinned[:] = [each for each in pinned if each != key] if key in pinned else [*pinned, key]
        self.rearrange()

    def toggle_collapsed(self, key: RowKey) -> None:
        self.scene.arrangement.collapsed ^= {key}
        if line := self.scene.scrolling.by_key.get(key):
            self.scene.scroll = min(self.scene.scroll, line.top)
        self.rearrange()

    def toggle_all_hosts(self) -> None:
        collapsed = self.scene.arrangement.collapsed
        hosts = {host.own.key for host in self.scene.timeline.hosts.values()}
        if hosts <= collapsed:
            collapsed -= hosts
        else:
            collapsed |= hosts
        self.rearrange()

    def shows_attribute(self, name: str) -> bool:
        arrangement = self.scene.arrangement
        return arrangement.health if self._is_health(name) else name in arrangement.attributes

    def show_attribute(self, name: str, shown: bool) -> None:
        arrangement = self.scene.arrangement
        if self._is_health(name):
            arrangement.health = shown
        elif shown:
            arrangement.attributes.add(name)
        else:
            arrangement.attributes.discard(name)
        if arrangement.visiting and arrangement.visiting.name == name:
            arrangement.visiting = None
        self.rearrange()

    def rearrange(self) -> None:
        self.scene.lay_out()
        self.scroll_to(self.scene.scroll)

    def _is_health(self, name: str) -> bool:
        attribute = self.scene.project.attributes.get(name)
        return attribute is not None and attribute.kind == "health"

    def _moved(self, following: bool = False) -> None:
        self.scene.hovered = None
        if following != self.following:
            self.following = following
            self.modes_changed.emit()
        self.changed.emit()

    def _on_feed(self) -> None:
        self._replaced_at = perf_counter()

    def _on_playback(self) -> None:
        if self.playback.playing and not self._was_playing:
            self._moved(following=True)
        self._was_playing = self.playback.playing

    def _is_filling_view(self) -> bool:
        session = self.session
        is_short = session.busy and session.feed.known_ms < self.scene.view.end_ms
        return is_short and perf_counter() - self._replaced_at < _HOLD_S

    def _start_afresh(self, subject: object) -> None:
        scene, self._subject = self.scene, subject
        scene.arrangement = scene.arrangement.for_another_scenario()
        scene.scroll, scene.stretch, self.following = 0, None, True
        scene.view.fit()
        self.modes_changed.emit()

    def _take_cursor(self) -> None:
        session, scene = self.session, self.scene
        moved = scene.moment is not None and scene.moment.real_ms != session.cursor.real_ms
        scene.moment = Moment(session.history, *session.cursor)
        if moved and not self.held:
            if self.playback.playing:
                if self.following:
                    scene.view.follow(session.cursor.real_ms, scene.end_ms)
            elif not session.busy:
                scene.view.reveal(session.cursor.real_ms)

    def _take_selection(self, is_read: bool) -> None:
        session, scene = self.session, self.scene
        selection, trace = session.selection, session.trace
        if (selection, scene.timeline) == self._selected or not is_read:
            return
        # A re-run takes the record and the instance out of the selection: that is no new choice.
        is_new = selection not in (
            scene.selection,
            replace(scene.selection, seq=None, runtime_id=None),
        )
        self._selected, scene.selection = (selection, scene.timeline), selection
        is_kept = selection.seq is not None and trace.first <= selection.seq < trace.end
        scene.causes = chain(session.history, selection.seq or 0) if is_kept else []
        step = self.selected_step
        scene.selected_times = _times_of(step[1]) if step else range(0)
        if is_new and selection.host and selection.attribute:
            scene.arrangement.visiting = RowKey("attribute", selection.host, selection.attribute)
            scene.lay_out()
        place, has_time = self._selected_place()
        scene.selected_row = place.key if place and (selection.host or has_time) else None
        if place and is_new and not self.held:
            scene.scroll_to(place.key, place.lane)
            if has_time:
                scene.view.reveal(place.real_ms)

    def _selected_place(self) -> tuple[Place | None, bool]:
        """Where the selection is, and whether its time is worth bringing into view."""
        scene, selection = self.scene, self.scene.selection
        if scene.causes:
            return place_of(scene.timeline, scene.causes[0].record), True
        if step := self.selected_step:
            key = EXPECTATIONS if step[1].kind.startswith("expect") else STEPS
            return Place(key, 0, step[1].at_ms), True
        if life := scene.timeline.lives.get(selection.runtime_id or 0):
            end_ms = scene.known_ms if life.end_ms is None else life.end_ms
            nearest = min(max(round(scene.view.start_ms) + 1, life.start_ms), end_ms)
            return Place(life.lane.row.key, life.lane.number, nearest), True
        entry, wanted = selection.entry, None
        if selection.buff:
            wanted = RowKey("buff", selection.host, selection.buff)
        elif selection.attribute:
            wanted = RowKey("attribute", selection.host, selection.attribute)
        elif entry and entry.section == "skills":
            wanted = RowKey("skill", selection.host, str(self.session.document.get(entry, ("id",))))
        elif selection.host:
            wanted = RowKey("host", selection.host)
        if wanted and wanted.host is None:
            in_sight = [line for band in scene.bands for line, _ in band.lines()]
            keys = (line.row.key for line in (*in_sight, *scene.scrolling.lines))
            wanted = next((key for key in keys if key._replace(host=None) == wanted), None)
        return wanted and Place(wanted, 0, 0), False


def _times_of(step: Step) -> range:
    return range(step.at_ms, step.last_ms + 1, step.every_ms or 1)


def _hint(session: Session) -> str:
    scenario = session.feed.scenario
    if not session.is_local or (scenario and scenario.steps):
        return ""
    document = session.document
    if session.scenario_id not in document.project.scenarios and any(document.entries("scenarios")):
        return tr("The scenario has errors and cannot run. The Problems panel lists them.")
    if not document.project.hosts:
        return tr("Add a host in the library, then drag a buff onto its card.")
    return tr("Drag a buff onto a host’s card to see it here.")
