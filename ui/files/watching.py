"""Notices when another program changes the project's files."""

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication

from app.document import Changes
from ui.features import Studio
from ui.files.saving import reload, resolve

_QUIET_MS = 250
"""Editors and version control write in several steps."""
_MOST_WATCHED = 200
"""Some systems spend a file handle on each. The rest are checked on return to the window."""


class Watcher(QObject):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio = studio
        self._put_off: Changes = {}
        self._system = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._timer.timeout.connect(self._look)
        self._system.fileChanged.connect(self._look_soon)
        self._system.directoryChanged.connect(self._look_soon)
        studio.window.installEventFilter(self)

    def follow(self) -> None:
        """Again after each change: a file that has been replaced is no longer watched."""
        document = self._studio.session.document
        if watched := self._system.files() + self._system.directories():
            self._system.removePaths(watched)
        if document.path:
            files = [each.path for each in document.saved]
            paths = dict.fromkeys([document.path, *(each.parent for each in files), *files])
            if present := [str(each) for each in list(paths)[:_MOST_WATCHED] if each.exists()]:
                self._system.addPaths(present)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._look_soon()
        return False

    def _look_soon(self) -> None:
        self._timer.start()

    def _look(self) -> None:
        if not self._studio.window.isVisible():
            return
        if QApplication.activeModalWidget():  # what it asks about must hold still
            self._timer.start()
            return
        conflicts = reload(self._studio)
        self.follow()
        if conflicts and conflicts != self._put_off:
            self._put_off = conflicts  # if the user cancels, the next save asks again
            self._studio.spawn(resolve(self._studio, conflicts))
