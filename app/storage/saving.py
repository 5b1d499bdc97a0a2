"""Saves a document: only the files that changed, each whole or not at all."""

import json
import os
import stat
from pathlib import Path

from app.atomic import replacing
from app.document import Document, differing, merged
from app.storage.layout import dumps
from app.storage.splicing import splice
from app.storage.syncing import changes_on_disk
from buffruntime.loading import SUFFIX, SourceFile, read_file
from buffruntime.text import Text, TextError


class SaveError(TextError):
    """The document could not be saved, and still holds all the work."""


def text_of(file: SourceFile, saved: SourceFile | None) -> str:
    """What a readable file's text is now, in the style that it had when it was last saved."""
    assert file.data is not None
    if file.text is not None:
        return file.text
    if saved is None or saved.text is None or saved.data is None:
        return dumps(file.data)
    return splice(saved.text, saved.data, file.data)


def save(document: Document) -> None:
    """Saves a document that has a place. Settle `changes_on_disk` first: they stop it."""
    paths = sorted(differing(document.files, document.saved))
    files = {each.path: each for each in document.files}
    saved = {each.path: each for each in document.saved}
    foreign = changes_on_disk(document)
    for path in paths:
        if path in foreign:
            raise SaveError(Text("Another program has changed {file}.", file=path.name))
        _check_replaceable(path, saved.get(path))
    done: dict[Path, SourceFile | None] = {}
    try:
        for path in paths:
            if path not in files:  # its creation has been undone
                _remove(path)
                done[path] = None
            elif files[path].data is not None:
                text = text_of(files[path], saved.get(path))
                _write(path, text.encode(_encoding_of(path)))
                done[path] = SourceFile(path, files[path].data, text)
    finally:
        document.set_saved(merged(document.saved, done))


def is_folder(document: Document) -> bool:
    """Whether it takes a folder to hold the document."""
    return len(document.files) > 1


def folder_for(document: Document, chosen: Path) -> Path:
    """A project takes in all that is under its folder, so it gets one to itself."""
    is_its_own = document.path is not None and chosen.resolve() == document.path.resolve()
    return chosen if is_its_own or not any(chosen.glob("[!.]*")) else chosen / document.name


def save_as(document: Document, target: Path) -> None:
    """Saves all of it as that file, or if `is_folder` in that folder, and goes on from there."""
    if document.path and target.resolve() == document.path.resolve():
        return save(document)
    many = is_folder(document)
    if many and any(target.rglob(f"[!.]*{SUFFIX}")):
        message = Text("{folder} already holds a project. Choose an empty folder.", folder=target)
        raise SaveError(message)
    root = Path(os.path.commonpath([each.path.parent for each in document.files]))
    first = document.files[0].path

    def place(path: Path) -> Path:
        if not many:
            return target if path == first else target.with_name(path.name)
        return target / (path.relative_to(root) if path.is_relative_to(root) else path.name)

    saved = {each.path: each for each in document.saved}
    written = []
    for file in document.files:
        path = place(file.path)
        _check_replaceable(path, read_file(path) if path.exists() else None)
        if file.data is None:
            _write(path, _bytes_of(file.path))
            written.append(file)
        else:
            text = text_of(file, saved.get(file.path))
            _write(path, text.encode(_encoding_of(file.path) if document.path else "utf-8"))
            written.append(SourceFile(file.path, file.data, text))
    document.set_saved(written)
    document.move(target, place)


def is_read_only(path: Path) -> bool:
    """Replacing a file asks only its folder's leave, so the file's own flag is checked here."""
    return path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def _check_replaceable(path: Path, on_disk: SourceFile | None) -> None:
    if on_disk is not None and on_disk.data is None:
        message = Text(
            "{file} cannot be read as a definition file, so it is not overwritten. "
            "Repair it in a text editor, or save to another place.",
            file=path.name,
        )
        raise SaveError(message)
    if is_read_only(path):
        message = Text(
            "{file} is read-only. Check it out or unlock it, or save to another place.",
            file=path.name,
        )
        raise SaveError(message)


def _encoding_of(path: Path) -> str:
    """That which the loader reads it with, so a byte-order mark stays."""
    return json.detect_encoding(_bytes_of(path)) if path.exists() else "utf-8"


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise _failure(path, error) from error


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(content)
    except OSError as error:
        raise _failure(path, error) from error


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise _failure(path, error) from error


def _failure(path: Path, error: OSError) -> SaveError:
    reason = error.strerror or error
    return SaveError(Text("{file} could not be saved: {reason}.", file=path.name, reason=reason))
