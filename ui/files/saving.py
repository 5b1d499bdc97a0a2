"""Saving, and the questions that keep work from being lost."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.document import Changes, Document
from app.storage import saving, syncing
from buffruntime.loading import SUFFIX
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.files.recent import recent_projects, remember
from ui.text import shown, tr


def file_filter() -> str:
    return tr("Definition files") + f" (*{SUFFIX})"


def start_folder(studio: Studio) -> Path:
    return next((path.parent for path in recent_projects(studio.settings)), Path.home())


async def may_leave(studio: Studio) -> bool:
    """Whether the open project may be closed, having offered to save it."""
    await _land_edits(studio)
    document = studio.session.document
    if not document.is_modified:
        return True
    message = tr("Save the changes to “{name}”?", name=document.name)
    choices = {tr("Save"): True, tr("Don't save"): False}
    wanted = await dialogs.choose(studio.window, tr("Unsaved changes"), message, choices)
    if not wanted:
        return wanted is not None
    return await save(studio) and await may_leave(studio)  # it may have been edited meanwhile


async def save(studio: Studio) -> bool:
    await _land_edits(studio)
    document = studio.session.document
    if document.path is None:
        return await save_as(studio)
    if not await settle_with_disk(studio):
        return False
    try:
        await dialogs.run_change(studio.window, tr("Saving…"), document, saving.save)
    except TextError as error:
        return await _offer_elsewhere(studio, error)
    studio.notify(tr("Saved {name}.", name=document.name))
    return True


async def save_as(studio: Studio) -> bool:
    await _land_edits(studio)
    document = studio.session.document
    target = await _ask_place(studio, document)
    if target is None:
        return False
    if document.path and target.resolve() == document.path.resolve():
        return await save(studio)
    try:
        await dialogs.run_change(
            studio.window,
            tr("Saving…"),
            document,
            lambda fork, progress: saving.save_as(fork, target, progress),
        )
    except TextError as error:
        return await _offer_elsewhere(studio, error)
    remember(studio.settings, target)
    studio.notify(tr("Saved as {path}.", path=target))
    return True


async def settle_with_disk(studio: Studio) -> bool:
    """Reloads what others have changed. False if the user leaves a conflict undecided."""
    if not syncing.changes_on_disk(studio.session.document):
        return True
    conflicts = await reload(studio)
    return not conflicts or await resolve(studio, conflicts)


async def reload(studio: Studio) -> Changes:
    """Returns the conflicts."""
    taken, conflicts = await dialogs.run_change(
        studio.window,
        tr("Reload from disk"),
        studio.session.document,
        lambda fork, _: syncing.reload(fork),
    )
    if taken:
        studio.notify(tr("Reloaded what has changed on disk: {files}", files=_names(taken)))
    return conflicts


async def resolve(studio: Studio, conflicts: Changes) -> bool:
    document = studio.session.document
    if any(conflicts.values()):
        message = tr(
            "Another program has changed {files}, where you have unsaved changes too.\n\n"
            "If you keep yours, saving replaces that version. "
            "If you load it, Undo brings yours back.",
            files=_names(conflicts),
        )
    else:
        message = tr(
            "Another program has deleted {files}, where you have unsaved changes.\n\n"
            "If you keep yours, saving writes it again.",
            files=_names(conflicts),
        )
    choices = {tr("Keep mine"): syncing.keep_mine, tr("Load from disk"): syncing.take_theirs}
    title = tr("Changed on disk")
    settle = await dialogs.choose(studio.window, title, message, choices)
    if settle:
        await dialogs.run_change(
            studio.window, title, document, lambda fork, _: settle(fork, conflicts)
        )
    return settle is not None


async def _ask_place(studio: Studio, document: Document) -> Path | None:
    start = start_folder(studio)
    if saving.is_folder(document):
        title = tr("Choose a folder for “{name}”", name=document.name)
        folder = await dialogs.pick_folder(studio.window, title, start)
        return folder and saving.folder_for(document, folder)
    suggested = start / f"{document.name}{SUFFIX}"
    title = tr("Save project as")
    path = await dialogs.pick_save_file(studio.window, title, file_filter(), suggested, SUFFIX[1:])
    if path is None or path.name.lower().endswith(SUFFIX):
        return path
    path = path.with_name(path.name.removesuffix(".json") + SUFFIX)
    question = tr("{file} already exists. Replace it?", file=path.name)
    if path.exists() and not await dialogs.confirm(studio.window, title, question, tr("Replace")):
        return None
    return path


async def _offer_elsewhere(studio: Studio, error: TextError) -> bool:
    wanted = await dialogs.confirm(
        studio.window, tr("Not saved"), shown(error.text), tr("Save as…")
    )
    return wanted and await save_as(studio)


async def _land_edits(studio: Studio) -> None:
    # Some fields take what is typed only when they lose the focus.
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()
    await dialogs.earlier_changes(studio.session.document)


def _names(changes: Changes) -> str:
    names = [path.name for path in changes]
    return ", ".join(names[:5] + ["…"] * (len(names) > 5))
