import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.balance.workers import Workers
from app.comparing import outcome_of
from tests.support.analysis import BURN, PROC
from ui.balance import panel as panel_module

pytestmark = pytest.mark.features("ui.timeline", "ui.balance")


@pytest.fixture
def panel(studio, monkeypatch):
    @contextmanager
    def one_thread():
        with ThreadPoolExecutor(1) as executor:
            yield Workers(executor, 1)

    monkeypatch.setattr(panel_module, "local_workers", one_thread)
    panel = studio.show_panel("balance")
    panel.controls.runs.setValue(12)
    return panel


def run(studio):
    studio.press("Ctrl+Shift+B")
    studio.finish()


def pick(picker, words, low, high):
    picker.field.setCurrentIndex(picker.field.findText(words, Qt.MatchFlag.MatchContains))
    picker.low.setText(low)
    picker.high.setText(high)


def sweep(panel, *choice):
    QTest.mouseClick(panel.controls.sweep_button, Qt.MouseButton.LeftButton)
    pick(panel.controls.sweeps[-1], *choice)


@pytest.mark.parametrize("sweeps", [0, 1, 2], ids=["histogram", "curve", "heat map"])
def test_clicking_a_mark_opens_that_very_run(studio, panel, sweeps):
    studio.load(PROC)
    for choice in [("chance", "0.5", "0.9"), ("Amount", "1", "5")][:sweeps]:
        sweep(panel, *choice)
        panel.controls.sweeps[-1].steps.setValue(2)
    run(studio)
    QTest.keyClicks(panel.view.search, "proc damage")
    studio.settle()
    chart, view = panel.view.chart, panel.view
    mark = chart.marks[-1]
    QTest.mouseClick(
        chart.viewport(), Qt.MouseButton.LeftButton, pos=chart.place_of(mark).toPoint()
    )
    studio.settle()
    shown = outcome_of(studio.session.trace, 20_000).buffs["proc"].damage
    assert view.figure.key == "buffs[proc].damage"
    assert shown == view.results.values(view.figure)[mark.point, mark.run]
    assert studio.session.seed == mark.run
    assert not panel.isVisible()
    assert not studio.session.document.is_modified


def test_goal_seek_makes_an_undoable_edit(studio, panel):
    studio.load(BURN)
    panel.controls.runs.setValue(1)
    studio.trigger("balance.seek")
    dialog = studio.dialog()
    dialog.figure.setCurrentIndex(dialog.figure.findText("boss: Time of death"))
    pick(dialog.knob, "Every", "10 ms", "1 s")
    studio.answer("Seek")
    assert "Write a time" in dialog.complaint.text()
    QTest.keyClicks(dialog.target, "30 s")
    studio.answer("Seek")
    studio.answer("Set to 300 ms")
    studio.finish()
    document = studio.session.document
    assert document.project.buffs["burn"].triggers[0].every_ms == 300
    studio.press("Ctrl+Z")
    assert document.project.buffs["burn"].triggers[0].every_ms == 100
    assert "run again" in panel.status.text()


@pytest.mark.parametrize(
    ("choice", "name", "start"),
    [
        ("Statistics (CSV)", "a.csv", b"\xef\xbb\xbffigure,runs"),
        ("Chart (PNG)", "a.png", b"\x89PNG"),
    ],
)
def test_export(studio, panel, tmp_path, choice, name, start):
    studio.load(PROC)
    studio.trigger("balance.export")
    studio.answer(choice)
    studio.answer_file(tmp_path / name)
    studio.finish()
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_study_shows_progress_and_can_be_cancelled(studio, panel, monkeypatch):
    def endless(study, workers, report):
        while True:
            report(0.5)
            threading.Event().wait(0.01)

    monkeypatch.setattr(panel_module, "run_study", endless)
    studio.load(PROC)
    studio.trigger("balance.run")
    studio.wait_until(panel.job.isVisible)
    QTest.mouseClick(panel.job.cancel_button, Qt.MouseButton.LeftButton)
    studio.finish()
    assert panel.view.results is None
    assert not panel.job.isVisible()


def test_a_project_with_errors_is_not_measured(studio, panel):
    studio.load(PROC | {"mutex": [{"id": "broken"}]})
    studio.trigger("balance.run")
    assert "errors first" in studio.dialog().text()
    studio.answer("OK")
    assert panel.empty.isVisible()


def test_an_empty_project_has_nothing_to_run(studio, panel):
    QTest.mouseClick(panel.controls.sweep_button, Qt.MouseButton.LeftButton)
    assert not studio.action("balance.run").isEnabled()
