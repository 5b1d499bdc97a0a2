"""A line of text for a bar, which never widens its panel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy
from superqt import QElidingLabel

from ui.text import plain_tooltip


class Status(QElidingLabel):
    """One line that takes whatever width is left, with all of it in its tooltip."""

    def __init__(self, muted: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def say(self, text: str) -> None:
        self.setText(text)
        self.setToolTip(plain_tooltip(text))
