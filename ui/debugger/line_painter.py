"""Draws a `Line`: its mark, its wrapped text, its value, and the buttons that lead on from it."""

from functools import lru_cache, partial
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from app.debugging.lines import Line, Mark
from ui.text import shown
from ui.theme import colors, figures_font, icon
from ui.widgets.listing import Index

Link = Literal["record", "field"]

MARKS: Final[dict[Mark | None, tuple[str, str]]] = {
    "passed": ("check", "good"),
    "failed": ("close-octagon", "error"),
    "skipped": ("minus", "muted"),
    "waiting": ("timer-sand", "warning"),
    "current": ("arrow-right-bold", "accent"),
    "result": ("equal", "accent"),
}
_LINK_ICONS: Final[dict[Link, str]] = {"record": "map-marker-outline", "field": "pencil-outline"}
_ICON, _GAP, _PADDING = 15, 4, 3
INDENT: Final = 14
_BOLD: Final = ("heading", "result")
_BY_WORDS, _ANYWHERE = int(Qt.TextFlag.TextWordWrap), int(Qt.TextFlag.TextWrapAnywhere)
_RIGHT: Final = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)


class LineItem(QTreeWidgetItem):
    def __init__(self, line: Line, above: LineItem | None, among_marked: bool) -> None:
        self.line = line
        self.words = shown(line.text)
        self.value = shown(line.value) if line.value else ""
        self.depth: int = above.depth + 1 if above else 0
        self.is_inset: bool = among_marked or (above is not None and above.is_inset)
        """Whether it leaves room for a mark, to line up with its neighbours."""
        self.key: tuple[str, ...] = (*(above.key if above else ()), self.words)
        """Tells it again after a refresh."""
        super().__init__([self.words])

    @property
    def links(self) -> list[Link]:
        has: dict[Link, bool] = {
            "record": self.line.seq is not None,
            "field": bool(self.line.place),
        }
        return [link for link, present in has.items() if present]


class _Measures(NamedTuple):
    text_width: int
    value_width: int
    """0 if the value stands under the text."""
    value_top: int
    height: int
    wrapping: int


class LinePainter(QStyledItemDelegate):
    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree
        self._fonts = figures_font(), figures_font()
        self._fonts[True].setWeight(QFont.Weight.DemiBold)
        # Most lines come back at the next record, and Qt asks for the size of every one.
        self._measure = lru_cache(2048)(partial(_measure, self._fonts))

    def link_boxes(self, item: LineItem, row: QRect) -> dict[Link, QRect]:
        """They cover the end of the text, and only on the row under the pointer."""
        right = row.right() - 3 * _GAP - self._measures(item).value_width
        size = _ICON + 2 * _PADDING
        links = enumerate(reversed(item.links), 1)
        return {link: QRect(right - at * size, row.top(), size, size) for at, link in links}

    @property
    def line_height(self) -> int:
        return max(QFontMetrics(self._fonts[False]).height(), _ICON) + 2 * _PADDING

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._measures(self._item(index)).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, row, chosen, state = self._item(index), option.rect, colors(), option.state
        mark, measures = item.line.mark, self._measures(item)
        ground = chosen.alternate if mark == "heading" else chosen.base
        if state & QStyle.StateFlag.State_Selected:
            ground = chosen.selection
        left, top = row.left(), row.top() + _PADDING
        painter.save()
        painter.fillRect(row, ground)
        if mark in MARKS:
            icon(*MARKS[mark]).paint(painter, left + 1, top + 1, _ICON, _ICON)
        painter.setFont(self._fonts[mark in _BOLD])
        painter.setPen(chosen.muted if mark in ("note", "skipped") else chosen.text)
        text = QRect(left + _inset(item), top, measures.text_width, measures.height)
        painter.drawText(text, measures.wrapping, item.words)
        if item.value:
            if mark == "failed":
                painter.setPen(chosen.error)
            box = row.adjusted(_inset(item), _PADDING + measures.value_top, -2 * _GAP, 0)
            painter.drawText(box, _RIGHT | _BY_WORDS, item.value)
        if state & QStyle.StateFlag.State_MouseOver:
            for link, box in self.link_boxes(item, row).items():
                painter.fillRect(box, ground)
                inside = box.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
                icon(_LINK_ICONS[link], "accent").paint(painter, inside)
        painter.restore()

    def _item(self, index: Index) -> LineItem:
        item = self._tree.itemFromIndex(index)
        assert isinstance(item, LineItem)
        return item

    def _measures(self, item: LineItem) -> _Measures:
        width = self._tree.viewport().width() - (item.depth + 1) * INDENT - _inset(item) - 2 * _GAP
        return self._measure(item.words, item.value, item.line.mark in _BOLD, width)


def _inset(item: LineItem) -> int:
    return 2 + (_ICON + _GAP) * item.is_inset


def _measure(
    fonts: tuple[QFont, QFont], words: str, value: str, bold: bool, width: int
) -> _Measures:
    metrics = QFontMetrics(fonts[bold])
    value_width = metrics.horizontalAdvance(value) + 1 if value else 0
    beside = width - value_width - 2 * _GAP * bool(value)
    # A long value would squeeze the text into a ribbon, so it goes underneath.
    is_under = value_width > width * 2 // 5 and metrics.horizontalAdvance(words) > beside
    text_width = max(40, width if is_under else beside)
    longest = max(words.split(), key=len, default="")
    wrapping = _ANYWHERE if metrics.horizontalAdvance(longest) > text_width else _BY_WORDS
    height, value_top = _height(metrics, words, text_width, wrapping), 0
    if is_under:
        value_width, value_top = 0, height
        height += _height(metrics, value, text_width, _BY_WORDS)
    height = max(height, _ICON) + 2 * _PADDING
    return _Measures(text_width, value_width, value_top, height, wrapping)


def _height(metrics: QFontMetrics, words: str, width: int, wrapping: int) -> int:
    if metrics.horizontalAdvance(words) <= width and "\n" not in words:
        return metrics.height()
    return metrics.boundingRect(QRect(0, 0, width, 10_000), wrapping, words).height()
