"""A scene on the screen."""

from math import ceil
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from app.debugging.narration import Narrator
from ui.text import plain_tooltip
from ui.theme import colors
from ui.timeline.drawlist import DrawList
from ui.timeline.overlay import draw_overlay
from ui.timeline.picture import draw_picture
from ui.timeline.scene import Scene
from ui.timeline.tooltips import tooltip


class _Kept:
    """What a `DrawList` keeps from frame to frame, for as long as some state is the same."""

    def __init__(self) -> None:
        self._state: object = None
        self._parts: dict[object, Any] = {}

    def given(self, state: object) -> dict[object, Any]:
        if state != self._state:
            self._state, self._parts = state, {}
        return self._parts


class Canvas(QWidget):
    """Shows `content`, with tooltips. Call `update` after changing it.

    It keeps the picture, so a frame of playback costs only the overlay.
    """

    def __init__(self, content: Scene) -> None:
        super().__init__()
        self.content = content
        self.picture, self.overlay = DrawList(1), DrawList(1)
        self._image: QImage | None = None
        self._in_picture, self._in_overlay = _Kept(), _Kept()
        self._drawn: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def narrator(self) -> Narrator:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.content.resize(event.size().width(), event.size().height())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = tooltip(self.content, self.narrator(), event.x(), event.y())
            QToolTip.showText(event.globalPos(), plain_tooltip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        scene, ratio = self.content, self.devicePixelRatioF()
        content, view = (ratio, *_content_state(scene)), (scene.view.start_ms, scene.view.span_ms)
        if (content, view) != self._drawn:
            self._drawn = content, view
            self.picture = DrawList(ratio, self._in_picture.given(content))
            draw_picture(self.picture, scene)
            self.picture.paint(painter)  # it is kept only once it has stood still for a frame
            self._image = None
        else:
            self._image = self._image or self._image_of_picture(ratio)
            painter.drawImage(0, 0, self._image)
        cursor = None if scene.moment is None else scene.moment.end
        self.overlay = DrawList(ratio, self._in_overlay.given((content, cursor)))
        draw_overlay(self.overlay, scene)
        self.overlay.paint(painter)

    def _image_of_picture(self, ratio: float) -> QImage:
        size = ceil(self.content.width * ratio), ceil(self.content.height * ratio)
        image = QImage(*size, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            self.picture.paint(painter)
        return image


def _content_state(scene: Scene) -> tuple[object, ...]:
    """All that the picture depends on, but for pan and zoom."""
    timeline, view = scene.timeline, scene.view
    return (
        *(timeline, timeline.end, timeline.trace.first, scene.known_ms, scene.end_ms),
        *(view.left, view.length_ms, scene.width, scene.height, scene.scroll),
        *(scene.ghost_ms, scene.ghost and scene.ghost.end, scene.moment is None),
        *(scene.layouts, scene.ghost, scene.selection, scene.selected_row, colors().is_dark),
    )
