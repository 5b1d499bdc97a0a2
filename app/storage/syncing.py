"""What other programs have done to a project's files, and how the document takes it in."""

from contextlib import suppress
from pathlib import Path

from app.document import Changes, Document, differing, merged
from buffruntime import ProjectError
from buffruntime.loading import SourceFile, read_file, read_files
from buffruntime.text import Text


def changes_on_disk(document: Document) -> Changes:
    """The files that have been changed, added or deleted since they were read or saved."""
    if document.path is None:
        return {}
    found: dict[Path, SourceFile] = {}
    with suppress(ProjectError):
        found = {each.path: each for each in read_files(document.path)}
    for each in document.files:
        if each.path not in found and each.path.is_file():
            found[each.path] = read_file(each.path)
    saved = {each.path: each for each in document.saved}
    return {
        path: found.get(path)
        for path in sorted(found.keys() | saved.keys())
        if _content(found.get(path)) != _content(saved.get(path))
    }


def reload(document: Document) -> tuple[Changes, Changes]:
    """Takes in each change to a file with no unsaved edits. Returns those, and the conflicts."""
    changes = changes_on_disk(document)
    if changes and not merged(document.saved, changes):
        # The whole project has gone, so the document is its last copy.
        keep_mine(document, changes)
        return {}, {}
    edited = differing(document.files, document.saved)
    taken = {path: file for path, file in changes.items() if path not in edited}
    if taken:
        document.take_in(taken)
    return taken, {path: file for path, file in changes.items() if path in edited}


def keep_mine(document: Document, conflicts: Changes) -> None:
    """The next save replaces what is on disk."""
    document.set_saved(merged(document.saved, conflicts))


def take_theirs(document: Document, conflicts: Changes) -> None:
    """An edit like any other, so that undo brings the unsaved work back."""
    keep_mine(document, conflicts)
    with document.edit(Text("Reload from disk")):
        document.set_files(merged(document.files, conflicts))


def _content(file: SourceFile | None) -> object:
    return file and (file.text, file.problem)
