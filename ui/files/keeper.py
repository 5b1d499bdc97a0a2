"""Follows the open document: its title, the recent list, its files and its draft."""

from PySide6.QtCore import QObject

from app.storage.saving import is_read_only
from ui.features import Studio
from ui.files.recent import remember
from ui.files.recovery import Recovery
from ui.files.saving import may_leave
from ui.files.watching import Watcher
from ui.text import tr


class Keeper(QObject):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio = studio
        self._document = studio.session.document
        self._watcher = Watcher(studio)
        self.recovery = Recovery(studio)
        studio.session.document_replaced.connect(self._adopt)
        studio.session.document_changed.connect(self._update)
        studio.guard_close(self._may_close)
        self._adopt()

    def _adopt(self) -> None:
        self._document.stored.disconnect(self._on_stored)
        document = self._document = self._studio.session.document
        document.stored.connect(self._on_stored)
        self._on_stored()
        if document.path:
            remember(self._studio.settings, document.path)
            if locked := [each.path.name for each in document.files if is_read_only(each.path)]:
                files = ", ".join(locked[:5])
                self._studio.notify(tr("Read-only, so not for saving: {files}", files=files))

    def _on_stored(self) -> None:
        self._watcher.follow()
        self._update()

    def _update(self) -> None:
        document, window = self._studio.session.document, self._studio.window
        name = document.name.replace("[*]", "[*][*]")  # Qt's place for the modified mark
        window.setWindowTitle(f"{name}[*] — Buff Studio")
        window.setWindowModified(document.is_modified)
        self.recovery.update()

    async def _may_close(self) -> bool:
        if not await may_leave(self._studio):
            return False
        self.recovery.discard()
        return True
