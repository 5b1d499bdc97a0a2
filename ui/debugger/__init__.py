"""The debugger: stepping, breakpoints, trace files, and the panels that look inside."""

from functools import partial
from typing import Final, Literal

from buffruntime.text import Text
from ui.debugger.actions import breakpoint_actions, file_actions, mock_actions
from ui.debugger.control import Debugger
from ui.debugger.lazy import later
from ui.debugger.step_actions import step_actions
from ui.features import Panel, Studio

_DEBUG: Final[tuple[Literal["debug"]]] = ("debug",)


def install(studio: Studio) -> None:
    debugger = Debugger(studio)

    lazily = partial(later, argument=debugger)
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
    studio.add_actions(
        *step_actions(debugger),
        *breakpoint_actions(debugger),
        *mock_actions(debugger),
        *file_actions(studio),
    )
