"""Notices when another program changes the project's files."""

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication

from app.document import Changes, Files
from app.storage.syncing import changes_on_disk
from buffruntime.text import TextError
from ui import dialogs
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
        self._compared: Files | None = None
        """The document as it was when those conflicts were last found."""
        self._system = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._timer.timeout.connect(lambda: studio.spawn(self._look()))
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

    async def _look(self) -> None:
        await dialogs.earlier_changes(self._studio.session.document)
        if not self._studio.window.isVisible():
            return
        if QApplication.activeModalWidget():  # what it asks about must hold still
            self._timer.start()
            return
        self.follow()
        document = self._studio.session.document
        changes = changes_on_disk(document)
        # A progress dialog's closing activates the window, which must not start another.
        if not changes or (changes == self._put_off and document.files is self._compared):
            return
        try:
            conflicts = await reload(self._studio)
        except TextError:  # an edit came between
            self._look_soon()
            return
        self._compared = document.files
        if conflicts and conflicts != self._put_off:
            self._put_off = conflicts  # if the user cancels, the next save asks again
            await resolve(self._studio, conflicts)
