"""The features that make up the studio. Their order is that of menu entries and of tabs."""

FEATURES = [
    "ui.window.standard",
]
