import pytest

import definitions
from app.document import Document
from app.lints import linter, warnings_of

ATTRIBUTES = [{"id": "health", "kind": "health"}, {"id": "speed"}]


def slow(name, value=-10, /, **keys):
    return {
        "id": name,
        "modifiers": [{"attribute": "speed", "op": "percent", "value": value}],
    } | keys


def on(moment, *effects, **keys):
    return [{"on": moment, "effects": list(effects), **keys}]


def stun(name, ms, **keys):
    return {"id": name, "tags": ["control"], "duration_ms": ms} | keys


def rule(action):
    return [{"id": "r", "incoming": "#control", "action": action}]


BASH = [{"id": "bash", "effects": [{"kind": "apply", "buff": "a", "duration_ms": 500}]}]
COUNTS = [{"id": "f", "value": "host.stacks('#x')"}]
CASES = {
    "stacks unread": ({"buffs": [slow("a", max_stacks=3)]}, ["buffs[a].max_stacks"]),
    "stacks read": ({"buffs": [slow("a", "-5 * stacks", max_stacks=3)]}, []),
    "stacks read through named formulas": (
        {
            "formulas": [{"id": "f", "value": "g"}, {"id": "g", "value": "stacks"}],
            "buffs": [slow("a", "f", max_stacks=3)],
        },
        [],
    ),
    "stacks read by tag": (
        {"formulas": COUNTS, "buffs": [slow("a", max_stacks=3, tags=["x.y"])]},
        [],
    ),
    "stacks as lives": ({"buffs": [slow("a", max_stacks=3, expiry="one_stack")]}, []),
    "stacks of a marker": ({"buffs": [{"id": "a", "max_stacks": 3}]}, []),
    "an inherited fault, once": (
        {"buffs": [slow("a", max_stacks=3), {"id": "b", "parent": "a"}]},
        ["buffs[a].max_stacks"],
    ),
    "levels by id": ({"buffs": [slow("chill_1"), slow("chill_2")]}, ["buffs[chill_2].id"]),
    "levels by name": (
        {"buffs": [slow("41", name="减速1级"), slow("42", name="减速2级")]},
        ["buffs[42].id"],
    ),
    "serial numbers": ({"buffs": [slow("41"), slow("42")]}, []),
    "levels under a rule": (
        {
            "buffs": [slow(f"chill_{n}", tags=["control"], strength=n) for n in (1, 2)],
            "mutex": rule("keep_stronger"),
        },
        [],
    ),
    "no strengths": (
        {"buffs": [stun("a", 500), stun("b", 900)], "mutex": rule("keep_stronger")},
        ["mutex[r].action"],
    ),
    "a short stun removes a long one": (
        {"buffs": [stun("a", 500), stun("b", 900)], "mutex": rule("remove_existing")},
        ["mutex[r].action"],
    ),
    "a short application": ({"buffs": [stun("a", 3000)], "skills": BASH}, ["buffs[a].strategy"]),
    "the longest is kept": ({"buffs": [stun("a", 3000, strategy="longest")], "skills": BASH}, []),
    "var unread": ({"buffs": [slow("a", vars={"v": 1})]}, ["buffs[a].vars.v"]),
    "var for a tooltip": ({"buffs": [slow("a", vars={"v": 1}, description="{vars.v}")]}, []),
    "tick too late": (
        {"buffs": [stun("a", 500, triggers=on("tick", every_ms=600))]},
        ["buffs[a].triggers[0].every_ms"],
    ),
    "tick at the end": ({"buffs": [stun("a", 500, triggers=on("tick", every_ms=500))]}, []),
    "seconds": ({"buffs": [stun("a", 5)]}, ["buffs[a].duration_ms"]),
    "a fraction": ({"buffs": [slow("a", 0.2)]}, ["buffs[a].modifiers[0].value"]),
    "a percentage": ({"buffs": [{"id": "a", "apply_when": "chance(25)"}]}, ["buffs[a].apply_when"]),
    "instant modifiers": ({"buffs": [slow("a", instant=True)]}, ["buffs[a].instant"]),
}


@pytest.mark.parametrize(("sections", "places"), CASES.values(), ids=CASES)
def test_warnings(write_project, sections, places):
    document = Document.open(write_project({"attributes": ATTRIBUTES, **sections}))
    assert document.problems == []
    assert [each.place for each in warnings_of(document)] == places
    assert all(each.line for each in warnings_of(document))


@pytest.mark.parametrize("example", definitions.EXAMPLES)
def test_the_examples_are_clean(example):
    assert list(map(str, warnings_of(Document.open(definitions.EXAMPLES[example])))) == []


def test_an_edit_has_only_its_own_entry_studied_again(write_project, monkeypatch):
    buffs = [slow(str(number)) for number in range(50)]
    document = Document.open(write_project({"attributes": ATTRIBUTES, "buffs": buffs}))
    assert warnings_of(document) == []
    studied, facts_of = [], linter.facts_of
    monkeypatch.setattr(linter, "facts_of", lambda each: studied.append(each.id) or facts_of(each))
    with document.edit("edit"):
        document.set(document.find("buffs", "7"), ("max_stacks",), 2)
    assert [each.entry_id for each in warnings_of(document)] == studied == ["7"]
