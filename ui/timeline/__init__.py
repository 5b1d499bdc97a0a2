"""The Timeline panel. `strip.TraceStrip` is a small timeline for other panels to show."""

from PySide6.QtCore import QObject

from buffruntime.text import Text
from buffruntime.trace import Trace
from ui.actions import Action
from ui.features import Panel, Studio
lazy from ui.timeline.director import Director
lazy from ui.timeline.panel import TimelinePanel

__all__ = ["install", "set_ghost"]


class _Feature(QObject):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self.studio = studio
        self.panel: TimelinePanel | None = None
        self.ghost: Trace | None = None

    def build(self) -> TimelinePanel:
        self.panel = TimelinePanel(self.studio)
        self.panel.set_ghost(self.ghost)
        return self.panel

    def raised(self) -> Director:
        self.studio.show_panel("timeline")
        assert self.panel is not None
        return self.panel.director


def set_ghost(studio: Studio, trace: Trace | None) -> None:
    """Draws an earlier run behind the present one, without raising the panel."""
    if feature := studio.window.findChild(_Feature):
        feature.ghost = trace
        if feature.panel:
            feature.panel.set_ghost(trace)


def install(studio: Studio) -> None:
    feature = _Feature(studio)
    studio.add_panel(Panel("timeline", Text("Timeline"), feature.build, "centre"))
    studio.add_actions(
        Action(
            "timeline.fit",
            "View",
            Text("Fit timeline"),
            Text("Show the whole run"),
            lambda: feature.raised().fit(),
            "F",
            "arrow-expand-horizontal",
            "timeline",
        ),
        Action(
            "timeline.zoom_in",
            "View",
            Text("Zoom in"),
            Text("Show less time, around the playhead"),
            lambda: feature.raised().zoom(2),
            "Ctrl+=",
            "magnify-plus-outline",
            "timeline",
        ),
        Action(
            "timeline.zoom_out",
            "View",
            Text("Zoom out"),
            Text("Show more time, around the playhead"),
            lambda: feature.raised().zoom(0.5),
            "Ctrl+-",
            "magnify-minus-outline",
            "timeline",
        ),
        Action(
            "timeline.follow",
            "View",
            Text("Follow playhead"),
            Text("Keep the playhead in view during playback"),
            lambda: feature.raised().toggle_following(),
            "Shift+F",
            "arrow-right-bold-box-outline",
            "timeline",
            checked=lambda: feature.panel is None or feature.panel.director.following,
        ),
        Action(
            "timeline.collapse",
            "View",
            Text("Collapse or expand all hosts"),
            Text("Show each host on one line, or all their rows again"),
            lambda: feature.raised().toggle_all_hosts(),
            icon="unfold-less-horizontal",
            group="timeline",
        ),
        Action(
            "timeline.measure",
            "View",
            Text("Measure time in view"),
            Text("Show uptime, mean stacks and damage. Hold Shift and drag for any other stretch"),
            lambda: feature.raised().toggle_measuring(),
            "Shift+M",
            "ruler",
            "timeline",
            checked=lambda: bool(feature.panel and feature.panel.director.scene.stretch),
        ),
    )
