"""Strategies side by side on the same applications, above the rules of one."""

from buffruntime.text import Text
from ui.features import Panel, Studio
lazy from ui.strategies.panel import StrategiesPanel


def install(studio: Studio) -> None:
    studio.add_panel(
        Panel("strategies", Text("Strategies"), lambda: StrategiesPanel(studio), "centre")
    )
