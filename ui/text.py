"""Text on its way to the screen: translated, and never taken for markup."""

from html import escape

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLabel

from buffruntime.text import Text

CONTEXT = "Buff Studio"


def translate(source: str) -> str:
    """For English that is not written at the call, such as a model's labels."""
    return QCoreApplication.translate(CONTEXT, source)


def tr(template: str, /, **values: object) -> str:
    """The template must be a literal, so that it can be collected for translation."""
    return shown(Text(template, **values))


def shown(text: Text) -> str:
    return text.render(translate)


def plain_label(text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    return label


def plain_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so make it markup that says just this."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>" if text else ""


def plain_menu_text(text: str) -> str:
    """For menus, buttons and tabs, where & marks a shortcut letter."""
    return text.replace("&", "&&")
