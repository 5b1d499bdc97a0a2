import pytest
from PySide6.QtWidgets import QWidget

from app.scenarios.editing import written_steps
from tests.support.grids import Sheet, click, pick_in_popup, retype
from tests.support.hosts import Cards
from tests.support.projects import APPLY_BURN, duel

pytestmark = pytest.mark.features("ui.editor", "ui.scenarios", "ui.hosts")
HIT = {"at_ms": 500, "kind": "damage", "host": "hero", "amount": 7}
WRONG = {"at_ms": 1000, "kind": "expect", "host": "hero", "value": "host.health", "equals": 1}


def test_steps_are_listed_as_they_run_with_their_results(studio):
    studio.load(duel(WRONG, APPLY_BURN | {"every_ms": 100, "times": 2}))
    assert Sheet(studio, studio.show_panel("steps").list).rows == [
        ("0.000", "Apply Burn to Hero, 2 times every 100 ms", "Applied ×1, Stacked ×1"),
        ("1.000", "Hero: health is 1", "90"),
    ]


def test_a_step_is_added_edited_moved_duplicated_and_deleted(studio):
    studio.load(duel(APPLY_BURN))
    studio.session.seek(500)
    studio.press("Ctrl+Shift+I")
    pick_in_popup(studio, "Deal damage")
    panel = studio.show_panel("steps")
    retype(field := panel.findChild(QWidget, "field:steps.1.amount"), "7\r")
    studio.settle()
    assert field.isVisible()
    assert written_steps(studio.session) == [APPLY_BURN, HIT]

    Sheet(studio, panel.list).click(1)
    studio.press("Alt+Up")
    studio.press("Ctrl+D")
    assert written_steps(studio.session) == [HIT | {"at_ms": 0}] * 2 + [APPLY_BURN]
    studio.press("Del")
    click(studio, panel.buttons["delete-outline"])
    assert written_steps(studio.session) == [HIT | {"at_ms": 0}]


def test_a_broken_step_is_marked_and_can_be_deleted(studio):
    studio.load(duel(APPLY_BURN, {"kind": "dance"}, 5))
    studio.session.play_scenario("fight")
    steps = Sheet(studio, studio.show_panel("steps").list)
    assert steps.column("Result") == ["", "Error", "Error"]
    steps.select(1, 2, 0)
    studio.press("Del")
    assert steps.column("Result") == ["Applied"]


def test_expect_this_on_the_selection(studio):
    studio.load(duel(APPLY_BURN, length_ms=3000))
    studio.session.seek(1500)
    Cards(studio).click("hero", "Armor")
    studio.press("Ctrl+J")
    pick_in_popup(studio, "Expect Hero’s Armor to be 8")
    check = WRONG | {"at_ms": 1500, "value": "host.armor", "equals": 8}
    assert written_steps(studio.session) == [APPLY_BURN, check]


def test_a_failure_in_another_scenario_is_shown_and_gone_to(studio):
    project = duel(APPLY_BURN)
    project["scenarios"].append({"id": "second", "steps": [HIT, WRONG, HIT | {"at_ms": 1000}]})
    studio.load(project)
    studio.press("Ctrl+T")
    studio.finish()
    tests = Sheet(studio, studio.show_panel("tests").list)
    assert tests.rows[1][1:] == ("1.000", "1", "93")
    tests.click(1)
    studio.finish()
    session = studio.session
    assert (session.scenario_id, session.host("hero").values["health"]) == ("second", 93)
    assert session.selection.field == ("steps", 1)
    assert not studio.docks.docks["steps"].visibleRegion().isEmpty()


def test_tests_that_would_take_hours_are_cancelled(studio):
    project = duel(APPLY_BURN)
    endless = {"on": "tick", "every_ms": 1, "effects": [{"kind": "heal", "amount": 1}]}
    project["buffs"] = [*project["buffs"], {"id": "pulse", "triggers": [endless]}]
    steps = [APPLY_BURN | {"buff": "pulse"}]
    project["scenarios"].append({"id": "long", "length_ms": 10**9, "steps": steps})
    studio.load(project)
    studio.press("Ctrl+T")
    panel = studio.show_panel("tests")
    studio.wait_until(lambda: panel.cancel.isVisible() and panel.verdicts)
    click(studio, panel.cancel)
    studio.finish()
    assert panel.status.text() == "Cancelled after 1 passed and 0 failed."
