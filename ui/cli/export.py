from pathlib import Path
from typing import Annotated

import typer

from app.document import Document
from app.exporting import FORMATS, ExportError, Source, export
from buffruntime import ProjectError
from ui.cli.common import FOUND_FAULTS, ProjectArgument, counted, fail, locate, unknown
from ui.cli.progress import progress_bar

_FORMAT_HELP = "\n\n".join(f"{name}: {each.summary}" for name, each in FORMATS.items())


def command(
    project: ProjectArgument,
    out: Annotated[Path, typer.Option(metavar="PATH", help="The file or folder to write.")],
    format: Annotated[str, typer.Option(metavar="NAME", help=_FORMAT_HELP)] = "json",
) -> None:
    """Write a project out for a game, a spreadsheet or an editor."""
    chosen = FORMATS.get(format.lower()) or fail(unknown("format", format, FORMATS))
    try:
        source = Source.of(Document.open(locate(project)))
    except ProjectError as error:
        fail(error)
    if source.errors:
        fail(f"{ProjectError(source.errors)}\nNothing was exported.", FOUND_FAULTS)
    try:
        with progress_bar("Exporting") as progress:
            written = export(source, chosen, out, progress)
    except ExportError as error:
        fail(error)
    print(f"Wrote {out}." if chosen.suffix else f"Wrote {counted(len(written), 'file')} in {out}.")
