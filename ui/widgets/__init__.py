"""Small widgets that several panels share."""

from ui.widgets.controls import muted_label, search_field, tool_button
from ui.widgets.empty import EmptyState
from ui.widgets.refreshing import Refresher

__all__ = ["EmptyState", "Refresher", "muted_label", "search_field", "tool_button"]
