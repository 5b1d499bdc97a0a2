import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from buffruntime import load_project

pytestmark = pytest.mark.features("ui.pipeline")

BURN = {"buffs": [{"id": "burn", "duration_ms": 4000}]}


def export_to(studio, path):
    studio.press("Ctrl+Shift+E")
    field = studio.dialog().focusWidget()
    QTest.keyClicks(field, str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    QApplication.processEvents()


def test_one_key_repeats_the_export_after_a_restart(start_studio, tmp_path):
    studio, target = start_studio(), tmp_path / "out" / "game.buffs.json"
    path = studio.load(BURN)
    export_to(studio, target)
    studio.finish()
    assert load_project(target) == load_project(path)

    target.unlink()
    studio.close()
    studio = start_studio()
    studio.load(path)
    studio.press("Ctrl+E")
    studio.finish()
    assert load_project(target) == load_project(path)


def test_a_project_with_errors_is_refused(studio):
    studio.load({"buffs": [{"id": "burn", "strategy": "nope"}]})
    studio.press("Ctrl+Shift+E")
    assert "nope" in studio.dialog(QMessageBox).detailedText()


def test_the_projects_own_file_is_never_replaced(studio):
    path = studio.load(BURN)
    before = path.read_bytes()
    export_to(studio, path)
    studio.dialog(QMessageBox)
    studio.answer("Replace")
    assert "own files" in studio.dialog(QMessageBox).text()
    assert path.read_bytes() == before
