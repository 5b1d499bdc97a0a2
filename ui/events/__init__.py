"""The event stream: every record in words, as a tree by operation."""

from PySide6.QtWidgets import QWidget

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio


def install(studio: Studio) -> None:
    def build() -> QWidget:
        from ui.events.panel import EventsPanel

        return EventsPanel(studio)

    def find() -> None:
        studio.show_panel("events").setFocus()

    studio.add_panel(Panel("events", Text("Events"), build, "bottom"))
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
