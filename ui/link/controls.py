"""The bar and the actions of a live link. They appear with the first attachment."""

import asyncio
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QToolBar

from app.link.attachment import Attachment
from app.playback import SPEEDS
from buffruntime.link import Address, LinkError
from buffruntime.text import Text, number_text
from ui import dialogs
from ui.actions import Action
from ui.features import Studio
from ui.link import exchanges
from ui.text import plain_label, plain_tooltip, shown, tr


async def ask_and_attach(studio: Studio) -> None:
    copied = QApplication.clipboard().text().strip()
    text: str | None = copied if copied.startswith("buff://") else ""
    label = tr("The address that the game printed:")
    while text := await dialogs.ask_text(studio.window, tr("Attach to a game"), label, text or ""):
        try:
            attach(studio, Address.parse(text))
        except LinkError as error:
            label = shown(error.text)
        else:
            return


def attach(studio: Studio, address: Address) -> None:
    bar = studio.window.findChild(LinkBar) or LinkBar(studio)
    studio.spawn(bar.watch(address))


class LinkBar(QToolBar):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Live link"), studio.window, movable=False)
        self.setObjectName("link")
        self.setIconSize(QSize(18, 18))
        self._studio = studio
        self._attachment: Attachment | None = None
        self._watching: asyncio.Task[object] | None = None
        self._status = plain_label()
        self._status.setContentsMargins(6, 0, 12, 0)
        self._speed = QComboBox()
        self._speed.addItems([f"{number_text(speed)}×" for speed in SPEEDS])
        self._speed.setToolTip(plain_tooltip(tr("How fast the game itself runs.")))
        self._speed.activated.connect(self._set_speed)
        actions = self._actions()
        studio.add_actions(*actions)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggleViewAction().setVisible(False)
        self.addWidget(self._status)
        for action in actions:
            self.addAction(studio.action(action.id))
            if action.id == "link.step":
                self.addWidget(self._speed)
                self.addSeparator()
        studio.window.addToolBarBreak()
        studio.window.addToolBar(self)

    async def watch(self, address: Address) -> None:
        self._stop_watching()
        self._watching = asyncio.current_task()
        self._attachment = attachment = Attachment(self._studio.playback, address)
        attachment.changed.connect(self._show)
        attachment.refused.connect(self._tell)
        self._show()
        try:
            await attachment.run()
        except LinkError as error:
            if attachment.feed is None:
                self._attachment = None
            self._show()
            await dialogs.warn(self._studio.window, tr("Live link"), shown(error.text))

    def _actions(self) -> list[Action]:
        def row(
            name: str, icon: str, title: Text, tip: Text, run: Callable[[], object], needs: str = ""
        ) -> Action:
            def enabled() -> bool:
                if self._attachment is None or name == "detach":
                    return self._attachment is not None
                return self._game.allows(needs) if needs else self._game.feed is not None

            states = {
                "pause": lambda: self._game.clock[0],
                "follow": lambda: self._game.is_following,
            }
            checked = (lambda: enabled() and states[name]()) if name in states else None
            return Action(
                f"link.{name}", "Simulation", title, tip, run, None, icon, "link", enabled, checked
            )

        return [
            row(
                "follow",
                "access-point",
                Text("Follow"),
                Text("Show the game's newest moment."),
                lambda: self._game.follow(),
            ),
            row(
                "pause",
                "pause",
                Text("Pause game"),
                Text("Stop the game's clock, if the game allows it."),
                lambda: self._game.set_clock(not self._game.clock[0]),
                "clock",
            ),
            row(
                "step",
                "step-forward",
                Text("Step game"),
                Text("Run the game on to its next timer."),
                lambda: self._game.set_clock(True, step=True),
                "clock",
            ),
            row(
                "edit",
                "import",
                Text("Edit its definitions"),
                Text("Open the game's definitions as a new project."),
                lambda: exchanges.edit_definitions(self._studio, self._game),
            ),
            row(
                "push",
                "upload",
                Text("Push definitions"),
                Text("Give the game this project's definitions, all or nothing."),
                lambda: exchanges.push(self._studio, self._game),
                "definitions",
            ),
            row(
                "replay",
                "content-save-move",
                Text("Save as scenario…"),
                Text("Write what the game did as a file that replays it."),
                lambda: exchanges.save_replay(self._studio, self._game),
            ),
            row(
                "detach",
                "lan-disconnect",
                Text("Detach"),
                Text("Leave the game, and go back to the project's scenario."),
                self._detach,
            ),
        ]

    @property
    def _game(self) -> Attachment:
        assert self._attachment is not None
        return self._attachment

    def _show(self) -> None:
        self.setVisible(self._attachment is not None)
        self._studio.refresh_actions()
        if self._attachment is None:
            return
        client, speed = self._game.client, self._game.clock[1]
        place = client.address.place
        statuses = {
            "connecting": tr("Connecting to {place}…", place=place),
            "live": tr("Attached to {place}", place=place),
            "reconnecting": tr("Lost {place}. Trying again…", place=place),
            "ended": tr("The game has ended"),
        }
        self._status.setText(statuses[client.status])
        self._speed.setEnabled(self._game.allows("clock"))
        self._speed.setCurrentIndex(min(range(len(SPEEDS)), key=lambda at: abs(SPEEDS[at] - speed)))

    def _tell(self, message: Text) -> None:
        self._studio.notify(shown(message))

    def _set_speed(self, position: int) -> None:
        self._game.set_clock(self._game.clock[0], SPEEDS[position])

    def _detach(self) -> None:
        session, was_shown = self._studio.session, self._game.is_shown
        self._stop_watching()
        self._attachment = None
        if was_shown:
            session.play_scenario(session.scenario_id)
        self._show()

    def _stop_watching(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
