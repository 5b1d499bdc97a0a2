"""Rows and columns of widgets, spaced alike everywhere."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def bar(*widgets: QWidget, stretch: QWidget | None = None, spacing: int = 4) -> QWidget:
    """A row of controls, in which `stretch` takes the spare width."""
    holder = QWidget()
    layout = QHBoxLayout(holder)
    layout.setContentsMargins(6, 3, 6, 3)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget, widget is stretch)
    if stretch is None:
        layout.addStretch()
    return holder


def stack(owner: QWidget, *widgets: QWidget, stretch: Sequence[QWidget] = ()) -> QWidget:
    """Lays them out from top to bottom in `owner`, with no gaps."""
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget, widget in stretch)
    return owner


def column(widget: QWidget | None = None, spacing: int = 4) -> QVBoxLayout:
    layout = QVBoxLayout(widget) if widget else QVBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def line(widget: QWidget | None = None, spacing: int = 4) -> QHBoxLayout:
    layout = QHBoxLayout(widget) if widget else QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout
