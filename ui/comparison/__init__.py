"""Pins a run, and lists how the present one differs from it."""

from buffruntime.text import Text
from ui.actions import Action
from ui.comparison.pin import Pin
from ui.features import Panel, Studio
lazy from ui.comparison.panel import ComparePanel


def install(studio: Studio) -> None:
    pin = Pin(studio)
    studio.add_panel(Panel("compare", Text("Compare"), lambda: ComparePanel(studio, pin), "bottom"))
    studio.add_actions(
        Action(
            "compare.pin",
            "Simulation",
            Text("Pin this run"),
            Text("Keep this run as a ghost on the timeline, and list what your edits change"),
            pin.take,
            "Ctrl+K",
            "pin-outline",
            "compare",
            toolbar=True,
        ),
        Action(
            "compare.unpin",
            "Simulation",
            Text("Unpin"),
            Text("Forget the pinned run"),
            pin.drop,
            "Ctrl+Shift+K",
            "pin-off-outline",
            "compare",
            enabled=lambda: pin.run is not None,
        ),
    )
