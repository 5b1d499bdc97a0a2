"""The things that can be done to a host. Each becomes a step of the scenario."""

from functools import partial
from typing import Any, Final, NamedTuple

from app.cards import project_in_play
from buffruntime.text import Text
from ui.actions import Action
from ui.dialogs import run_dialog
from ui.features import Studio
from ui.text import shown
lazy from app import acting
lazy from ui.hosts.dialog import StepDialog


class Deed(NamedTuple):
    title: Text
    tip: Text
    icon: str
    keys: tuple[str, ...] = ()
    """Those to ask for, beside the host."""
    shortcut: str | None = None


DEEDS: Final = {
    "apply": Deed(
        Text("Apply buff…"),
        Text("Apply a buff to a host at the playhead"),
        "plus-circle-outline",
        ("buff", "host", "source", "stacks"),
        "Ctrl+Return",
    ),
    "remove": Deed(
        Text("Remove buff…"),
        Text("Remove a buff, or all with a #tag, from a host"),
        "minus-circle-outline",
        ("buffs", "host"),
    ),
    "damage": Deed(
        Text("Hit…"), Text("Deal damage to a host"), "sword", ("amount", "host", "source", "tags")
    ),
    "heal": Deed(
        Text("Heal…"),
        Text("Heal a host"),
        "heart-plus-outline",
        ("amount", "host", "source", "tags"),
    ),
    "set": Deed(
        Text("Set attribute…"),
        Text("Set a host's base value or pool"),
        "tune-variant",
        ("value", "attribute", "host"),
    ),
    "signal": Deed(
        Text("Send signal…"),
        Text("Send a signal, such as turn_end, to one host or all"),
        "bullhorn-outline",
        ("name", "host"),
    ),
    "cast": Deed(
        Text("Cast skill…"),
        Text("Have a host cast a skill"),
        "flash-outline",
        ("skill", "source", "host"),
    ),
    "attach": Deed(Text("Attach host"), Text("Bring the selected host into the fight"), "login"),
    "detach": Deed(
        Text("Detach host"), Text("Take the selected host out, with its buffs"), "logout"
    ),
}


class Deeds:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._session = studio, studio.session
        self.source: str | None = None
        """Whom buffs, hits and casts come from, until the user picks another."""
        self._last: dict[str, str] = {"amount": "10", "name": "turn_end"}

    def actions(self) -> list[Action]:
        return [
            Action(
                f"hosts.{kind}",
                "Simulation",
                deed.title,
                deed.tip,
                partial(self._do if deed.keys else self._move, kind),
                deed.shortcut,
                deed.icon,
                "hosts",
                partial(self._can, kind),
            )
            for kind, deed in DEEDS.items()
        ]

    def record(self, step: dict[str, Any]) -> None:
        self._studio.notify(shown(acting.record(self._session, step)))

    def apply(self, host: str, buff: str) -> None:
        source = {"source": self.source} if self.source else {}
        self.record({"kind": "apply", "buff": buff, "host": host, **source})

    def _can(self, kind: str) -> bool:
        session = self._session
        project, host = session.trace.project, session.selection.host
        if not (session.game or (session.is_local and project.hosts)):
            return False
        if kind in ("attach", "detach"):
            is_known = host in project.hosts or (kind == "detach" and host is not None)
            return is_known and session.host(host or "").attached == (kind == "detach")
        needs = {"apply": "buffs", "remove": "buffs", "set": "attributes", "cast": "skills"}
        return kind not in needs or bool(project.section(needs[kind]))

    def _move(self, kind: str) -> None:
        self.record({"kind": kind, "host": self._session.selection.host})

    async def _do(self, kind: str) -> None:
        self._studio.playback.pause()
        deed, known = DEEDS[kind], self._suggestions(kind)
        values = {key: known.get(key) or "" for key in deed.keys}
        title = shown(deed.title).removesuffix("…")
        dialog = StepDialog(
            self._studio.window, title, project_in_play(self._session), kind, values
        )
        if await run_dialog(dialog):
            remembered = ("amount", "name", "host", "buff", "skill", "attribute")
            self._last |= {key: str(dialog.step[key]) for key in remembered if key in dialog.step}
            self.record(dialog.step)

    def _suggestions(self, kind: str) -> dict[str, str | None]:
        """What is selected, or else what was used last, or else the project's first."""
        project, selection = project_in_play(self._session), self._session.selection

        def pick(section: str, key: str, selected: str | None = None) -> str | None:
            entries = project.section(section)
            wanted = (each for each in (selected, self._last.get(key)) if each in entries)
            return next(wanted, None) or next(iter(entries), None)

        host, buff = pick("hosts", "host", selection.host), pick("buffs", "buff", selection.buff)
        return {
            **self._last,
            "host": selection.host if kind == "signal" else host,
            "source": self.source or (host if kind == "cast" else None),
            "buff": buff,
            "buffs": self._buff_on(host, buff),
            "skill": pick("skills", "skill"),
            "attribute": pick("attributes", "attribute", selection.attribute),
        }

    def _buff_on(self, host: str | None, wanted: str | None) -> str | None:
        """That buff if the host has it, or else the host's newest."""
        present = [each.buff for each in self._session.host(host or "").instances.values()]
        return present[-1] if present and wanted not in present else wanted
