"""The library of definitions, and the actions that add, rename, copy and delete them."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from app.document import Address
from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
from ui.library import commands
from ui.library.panel import LibraryPanel
from ui.library.sections import NEW, NEW_ACTIONS
from ui.widgets.entries import SECTION_ICONS


def install(studio: Studio) -> None:
    def on_entry(
        name: str,
        title: Text,
        tip: Text,
        run: Callable[[Studio, Address], Coroutine[Any, Any, None]],
        shortcut: str | None,
        icon: str,
    ) -> Action:
        return Action(
            f"library.{name}",
            "Edit",
            title,
            tip,
            lambda: (entry := studio.session.selection.entry) and run(studio, entry),
            shortcut,
            icon,
            "entry",
            lambda: studio.session.selection.entry is not None,
        )

    def search() -> None:
        panel = studio.show_panel("library")
        assert isinstance(panel, LibraryPanel)
        panel.search.setFocus()
        panel.search.selectAll()

    studio.add_panel(Panel("library", Text("Library"), partial(LibraryPanel, studio), "left_top"))
    for section, (_, title, tip) in NEW.items():
        run = partial(commands.new, studio, section)
        keys = "Ctrl+B" if section == "buffs" else None
        studio.add_actions(
            Action(
                NEW_ACTIONS[section], "Edit", title, tip, run, keys, SECTION_ICONS[section], "new"
            )
        )
    studio.add_actions(
        on_entry(
            "rename",
            Text("Rename…"),
            Text("Change the selected definition's id, and every reference to it"),
            commands.rename,
            "F2",
            "form-textbox",
        ),
        on_entry(
            "duplicate",
            Text("Duplicate"),
            Text("Copy the selected definition"),
            commands.duplicate,
            "Ctrl+D",
            "content-copy",
        ),
        on_entry(
            "usages",
            Text("Find usages…"),
            Text("List every place that refers to the selected definition"),
            commands.find_usages,
            "Shift+F12",
            "link-variant",
        ),
        on_entry(
            "delete",
            Text("Delete definition"),
            Text("Delete the selected definition, after showing what depends on it"),
            commands.delete,
            None,
            "delete-outline",
        ),
        Action(
            "library.search",
            "Edit",
            Text("Search the library"),
            Text("Find definitions by id, name or tag"),
            search,
            "Ctrl+F",
            "magnify",
            "entry",
        ),
    )
