"""New, open and save, and all that keeps work from being lost."""

from functools import partial

from app.document import Document
from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio
from ui.files import opening, saving
from ui.files.keeper import Keeper
from ui.files.opening import open_document, open_project
from ui.files.recent import first_document, recent_projects
from ui.text import tr

__all__ = ["first_document", "install", "open_document", "open_project"]


def install(studio: Studio) -> None:
    keeper = Keeper(studio)

    async def recover() -> None:
        if not keeper.recovery.orphans():
            studio.notify(tr("There is no unsaved work to recover."))
        await keeper.recovery.offer()

    studio.add_actions(
        Action(
            "file.new",
            "File",
            Text("New project"),
            Text("Start an empty project"),
            lambda: open_document(studio, Document.empty()),
            "Ctrl+N",
            "file-plus-outline",
            "open",
        ),
        Action(
            "file.open",
            "File",
            Text("Open file…"),
            Text("Open a project that is one definition file"),
            partial(opening.ask_file, studio),
            "Ctrl+O",
            "file-outline",
            "open",
        ),
        Action(
            "file.open_folder",
            "File",
            Text("Open folder…"),
            Text("Open all the definition files in a folder as one project"),
            partial(opening.ask_folder, studio),
            "Ctrl+Shift+O",
            "folder-outline",
            "open",
        ),
        Action(
            "file.open_recent",
            "File",
            Text("Open recent…"),
            Text("Go back to a project that was open lately"),
            partial(opening.ask_recent, studio),
            "Ctrl+R",
            "history",
            "open",
            lambda: bool(recent_projects(studio.settings)),
        ),
        Action(
            "file.open_example",
            "File",
            Text("Open example…"),
            Text("Open a copy of a bundled example"),
            partial(opening.ask_example, studio),
            icon="book-open-outline",
            group="open",
        ),
        Action(
            "file.recover",
            "File",
            Text("Recover unsaved work…"),
            Text("Get back changes from a studio that was ended without saving"),
            recover,
            icon="lifebuoy",
            group="open",
        ),
        Action(
            "file.save",
            "File",
            Text("Save"),
            Text("Write the files that have changed"),
            partial(saving.save, studio),
            "Ctrl+S",
            "content-save-outline",
            "save",
        ),
        Action(
            "file.save_as",
            "File",
            Text("Save as…"),
            Text("Write the whole project to another place, and go on there"),
            partial(saving.save_as, studio),
            "Ctrl+Shift+S",
            "content-save-edit-outline",
            "save",
        ),
    )
    studio.spawn(keeper.recovery.offer())
