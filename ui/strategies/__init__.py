"""Strategies side by side on the same applications, above the rules of one."""

from PySide6.QtWidgets import QWidget

from buffruntime.text import Text
from ui.features import Panel, Studio


def install(studio: Studio) -> None:
    def build() -> QWidget:
        from ui.strategies.panel import StrategiesPanel

        return StrategiesPanel(studio)

    studio.add_panel(Panel("strategies", Text("Strategies"), build, "centre"))
