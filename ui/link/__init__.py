"""Attaching the window to a running game."""

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio


def install(studio: Studio) -> None:
    async def ask_and_attach() -> None:
        from ui.link import controls

        await controls.ask_and_attach(studio)

    studio.add_actions(
        Action(
            "link.attach",
            "Simulation",
            Text("Attach to a game…"),
            Text("Watch and steer a running game that has opened a link."),
            ask_and_attach,
            icon="lan-connect",
            group="link",
        )
    )
