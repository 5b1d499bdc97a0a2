"""Opens the window and runs it until it closes."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QSize, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
from qasync import QEventLoop

from app.document import Document
from app.session import Selection, Session
from ui import files, theme, translations
from ui.text import tr
from ui.window.crashes import CrashReporter
from ui.window.workbench import Workbench

_ROOMY = QSize(1600, 960)
_FRAME = QSize(16, 40)
_AFTER_FIRST_PAINT_MS = 150


def run(
    application: QApplication,
    document: Document | None,
    then: Callable[[Workbench], object] | None = None,
) -> None:
    """With no document, opens the last project or else the example. `then` gets the open window."""
    loop = QEventLoop(application)
    asyncio.set_event_loop(loop)
    with loop:
        studio = start(application, document)
        gc.freeze()
        gc.enable()
        if then:
            then(studio)
        loop.run_until_complete(studio.closed.wait())
        studio.settings.sync()


def start(application: QApplication, document: Document | None) -> Workbench:
    application.setQuitOnLastWindowClosed(False)
    settings = QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "BuffStudio", "studio"
    )
    translations.speak(translations.preferred(settings))
    theme.apply(theme.saved_choice(settings))
    application.styleHints().colorSchemeChanged.connect(
        lambda: theme.apply(theme.saved_choice(settings))
    )
    application.setWindowIcon(theme.icon("timer-sand", "accent"))
    studio = Workbench(settings, Path(settings.fileName()).parent)
    _report_faults(studio)
    # Ctrl+C in the terminal ends the process, as a kill would: the recovery draft stays.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    studio.session.open(document or files.first_document(settings))
    _fit_to_screen(studio.window)
    studio.show()
    if studio.session.document.path is None:  # the example, for someone new
        studio.window.statusBar().showMessage(
            tr("Press Space to play, or drag a buff from the library onto a host’s card.")
        )
    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, studio.window, lambda: _select_a_buff(studio.session))
    return studio


def _fit_to_screen(window: QMainWindow) -> None:
    """For a first start. Later ones get the size that the user left."""
    room = window.screen().availableSize()
    window.resize(_ROOMY.boundedTo(room - _FRAME))


def _select_a_buff(session: Session) -> None:
    """So that the editor does not start empty."""
    first = next(session.document.entries("buffs"), None)
    if first and session.is_local and session.selection == Selection():
        session.select_entry(first[0])


def _report_faults(studio: Workbench) -> None:
    reporter = CrashReporter(studio)

    def on_loop_error(_: object, context: dict[str, Any]) -> None:
        reporter.report(context.get("exception") or RuntimeError(context["message"]))

    sys.excepthook = lambda kind, error, traceback: reporter.report(error)
    asyncio.get_event_loop().set_exception_handler(on_loop_error)
