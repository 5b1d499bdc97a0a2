import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from buffruntime import Simulation
from buffruntime.text import Text
from tests.support.grids import Sheet, click, pick_in_popup

pytestmark = pytest.mark.features("ui.matrix")
BUFFS = [{"id": "fire", "tags": ["element"]}, {"id": "ice", "tags": ["element"]}, {"id": "oil"}]
WIDE = {"id": "one_element", "incoming": "#element", "action": "remove_existing"}


def opened(studio, *rules):
    studio.load({"buffs": BUFFS, "mutex": list(rules), "hosts": [{"id": "hero"}]})
    panel = studio.show_panel("mutex")
    studio.wait_until(lambda: len(panel.rules.rows) == len(rules))
    return panel, Sheet(studio, panel.view)


def choose(studio, title):
    studio.press("Return")
    pick_in_popup(studio, title)


def test_a_click_makes_changes_and_deletes_a_rule(studio):
    panel, matrix = opened(studio)
    matrix.click(0, "oil")
    assert panel.sentence.text() == "No rule decides: fire lands beside oil."
    choose(studio, "Refuse the new one")
    sim = Simulation(studio.session.document.project)
    assert [sim.apply(buff, "hero").code for buff in ("oil", "fire")][1] == "MUTEX_REJECTED"
    choose(studio, "Cancel both")
    assert "fire removes oil and does not land." in panel.sentence.text()
    choose(studio, "No rule")
    assert not studio.session.document.project.mutex


def test_an_exception_to_a_wide_rule_shows_as_a_conflict(studio):
    panel, matrix = opened(studio, WIDE)
    matrix.click(0, "ice")
    assert studio.session.selection.entry.section == "mutex"
    click(studio, panel.narrow)
    studio.wait_until(lambda: len(panel.rules.rows) == 2)
    assert Sheet(studio, panel.rules.list).rows == [
        ("one_element", "Conflict"),
        ("fire_meets_ice", ""),
    ]


def test_a_rule_that_never_applies_leads_to_its_cell_through_any_filter(studio):
    hidden = {"id": "calm", "incoming": "ice", "existing": "fire", "action": "suppress_existing"}
    panel, _ = opened(studio, WIDE, hidden, {"id": "broken"})
    QTest.keyClicks(panel.incoming, "oil")
    rules = Sheet(studio, panel.rules.list)
    assert rules.column(1) == ["Never applies", "Errors", ""]
    rules.click(0)
    assert panel.model.pair(panel.view.currentIndex()) == ("ice", "fire")
    assert "“one_element” always does so first" in panel.sentence.text()


def test_a_mark_is_told_with_its_cell(studio):
    panel, matrix = opened(studio)
    panel.set_marks({("fire", "ice"): Text("Order matters.")})
    tips = [matrix.model.index(0, at).data(Qt.ItemDataRole.ToolTipRole) for at in (1, 2)]
    assert ["Order matters." in tip for tip in tips] == [True, False]
