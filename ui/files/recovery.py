"""Keeps a draft of unsaved work, and offers back those that no running studio owns."""

from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, QTimer

from app.storage.drafts import Draft, write_draft
from ui import dialogs
from ui.features import Studio
from ui.files.opening import open_document
from ui.files.saving import settle_with_disk
from ui.text import tr

_EVERY_MS = 700


class Recovery(QObject):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio = studio
        self._folder = studio.data_folder / "recovery"
        self._draft = self._folder / f"{token_hex(8)}.json"
        self._lock = _lock_of(self._draft)
        self._timer = QTimer(self, singleShot=True, interval=_EVERY_MS)
        self._timer.timeout.connect(self._write)

    def update(self) -> None:
        if not self._studio.session.document.is_modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start()

    def discard(self) -> None:
        self._timer.stop()
        if self._lock.isLocked():
            with suppress(OSError):
                self._draft.unlink(missing_ok=True)
            self._lock.unlock()

    def orphans(self) -> list[Path]:
        """Newest first."""
        found = {}
        for path in self._folder.glob("*.json"):
            lock = _lock_of(path)
            if path != self._draft and lock.tryLock(0):
                with suppress(OSError):
                    found[path] = path.stat().st_mtime
                lock.unlock()
        return sorted(found, key=found.__getitem__, reverse=True)

    async def offer(self) -> None:
        """One after another, until the user takes one or puts them off."""
        for path in self.orphans():
            lock = _lock_of(path)
            if lock.tryLock(0):
                try:
                    if not await self._offer(path):
                        return
                finally:
                    lock.unlock()

    async def _offer(self, path: Path) -> bool:
        """Whether to go on to the next."""
        try:
            draft = Draft.read(path)
            written = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
        except OSError, ValueError:
            return True
        message = tr(
            "Buff Studio ended with unsaved changes to “{name}”, last made {time}.",
            name=draft.project or draft.name,
            time=QLocale().toString(written, QLocale.FormatType.ShortFormat),
        )
        choices = {tr("Recover"): True, tr("Discard"): False}
        wanted = await dialogs.choose(self._studio.window, tr("Recover work"), message, choices)
        if wanted is False:
            path.unlink(missing_ok=True)
        elif wanted and await open_document(self._studio, draft.restore()):
            if self._write():  # the old draft goes only once the new one is safe
                path.unlink(missing_ok=True)
            await settle_with_disk(self._studio)
        return wanted is False

    def _write(self) -> bool:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            write_draft(self._studio.session.document, self._draft)
        except OSError as error:
            reason = error.strerror
            self._studio.notify(tr("No recovery copy could be kept: {reason}.", reason=reason))
            return False
        return True


def _lock_of(draft: Path) -> QLockFile:
    lock = QLockFile(str(draft.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process has gone
    return lock
