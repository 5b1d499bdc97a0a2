"""The real window, with the means for a test to use it."""

import asyncio
import os

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QProgressDialog,
)

from app.document import Document
from ui.window.workbench import Workbench

PATIENCE_MS = int(os.environ.get("BUFFSTUDIO_PATIENCE_MS", 60_000))


class DrivenStudio(Workbench):
    def __init__(self, qtbot, write_project, *arguments):
        super().__init__(*arguments)
        self._qtbot, self._write_project = qtbot, write_project

    def load(self, project):
        """Opens a path, or a dict of sections written to a file, and returns the path."""
        path = self._write_project(project) if isinstance(project, dict) else project
        self.session.open(Document.open(path))
        self.settle()
        return path

    def wait_until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        """Waits until the run is complete and the panels have caught up."""
        for _ in range(5):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            self.wait_until(lambda: not self.session.busy)

    def finish(self, coroutine=None):
        """Waits for that coroutine's result, or else for all that actions have started."""
        task = asyncio.ensure_future(coroutine) if coroutine else None
        self.wait_until(task.done if task else lambda: not self.tasks)
        self.settle()
        return task and task.result()

    def press(self, keys):
        """Presses a shortcut, such as `Ctrl+Z`."""
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)
        QTest.keySequence(QApplication.focusWidget() or self.window, keys)
        self.settle()

    def dialog(self, kind=QDialog):
        """Waits for a dialog to open, and returns the topmost."""

        def opened():
            return [
                each
                for each in self.window.findChildren(kind)
                if each.isVisible() and (kind is not QDialog or type(each) is not QProgressDialog)
            ]

        self.wait_until(opened)
        return opened()[-1]

    def answer(self, label):
        """Clicks the button with that label in the dialog that is, or is about to be, open."""
        dialog = self.dialog()
        buttons = {
            each.text().replace("&", ""): each for each in dialog.findChildren(QAbstractButton)
        }
        assert label in buttons, f"“{dialog.windowTitle()}” has only {list(buttons)}"
        QTest.mouseClick(buttons[label], Qt.MouseButton.LeftButton)
        self.settle()

    def answer_file(self, path):
        """Types a path into the file dialog."""
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()
