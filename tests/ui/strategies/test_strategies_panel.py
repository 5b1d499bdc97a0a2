import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.support.grids import Sheet, click, pick_in_popup
from tests.support.hosts import LEFT, Cards
from tests.support.projects import duel

pytestmark = pytest.mark.features("ui.timeline", "ui.strategies", "ui.hosts")


def figures(studio, key, count=4):
    """Strategy → what its lane says, once the panel has caught up."""
    panel = studio.show_panel("strategies")
    studio.wait_until(lambda: panel.is_current and len(panel.trials) == count)
    return {lane.strategy: lane.figures[key].text() for lane in panel.lanes.lanes[:count]}


def test_two_casters_and_a_refresh_mid_tick_under_each_strategy(studio):
    studio.load(duel(length_ms=12_000))
    cards = Cards(studio)
    QTest.keyClicks(cards.panel.source, "Mage")
    cards.drop("hero", "burn")
    timeline = studio.show_panel("timeline")
    QTest.mouseClick(timeline.view, LEFT, pos=QPoint(timeline.director.scene.x(2500), 10))
    QTest.keyClick(cards.panel.source, Qt.Key.Key_Up)
    cards.drop("hero", "burn")
    steps = studio.session.feed.scenario.steps
    assert [step.source for step in steps] == ["mage", "hero"]
    assert 2300 < steps[1].at_ms < 2700

    damage = {"refresh": "50", "extend": "70", "pandemic": "60", "replace": "30"}
    assert figures(studio, "damage") == damage
    assert figures(studio, "uptime")["extend"] == "100%"

    panel = studio.show_panel("strategies")
    click(studio, panel.lanes.lanes[1].name)
    studio.wait_until(panel.use.isEnabled)
    click(studio, panel.use)
    studio.press("End")
    assert cards.lines("hero")["Health"] == "30 / 100"


def test_a_built_in_strategy_is_copied_and_its_rules_edited(studio):
    studio.load(duel())
    before = figures(studio, "mean_stacks")["refresh"]
    panel = studio.show_panel("strategies")
    assert "test pattern" in panel.status.text()
    click(studio, panel.rules.copy)
    assert figures(studio, "mean_stacks", 5)["my_refresh"] == before

    sheet = Sheet(studio, panel.rules.grid)
    sheet.click(0, "If")
    sheet.type("false")
    assert figures(studio, "mean_stacks", 5)["my_refresh"] == "1"
    sheet.click(1, "Then")
    studio.press("F2")
    pick_in_popup(studio, "Refuse the new one")
    click(studio, panel.rules.buttons["up"])
    click(studio, panel.rules.buttons["add"])
    rules = studio.session.document.project.strategies["my_refresh"].rules
    assert [rule.action for rule in rules] == ["reject", "stack", "refresh"]
    assert figures(studio, "refusals", 5)["my_refresh"] == "4"


@pytest.mark.parametrize("project", [{}, {"buffs": [{"id": "bad", "max_stacks": 0}]}])
def test_with_no_sound_buff_nothing_is_tried(studio, project):
    studio.load(project)
    panel = studio.show_panel("strategies")
    studio.settle()
    assert (panel.trials, panel.use.isEnabled()) == ([], False)
