"""The features that make up the studio. Their order is that of menu entries and of tabs."""

FIRST = ["ui.window.undoing", "ui.window.transport", "ui.window.status", "ui.window.keys"]
LAST = ["ui.window.standard", "ui.translations"]
FEATURES = [
    *FIRST,
    "ui.files",
    "ui.pipeline",
    "ui.library",
    "ui.hosts",
    "ui.editor",
    "ui.timeline",
    "ui.table",
    "ui.strategies",
    "ui.matrix",
    "ui.events",
    "ui.problems",
    "ui.comparison",
    "ui.scenarios",
    "ui.debugger",
    "ui.link",
    "ui.balance",
    "ui.audit",
    "ui.palette",
    *LAST,
]
IN_FRONT_WHEN_DEBUGGING = ("timers", "inspector")
"""Panels that the Debug layout puts first in their area."""
