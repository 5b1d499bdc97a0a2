"""What a person would read in a widget, after Qt has taken markup and mnemonics out."""

import re
from contextlib import suppress

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QAction, QHelpEvent, QTextDocumentFragment
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTabBar,
    QTextEdit,
    QToolTip,
    QWidget,
)

_Role = Qt.ItemDataRole
_HOVER_STEP = QPoint(60, 14)


def readable(root):
    """The text of all that is in view, of its menus and of its tooltips."""
    texts = set()
    for widget in (root, *root.findChildren(QWidget)):
        if widget.isVisible():
            texts.update(_texts_of(widget))
    for action in root.findChildren(QAction):
        texts.add(_without_mnemonic(action.text()))
    return texts - {""}


def hovered(root):
    """The tooltips that widgets work out from where the pointer is."""
    texts = set()
    for widget in root.findChildren(QWidget):
        is_surface = widget.hasMouseTracking() or not widget.findChild(QWidget)
        if widget.isVisible() and not widget.toolTip() and is_surface:
            for y in range(4, min(widget.height(), 300), _HOVER_STEP.y()):
                for x in range(12, widget.width(), _HOVER_STEP.x()):
                    at = QPoint(x, y)
                    event = QHelpEvent(QEvent.Type.ToolTip, at, widget.mapToGlobal(at))
                    QApplication.sendEvent(widget, event)
                    texts.add(_guessed(QToolTip.text()))
    QToolTip.hideText()
    return texts - {""}


def _texts_of(widget):
    yield _guessed(widget.toolTip())
    match widget:
        case QLabel():
            plain = widget.textFormat() == Qt.TextFormat.PlainText
            text = widget.text() if plain else _guessed(widget.text())
            yield _without_mnemonic(text) if widget.buddy() else text
        case QAbstractButton():
            yield _without_mnemonic(widget.text())
        case QLineEdit():
            yield from (widget.text(), widget.placeholderText())
        case QTextEdit():
            yield from (widget.toPlainText(), widget.placeholderText())
        case QTabBar():
            yield from (_without_mnemonic(widget.tabText(n)) for n in range(widget.count()))
        case QComboBox():
            yield from _cells(widget.model(), QModelIndex())
        case QHeaderView():
            for section in range(widget.count()):
                yield from _roles(widget.model().headerData, section, widget.orientation())
        case QAbstractItemView() if widget.model():
            yield from _cells(widget.model(), QModelIndex())


def _cells(model, parent):
    for row in range(min(model.rowCount(parent), 80)):
        column = 0
        while model.hasIndex(row, column, parent):
            yield from _roles(model.data, model.index(row, column, parent))
            column += 1
        with suppress(TypeError):  # a list or a table, whose rows have no children
            if model.hasChildren(first := model.index(row, 0, parent)):
                yield from _cells(model, first)


def _roles(read, *place):
    yield str(read(*place, _Role.DisplayRole) or "")
    yield _guessed(read(*place, _Role.ToolTipRole) or "")


def _guessed(text):
    return (
        QTextDocumentFragment.fromHtml(text).toPlainText() if GuiQt.mightBeRichText(text) else text
    )


def _without_mnemonic(text):
    return re.sub(r"\(&\w\)|&(.)", r"\1", text)
