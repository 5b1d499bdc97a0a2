"""Dialogs to await. None runs a nested event loop, so playback and other tasks go on."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from itertools import islice
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
    QVBoxLayout,
    QWidget,
)

from app import jobs
from app.document import Document
from app.lints import pass_on_lints, warnings_of
from buffruntime.model import SECTIONS
from ui.text import plain_label, plain_menu_text, tr

_Role = QMessageBox.ButtonRole
_UNNOTICED_MS = 100
_SEARCHED_UNNOTICED = 200
"""Entries."""
_under_way: WeakKeyDictionary[Document, set[asyncio.Event]] = WeakKeyDictionary()
"""Each is set when its change ends."""


async def run_dialog(dialog: QDialog) -> bool:
    """Whether it was accepted. It is deleted at the caller's next `await`: read it before."""
    finished = asyncio.Event()
    dialog.finished.connect(lambda: finished.set())
    dialog.open()
    try:
        await finished.wait()
    finally:
        dialog.hide()
        dialog.deleteLater()
    return dialog.result() == QDialog.DialogCode.Accepted


def with_buttons(parent: QWidget, title: str, accept: str, *widgets: QWidget) -> QDialog:
    """A dialog of those widgets above a button that accepts and one that cancels."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(380)
    layout = QVBoxLayout(dialog)
    for widget in widgets:  # before the buttons are made, so that the first field gets the focus
        layout.addWidget(widget)
    layout.addWidget(add_buttons(dialog, accept))
    return dialog


def add_buttons(dialog: QDialog, accept: str) -> QDialogButtonBox:
    """One that accepts and one that cancels, for the caller to put in its layout."""
    buttons = QDialogButtonBox(dialog)
    buttons.addButton(plain_menu_text(accept), QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def accept_button(dialog: QDialog) -> QAbstractButton:
    """The one that `add_buttons` gave it."""
    (box,) = dialog.findChildren(QDialogButtonBox)
    accepts = QDialogButtonBox.ButtonRole.AcceptRole
    return next(each for each in box.buttons() if box.buttonRole(each) == accepts)


async def tell(parent: QWidget, title: str, message: str, details: str = "") -> None:
    await run_dialog(_box(parent, QMessageBox.Icon.Information, title, message, details))


async def warn(parent: QWidget, title: str, message: str, details: str = "") -> None:
    await run_dialog(_box(parent, QMessageBox.Icon.Warning, title, message, details))


async def choose[T](
    parent: QWidget, title: str, message: str, choices: Mapping[str, T], details: str = ""
) -> T | None:
    """A button for each label, the first being the default, and Cancel, which gives None."""
    box = _box(parent, QMessageBox.Icon.Question, title, message, details)
    values = {
        box.addButton(plain_menu_text(label), _Role.AcceptRole): value
        for label, value in choices.items()
    }
    box.setDefaultButton(next(iter(values)))
    box.setEscapeButton(box.addButton(tr("Cancel"), _Role.RejectRole))
    await run_dialog(box)
    return next((value for button, value in values.items() if button is box.clickedButton()), None)


async def confirm(parent: QWidget, title: str, message: str, accept: str) -> bool:
    return bool(await choose(parent, title, message, {accept: True}))


async def ask_text(parent: QWidget, title: str, label: str, text: str = "") -> str | None:
    field = QLineEdit(text)
    field.selectAll()
    dialog = with_buttons(parent, title, tr("OK"), plain_label(label), field)
    return field.text().strip() if await run_dialog(dialog) else None


async def pick_file(
    parent: QWidget, title: str, filters: str = "", start: Path | None = None
) -> Path | None:
    """`filters` is as Qt spells it: `Sheets (*.xlsx *.csv);;All files (*)`."""
    dialog = QFileDialog(parent, title, str(start or ""), filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return await _picked(dialog)


async def pick_save_file(
    parent: QWidget, title: str, filters: str = "", start: Path | None = None, suffix: str = ""
) -> Path | None:
    """`start` may end in a suggested name. `suffix` is added to a name typed without any."""
    dialog = QFileDialog(parent, title, str(start or ""), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    return await _picked(dialog)


async def pick_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    dialog = QFileDialog(parent, title, str(start or ""))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return await _picked(dialog)


async def run_job[T](parent: QWidget, title: str, work: Callable[[jobs.Progress], T]) -> T:
    """Runs `work` in a thread, with a progress dialog if it takes a while.

    Cancelling raises `JobCancelledError`, which ends an action or a spawned task quietly.
    """
    progress = jobs.Progress()
    return await _watched(parent, title, progress, jobs.in_thread(work, progress))


async def run_change[T](
    parent: QWidget, title: str, document: Document, change: Callable[[Document, jobs.Progress], T]
) -> T:
    """As `run_job`, for an edit, a save or a search. It gets a fork, which is adopted at once.

    Input waits until the change is made or its dialog is up, so that no edit comes between.
    Raises `TextError` if one does all the same.
    """
    fork, progress = document.fork(), jobs.Progress()
    pass_on_lints(document, fork)

    def work(_: jobs.Progress) -> T:
        result = change(fork, progress)
        warnings_of(fork)
        return result

    job = jobs.in_thread(work, progress, _UNNOTICED_MS / 1000)
    saved, ended = fork.saved, asyncio.Event()
    _under_way.setdefault(document, set()).add(ended)

    def adopt() -> None:
        pass_on_lints(fork, document)
        document.adopt(fork)

    try:
        result = await _watched(parent, title, progress, job)
    finally:
        _under_way[document].remove(ended)
        ended.set()
        if has_met_disk := fork.saved is not saved:  # which no error or cancelling takes back
            adopt()
    if not has_met_disk:
        progress(1)
        adopt()
    return result


async def earlier_changes(document: Document) -> None:
    """Waits for `run_change`. Keys that were pressed before its dialog was up still arrive."""
    while changes := _under_way.get(document):
        await next(iter(changes)).wait()


def is_large(document: Document) -> bool:
    """Whether an edit that searches every entry, as a rename does, needs `run_change`."""
    entries = (entry for section in SECTIONS for entry in document.entries(section))
    return any(islice(entries, _SEARCHED_UNNOTICED, None))


async def run_steps[T](parent: QWidget, title: str, steps: jobs.Steps[T]) -> T:
    """As `run_job`, for a generator that runs between events."""
    progress = jobs.Progress()
    return await _watched(parent, title, progress, jobs.in_slices(steps, progress))


async def _watched[T](parent: QWidget, title: str, progress: jobs.Progress, job: Awaitable[T]) -> T:
    dialog = QProgressDialog("", tr("Cancel"), 0, 0, parent)
    dialog.reset()  # stops its own timer for showing itself
    dialog.setWindowTitle(title)
    dialog.setLabel(plain_label(title))
    dialog.setAutoReset(False)
    dialog.setMinimumWidth(380)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.canceled.connect(progress.cancel)

    def show_progress() -> None:
        if progress.fraction is not None:
            dialog.setMaximum(1000)
            dialog.setValue(round(progress.fraction * 1000))
        dialog.setVisible(not progress.cancelled)

    timer = QTimer(dialog, interval=_UNNOTICED_MS)
    timer.timeout.connect(show_progress)
    timer.start()
    try:
        return await job
    finally:
        timer.stop()
        dialog.hide()
        dialog.deleteLater()


def _box(
    parent: QWidget, icon: QMessageBox.Icon, title: str, message: str, details: str
) -> QMessageBox:
    box = QMessageBox(icon, title, message, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(details)
    return box


async def _picked(dialog: QFileDialog) -> Path | None:
    # As a path is typed, Qt's own dialog may keep the folders on the way selected too.
    return Path(dialog.selectedFiles()[-1]) if await run_dialog(dialog) else None
