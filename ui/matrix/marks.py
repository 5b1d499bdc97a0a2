"""Keeps the mutex matrix marked with the pairs in which order matters."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.audit.marks import OrderMarks, Pair
from app.jobs import JobCancelledError, Progress, in_thread
from buffruntime.text import Text
from ui.features import Studio
from ui.widgets import Refresher


class OrderMarker(QObject):
    """Works them out in the background, while `panel` is in view, after each edit."""

    def __init__(
        self, panel: QWidget, studio: Studio, show: Callable[[Mapping[Pair, Text]], None]
    ) -> None:
        super().__init__(panel)
        self._studio, self._show = studio, show
        self._progress = Progress()
        Refresher(panel, self._start, studio.session.document_changed, every_ms=200)

    def _start(self) -> None:
        self._progress.cancel()
        self._progress = Progress()
        self._studio.spawn(self._mark(self._progress))

    async def _mark(self, progress: Progress) -> None:
        work = partial(OrderMarks, self._studio.session.document.project)
        with suppress(JobCancelledError):  # by a later edit, which is no news to the user
            marks = await in_thread(work, progress)
            progress(1)
            self._show(marks)
