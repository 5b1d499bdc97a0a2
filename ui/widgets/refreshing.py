"""Keeps hidden panels from working, and visible ones from working twice."""

from collections.abc import Callable

from psygnal import SignalInstance
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid


class Refresher(QObject):
    """Calls `refresh` once after any burst of the signals, or when the widget is next shown.

    With `every_ms` it calls no more often than that, for a panel too costly for every frame.
    """

    def __init__(
        self,
        widget: QWidget,
        refresh: Callable[[], object],
        *signals: SignalInstance,
        every_ms: int = 0,
    ) -> None:
        super().__init__(widget)
        self._widget, self._refresh = widget, refresh
        self._stale = True
        self._timer = QTimer(self, singleShot=True, interval=every_ms)
        self._timer.timeout.connect(self.flush)
        widget.installEventFilter(self)
        for signal in signals:
            signal.connect(self.request)

    def request(self) -> None:
        self._stale = True
        # Python may hold on to a widget that Qt has deleted, and so keep it connected.
        if isValid(self._widget) and self._widget.isVisible() and not self._timer.isActive():
            self._timer.start()

    def flush(self) -> None:
        """Refreshes now, if a refresh is owed."""
        self._timer.stop()
        if self._stale:
            self._stale = False
            self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.flush()
        return False
