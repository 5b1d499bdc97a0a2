import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.document import ABSENT, Document
from buffruntime.text import Text
from tests.support.projects import APPLY_BURN, duel
from ui.window.status import RunStatus
from ui.window.transport import Clocks, Transport

pytestmark = pytest.mark.features()


def click(studio, action_id):
    button = studio.toolbar.widgetForAction(studio.action(action_id))
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    studio.settle()


def clocks(studio):
    return studio.window.findChild(Clocks).readings


def test_plays_to_the_end_at_the_chosen_speed_and_steps_back(studio):
    studio.load(duel(APPLY_BURN, length_ms=6000))
    QTest.keyClick(studio.window.findChild(Transport).speed, Qt.Key.Key_PageDown)
    assert studio.playback.speed == 2
    for _ in range(4):
        studio.press("]")
    assert studio.window.findChild(Transport).speed.currentText() == "100×"
    studio.press("Space")
    studio.wait_until(lambda: not studio.playback.playing)
    assert clocks(studio) == ("6.000", "6.000")
    click(studio, "play.back")
    click(studio, "play.back")
    assert clocks(studio) == ("3.000", "3.000")
    click(studio, "play.start")
    assert clocks(studio) == ("0.000", "0.000")


def test_the_time_scale_is_a_step_that_undoes(studio):
    studio.load(duel(APPLY_BURN, length_ms=5000))
    scale = studio.window.findChild(Transport).scale
    click(studio, "play.forward")
    scale.selectAll()
    QTest.keyClicks(scale, "0.5\r")
    click(studio, "play.end")
    assert clocks(studio) == ("5.000", "3.000")
    click(studio, "play.start")
    assert scale.value() == 1
    studio.press("Ctrl+Z")
    assert not studio.session.document.is_modified


def test_the_picker_plays_another_scenario_and_marks_a_broken_one(studio):
    project = duel(APPLY_BURN)
    project["scenarios"].append({"id": "calm", "name": "All calm"})
    studio.load(project)
    picker, document = studio.window.findChild(Transport).scenarios, studio.session.document
    QTest.keyClick(picker, Qt.Key.Key_Down)
    studio.settle()
    assert (picker.currentText(), studio.session.host("hero").instances) == ("All calm", {})
    with document.edit(Text("Break")):
        document.set(document.find("scenarios", "calm"), ("seed",), "x")
    assert picker.currentText() == "calm (has errors)"


def test_a_renamed_scenario_goes_on_playing_and_a_deleted_one_gives_way(studio):
    project = duel(APPLY_BURN)
    project["scenarios"].append({"id": "calm"})
    studio.load(project)
    studio.session.play_scenario("calm")
    picker, document = studio.window.findChild(Transport).scenarios, studio.session.document
    address = document.find("scenarios", "calm")
    for path, value, playing in ((("id",), "quiet", "quiet"), ((), ABSENT, "fight")):
        with document.edit(Text("Change")):
            document.set(address, path, value)
        assert picker.currentText() == playing


def test_a_long_run_shows_progress_and_can_be_stopped(studio, write_project):
    endless = duel(APPLY_BURN | {"every_ms": 1000, "times": 1_000_000})
    studio.session.open(Document.open(write_project(endless)))
    status = studio.window.findChild(RunStatus)
    studio.wait_until(status.progress.isVisible)
    QTest.mouseClick(status.button, Qt.MouseButton.LeftButton)
    studio.wait_until(lambda: status.label.text().startswith("Stopped at"))
    assert not studio.session.busy
    assert 0 < studio.session.feed.known_ms < studio.session.feed.end_ms
