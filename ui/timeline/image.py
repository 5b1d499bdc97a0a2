"""A session's timeline as an image, with no window."""

from math import ceil
from typing import Final

from PySide6.QtGui import QImage, QPainter

from app.debugging.moments import Moment
from app.session import Session
from app.timeline import Timeline
from ui.timeline.drawlist import DrawList
from ui.timeline.overlay import draw_overlay
from ui.timeline.picture import draw_picture
from ui.timeline.scene import Scene

TALLEST: Final = 16_000


def timeline_image(
    session: Session, width: int = 1400, height: int | None = None, scale: float = 1
) -> QImage:
    """The whole run; with no `height`, all rows that fit in `TALLEST` pixels.

    The playhead shows if it is past the start and short of the end.
    """
    feed = session.feed
    scene = Scene(Timeline.of(session.trace), known_ms=feed.known_ms, end_ms=feed.end_ms)
    if 0 < session.cursor.real_ms < feed.known_ms:
        scene.moment = Moment(session.history, *session.cursor)
    scene.lay_out()
    scene.resize(width, height or min(scene.whole_height + 4, TALLEST))
    scene.view.length_ms = feed.known_ms
    scene.view.fit()
    return _painted(scene, scale)


def _painted(scene: Scene, scale: float) -> QImage:
    size = ceil(scene.width * scale), ceil(scene.height * scale)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    shapes = DrawList(scale)
    draw_picture(shapes, scene)
    draw_overlay(shapes, scene)
    with QPainter(image) as painter:
        shapes.paint(painter)
    return image
