"""The features that make up the studio. Their order is that of menu entries and of tabs."""

FIRST = ["ui.window.undoing", "ui.window.transport", "ui.window.status", "ui.window.keys"]
LAST = ["ui.window.standard"]
FEATURES = [
    *FIRST,
    "ui.files",
    "ui.library",
    "ui.editor",
    "ui.timeline",
    "ui.events",
    "ui.pipeline",
    "ui.hosts",
    "ui.debugger",
    "ui.problems",
    "ui.palette",
    "ui.balance",
    "ui.audit",
    *LAST,
]
