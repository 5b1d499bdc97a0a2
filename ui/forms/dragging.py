"""Tells a click on a widget from a drag."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

_SLOP = 3


class Drag(QObject):
    """Takes over a widget's left button. Offsets are from where it was pressed."""

    clicked = Signal()
    started = Signal()
    moved = Signal(QPoint)
    ended = Signal(QPoint)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._origin: QPoint | None = None
        self._dragging = False
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point = event.globalPosition().toPoint()
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and event.type() != QEvent.Type.MouseButtonRelease:
            self._origin, self._dragging = point, False
        elif self._origin is None:
            return False
        elif is_left:
            offset, self._origin = point - self._origin, None
            if self._dragging:
                self.ended.emit(offset)
            else:
                self.clicked.emit()
        elif self._dragging or (point - self._origin).manhattanLength() > _SLOP:
            if not self._dragging:
                self._dragging = True
                self.started.emit()
            self.moved.emit(point - self._origin)
        return True
