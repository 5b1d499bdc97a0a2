"""Stock controls, set up alike everywhere."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QLabel, QLineEdit, QToolButton

from ui.text import plain_label, plain_menu_text, plain_tooltip
from ui.theme import icon


def muted_label(text: str = "") -> QLabel:
    label = plain_label(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def tool_button(icon_name: str, tip: str, run: Callable[[], object] | None = None) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIcon(icon(icon_name))
    button.setToolTip(plain_tooltip(tip))
    button.setAccessibleName(tip)
    if run:
        button.clicked.connect(lambda: run())
    return button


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


def search_field(placeholder: str) -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder, clearButtonEnabled=True)
    field.setAccessibleName(placeholder)
    field.addAction(icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
    return field
