import asyncio
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, QSettings
from qasync import QEventLoop

from tests.support.driving import DrivenStudio
from ui import theme
from ui.window.installed import FEATURES, FIRST, LAST


@pytest.fixture
def loop(qapp):
    """A qasync loop that runs whenever Qt handles events. An error in it fails the test."""
    errors = []
    loop = QEventLoop(qapp, already_running=True)
    loop.set_exception_handler(lambda _, context: errors.append(context))
    asyncio.set_event_loop(loop)
    yield loop
    for task in asyncio.all_tasks(loop):
        task.cancel()
    for _ in range(3):
        qapp.processEvents()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    with patch.object(qapp, "exit"):  # after which no event loop would run in any later test
        loop.stop()
    loop.close()
    asyncio.set_event_loop(None)
    asyncio._set_running_loop(None)
    for context in errors:
        raise context.get("exception") or AssertionError(context["message"])


@pytest.fixture
def start_studio(request, loop, qtbot, tmp_path_factory, write_project):
    """Starts a window. Those of one test share their settings and data, as a user's do."""
    home = tmp_path_factory.mktemp("home")
    marker = request.node.get_closest_marker("features")
    features = [*FIRST, *marker.args, *LAST] if marker else FEATURES
    started = []

    def start():
        settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
        theme.apply("light")
        studio = DrivenStudio(qtbot, write_project, settings, home / "data", features)
        started.append(studio)
        studio.show()
        studio.settle()
        return studio

    yield start
    for studio in started:
        studio.close()
        studio.window.deleteLater()


@pytest.fixture
def studio(start_studio):
    """The window, shown, on an empty project."""
    return start_studio()
