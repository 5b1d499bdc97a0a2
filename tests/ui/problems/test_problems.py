import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu, QPlainTextEdit

from ui.problems.panel import Counter

pytestmark = pytest.mark.features("ui.problems")
TICK = {
    "on": "tick",
    "every_ms": 100,
    "effects": [{"kind": "damage", "amount": "1 / (stacks - 1)"}],
}


def counts(studio):
    return [each.text() for each in studio.window.findChild(Counter).buttons.values()]


def follow(studio, row):
    view = studio.show_panel("problems").view
    studio.settle()
    where = view.visualRect(view.model().index(row, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=where)
    studio.settle()
    return studio.session.selection


def test_problems_are_live_and_lead_to_their_fields(studio):
    studio.load({"buffs": [{"id": "a", "duration_ms": 5}, {"id": "b", "strategy": "refesh"}]})
    studio.wait_until(lambda: counts(studio) == ["1", "1"])
    selection = follow(studio, 0)
    assert (selection.buff, selection.field) == ("b", ("strategy",))
    with studio.session.document.edit("repair"):
        studio.session.document.set(selection.entry, selection.field, "refresh")
    studio.wait_until(lambda: counts(studio) == ["0", "1"])
    assert follow(studio, 0).field == ("duration_ms",)


def test_a_warning_can_be_marked_as_intended(studio):
    studio.load({"buffs": [{"id": "a", "duration_ms": 5}]})
    studio.wait_until(lambda: counts(studio) == ["0", "1"])
    panel = studio.show_panel("problems")
    studio.settle()
    panel.view.customContextMenuRequested.emit(
        panel.view.visualRect(panel.model.index(0, 0)).center()
    )
    menu = panel.findChild(QMenu)
    QTest.mouseClick(
        menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[1]).center()
    )
    studio.wait_until(lambda: counts(studio) == ["0", "0"])
    assert studio.session.document.project.buffs["a"].intended == ["duration_ms"]


def test_what_fails_in_the_run_is_listed_once_and_leads_to_its_moment(studio):
    steps = [
        {"kind": "apply", "buff": "a[1]", "host": "h"},
        {"at_ms": 1000, "kind": "expect", "host": "h", "value": "1", "equals": 2},
    ]
    studio.load(
        {
            "attributes": [{"id": "health", "kind": "health", "initial": 9}],
            "buffs": [{"id": "a[1]", "triggers": [TICK]}],
            "hosts": [{"id": "h"}],
            "scenarios": [{"id": "s", "steps": steps}],
        }
    )
    studio.wait_until(lambda: counts(studio) == ["2", "0"])
    assert follow(studio, 0).field == ("triggers", 0, "effects", 0, "amount")
    assert studio.session.cursor.real_ms == 100
    assert studio.show_panel("problems").model.index(0, 2).data() == "at 0.100 s  ×10"
    told = studio.show_panel("problems").model.index(1, 0).data()
    assert told == "Check 1 on h: Expected 2, got 1."
    assert follow(studio, 1).field == ("steps", 1)


def test_broken_json_shows_its_line(studio, tmp_path):
    path = tmp_path / "坏.buffs.json"
    path.write_text('{"format": 1,\n"buffs": [\n{"id" "a"}\n]}')
    studio.load(path)
    studio.wait_until(lambda: counts(studio) == ["1", "0"])
    assert studio.show_panel("problems").model.index(0, 2).data() == "坏.buffs.json:3"
    follow(studio, 0)
    assert '▶     3  {"id" "a"}' in studio.dialog().findChild(QPlainTextEdit).toPlainText()
