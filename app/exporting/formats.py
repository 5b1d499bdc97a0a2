"""Every export format, declared once for the window and the command line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Final

from app.document import Document
from app.jobs import Progress
from buffruntime import Problem, Project
from buffruntime.loading import SUFFIX, SourceFile
from buffruntime.text import Text

Output = bytes | Mapping[str, bytes]
"""One file's content, or that of a folder's files by their relative paths."""


@dataclass(frozen=True)
class Source:
    """A project at one moment, safe to read on another thread while editing goes on."""

    project: Project
    files: Sequence[SourceFile]
    errors: Sequence[Problem]
    path: Path | None

    @classmethod
    def of(cls, document: Document) -> Source:
        errors = [problem for problem in document.problems if problem.severity == "error"]
        return cls(document.project, document.files, errors, document.path)


@dataclass(frozen=True)
class Format:
    name: str
    title: Text
    summary: Text
    suffix: str | None
    """Of the file that it writes; None for a folder."""
    module: str
    """Has `render(source, progress) -> Output`. It is imported, with its libraries, on use."""
    editable: bool = False
    """People work in these files, so the window asks before it replaces one that has changed."""

    def render(self, source: Source, progress: Progress) -> Output:
        output: Output = import_module(self.module).render(source, progress)
        return output


FORMATS: Final = {
    each.name: each
    for each in (
        Format(
            "json",
            Text("JSON for the game"),
            Text("One file, with inheritance resolved and every default written out."),
            SUFFIX,
            "app.exporting.resolved",
        ),
        Format(
            "xlsx",
            Text("Excel workbook"),
            Text("Sheets to edit and import again, with drop-downs and help."),
            ".xlsx",
            "app.exporting.workbook",
            editable=True,
        ),
        Format(
            "csv",
            Text("CSV folder"),
            Text("The same sheets, a file each."),
            None,
            "app.exporting.csv_folder",
            editable=True,
        ),
        Format(
            "luban",
            Text("Luban folder"),
            Text("Schema and data, from which Luban makes loaders for C#, Lua and more."),
            None,
            "app.exporting.luban",
        ),
        Format(
            "schema",
            Text("JSON Schema"),
            Text("Lets a text editor complete and check definition files."),
            ".schema.json",
            "app.exporting.schema",
        ),
        Format(
            "vectors",
            Text("Test vectors"),
            Text("What each scenario must produce, to check a game's own runtime against."),
            ".vectors.json",
            "app.exporting.vectors",
        ),
    )
}
