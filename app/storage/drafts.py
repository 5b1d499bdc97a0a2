"""Unsaved work, kept in a file of its own so that it outlives a crash."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from app.atomic import replacing
from app.document import Document, differing, merged
from buffruntime import ProjectError
from buffruntime.loading import SourceFile, parse_file, read_files
from buffruntime.text import Text


class _DraftFile(BaseModel):
    model_config = ConfigDict(defer_build=True)

    path: Path
    saved_text: str | None
    """What the edits started from, which tells whether the file has since changed on disk."""
    edited: dict[str, Any] | None


class Draft(BaseModel):
    model_config = ConfigDict(defer_build=True)

    name: str
    project: Path | None
    files: list[_DraftFile]

    @classmethod
    def read(cls, path: Path) -> Draft:
        """Raises `OSError` or `ValueError`."""
        return cls.model_validate(json.loads(path.read_bytes()))

    def restore(self) -> Document:
        """The project as it is on disk, with the unsaved work as one edit."""
        on_disk: list[SourceFile] = []
        if self.project:
            with suppress(ProjectError):
                on_disk = read_files(self.project)
        saved = {
            each.path: parse_file(each.path, each.saved_text) if each.saved_text else None
            for each in self.files
        }
        edited = {
            each.path: SourceFile(each.path, each.edited) for each in self.files if each.edited
        }
        before = merged(tuple(on_disk), saved)
        document = Document(before or list(edited.values()), self.project, self.name)
        with document.edit(Text("Recover unsaved work")):
            document.set_files(merged(before, edited))
        document.set_saved(before)
        return document


def write_draft(document: Document, path: Path) -> None:
    """Keeps the edited files, or all of a project that has no place yet. Raises `OSError`."""
    edited = differing(document.files, document.saved)
    texts = {each.path: each.text for each in document.saved}
    files = [
        {
            "path": str(each.path.absolute() if document.path else each.path),
            "saved_text": texts.get(each.path),
            "edited": each.data if each.path in edited or each.text is None else None,
        }
        for each in document.files
        if each.path in edited or not document.path
    ]
    project = str(document.path.absolute()) if document.path else None
    with replacing(path) as file:
        file.write(json.dumps({"name": document.name, "project": project, "files": files}).encode())
