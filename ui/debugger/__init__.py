"""The debugger: stepping, breakpoints, trace files, and the panels that look inside."""

from collections.abc import Callable
from importlib import import_module
from typing import Final, Literal

from PySide6.QtWidgets import QWidget

from buffruntime.text import Text
from ui.debugger.actions import debug_actions, file_actions
from ui.debugger.control import Debugger
from ui.features import Panel, Studio

_DEBUG: Final[tuple[Literal["debug"]]] = ("debug",)


def install(studio: Studio) -> None:
    debugger = Debugger(studio)

    def lazily(module: str, name: str) -> Callable[[], QWidget]:
        return lambda: getattr(import_module(f"{__name__}.{module}"), name)(debugger)

    for panel in (
        Panel("why", Text("Why?"), lazily("why", "WhyPanel"), "right"),
        Panel("inspector", Text("Inspector"), lazily("inspector", "InspectorPanel"), "right"),
        Panel("flush", Text("Flush"), lazily("internals", "FlushPanel"), "bottom", _DEBUG),
        Panel(
            "breakpoints", Text("Breakpoints"), lazily("breakpoints", "BreakpointsPanel"), "bottom"
        ),
        Panel("timers", Text("Timers"), lazily("internals", "TimersPanel"), "left_top", _DEBUG),
        Panel("indices", Text("Indices"), lazily("internals", "IndicesPanel"), "left_top", _DEBUG),
        Panel("pool", Text("Pool"), lazily("internals", "PoolPanel"), "left_top", _DEBUG),
        Panel(
            "snapshots", Text("Snapshots"), lazily("internals", "SnapshotsPanel"), "bottom", _DEBUG
        ),
    ):
        studio.add_panel(panel)
    studio.add_actions(*debug_actions(debugger), *file_actions(studio))
