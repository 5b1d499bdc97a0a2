"""Shows the lines around a problem that no form can repair, such as broken JSON."""

from contextlib import suppress
from itertools import islice

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from buffruntime import Problem
from ui import dialogs
from ui.text import plain_label, shown, tr
from ui.widgets import muted_label

_AROUND = 6
_WIDEST = 300


async def show_source(parent: QWidget, problem: Problem) -> None:
    place = f"{problem.file}:{problem.line}" if problem.line else str(problem.file)
    labels = [
        plain_label(shown(problem.message)),
        muted_label(place),
        muted_label(tr("Repair it in a text editor. The studio reloads it when you save there.")),
    ]
    for label in labels:
        label.setWordWrap(True)
    lines = QPlainTextEdit(_excerpt(problem), readOnly=True)
    lines.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    lines.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    accept = tr("Open in text editor")
    dialog = dialogs.with_buttons(parent, problem.file.name, accept, *labels[:2], lines, labels[2])
    dialog.resize(720, 380)
    if await dialogs.run_dialog(dialog):
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(problem.file.absolute())))


def _excerpt(problem: Problem) -> str:
    at = problem.line or 1
    with suppress(OSError), problem.file.open(encoding="utf-8-sig", errors="replace") as file:
        near = islice(enumerate(file, 1), max(0, at - 1 - _AROUND), at + _AROUND)
        return "\n".join(
            f"{'▶' if number == problem.line else ' '}{number:>6}  {line[:_WIDEST].rstrip()}"
            for number, line in near
        )
    return ""
