"""The debugger: stepping, breakpoints, trace files, and the panels that look inside."""

from typing import Final, Literal

from buffruntime.text import Text
from ui.debugger.actions import breakpoint_actions, file_actions, mock_actions
from ui.debugger.control import Debugger
from ui.debugger.step_actions import step_actions
from ui.features import Panel, Studio
lazy from ui.debugger.breakpoints import BreakpointsPanel
lazy from ui.debugger.inspector import InspectorPanel
lazy from ui.debugger.internals import (
    FlushPanel,
    IndicesPanel,
    PoolPanel,
    SnapshotsPanel,
    TimersPanel,
)
lazy from ui.debugger.why import WhyPanel

_DEBUG: Final[tuple[Literal["debug"]]] = ("debug",)


def install(studio: Studio) -> None:
    debugger = Debugger(studio)

    for panel in (
        Panel("why", Text("Why?"), lambda: WhyPanel(debugger), "right"),
        Panel("inspector", Text("Inspector"), lambda: InspectorPanel(debugger), "right"),
        Panel("flush", Text("Flush"), lambda: FlushPanel(debugger), "bottom", _DEBUG),
        Panel("breakpoints", Text("Breakpoints"), lambda: BreakpointsPanel(debugger), "bottom"),
        Panel("timers", Text("Timers"), lambda: TimersPanel(debugger), "left_top", _DEBUG),
        Panel("indices", Text("Indices"), lambda: IndicesPanel(debugger), "left_top", _DEBUG),
        Panel("pool", Text("Pool"), lambda: PoolPanel(debugger), "left_top", _DEBUG),
        Panel("snapshots", Text("Snapshots"), lambda: SnapshotsPanel(debugger), "bottom", _DEBUG),
    ):
        studio.add_panel(panel)
    studio.add_actions(
        *step_actions(debugger),
        *breakpoint_actions(debugger),
        *mock_actions(debugger),
        *file_actions(studio),
    )
