"""The window as its features see it: an implementation of `ui.features.Studio`."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from app.document import Document
from app.jobs import JobCancelledError
from app.playback import Playback
from app.session import Session
from buffruntime.text import TextError
from ui.actions import Action, Menu
from ui.features import Panel
from ui.text import shown, tr
from ui.widgets import action_button
from ui.window.docks import Docks
from ui.window.driver import Driver
from ui.window.installed import FEATURES
from ui.window.menus import Menus

_HEAD_START_S = 0.06
_NOTICE_MS = 6000


class MainWindow(QMainWindow):
    """It closes only once `may_close` is set, since asking the user takes a coroutine."""

    close_requested = Signal()
    recoloured = Signal()
    may_close = False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.recoloured.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close)
        if not self.may_close:
            self.close_requested.emit()


class Workbench:
    """Needs a `QApplication`, and a qasync loop as the current one."""

    def __init__(
        self, settings: QSettings, data_folder: Path, features: Iterable[str] = FEATURES
    ) -> None:
        self.settings, self.data_folder = settings, data_folder
        self.session = Session(Document.empty(), _HEAD_START_S)
        self.playback = Playback(self.session)
        self.closed = asyncio.Event()
        self.tasks: set[asyncio.Task[object]] = set()
        self.window = MainWindow()
        self.window.resize(1366, 768)
        self.window.close_requested.connect(lambda: self.spawn(self._close_if_allowed()))
        self.toolbar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
        self.toolbar.setObjectName("toolbar")
        self.toolbar.toggleViewAction().setVisible(False)
        self.window.addToolBar(self.toolbar)
        self.docks = Docks(self.window, settings)
        self.window.recoloured.connect(self.docks.chrome.tidy)
        self._menus = Menus(self.window, self.toolbar, self._run)
        self._guards: list[Callable[[], Coroutine[Any, Any, bool]]] = []
        self._asking_to_close = False
        self._refresh_soon = QTimer(self.window, singleShot=True, interval=0)
        self._refresh_soon.timeout.connect(self.refresh_actions)
        self._driver = Driver(self.session, self.playback)
        self._driving = asyncio.get_event_loop().create_task(self._driver.run())
        for name in features:
            import_module(name).install(self)
        session = self.session
        for signal in (session.document_changed, session.selection_changed, self.playback.changed):
            signal.connect(self.refresh_actions)
        for signal in (session.cursor_moved, session.trace_grew):
            signal.connect(self._refresh_actions_unless_playing)

    @property
    def actions(self) -> list[Action]:
        return self._menus.actions

    def show(self) -> None:
        geometry = self.settings.value("window/geometry")
        if isinstance(geometry, QByteArray):
            self.window.restoreGeometry(geometry)
        self.docks.restore()
        self.refresh_actions()
        self.window.show()

    def close(self) -> None:
        """Without asking."""
        self.settings.setValue("window/geometry", self.window.saveGeometry())
        self.docks.save()
        self.playback.pause()
        for task in (self._driving, *self.tasks):
            task.cancel()
        self.window.may_close = True
        self.window.close()
        self.closed.set()

    def add_panel(self, panel: Panel) -> None:
        self.docks.add(panel)

    def add_actions(self, *actions: Action) -> None:
        for action in actions:
            self._menus.add(action)

    def end_toolbar_with(self, *action_ids: str) -> None:
        """Buttons with their titles, at the toolbar's far end."""
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.toolbar.addWidget(gap)
        for action_id in action_ids:
            self.toolbar.addWidget(action_button(self.action(action_id)))

    def show_panel(self, panel_id: str) -> QWidget:
        return self.docks.show(panel_id)

    def trigger(self, action_id: str) -> None:
        self.refresh_actions()
        self.action(action_id).trigger()

    def action(self, action_id: str) -> QAction:
        return self._menus.built[action_id]

    def menu(self, name: Menu) -> QMenu:
        return self._menus.menus[name]

    def refresh_actions(self) -> None:
        self._menus.refresh()

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        task = asyncio.get_event_loop().create_task(job)
        self.tasks.add(task)
        task.add_done_callback(self._finish)

    def notify(self, message: str) -> None:
        self.window.statusBar().showMessage(message, _NOTICE_MS)

    def guard_close(self, may_close: Callable[[], Coroutine[Any, Any, bool]]) -> None:
        self._guards.append(may_close)

    def _run(self, action: Action) -> None:
        self.session.settling.emit()
        result = action.run()
        if isinstance(result, Coroutine):
            self.spawn(result)
        self.refresh_actions()

    def _finish(self, task: asyncio.Task[object]) -> None:
        self.tasks.discard(task)
        if task.cancelled() or self.closed.is_set():
            return
        self.refresh_actions()
        if isinstance(error := task.exception(), JobCancelledError):
            self.notify(tr("Cancelled."))
        elif isinstance(error, TextError):  # a refusal in the user's words, and no fault
            self.notify(shown(error.text))
        else:
            task.result()  # raises into the loop's handler, which reports it

    def _refresh_actions_unless_playing(self) -> None:
        if not self.playback.playing:
            self._refresh_soon.start()

    async def _close_if_allowed(self) -> None:
        if self._asking_to_close:
            return
        self._asking_to_close = True
        self.session.settling.emit()
        try:
            for may_close in self._guards:
                if not await may_close():
                    return
        finally:
            self._asking_to_close = False
        self.close()
