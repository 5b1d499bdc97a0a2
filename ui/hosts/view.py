"""A scrolling column of cards. Only those in view are worked out."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from app.cards import Line, card_of, details_of, selection_of
from app.playback import Playback
from app.session import Selection
from ui.hosts.painting import Placed, paint, place
from ui.library.model import BUFF_MIME
from ui.text import plain_tooltip, shown
from ui.theme import figures_font

_GAP = 4
_GUESSED_HEIGHT = 48


class CardView(QAbstractScrollArea):
    buff_dropped = Signal(str, str)
    """The host and the buff."""
    menu_wanted = Signal(str, object, QPoint)
    """The host, the `Line` or None, and where on the screen."""

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback, self._session = playback, playback.session
        self.only_changed_stats = False
        self._keys: list[str] = []
        self._heights: list[int] = []
        """Of each card when it was last in view."""
        self._tops = [_GAP]
        self._placed: list[Placed] = []
        self._drop_target: str | None = None
        font = figures_font()
        font.setPointSizeF(font.pointSizeF() * 0.95)
        self.setFont(font)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setAcceptDrops(True)
        self.verticalScrollBar().setSingleStep(20)

    def set_hosts(self, keys: list[str]) -> None:
        if keys != self._keys:
            known = dict(zip(self._keys, self._heights, strict=True))
            self._keys, self._heights = keys, [known.get(key, _GUESSED_HEIGHT) for key in keys]
            self._measure()

    def refresh(self) -> None:
        scroll, height = self.verticalScrollBar().value(), self.viewport().height()
        at = max(0, bisect_right(self._tops, scroll) - 1)
        top, resized, self._placed = self._tops[at] - scroll, False, []
        while at < len(self._keys) and top < height:
            placed = self._place(at, top)
            self._placed.append(placed)
            resized |= placed.frame.height() != self._heights[at]
            self._heights[at] = placed.frame.height()
            at, top = at + 1, top + placed.frame.height() + _GAP
        if resized:
            self._measure()
        self.viewport().update()

    def reveal(self, key: str) -> Placed | None:
        """Scrolls to that host's card unless its title is in view."""
        bar = self.verticalScrollBar()
        while key in self._keys:  # cards that come into view may push it out again
            top, before = self._tops[self._keys.index(key)], bar.value()
            if not before <= top <= before + self.viewport().height() - 20:
                bar.setValue(top - _GAP)
            if bar.value() == before:
                break
        return next((each for each in self._placed if each.card.key == key), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self.viewport())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for each in self._placed:
            paint(painter, each, self._session.selection, each.card.key == self._drop_target)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        self.refresh()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        placed, line = self._at(point)
        if placed and event.button() == Qt.MouseButton.LeftButton:
            key = placed.card.key
            if placed.menu_button.contains(point):
                self.menu_wanted.emit(key, None, event.globalPosition().toPoint())
            else:
                self._session.select_in_run(selection_of(self._session, key, line))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            placed, line = self._at(event.pos())
            if placed:
                self.menu_wanted.emit(placed.card.key, line, event.globalPos())
        elif placed := self.reveal(self._session.selection.host or ""):
            corner = self.viewport().mapToGlobal(placed.menu_button.bottomLeft())
            self.menu_wanted.emit(placed.card.key, None, corner)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if by is None or not self._keys:
            super().keyPressEvent(event)
            return
        host = self._session.selection.host
        at = self._keys.index(host) + by if host in self._keys else 0
        self._session.select_in_run(
            Selection(host=self._keys[min(max(at, 0), len(self._keys) - 1)])
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().viewportEvent(event)
        placed, line = self._at(event.pos())
        details = details_of(self._session, placed.card.key, line) if placed and line else []
        text = "\n".join(each if isinstance(each, str) else shown(each) for each in details)
        QToolTip.showText(event.globalPos(), plain_tooltip(text), self)
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(BUFF_MIME) and self._session.can_act)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._aim_at(self._host_under(event))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(self._drop_target is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._aim_at(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._aim_at(None)
        if host := self._host_under(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.setFocus()  # so that Space plays, rather than types
            self.buff_dropped.emit(host, event.mimeData().data(BUFF_MIME).toStdString())

    def _host_under(self, event: QDropEvent) -> str | None:
        placed, _ = self._at(event.position().toPoint())
        return placed.card.key if placed and placed.card.status != "absent" else None

    def _aim_at(self, host: str | None) -> None:
        self._drop_target = host
        self.viewport().update()

    def _at(self, point: QPoint) -> tuple[Placed | None, Line | None]:
        placed = next((each for each in self._placed if each.frame.contains(point)), None)
        cells = placed.cells if placed else []
        return placed, next((line for area, line in cells if area.contains(point)), None)

    def _place(self, at: int, top: int) -> Placed:
        card = card_of(self._session, self._keys[at])
        if self.only_changed_stats:
            card.lines[:] = [line for line in card.lines if line.kind != "stat" or line.note]
        # While playing, cards only grow: otherwise those below would jump about.
        least = self._heights[at] if self._playback.playing else 0
        row = self.fontMetrics().height() + 2
        return place(card, top, self.viewport().width(), row, least)

    def _measure(self) -> None:
        self._tops = list(accumulate((each + _GAP for each in self._heights), initial=_GAP))
        bar = self.verticalScrollBar()
        bar.setPageStep(self.viewport().height())
        bar.setRange(0, max(0, self._tops[-1] - self.viewport().height()))
