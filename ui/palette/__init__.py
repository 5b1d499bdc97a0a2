"""The command palette: any action or definition, by typing part of its name."""

import re
from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QKeySequence

from app.library import SECTION_TITLES, Library, folded
from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio
from ui.text import shown, tr
from ui.theme import icon
from ui.widgets.entries import entry_icon, go_to
from ui.widgets.picker import Choice, among, pick

_AS_ON_KEYCAPS = QKeySequence.SequenceFormat.NativeText
_MNEMONIC = re.compile(r"\(&\w\)|&")
"""As in `文件(&F)` and `&File`."""


def install(studio: Studio) -> None:
    studio.add_actions(
        Action(
            "palette.commands",
            "View",
            Text("Command palette…"),
            Text("Run any action, or go to any definition, by typing its name"),
            partial(_ask, studio, with_actions=True),
            "Ctrl+Shift+P",
            "console-line",
            "palette",
        ),
        Action(
            "palette.definitions",
            "View",
            Text("Go to definition…"),
            Text("Find a definition by its id, name or tag"),
            partial(_ask, studio, with_actions=False),
            "Ctrl+P",
            "text-search",
            "palette",
        ),
    )


async def _ask(studio: Studio, with_actions: bool) -> None:
    library = Library(studio.session.document)
    actions = among(list(_actions(studio)) if with_actions else [])

    def search(query: str) -> Iterator[Choice]:
        yield from actions(query)
        yield from _definitions(studio, library, query)

    if with_actions:
        title, hint = tr("Command palette"), tr("An action or a definition")
    else:
        title, hint = tr("Go to definition"), tr("An id, a name or a #tag")
    if run := await pick(studio.window, title, hint, search):
        run()


def _actions(studio: Studio) -> Iterator[Choice]:
    for action in studio.actions:
        if action.id != "palette.commands" and (action.enabled is None or action.enabled()):
            keys = QKeySequence(action.shortcut or "").toString(_AS_ON_KEYCAPS)
            menu = _MNEMONIC.sub("", studio.menu(action.menu).title())
            detail = f"{menu}  ·  {keys}" if keys else menu
            run = partial(studio.trigger, action.id)
            yield Choice(shown(action.title), detail, icon(action.icon or "chevron-right"), run)


def _definitions(studio: Studio, library: Library, query: str) -> Iterator[Choice]:
    found = [*items for items in library.search(query).values()]
    if wanted := folded(query).strip():
        # The shortest label is the nearest: “burn” comes before “burning ground”.
        found.sort(key=lambda item: item.id != wanted and len(item.label))
    for item in found:
        if address := item.address:
            detail = f"{shown(SECTION_TITLES[address.section])}  ·  {item.id}"
            picture = entry_icon(studio.session.document, address)
            yield Choice(item.label, detail, picture, partial(go_to, studio, address))
