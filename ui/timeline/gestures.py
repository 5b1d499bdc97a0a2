"""What a drag does, by where it began."""

from typing import Protocol

from PySide6.QtCore import QPointF

from app.document import Files
from app.timeline.stepping import retime_step
from ui.timeline.director import Director


class Gesture(Protocol):
    def move(self, point: QPointF) -> None: ...

    def finish(self, cancelled: bool) -> None:
        """Called when the button is let go, or Escape is pressed."""


class Pan(Gesture):
    def __init__(self, director: Director, start: QPointF) -> None:
        self._director, self._start = director, start
        self._start_ms, self._scroll = director.scene.view.start_ms, director.scene.scroll

    def move(self, point: QPointF) -> None:
        director, moved = self._director, point - self._start
        if self._start.x() >= director.scene.view.left:
            director.pan_to(self._start_ms - moved.x() * director.scene.view.ms_per_pixel)
        director.scroll_to(self._scroll - round(moved.y()))

    def finish(self, cancelled: bool) -> None:
        if cancelled:
            self.move(self._start)


class Scrub(Gesture):
    """The playhead clings to the instants at which something happens, and to round times."""

    def __init__(self, director: Director) -> None:
        self._director, self._before_ms = director, director.session.cursor.real_ms
        director.playback.pause()

    def move(self, point: QPointF) -> None:
        self._director.session.seek(self._director.scene.clinging_time(point.x()))

    def finish(self, cancelled: bool) -> None:
        if cancelled:
            self._director.session.seek(self._before_ms)


class Measure(Gesture):
    def __init__(self, director: Director, start: QPointF) -> None:
        self._director, self._start_ms = director, director.scene.clinging_time(start.x())

    def move(self, point: QPointF) -> None:
        self._director.measure((self._start_ms, self._director.scene.clinging_time(point.x())))

    def finish(self, cancelled: bool) -> None:
        self._director.measure(None if cancelled else self._director.scene.stretch)


class Slide(Gesture):
    """Moves the view by its frame in the overview; from outside the frame, by its middle."""

    def __init__(self, director: Director, start: QPointF) -> None:
        self._director, view = director, director.scene.view
        self._before_ms = view.start_ms
        offset_ms = director.scene.overview.time(start.x()) - view.start_ms
        self._offset_ms = offset_ms if 0 <= offset_ms <= view.span_ms else view.span_ms / 2

    def move(self, point: QPointF) -> None:
        self._director.pan_to(self._director.scene.overview.time(point.x()) - self._offset_ms)

    def finish(self, cancelled: bool) -> None:
        if cancelled:
            self._director.pan_to(self._before_ms)


class MoveStep(Gesture):
    """The fight is run again as the step moves, and the whole drag is one edit."""

    def __init__(self, director: Director, position: int, at_ms: int, grabbed_ms: int) -> None:
        """`grabbed_ms` is the time of the repeat that is held."""
        self._director, self._position = director, position
        self._at_ms, self._lead_ms = at_ms, grabbed_ms - at_ms
        self._now_ms = at_ms
        self._edited: Files | None = None

    def move(self, point: QPointF) -> None:
        view = self._director.scene.view
        self._retime(max(0, view.snapped(min(point.x(), view.right)) - self._lead_ms))

    def finish(self, cancelled: bool) -> None:
        if cancelled:
            self._retime(self._at_ms)
        self._director.session.document.end_merging()

    def _retime(self, at_ms: int) -> None:
        """Back at its own time, the drag's edit is taken back and leaves nothing to undo."""
        if at_ms == self._now_ms:
            return
        self._now_ms, session = at_ms, self._director.session
        if at_ms == self._at_ms and session.document.files is self._edited:
            session.document.undo()
        else:
            retime_step(session, self._position, at_ms, merge_key=self)
            self._edited = session.document.files
