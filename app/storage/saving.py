"""Saves a document: only the files that changed, each whole or not at all."""

import json
import os
import stat
from collections.abc import Mapping, Sequence
from pathlib import Path

from app.atomic import replacing
from app.document import Document, differing, merged
from app.jobs import Progress
from app.storage.layout import dumps
from app.storage.splicing import splice
from buffruntime.loading import SUFFIX, SourceFile, read_file
from buffruntime.loading.files import DEEPEST, LARGEST_FILE, MOST_ENTRIES, is_too_deep
from buffruntime.text import Text, TextError


class SaveError(TextError):
    """The document could not be saved, and still holds all the work."""


def text_of(file: SourceFile, saved: SourceFile | None) -> str:
    """What a readable file's text is now, in the style that it had when it was last saved.

    Raises `SaveError` if it has grown too large to be opened again.
    """
    assert file.data is not None
    if file.text is not None:
        return file.text
    check_reopens(file)
    if saved is None or saved.text is None or saved.data is None:
        text = dumps(file.data)
    else:
        text = splice(saved.text, saved.data, file.data)
    if len(text.encode()) > LARGEST_FILE:
        message = Text(
            "{file} would be over the limit of {n} MB.",
            file=file.path.name,
            n=LARGEST_FILE // 10**6,
        )
        raise SaveError(message)
    return text


def check_reopens(file: SourceFile) -> None:
    """Raises `SaveError` if the file has too many entries or levels to be opened again."""
    if is_too_deep(file.data):
        message = Text(
            "{file} would be over the limit of {n} levels of nesting.",
            file=file.path.name,
            n=DEEPEST,
        )
        raise SaveError(message)
    lists = (each for each in (file.data or {}).values() if isinstance(each, list))
    if sum(map(len, lists)) > MOST_ENTRIES:
        message = Text(
            "{file} would be over the limit of {n:,} entries.", file=file.path.name, n=MOST_ENTRIES
        )
        raise SaveError(message)


def save(document: Document, progress: Progress | None = None) -> None:
    """Saves a document that has a place. Settle `changes_on_disk` first: they stop it."""
    paths = sorted(differing(document.files, document.saved))
    files = {each.path: each for each in document.files}
    saved = {each.path: each for each in document.saved}
    texts = _texts([files[path] for path in paths if path in files], saved, progress)
    for path in paths:
        _check_replaceable(path, saved.get(path))
        if _text_on_disk(path) != (saved[path].text if path in saved else None):
            raise SaveError(Text("Another program has changed {file}.", file=path.name))
    done: dict[Path, SourceFile | None] = {}
    try:
        for path in paths:
            if path not in files:  # its creation has been undone
                _remove(path)
                done[path] = None
            elif path in texts:
                _write(path, texts[path].encode(_encoding_of(path)))
                done[path] = SourceFile(path, files[path].data, texts[path])
    finally:
        document.set_saved(merged(document.saved, done))


def is_folder(document: Document) -> bool:
    """Whether it takes a folder to hold the document."""
    return len(document.files) > 1


def folder_for(document: Document, chosen: Path) -> Path:
    """A project takes in all that is under its folder, so it gets one to itself."""
    is_its_own = document.path is not None and chosen.resolve() == document.path.resolve()
    return chosen if is_its_own or not any(chosen.glob("[!.]*")) else chosen / document.name


def save_as(document: Document, target: Path, progress: Progress | None = None) -> None:
    """Saves all of it as that file, or if `is_folder` in that folder, and goes on from there."""
    if document.path and target.resolve() == document.path.resolve():
        return save(document, progress)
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

    texts = _texts(document.files, {each.path: each for each in document.saved}, progress)
    written = []
    for file in document.files:
        path = place(file.path)
        _check_replaceable(path, read_file(path) if path.exists() else None)
        if file.data is None:
            _write(path, _bytes_of(file.path))
            written.append(file)
        else:
            text = texts[file.path]
            _write(path, text.encode(_encoding_of(file.path) if document.path else "utf-8"))
            written.append(SourceFile(file.path, file.data, text))
    document.set_saved(written)
    document.move(target, place)


def is_read_only(path: Path) -> bool:
    """Replacing a file asks only its folder's leave, so the file's own flag is checked here."""
    return path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def _texts(
    files: Sequence[SourceFile], saved: Mapping[Path, SourceFile], progress: Progress | None
) -> dict[Path, str]:
    """The slow part of saving. It comes first, so that cancelling leaves every file as it was."""
    texts = {}
    for done, file in enumerate(files, 1):
        if file.data is not None:
            texts[file.path] = text_of(file, saved.get(file.path))
        if progress:
            progress(done / len(files))
    return texts


def _text_on_disk(path: Path) -> str | None:
    return _bytes_of(path).decode(_encoding_of(path), "replace") if path.exists() else None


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
