"""The event stream: every record in words, as a tree by operation."""

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
lazy from ui.events.panel import EventsPanel


def install(studio: Studio) -> None:
    def find() -> None:
        studio.show_panel("events").setFocus()

    studio.add_panel(Panel("events", Text("Events"), lambda: EventsPanel(studio), "bottom"))
    tip = Text("Show only the events that have some words in them")
    studio.add_actions(
        Action(
            "events.find",
            "Debug",
            Text("Search events"),
            tip,
            find,
            "Ctrl+Shift+F",
            "text-search",
            "why",
        )
    )
