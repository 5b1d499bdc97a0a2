from typing import Annotated, Literal

import typer

from buffruntime.text import TextError
from ui.cli.common import PROJECT_HELP, fail, load
from ui.cli.progress import progress_bar
lazy from app.review.diffing import diff
lazy from app.review.reports import as_markdown, as_text


def command(
    before: Annotated[str, typer.Argument(metavar="BEFORE", help=PROJECT_HELP)],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="The version to compare it with.")],
    format: Annotated[Literal["text", "markdown"], typer.Option(help="How to write it.")] = "text",
    markdown: Annotated[bool, typer.Option("--markdown", help="As --format markdown.")] = False,
) -> None:
    """List what changed between two projects, and what that did to each scenario."""
    old, new = load(before), load(after)
    try:
        with progress_bar("Playing both") as progress:
            found = diff(old, new, progress)
    except TextError as error:
        fail(error)
    print(as_markdown(found) if markdown or format == "markdown" else as_text(found))
