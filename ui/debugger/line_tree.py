"""A tree of `Line`s, each of which leads to its form field, its record or its instance."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QMenu, QToolTip, QTreeWidget, QTreeWidgetItem

from app.debugging.lines import Line
from buffruntime.model.walking import place_text
from ui.debugger.control import Debugger
from ui.debugger.line_painter import INDENT, MARKS, LineItem, LinePainter, Link
from ui.text import plain_tooltip, tr
from ui.theme import icon
from ui.widgets.listing import Index


class LineTree(QTreeWidget):
    def __init__(self, debugger: Debugger) -> None:
        super().__init__()
        self._debugger = debugger
        self._painter = LinePainter(self)
        self._opened: dict[tuple[str, ...], bool] = {}
        """What the user has unfolded or folded."""
        self._is_filling = False
        self.setItemDelegate(self._painter)
        self.setHeaderHidden(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setIndentation(INDENT)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.itemExpanded.connect(self._on_toggled)
        self.itemCollapsed.connect(self._on_toggled)
        self.itemDoubleClicked.connect(self._open)

    def show_lines(self, lines: list[Line], from_top: bool = False) -> None:
        scrolled, current = self.verticalScrollBar().value(), self.currentItem()
        key = current.key if isinstance(current, LineItem) and not from_top else None
        self.clear()
        self._fill(None, lines)
        if key and (same := next((each for each in self.lines() if each.key == key), None)):
            self.setCurrentItem(same)
        if scrolled:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(0 if from_top else scrolled)

    def scroll_to_cursor(self) -> None:
        if at_cursor := next((each for each in self.lines() if each.line.mark == "current"), None):
            self.scrollToItem(at_cursor)

    def lines(self, above: QTreeWidgetItem | None = None) -> Iterator[LineItem]:
        """Those that are not folded away, from the top down."""
        above = above or self.invisibleRootItem()
        for position in range(above.childCount()):
            if isinstance(item := above.child(position), LineItem):
                yield item
                if item.isExpanded():
                    yield from self.lines(item)

    def as_text(self) -> str:
        return "\n".join(
            f"{'  ' * each.depth}{each.words}\t{each.value}".rstrip() for each in self.lines()
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item, link = self._at(event.position().toPoint())
        super().mouseReleaseEvent(event)
        if item is not None and link is not None and event.button() == Qt.MouseButton.LeftButton:
            self._follow(item.line, link)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentItem())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        item, menu, debugger = self._at(event.pos())[0], QMenu(self), self._debugger
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if item is not None:
            place, seq, runtime_id = item.line.place, item.line.seq, item.line.runtime_id
            if place is not None:
                menu.addAction(
                    icon("pencil-outline"), tr("Show the field"), lambda: debugger.show_field(place)
                )
            if seq is not None:
                menu.addAction(
                    icon("map-marker-outline"),
                    tr("Move the playhead here"),
                    lambda: debugger.show_record(seq),
                )
                menu.addAction(
                    icon("help-circle-outline"), tr("Why?"), lambda: debugger.ask_why(seq)
                )
            if runtime_id is not None:
                menu.addAction(icon("magnify"), tr("Inspect"), lambda: debugger.inspect(runtime_id))
            menu.addSeparator()
        menu.addAction(icon("content-copy"), tr("Copy all as text"), self._copy)
        menu.popup(event.globalPos())

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        """The arrow stands by the first line of a text that wraps."""
        first_line = QRect(rect)
        first_line.setHeight(min(rect.height(), self._painter.line_height))
        super().drawBranches(painter, first_line, index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        item, link = self._at(event.pos())
        tip = ""
        if link == "record":
            tip = tr("Move the playhead here")
        elif item is not None and item.line.place is not None:
            tip = tr("Double-click to show {place}", place=place_text(*item.line.place))
        QToolTip.showText(event.globalPos(), plain_tooltip(tip), self)
        return True

    def _at(self, point: QPoint) -> tuple[LineItem | None, Link | None]:
        item = self.itemAt(point)
        if not isinstance(item, LineItem):
            return None, None
        boxes = self._painter.link_boxes(item, self.visualItemRect(item))
        return item, next((link for link, box in boxes.items() if box.contains(point)), None)

    def _open(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, LineItem) and item.links:
            self._follow(item.line, item.links[-1])
        elif item is not None:
            item.setExpanded(not item.isExpanded())

    def _follow(self, line: Line, link: Link) -> None:
        if link == "field" and line.place is not None:
            self._debugger.show_field(line.place)
        elif line.seq is not None:
            self._debugger.show_record(line.seq)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.as_text())

    def _fill(self, above: LineItem | None, lines: list[Line]) -> None:
        """Folded lines get their items when they are first unfolded."""
        marked = any(line.mark in MARKS for line in lines)
        items = [LineItem(line, above, marked) for line in lines]
        (above or self.invisibleRootItem()).addChildren(items)
        for item in (each for each in items if each.line.parts):
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            if self._opened.get(item.key, not item.line.folded):
                self._fill(item, item.line.parts)
                was_filling, self._is_filling = self._is_filling, True
                item.setExpanded(True)
                self._is_filling = was_filling

    def _on_toggled(self, item: LineItem) -> None:
        if not self._is_filling:
            self._opened[item.key] = item.isExpanded()
            if item.isExpanded() and not item.childCount():
                self._fill(item, item.line.parts)
