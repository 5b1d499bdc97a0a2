from typing import Annotated

import typer

from ui.cli.common import PROJECT_HELP, document_of
from ui.graphics import start_qt


def command(
    project: Annotated[str | None, typer.Argument(metavar="[PROJECT]", help=PROJECT_HELP)] = None,
) -> None:
    """Open the window: on the last project, if none is given. The word "open" may be left out."""
    document = None if project is None else document_of(project)
    application = start_qt(on_screen=True)
    from ui.window import launch

    launch.run(application, document)
