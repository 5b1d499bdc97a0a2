"""How an entry looks in any list, and the way to it."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QDockWidget

from app.document import Address, Document
from buffruntime.model import walking
from ui.features import Studio
from ui.theme import icon, series_color

SECTION_ICONS: Final = {
    "buffs": "circle-outline",
    "mutex": "sword-cross",
    "strategies": "layers-outline",
    "skills": "flash-outline",
    "attributes": "chart-bar",
    "formulas": "function-variant",
    "hosts": "account-outline",
    "scenarios": "movie-open-outline",
}
SEVERITY_ICONS: Final = {"error": "close-circle", "warning": "alert"}


def entry_icon(document: Document, address: Address) -> QIcon:
    name = document.get(address, ("id",))
    buff = document.project.buffs.get(str(name)) if address.section == "buffs" else None
    if buff is None:
        return icon(SECTION_ICONS[address.section], "muted")
    return _dot(series_color(buff.id, buff.color).name())


def go_to(studio: Studio, address: Address, field: walking.Path = ()) -> None:
    """Selects the entry, and brings that field of its form into view."""
    if studio.window.findChild(QDockWidget, "editor"):
        studio.show_panel("editor")
    studio.session.select_entry(address, field)


@lru_cache(512)
def _dot(color: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(color))
        painter.drawEllipse(9, 9, 30, 30)
    dot = QIcon(pixmap)
    dot.addPixmap(pixmap, QIcon.Mode.Selected)  # or the style would tint it
    return dot
