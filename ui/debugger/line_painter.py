"""Draws a `Line`: its mark, its wrapped text, its value, and the buttons that lead on from it."""

from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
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
_WRAPPED: Final = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class LineItem(QTreeWidgetItem):
    def __init__(self, line: Line, above: "LineItem | None", among_marked: bool) -> None:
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


class _Layout(NamedTuple):
    text: QRect
    value: QRect
    font: QFont
    wrapping: int


class LinePainter(QStyledItemDelegate):
    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree
        self._plain, self._bold = figures_font(), figures_font()
        self._bold.setWeight(QFont.Weight.DemiBold)

    def link_boxes(self, item: LineItem, row: QRect) -> dict[Link, QRect]:
        """They cover the end of the text, and only on the row under the pointer."""
        right = self._layout(item, row).value.left() - _GAP
        size = _ICON + 2 * _PADDING
        links = enumerate(reversed(item.links), 1)
        return {link: QRect(right - at * size, row.top(), size, size) for at, link in links}

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        item = self._item(index)
        width = self._tree.viewport().width() - (item.depth + 1) * self._tree.indentation()
        layout = self._layout(item, QRect(0, 0, width, 10_000))
        text = QFontMetrics(layout.font).boundingRect(layout.text, layout.wrapping, item.words)
        return QSize(1, max(text.height(), _ICON) + 2 * _PADDING)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        item, row, chosen = self._item(index), option.rect, colors()
        mark, layout = item.line.mark, self._layout(item, row)
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        ground = (
            chosen.selection
            if is_selected
            else chosen.alternate
            if mark == "heading"
            else chosen.base
        )
        painter.save()
        painter.fillRect(row, ground)
        if mark in MARKS:
            icon(*MARKS[mark]).paint(
                painter, QRect(row.left() + 1, row.top() + _PADDING, _ICON, _ICON)
            )
        painter.setFont(layout.font)
        painter.setPen(chosen.muted if mark in ("note", "skipped") else chosen.text)
        painter.drawText(layout.text, layout.wrapping, item.words)
        if mark == "failed":
            painter.setPen(chosen.error)
        value = painter.fontMetrics().elidedText(
            item.value, Qt.TextElideMode.ElideRight, layout.value.width()
        )
        painter.drawText(
            layout.value, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop, value
        )
        if option.state & QStyle.StateFlag.State_MouseOver:
            for link, box in self.link_boxes(item, row).items():
                painter.fillRect(box, ground)
                icon(_LINK_ICONS[link], "accent").paint(
                    painter, box.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
                )
        painter.restore()

    def _item(self, index: QModelIndex | QPersistentModelIndex) -> LineItem:
        item = self._tree.itemFromIndex(index)
        assert isinstance(item, LineItem)
        return item

    def _layout(self, item: LineItem, row: QRect) -> _Layout:
        font = self._bold if item.line.mark in ("heading", "result") else self._plain
        metrics = QFontMetrics(font)
        inside = row.adjusted(2 + (_ICON + _GAP) * item.is_inset, _PADDING, -2 * _GAP, 0)
        width = (
            min(metrics.horizontalAdvance(item.value) + 1, inside.width() * 3 // 5)
            if item.value
            else 0
        )
        value = QRect(inside.right() - width + 1, inside.top(), width, inside.height())
        text = inside.adjusted(0, 0, -width - 2 * _GAP * bool(width), 0)
        text.setWidth(max(text.width(), 40))
        longest = max(item.words.split() or [""], key=len)
        fits = metrics.horizontalAdvance(longest) <= text.width()
        return _Layout(text, value, font, int(_WRAPPED if fits else Qt.TextFlag.TextWrapAnywhere))
