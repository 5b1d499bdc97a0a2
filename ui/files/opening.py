"""Puts another project in the window."""

from pathlib import Path

from PySide6.QtCore import QDir

import definitions
from app.document import Document
from app.storage.examples import open_example
from buffruntime import ProjectError
from buffruntime.loading import SUFFIX
from ui import dialogs
from ui.features import Studio
from ui.files.recent import recent_projects
from ui.files.saving import file_filter, may_leave, start_folder
from ui.text import shown, tr
from ui.theme import icon
from ui.widgets.picker import Choice, among, pick


async def open_document(studio: Studio, document: Document) -> bool:
    """False if the user would rather stay with the open one."""
    if not await may_leave(studio):
        return False
    studio.session.open(document)
    return True


async def open_project(studio: Studio, path: Path) -> bool:
    # Asked first, since saving may change the very project that is to be read.
    if not await may_leave(studio):
        return False
    title = tr("Opening {name}", name=path.name)
    try:
        document = await dialogs.run_job(studio.window, title, lambda _: Document.open(path))
    except ProjectError as error:
        message = f"{path}\n\n{shown(error.problems[0].message)}"
        await dialogs.warn(studio.window, tr("The project cannot be opened"), message)
        return False
    studio.session.open(document)
    return True


async def ask_file(studio: Studio) -> None:
    filters = f"{file_filter()};;{tr('All files')} (*)"
    if path := await dialogs.pick_file(studio.window, tr("Open"), filters, start_folder(studio)):
        await open_project(studio, path)


async def ask_folder(studio: Studio) -> None:
    if path := await dialogs.pick_folder(studio.window, tr("Open folder"), start_folder(studio)):
        await open_project(studio, path)


async def ask_recent(studio: Studio) -> None:
    choices = [
        Choice(
            path.name.removesuffix(SUFFIX),
            QDir.toNativeSeparators(str(path.parent)),
            icon("folder-outline" if path.is_dir() else "file-outline"),
            path,
        )
        for path in recent_projects(studio.settings)
    ]
    if path := await pick(studio.window, tr("Open recent"), tr("Filter"), among(choices)):
        await open_project(studio, path)


async def ask_example(studio: Studio) -> None:
    choices = [Choice(name, "", icon("book-open-outline"), name) for name in definitions.EXAMPLES]
    if name := await pick(studio.window, tr("Open example"), tr("Filter"), among(choices)):
        await open_document(studio, open_example(name))
