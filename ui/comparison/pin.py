"""The pinned run."""

from psygnal import Signal
from PySide6.QtCore import QObject

from app.comparing import Run
from app.history import History
from app.session import Session
from ui.features import Studio
from ui.finishing import run_to_end
from ui.text import tr
from ui.timeline import set_ghost


def present_run(session: Session) -> Run:
    feed = session.feed
    return Run(feed.trace, min(feed.end_ms, feed.known_ms))


class Pin(QObject):
    changed = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio = studio
        self.run: Run | None = None
        self.history: History | None = None
        self.title = ""
        studio.session.document_replaced.connect(self.drop)

    async def take(self) -> None:
        studio, session = self._studio, self._studio.session
        await run_to_end(studio)
        scenario = session.feed.scenario
        self.title = scenario.label if scenario else tr("A recorded run")
        self._hold(present_run(session), session.history)
        studio.show_panel("compare")

    def drop(self) -> None:
        self._hold(None, None)

    def _hold(self, run: Run | None, history: History | None) -> None:
        self.run, self.history = run, history
        set_ghost(self._studio, run.trace if run else None)
        self.changed.emit()
