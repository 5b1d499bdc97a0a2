import gc
import os
from typing import Annotated

import typer

from app.tracefiles import RecordingFeed, TraceFileError, is_trace_file, open_trace
from ui.cli.common import PROJECT_HELP, document_of, fail, locate
from ui.graphics import require_fonts, start_qt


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
    application = start_qt(on_screen=True)
    require_fonts()
    # Two savings at start-up: threads for linear algebra that is never done, and collections
    # among objects that are nearly all there to stay. `launch` turns collection on again.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()
    from ui.window import launch

    launch.run(application, document, (lambda studio: studio.session.show(feed)) if feed else None)
