import gc
from typing import Annotated

import typer

from app.tracefiles import RecordingFeed, TraceFileError, is_trace_file, open_trace
from ui.cli.common import PROJECT_HELP, document_of, fail, locate
from ui.graphics import require_fonts, start_qt
lazy from ui.window import launch


def command(
    project: Annotated[
        str | None, typer.Argument(metavar="[PROJECT]", help=f"{PROJECT_HELP} Or a saved trace.")
    ] = None,
) -> None:
    """Open the window: on the last project, if none is given. The word "open" may be left out."""
    document = feed = None
    if project is not None and is_trace_file(locate(project)):
        try:
            feed = RecordingFeed(open_trace(locate(project)))
        except TraceFileError as error:
            fail(error)
    elif project is not None:
        document = document_of(project)
    # Nearly all that starting makes is there to stay. `launch` turns collection on again.
    gc.disable()
    application = start_qt(on_screen=True)
    require_fonts()
    launch.run(application, document, (lambda studio: studio.session.show(feed)) if feed else None)
