"""Shapes in pixels, gathered first and painted afterwards in as few calls as can be."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat
from math import ceil
from typing import Any, Final, Literal, NamedTuple, cast

import numpy as np
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPen, QPixmap
from shiboken6 import Shiboken

from app.timeline.series import Numbers
from app.timeline.thinning import changes
from ui.theme import figures_font, icon_font

Face = Literal["plain", "bold", "small", "small_bold"]
_PADDING: Final = 4
_LONGEST_TEXT: Final = 200


class Sprite(NamedTuple):
    """A word or icon, drawn once and stamped wherever it is needed."""

    name: str
    pixmap: QPixmap
    width: int
    height: int


class Fills(NamedTuple):
    """A colour for each box: that of its owner. Each owner's boxes are adjacent."""

    owner: Numbers
    colors: Sequence[QColor]


Fill = QColor | QBrush | Fills


class DrawList:
    def __init__(self, ratio: float, kept: dict[object, Any] | None = None) -> None:
        self.ratio = ratio
        """Device pixels to a pixel."""
        self.shapes = 0
        self.stamped: list[tuple[str, int, int]] = []
        """Each sprite's name, left edge and middle."""
        self._calls: list[tuple[Callable[..., object], tuple[Any, ...]]] = []
        self._kept = {} if kept is None else kept

    def kept[T](self, key: object, make: Callable[[], T]) -> T:
        """What pan and zoom leave as it is, so that an earlier frame may have made it."""
        if key not in self._kept:
            self._kept[key] = make()
        made: T = self._kept[key]
        return made

    def unmoved(self, key: object, draw: Callable[[DrawList], None]) -> None:
        """Adds shapes that can be `kept`."""

        def make() -> DrawList:
            draw(part := DrawList(self.ratio))
            return part

        part = self.kept(key, make)
        self.shapes += part.shapes
        self.stamped += part.stamped
        self._calls += part._calls

    def clip(self, left: float, top: float, right: float, bottom: float) -> None:
        area = QRect(int(left), int(top), int(right - left), max(0, int(bottom - top)))
        self._calls.append((QPainter.setClipRect, (area,)))

    def box(self, x: float, y: float, width: float, height: float, fill: QColor | QBrush) -> None:
        self.shapes += 1
        area = QRect(round(x), round(y), round(width), round(height))
        self._calls.append((QPainter.fillRect, (area, fill)))

    def boxes(
        self,
        x: Numbers,
        y: Numbers | float,
        width: Numbers | float,
        height: Numbers | float,
        fill: Fill,
    ) -> None:
        if len(x):
            self.shapes += len(x)
            self._calls.append((_paint_boxes, ((x, y, width, height), fill)))

    def path(self, path: QPainterPath, pen: QPen | None, fill: QColor | None = None) -> None:
        self.shapes += path.elementCount()
        self._calls.append((_paint_path, (path, pen, fill)))

    def stamp(self, sprite: Sprite, x: float, middle: float, anchor: float = 0) -> None:
        """`anchor` is the part of its width that lies left of `x`."""
        self.shapes += 1
        left = round(x - sprite.width * anchor)
        self.stamped.append((sprite.name, left, int(middle)))
        arguments = (left, int(middle) - sprite.height // 2, sprite.pixmap)
        self._calls.append((QPainter.drawPixmap, arguments))

    def stamps(self, sprite: Sprite, lefts: Numbers, middles: Numbers) -> None:
        x, tops = lefts.astype(int).tolist(), (middles - sprite.height // 2).tolist()
        self.shapes += len(x)
        self.stamped += zip(repeat(sprite.name), x, middles.tolist())
        self._calls += zip(repeat(QPainter.drawPixmap), zip(x, tops, repeat(sprite.pixmap)))

    def text(
        self,
        text: str,
        color: QColor,
        face: Face = "small",
        behind: QColor | None = None,
        room: int | None = None,
    ) -> Sprite:
        """With `behind` it stands on a rounded plate; with `room` it is shortened to fit."""
        plate = None if behind is None else behind.rgba()
        return _text(text[:_LONGEST_TEXT], color.rgba(), face, plate, room, self.ratio)

    def icon(self, name: str, color: QColor, size: int, behind: QColor | None = None) -> Sprite:
        """A Material Design icon, with `behind` on a disc."""
        disc = None if behind is None else behind.rgba()
        return _icon(name, color.rgba(), size, disc, self.ratio)

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        for call, arguments in self._calls:
            call(painter, *arguments)
        painter.restore()


def _paint_boxes(painter: QPainter, columns: tuple[Any, ...], fill: Fill) -> None:
    """Hands Qt an array of `QRect`, which it fills several times as fast as one of `QRectF`."""
    x, y, width, height = columns
    corners = np.empty((len(x), 4), np.int32)
    corners[:, 0], corners[:, 1], corners[:, 2], corners[:, 3] = x, y, x + width - 1, y + height - 1
    address, size = corners.ctypes.data, corners.strides[0]
    starts, brushes = [0], [fill]
    if isinstance(fill, Fills):
        firsts = changes(fill.owner).nonzero()[0]
        starts, brushes = firsts.tolist(), [fill.colors[at] for at in fill.owner[firsts].tolist()]
    for start, stop, brush in zip(starts, [*starts[1:], len(x)], brushes, strict=True):
        first = cast(QRect, Shiboken.wrapInstance(address + start * size, QRect))
        painter.setBrush(brush)
        painter.drawRects(first, stop - start)


def _paint_path(
    painter: QPainter, path: QPainterPath, pen: QPen | None, fill: QColor | None
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, pen is None or pen.widthF() > 1)
    if fill is not None:
        painter.fillPath(path, fill)
    if pen is not None:
        painter.strokePath(path, pen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _blank(width: int, height: int, ratio: float, plate: int | None, radius: float) -> QPixmap:
    pixmap = QPixmap(ceil(max(width, 1) * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    if plate is not None:
        shape = QPainterPath()
        shape.addRoundedRect(0, 0, width, height, radius, radius)
        with QPainter(pixmap) as painter:
            _paint_path(painter, shape, None, QColor.fromRgba(plate))
    return pixmap


@lru_cache
def _font(face: Face) -> tuple[QFont, QFontMetrics]:
    font = figures_font()
    font.setPixelSize(10 if face.startswith("small") else 12)
    font.setWeight(QFont.Weight.DemiBold if face.endswith("bold") else QFont.Weight.Normal)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, QFontMetrics(font)


@lru_cache(4096)
def _text(
    text: str, rgba: int, face: Face, plate: int | None, room: int | None, ratio: float
) -> Sprite:
    font, metrics = _font(face)
    shown = " ".join(text.splitlines())
    if room is not None:
        shown = metrics.elidedText(shown, Qt.TextElideMode.ElideRight, room)
    width = metrics.horizontalAdvance(shown) + (1 if plate is None else 2 * _PADDING)
    height = font.pixelSize() + 4
    pixmap = _blank(width, height, ratio, plate, 3)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor.fromRgba(rgba))
        baseline = (height + metrics.capHeight() + 1) // 2
        painter.drawText(0 if plate is None else _PADDING, baseline, shown)
    return Sprite(text, pixmap, width, height)


@lru_cache(1024)
def _icon(name: str, rgba: int, size: int, disc: int | None, ratio: float) -> Sprite:
    pixmap = _blank(size, size, ratio, disc, size / 2)
    with QPainter(pixmap) as painter:
        glyph = icon_font().icon(f"mdi6.{name}", color=QColor.fromRgba(rgba), scale_factor=1.1)
        glyph.paint(painter, QRect(0, 0, size, size))
    return Sprite(name, pixmap, size, size)
