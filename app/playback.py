"""Moves the cursor with the wall clock."""

from collections.abc import Callable
from typing import Final

from psygnal import Signal

from app.session import Session

SLOWEST: Final = 0.01
FASTEST: Final = 100.0
SPEEDS: Final = (SLOWEST, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 25.0, FASTEST)
_WORK_S = 0.008

StopFinder = Callable[[int, int], int | None]
"""Given the records from `start` up to `end`, the `seq` of the first to stop on, if any."""


class Playback:
    """Speed is how fast one watches. Unlike the time scale, it changes nothing in the run."""

    changed = Signal()
    """`playing` or `speed` is another."""
    stopped_on = Signal(int)
    """`find_stop` has paused playback just after the record with this `seq`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.playing = False
        self.speed = 1.0
        self.find_stop: StopFinder | None = None
        """Sees each record once before the cursor plays past it."""
        self.is_ready: Callable[[int], bool] | None = None
        """Whether `find_stop` can answer for the records before this `seq`. Playback waits."""
        self._spare_ms = 0.0
        session.document_replaced.connect(self.pause)

    def play(self) -> None:
        """Plays to the scenario's end; from there or later, until paused."""
        self.playing, self._spare_ms = True, 0.0
        self.changed.emit()

    def pause(self) -> None:
        if self.playing:
            self.playing = False
            self.changed.emit()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def set_speed(self, speed: float) -> None:
        self.speed = min(max(speed, SLOWEST), FASTEST)
        self.changed.emit()

    def faster(self) -> None:
        self.set_speed(min((each for each in SPEEDS if each > self.speed), default=FASTEST))

    def slower(self) -> None:
        self.set_speed(max((each for each in SPEEDS if each < self.speed), default=SLOWEST))

    def to_start(self) -> None:
        self.session.seek(0)

    def to_end(self) -> None:
        self.pause()
        self.session.seek(self.session.feed.end_ms)

    def step_forward(self) -> None:
        """To the next instant at which anything happens, past the scenario's end too."""
        self.pause()
        session = self.session
        if session.cursor.end < session.trace.end:
            session.seek(session.trace[session.cursor.end].real_ms)
        else:
            session.seek_next_record()

    def step_back(self) -> None:
        """To the last instant before the playhead at which anything happened."""
        self.pause()
        trace = self.session.trace
        end = trace.end_at(self.session.cursor.real_ms - 1)
        self.session.seek(trace[end - 1].real_ms if end > trace.first else 0)

    def advance(self, seconds: float) -> None:
        """Plays that much wall-clock time. It waits for a run that cannot keep up."""
        session, cursor = self.session, self.session.cursor
        if not self.playing or session.is_catching_up:
            return
        whole_ms, self._spare_ms = divmod(self._spare_ms + seconds * 1000 * self.speed, 1)
        target = cursor.real_ms + int(whole_ms)
        end_ms = session.feed.end_ms
        if ending := not session.game and cursor.real_ms < end_ms <= target:
            target = end_ms
        if target > session.feed.known_ms:
            session.look_ahead(target)
            session.work(_WORK_S)
        # A run that is under way may have more to add to its newest instant.
        reached = max(cursor.real_ms, min(target, session.feed.known_ms - session.busy))
        end = session.trace.end_at(reached)
        if self.is_ready and not self.is_ready(end):
            return
        seq = self.find_stop(cursor.end, end) if self.find_stop else None
        if seq is not None:
            self.pause()
            session.seek_record(seq)
            self.stopped_on.emit(seq)
            return
        session.seek(reached)
        exhausted = reached < target and not session.busy and not session.game
        if exhausted or (ending and reached == target):
            self.pause()
