"""The real entry point, in a process of its own."""

import json
import subprocess
import sys

from tests.support.processes import ROOT
from tests.support.projects import APPLY_BURN, duel

# Has a slot fail, reads and dismisses the report, says what is open, and closes.
SCRIPT = """
import asyncio, json, sys
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QMessageBox
from ui.cli import main
from ui.window.workbench import Workbench

async def use(studio):
    QTimer.singleShot(0, lambda: 1 / 0)
    while studio.session.busy or not (box := studio.window.findChild(QMessageBox)):
        await asyncio.sleep(0.01)
    reported = "ZeroDivisionError" in box.detailedText()
    box.accept()
    print(json.dumps([studio.session.document.name, len(studio.session.trace) > 0, reported]))
    studio.window.close()

def show(studio, show=Workbench.show):
    show(studio)
    studio.spawn(use(studio))

Workbench.show = show
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
main(sys.argv[2:])
"""


def test_opens_the_example_then_the_last_project_and_outlives_a_fault(tmp_path, write_project):
    def start(*arguments):
        command = [sys.executable, "-c", SCRIPT, tmp_path / "home", *arguments]
        ended = subprocess.run(command, cwd=ROOT, capture_output=True, check=True, timeout=120)
        return json.loads(ended.stdout)

    assert start() == ["rpg", True, True]
    assert start(write_project(duel(APPLY_BURN))) == ["game", True, True]
    assert start() == ["game", True, True]
