import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from buffruntime.text import Text
from ui.actions import Action

pytestmark = pytest.mark.features("ui.editor")


def test_typing_lands_at_once_and_undoes_as_one_with_the_focus_kept(designer):
    designer.open({"id": "a", "name": "Burn"})
    box = designer.type("name", "Ignite", enter=False)
    QTest.keyClick(box, Qt.Key.Key_Home)
    designer.keys("Re")
    assert (designer.entry["name"], box.caret) == ("ReIgnite", 2)
    designer.studio.press("Ctrl+Z")
    assert (designer.entry["name"], box.text(), box.caret) == ("Burn", "Burn", 2)
    assert box.hasFocus()


def test_the_default_takes_the_key_out_and_it_comes_back_in_its_place(designer):
    designer.open({"id": "a", "max_stacks": 3, "name": "A"})
    designer.type("max_stacks", "1")
    assert designer.entry == {"id": "a", "name": "A"}
    designer.type("max_stacks", "10")
    assert list(designer.entry.items()) == [("id", "a"), ("max_stacks", 10), ("name", "A")]


def test_a_half_typed_formula_is_underlined_and_waits_but_is_never_lost(designer):
    designer.open({"id": "a", "strength": 1}, {"id": "b", "strength": 1})
    box = designer.type("strength", "2 * host.atack", enter=False)
    assert [each.cursor.selectedText() for each in box.extraSelections()] == ["host.atack"]
    assert "Did you mean “attack”?" in designer.note("strength")
    assert "a" in designer.session.document.project.buffs
    designer.studio.press("Escape")

    designer.select("buffs", 1)
    assert [each["strength"] for each in designer.written("buffs")] == ["2 * host.atack", 1]

    saved = []
    save = Action(
        "save", "File", Text("Save"), Text(""), lambda: saved.append(designer.entry), "F9"
    )
    designer.studio.add_actions(save)
    designer.type("strength", "3 +", enter=False)
    designer.studio.press("F9")
    assert saved == [{"id": "b", "strength": "3 +"}]


def test_waiting_text_never_lands_in_the_entry_that_took_the_place(designer):
    designer.open({"id": "a", "strength": 1}, {"id": "b"})
    designer.type("strength", "oops +", enter=False)
    document = designer.session.document
    with document.edit(Text("From elsewhere")):
        document.insert(designer.session.selection.entry, {"id": "first"})
    designer.studio.settle()
    designer.select("buffs", 2)
    assert designer.written("buffs")[0] == {"id": "first"}


def test_an_id_is_renamed_everywhere_or_refused(designer):
    designer.open({"id": "a"}, {"id": "b", "parent": "a"})
    designer.type("id", "b")
    assert "already taken" in designer.note("id")
    designer.type("id", "burn")
    assert designer.written("buffs") == [{"id": "burn"}, {"id": "b", "parent": "burn"}]
    assert not designer.note("id")


def test_a_picker_finds_by_id_or_name(designer):
    buffs = [{"id": str(40000 + n), "name": f"Curse {n}"} for n in range(300)]
    rule = {"id": "m", "incoming": "40000", "action": "cancel_both"}
    designer.open(*buffs, {"id": "x", "tags": ["debuff.fire"]}, mutex=[rule])
    designer.select("mutex", 0)
    box = designer.type("incoming", "curse 217")
    assert (designer.entry["incoming"], box.aside) == ("40217", "Curse 217")
    designer.type("existing", "#deb", enter=False)
    assert designer.suggestions() == ["#debuff", "#debuff.fire"]
    designer.studio.press("Down")
    designer.keys("\r")
    assert designer.entry["existing"] == "#debuff.fire"


def test_a_formula_shows_its_value_at_the_playhead_or_else_on_base_values(designer):
    buff = {"id": "a", "max_stacks": 3, "duration_ms": 2000, "strength": "source.attack * stacks"}
    step = {"at_ms": 1000, "kind": "apply", "buff": "a", "host": "hero", "source": "mage"}
    designer.open(buff, scenarios=[{"id": "s", "steps": [step | {"stacks": 3}]}])
    box = designer.field("strength")
    assert box.aside == "= 40"
    designer.session.seek(1000)
    designer.studio.wait_until(lambda: box.aside == "= 120")
    designer.type("strength", "random(10, 20)")
    designer.studio.wait_until(lambda: box.aside == "≈ 15")


def test_chinese_is_typed_through_an_input_method(designer):
    designer.open({"id": "a"})

    def compose(name, spelt, text):
        box = designer.field(name)
        box.setFocus()
        before = designer.entry
        QApplication.sendEvent(box, QInputMethodEvent(spelt, []))
        assert designer.entry is before
        commit = QInputMethodEvent()
        commit.setCommitString(text)
        QApplication.sendEvent(box, commit)

    compose("name", "ranshao", "燃烧")
    compose("duration_ms", "miao", "5 秒")
    assert designer.entry == {"id": "a", "name": "燃烧", "duration_ms": 5000}


@pytest.mark.parametrize("name", ["max_stacks", "expiry"])
def test_the_wheel_changes_nothing(designer, name):
    designer.open({"id": "a", "max_stacks": 3})
    widget = designer.field(name)
    widget.setFocus()
    none, point = Qt.MouseButton.NoButton, QPointF(5, 5)
    plain, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    turn = QWheelEvent(point, point, QPoint(), QPoint(0, -120), none, plain, phase, False)
    QApplication.sendEvent(widget, turn)
    assert not designer.session.document.is_modified


def test_arrow_keys_step_a_time(designer):
    designer.open({"id": "a", "duration_ms": 4000})
    designer.field("duration_ms").setFocus()
    designer.studio.press("Up")
    designer.studio.press("Shift+Up")
    assert designer.entry["duration_ms"] == 5100
