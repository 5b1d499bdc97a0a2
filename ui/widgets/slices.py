"""Keeps a panel's work within a frame."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from app.jobs import Steps, take_slice


class Slices(QProgressBar):
    """Does work at once if it is quick; otherwise between events, showing itself as a thin bar.

    It waits while `panel` is hidden. New work takes the place of the old.
    """

    def __init__(self, panel: QWidget, after_each: Callable[[], object] | None = None) -> None:
        super().__init__(panel, textVisible=False, maximum=1000)
        self.setFixedHeight(3)
        self.hide()
        self._after_each = after_each
        self._work: tuple[Steps[Any], Callable[[Any], object] | None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def run(self, steps: Steps[Any], done: Callable[[Any], object] | None = None) -> None:
        self._work = steps, done
        self._go_on()

    def drop(self) -> None:
        self._work = None
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _go_on(self) -> None:
        if self._work is None:
            return
        steps, done = self._work
        try:
            share = take_slice(steps)
        except StopIteration as stop:
            self.drop()
            if done is not None:
                done(stop.value)
        else:
            self.setValue(round(share * 1000))
            self.show()
            if self.isVisible():
                self._timer.start()
        if self._after_each is not None:
            self._after_each()
