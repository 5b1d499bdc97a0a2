"""Attaching the window to a running game."""

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio
lazy from ui.link.controls import ask_and_attach


def install(studio: Studio) -> None:
    studio.add_actions(
        Action(
            "link.attach",
            "Simulation",
            Text("Attach to a game…"),
            Text("Watch and steer a running game that has opened a link."),
            lambda: ask_and_attach(studio),
            icon="lan-connect",
            group="link",
        )
    )
