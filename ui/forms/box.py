"""A text box that looks like a line edit, and grows so that no formula is ever clipped."""

from math import ceil
from typing import Final

from PySide6.QtCore import QEvent, QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QToolButton

from ui.theme import colors

_MARGIN: Final = 4
_BUTTON: Final = 18
_HISTORY_KEYS: Final = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class Box(QTextEdit):
    """Positions are those of Python's strings, where Qt counts UTF-16 units."""

    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True, undoRedoEnabled=False)
        self.is_multiline = False
        self.is_faulty = False
        self.aside = ""
        """Muted text at the right, such as a formula's value."""
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self.setLineWrapColumnOrWidth(200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.viewport().setAutoFillBackground(False)
        self.document().setDocumentMargin(_MARGIN)
        self.button = QToolButton(self, autoRaise=True)
        self.button.setIconSize(QSize(14, 14))
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.hide()
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.toPlainText()

    @property
    def caret(self) -> int:
        units = self.textCursor().position()
        return len(self.text().encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore"))

    def span(self, start: int, end: int) -> QTextCursor:
        text, cursor = self.text(), QTextCursor(self.document())
        first, last = (len(text[: max(0, at)].encode("utf-16-le")) // 2 for at in (start, end))
        cursor.setPosition(first)
        cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def replace_text(self, text: str) -> None:
        """The caret stays where it was, or at the end if it was there."""
        if text != self.text():
            caret = len(text) if self.caret == len(self.text()) else self.caret
            self.setPlainText(text)
            self.setTextCursor(self.span(caret, caret))
            self._fit()

    def set_aside(self, text: str) -> None:
        if text != self.aside:
            self.aside = text
            self._fit()
            self.viewport().update()

    def show_button(self, visible: bool) -> None:
        if visible == self.button.isHidden():
            self.button.setVisible(visible)
            self._place()

    def mark(self, is_faulty: bool, spans: list[tuple[int, int]]) -> None:
        if not (is_faulty or self.is_faulty or spans or self.extraSelections()):
            return
        self.is_faulty = is_faulty
        marks = [QTextEdit.ExtraSelection() for _ in spans]
        for mark, (start, end) in zip(marks, spans, strict=True):
            wavy = QTextCharFormat()
            wavy.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            wavy.setUnderlineColor(colors().error)
            mark.cursor, mark.format = self.span(start, end), wavy
        self.setExtraSelections(marks)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(90, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(48, self.height())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and any(map(event.matches, _HISTORY_KEYS))
        ):
            event.ignore()  # there is one history: the document's
            return False
        return super().event(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        self.insertPlainText(text if self.is_multiline else " ".join(text.splitlines()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        tabbed = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if event.reason() in tabbed and not self.is_multiline:
            self.selectAll()
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if event.reason() not in away:
            self.setTextCursor(self.span(self.caret, self.caret))
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colors()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            resting = theme.accent if self.hasFocus() else theme.border
            painter.setPen(theme.error if self.is_faulty else resting)
            painter.setBrush(theme.window if self.isReadOnly() else theme.base)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            painter.setPen(theme.muted)
            room = QRectF(_MARGIN, 0, self._text_width - 2 * _MARGIN, self.height() - _MARGIN)
            elide = Qt.TextElideMode.ElideRight
            aside = self.fontMetrics().elidedText(self.aside, elide, int(room.width()))
            painter.drawText(
                room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, aside
            )
        super().paintEvent(event)

    @property
    def _text_width(self) -> int:
        return self.width() - (0 if self.button.isHidden() else _BUTTON - 2)

    def _place(self) -> None:
        height = self.fontMetrics().height() + 2 * _MARGIN - 2
        self.button.setGeometry(self.width() - _BUTTON - 1, 1, _BUTTON, height)
        self.setLineWrapColumnOrWidth(self._text_width)
        self._fit()

    def _fit(self) -> None:
        metrics, document = self.fontMetrics(), self.document()
        least = metrics.height() * (2 if self.is_multiline else 1) + 2 * _MARGIN
        height = max(ceil(document.size().height()), least)
        lines = document.lastBlock().layout()
        if self.aside and lines and lines.lineCount():
            used = lines.lineAt(lines.lineCount() - 1).naturalTextWidth()
            if used + metrics.horizontalAdvance(self.aside) + 4 * _MARGIN > self._text_width:
                height += metrics.height()
        self.setFixedHeight(height)
