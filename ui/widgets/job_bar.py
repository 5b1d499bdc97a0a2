"""Progress inside a panel, so that the rest of the window stays in use during a long job."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from app.jobs import JobCancelledError, Progress, in_thread
from ui.text import tr
from ui.widgets.controls import tool_button


class JobBar(QWidget):
    """Seen only while it runs a job. Starting another cancels the one under way."""

    def __init__(self) -> None:
        super().__init__()
        self._progress: Progress | None = None
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setMaximumHeight(8)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        self.cancel_button = tool_button("close", tr("Cancel"), self.cancel)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._bar)
        layout.addWidget(self.cancel_button)
        self.setMaximumWidth(200)
        self.hide()

    async def run[T](self, work: Callable[[Progress], T]) -> T:
        """In a thread. Raises `JobCancelledError`, even if the work ended meanwhile."""
        self.cancel()
        self._progress = progress = Progress()
        self._timer.start()
        try:
            result = await in_thread(work, progress)
        finally:
            if self._progress is progress and not progress.cancelled:
                self._rest()
        if progress.cancelled:
            raise JobCancelledError
        return result

    def cancel(self) -> None:
        if self._progress is not None:
            self._progress.cancel()
        self._rest()

    def _rest(self) -> None:
        self._progress = None
        self._timer.stop()
        self.hide()

    def _show_progress(self) -> None:
        self._bar.setValue(round(1000 * ((self._progress and self._progress.fraction) or 0)))
        self.show()
