"""Small widgets that several panels share."""

from ui.widgets.controls import action_button, muted_label, search_field, titled_button, tool_button
from ui.widgets.empty import EmptyState
from ui.widgets.refreshing import Refresher

__all__ = [
    "EmptyState",
    "Refresher",
    "action_button",
    "muted_label",
    "search_field",
    "titled_button",
    "tool_button",
]
