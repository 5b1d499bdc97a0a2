"""Controls for the bars above tables."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import QSizePolicy, QToolButton
from superqt import QElidingLabel

from ui.text import plain_menu_text, plain_tooltip
from ui.widgets import tool_button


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


def action_button(action: QAction, titled: bool = True) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    if titled:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def titled_button(
    icon_name: str, title: str, tip: str, run: Callable[[], object] | None = None
) -> QToolButton:
    button = tool_button(icon_name, tip, run)
    button.setText(plain_menu_text(title))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def claims_key(event: QEvent, keys: dict[str, Callable[[], object]]) -> bool:
    """For a widget's `event`: runs its own keys, ahead of any shortcut of the window's."""
    if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
        return False
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    run = keys.get(QKeySequence(modifiers.value | event.key()).toString())
    if run is None:
        return False
    event.accept()
    if event.type() == QEvent.Type.KeyPress:
        run()
    return True
