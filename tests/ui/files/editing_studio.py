"""A studio in a process of its own, which makes one edit and then waits to be killed."""

import sys
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from app import refactoring
from app.document import Document
from ui.window.workbench import Workbench


async def edit(project, data_folder):
    settings = QSettings(str(project.with_name("settings.ini")), QSettings.Format.IniFormat)
    studio = Workbench(settings, data_folder, ["ui.files"])
    studio.session.open(Document.open(project))
    studio.show()
    refactoring.create(studio.session.document, "hosts")
    await studio.closed.wait()


if __name__ == "__main__":
    QEventLoop(QApplication()).run_until_complete(edit(*map(Path, sys.argv[1:])))
