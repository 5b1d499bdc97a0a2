"""A fault in the studio is reported in a dialog, and the window stays open with the user's work."""

import sys
from traceback import extract_tb, format_exception

from ui import dialogs
from ui.text import tr
from ui.window.standard import versions
from ui.window.workbench import Workbench


class CrashReporter:
    def __init__(self, studio: Workbench) -> None:
        self._studio = studio
        self._seen: set[object] = set()
        self._showing = False

    def report(self, error: BaseException) -> None:
        self._studio.playback.pause()
        # A fault in painting comes back with every frame, and would bury the window in dialogs.
        place = tuple((frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__))
        if place in self._seen:
            self._studio.notify(tr("That failed again: {error}", error=repr(error)))
            return
        self._seen.add(place)
        details = f"{versions()}\n\n{''.join(format_exception(error))}"
        print(details, file=sys.stderr)
        if not self._showing:
            self._showing = True
            self._studio.spawn(self._show(details))

    async def _show(self, details: str) -> None:
        message = tr(
            "Buff Studio ran into a fault of its own. Your project is still open, with all your "
            "changes. Please send the details with a bug report."
        )
        try:
            await dialogs.warn(self._studio.window, tr("Something went wrong"), message, details)
        finally:
            self._showing = False
