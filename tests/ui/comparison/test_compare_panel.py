import pytest

from buffruntime.text import Text
from tests.support.authoring import type_into
from tests.support.grids import Sheet, click
from tests.support.hosts import Cards
from tests.support.projects import APPLY_BURN, BURN, duel

pytestmark = pytest.mark.features(
    "ui.comparison", "ui.scenarios", "ui.timeline", "ui.editor", "ui.hosts"
)


def summary(studio):
    studio.press("Ctrl+T")
    studio.finish()
    return studio.show_panel("tests").status.text()


def test_a_first_difference_in_a_var_shows_both_values(studio):
    studio.load(duel(APPLY_BURN) | {"buffs": [BURN | {"vars": {"power": 4}}]})
    studio.press("Ctrl+K")
    studio.finish()
    panel, document = studio.show_panel("compare"), studio.session.document
    with document.edit(Text("Tune")):
        document.set(document.find("buffs", "burn"), ("vars", "power"), 6)
    studio.wait_until(lambda: panel.comparison and not panel.comparison.is_same)
    pinned, now = Sheet(studio, panel.list).rows[:2]
    assert pinned[1].endswith("power = 4")
    assert now[1].endswith("power = 6")


def test_one_number_is_changed_compared_and_kept_as_a_test(studio):
    studio.load(duel(APPLY_BURN, length_ms=6000))
    session, pinned = studio.session, studio.session.trace
    studio.press("Ctrl+K")
    studio.finish()
    panel = studio.show_panel("compare")
    studio.wait_until(lambda: panel.comparison and panel.comparison.is_same)

    Cards(studio).click("hero", "Burn")
    type_into(studio, "triggers.0.effects.0.amount", "40")
    studio.wait_until(lambda: not panel.comparison.is_same)
    assert studio.show_panel("timeline").director.scene.ghost.trace is pinned
    listed = Sheet(studio, panel.list)
    assert [row[0] for row in listed.rows[:2]] == ["First difference", "at 1.000 s"]
    assert ("Burn on Hero", "Damage", "20", "100", "+80 (+400%)") in listed.rows
    listed.click(listed.rows.index(("Hero", "Time of death", "never", "3 s", "")))
    assert session.cursor.real_ms == 3000
    listed.click(0)
    assert session.trace[session.cursor.end - 1].fact.change == 40

    click(studio, panel.keep)
    studio.finish()
    assert summary(studio) == "1 passed, 0 failed."
    type_into(studio, "triggers.0.effects.0.amount", "30")
    assert summary(studio) == "0 passed, 1 failed."
    for answer, verdict in (("Cancel", "0 passed"), ("Change them", "1 passed")):
        studio.press("Ctrl+Shift+T")
        studio.answer(answer)
        studio.finish()
        assert summary(studio).startswith(verdict)


def test_the_pin_goes_with_its_project(studio):
    studio.load(duel(APPLY_BURN))
    studio.press("Ctrl+K")
    studio.finish()
    studio.load(duel())
    assert studio.show_panel("timeline").director.scene.ghost is None
    assert not studio.action("compare.unpin").isEnabled()
