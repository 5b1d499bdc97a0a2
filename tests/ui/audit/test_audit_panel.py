import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.analysis import damage, duel, ticking

pytestmark = pytest.mark.features("ui.timeline", "ui.audit")
SLOW = duel({"id": "ember", "duration_ms": 500, "triggers": [ticking(1000, damage(1))]}, 0)


@pytest.fixture
def panel(studio):
    studio.load(SLOW)
    panel = studio.show_panel("audit")
    studio.finish()
    return panel


def click(panel, column):
    cell = panel.list.visualRect(panel.list.model().index(0, column))
    QTest.mouseClick(panel.list.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())


def test_one_click_plays_the_scenario_without_changing_the_project(studio, panel):
    assert "ember never ticks" in panel.sentence.text()
    click(panel, 3)
    studio.settle()
    assert studio.session.feed.scenario.id == "starved_tick_ember"
    assert studio.session.selection.buff == "ember"
    assert not panel.isVisible()
    assert not studio.session.document.is_modified


def test_dismissing_is_an_undoable_edit(studio, panel):
    studio.trigger("audit.dismiss")
    studio.wait_until(lambda: "No design faults" in panel.empty.label.text())
    assert studio.session.document.project.buffs["ember"].intended == ["starved_tick"]
    panel.with_dismissed.click()
    assert studio.action("audit.dismiss").isChecked()
    panel.with_dismissed.click()
    studio.press("Ctrl+Z")
    studio.wait_until(panel.list.isVisible)


def test_a_kept_scenario_plays(studio, panel):
    studio.trigger("audit.keep")
    studio.finish()
    assert studio.session.scenario_id == "starved_tick_ember"
    assert "starved_tick_ember" in studio.session.document.project.scenarios


def test_errors_come_first(studio, panel):
    studio.load(SLOW | {"mutex": [{"id": "broken"}]})
    assert "Fix the errors" in panel.empty.label.text()
    assert not studio.action("audit.show").isEnabled()
