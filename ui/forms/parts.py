"""The small pieces that a form is trimmed with."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QToolButton

from buffruntime import Problem
from ui.text import shown
from ui.theme import colors, icon
from ui.widgets import tool_button


class Note(QLabel):
    """What is wrong with a field. It takes no room while nothing is."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._is_error = True
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWordWrap(True)
        self.hide()

    def say(self, messages: list[str], is_error: bool = True) -> None:
        if messages:
            self._is_error = is_error
            self.setText("\n".join(f"{'✕' if is_error else '⚠'} {each}" for each in messages))
            self._tint()
        self.setVisible(bool(messages))

    def report(self, problems: list[Problem]) -> None:
        is_error = any(each.severity == "error" for each in problems)
        self.say([shown(each.message) for each in problems], is_error)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._tint()
        super().changeEvent(event)

    def _tint(self) -> None:
        color = colors().error if self._is_error else colors().warning
        if self.palette().windowText().color() != color:
            palette = QPalette()
            palette.setColor(QPalette.ColorRole.WindowText, color)
            self.setPalette(palette)


class Heading(QLabel):
    """A bold title with a rule that runs to the edge."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        font = QFont()
        font.setWeight(QFont.Weight.DemiBold)
        self.setFont(font)
        self.setContentsMargins(0, 6, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(colors().border)
            start, middle = self.fontMetrics().horizontalAdvance(self.text()), self.contentsRect()
            painter.drawLine(
                start + 8, middle.center().y() + 1, self.width(), middle.center().y() + 1
            )


class Link(QAbstractButton):
    """A quiet button of an icon and words, which are cut short rather than widen the form."""

    def __init__(self, icon_name: str, role: str) -> None:
        super().__init__()
        self.icon_name, self._role, self.words = icon_name, role, ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_words(self, words: str) -> None:
        self.words = words
        self.setAccessibleName(words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self.icon_name, self._role).paint(painter, 0, 0, 14, self.height())
            font = self.font()
            font.setUnderline(self.hasFocus() or self.underMouse())
            painter.setFont(font)
            painter.setPen(getattr(colors(), self._role))
            room = self.rect().adjusted(17, 0, 0, 0)
            words = self.fontMetrics().elidedText(
                self.words, Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.update()
        return super().event(event)


def small_button(icon_name: str, tip: str) -> QToolButton:
    button = tool_button(icon_name, tip)
    button.setIcon(icon(icon_name, "muted"))
    button.setFixedSize(18, button.fontMetrics().height() + 8)
    return button
