"""Whole mechanics, built with mouse and keyboard."""

import pytest
from PySide6.QtWidgets import QApplication

from app.timeline import RowKey

pytestmark = pytest.mark.features("ui.editor")


def fight(*steps):
    return [{"id": "fight", "length_ms": 10_000, "steps": list(steps)}]


def apply(buff, **more):
    return {"kind": "apply", "buff": buff, "host": "hero", "source": "mage", **more}


def health_at(session, real_ms):
    session.seek(real_ms)
    return session.host("hero").values["health"]


def test_a_five_stack_poison_scales_with_the_casters_attack(designer):
    designer.open({"id": "new"}, scenarios=fight(apply("new", every_ms=0, times=7)))
    designer.type("name", "Poison")
    designer.type("id", "poison")
    designer.type("tags", "debuff.poison")
    designer.type("duration_ms", "4s")
    designer.type("max_stacks", "5")
    designer.click("add:vars")
    designer.keys("power\t")
    designer.keys("source.att\r * 0.25\r")
    designer.click("add:triggers", "tick")
    designer.click("add:triggers.0.effects", "damage")
    designer.keys("pow\r * stacks\r")

    damage = {"kind": "damage", "amount": "vars.power * stacks"}
    assert designer.entry == {
        "id": "poison",
        "name": "Poison",
        "tags": ["debuff.poison"],
        "duration_ms": 4000,
        "max_stacks": 5,
        "vars": {"power": "source.attack * 0.25"},
        "triggers": [{"on": "tick", "every_ms": 1000, "effects": [damage]}],
    }
    designer.studio.settle()
    assert health_at(designer.session, 10_000) == 1000 - 4 * 5 * 10
    designer.wait_for_description("equal to power, for each stack")
    designer.wait_for_description("25% of the caster's attack")
    strip = designer.panel.summary.strip
    assert strip.isVisible()
    assert list(strip.content.scrolling.by_key) == [RowKey("buff", "hero", "poison")]


def test_a_shield_gets_its_var_and_only_effects_that_fit(designer):
    hit = {"at_ms": 1000, "kind": "damage", "host": "hero", "amount": 130}
    designer.open({"id": "shield"}, scenarios=fight(apply("shield"), hit))
    designer.click("add:triggers", "tick")
    designer.click("add:triggers.0.effects")
    menu = QApplication.activePopupWidget()
    assert "absorb" not in [each.objectName() for each in menu.actions()]
    menu.close()

    designer.choose("triggers.0.on", "Before taking damage")
    designer.click("add:triggers.0.effects", "absorb")
    designer.type("vars.amount:key", "barrier")

    absorb = {"kind": "absorb", "name": "barrier"}
    assert designer.entry["triggers"] == [{"on": "before_take_damage", "effects": [absorb]}]
    assert health_at(designer.session, 2000) == 1000 - 30


def test_dragging_a_number_changes_the_fight_and_undoes_as_one(designer):
    burn = {"on": "applied", "effects": [{"kind": "damage", "amount": "source.attack * 0.25"}]}
    designer.open({"id": "burn", "triggers": [burn]}, scenarios=fight(apply("burn")))
    designer.drag(designer.field("triggers.0.effects.0.amount").button, dx=150)
    assert designer.entry["triggers"][0]["effects"][0]["amount"] == "source.attack * 0.50"
    assert health_at(designer.session, 0) == 980
    designer.studio.press("Ctrl+Z")
    assert health_at(designer.session, 0) == 990


def test_cards_reorder_duplicate_and_go(designer):
    first, second = ({"attribute": each, "op": "add", "value": 1} for each in ("attack", "armor"))
    designer.open({"id": "a", "modifiers": [first, second]})
    designer.click("grip:modifiers.1", "up")
    assert designer.entry["modifiers"] == [second, first]
    designer.drag(designer.find("grip:modifiers.0"), dy=120)
    assert designer.entry["modifiers"] == [first, second]
    designer.click("grip:modifiers.0", "duplicate")
    assert designer.entry["modifiers"] == [first, first, second]
    for _ in range(3):
        designer.click("remove:modifiers.0")
    assert designer.entry == {"id": "a"}


def test_a_pick_formula_is_a_table_of_levels(designer):
    designer.open({"id": "a", "vars": {"level": 2}, "duration_ms": "pick(vars.level, 1000, 2000)"})
    assert designer.field("duration_ms:2").text() == "2 s"
    designer.type("duration_ms:2", "2.5s")
    designer.click("add:duration_ms")
    assert designer.entry["duration_ms"] == "pick(vars.level, 1000, 2500, 4000)"
    designer.click("remove:duration_ms:1")
    assert designer.field("duration_ms").text() == "pick(vars.level, 2500, 4000)"


def test_fields_come_as_they_apply(designer):
    designer.open({"id": "a"}, strategies=[{"id": "s", "rules": [{"action": "stack"}]}])
    assert not designer.field("expiry")
    designer.type("max_stacks", "3")
    designer.choose("expiry", "Each stack")
    assert not designer.field("unremovable")
    designer.click("more:innate")
    designer.click("field:unremovable")
    assert designer.entry == {
        "id": "a",
        "max_stacks": 3,
        "expiry": "per_stack",
        "unremovable": True,
    }

    designer.select("strategies", 0)
    assert not designer.field("rules.0.extend_ms")
    designer.choose("rules.0.duration", "Extend")
    designer.type("rules.0.extend_ms", "200 ms")
    assert designer.entry["rules"] == [{"action": "stack", "duration": "extend", "extend_ms": 200}]


def test_inherited_values_are_marked_overridden_and_reset(designer):
    parent = {"id": "base", "duration_ms": 3000, "max_stacks": 3, "vars": {"a": 1, "b": 2}}
    designer.open({"id": "child", "parent": "base"}, parent)
    assert designer.field("duration_ms").text() == "3 s"
    assert designer.find("inherited:duration_ms")
    designer.type("duration_ms", "")
    designer.type("max_stacks", "1")
    designer.type("vars.b", "5")
    own = {"duration_ms": None, "max_stacks": 1, "vars": {"b": 5}}
    assert designer.entry == {"id": "child", "parent": "base", **own}
    for name in ("duration_ms", "max_stacks", "vars.b"):
        designer.click(f"reset:{name}")
    assert designer.written("buffs") == [{"id": "child", "parent": "base"}, parent]
    designer.click("inherited:duration_ms")
    assert designer.entry == parent


def test_a_selected_field_is_unfolded_scrolled_to_and_focused(designer):
    trigger = {"on": "applied", "effects": [{"kind": "heal", "amount": 1}]}
    designer.open({"id": "other"}, {"id": "a", "triggers": [trigger] * 8})
    designer.select("buffs", 1, ("triggers", 7, "effects", 0, "when"))
    box = designer.field("triggers.7.effects.0.when")
    assert box.hasFocus()
    assert not box.visibleRegion().isEmpty()
