import json
from pathlib import Path

import pytest

from buffruntime import ProjectError, check_project, load_project
from tests.runtime.building import add, checked, do, on, project

CASE = Path(__file__).parents[1] / "cases" / "core_mutex.buffs.json"


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data, indent=1).encode())
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_byte_order_marks_and_line_ends_change_nothing(tmp_path, encoding, line_end):
    content = CASE.read_text("utf-8").replace("\n", line_end).encode(encoding)
    assert load_project(write(tmp_path / "a.buffs.json", content)) == load_project(CASE)


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        (b'{"format": 1,\n"buffs": [{"id": "a"},\n]}', 2, "no comma"),
        (b'{"format": 1,\n// note\n}', 2, "no comments"),
        (b'{"format": 1,\n"buffs": [', 2, "Broken JSON"),
        (b"", 1, "empty"),
        (b'{"format": 1,\n"buffs": [],\n"buffs": []}', 3, "“buffs” stands twice"),
        (b'{"format": 1,\n"buffs": [{"id": "NaN",\n"strength": NaN}]}', 3, "NaN"),
        ('{"format": 1,\n"buffs": [{"id": "燃烧"}]}'.encode("gbk"), 2, "UTF-8"),
        (b'{"format": 2, "novelty": 1}', 1, "format 2"),
        (b'{"format": "1"}', 1, "without quotes"),
        (b"[]", 1, "an object"),
        (b"[" * 1_000_000, None, "100 levels"),
        (b'{"format": 1, "buffs": ' + b"[" * 100 + b"]" * 100 + b"}", None, "100 levels"),
        (b'{"a": ' * 3000 + b"1" + b"}" * 3000, None, "100 levels"),
        (b'{"format": 1, "buffs": [{"id": "\\ud800"}]}', None, "half of a character"),
        (b'{"format": 1, "buffs": [' + b"1," * 200_000 + b"1]}", 1, "200,000"),
    ],
    ids=lambda each: ascii(each)[:24],
)
def test_a_file_that_cannot_be_read_says_why_and_where(tmp_path, content, line, message):
    path = write(tmp_path / "a.buffs.json", content)
    (problem,) = check_project(path).problems
    assert problem.file == path
    assert problem.line == line
    assert message in str(problem.message)


def test_all_problems_come_at_once_with_file_line_and_place(tmp_path):
    first = {"id": "burn", "durration_ms": 5, "strategy": "refersh", "strength": "1 +"}
    write(tmp_path / "a.buffs.json", {"format": 1, "buffs": [first]})
    write(tmp_path / "more" / "b.buffs.json", {"format": 1, "buffs": [{"id": "burn"}]})
    write(tmp_path / "more" / "c.buffs.json", b"{")
    with pytest.raises(ProjectError) as raised:
        load_project(tmp_path)
    found = {(each.file.name, each.line, each.place) for each in raised.value.problems}
    assert found == {
        ("a.buffs.json", 6, "buffs[burn].durration_ms"),
        ("a.buffs.json", 7, "buffs[burn].strategy"),
        ("a.buffs.json", 8, "buffs[burn].strength"),
        ("b.buffs.json", 5, "buffs[burn].id"),
        ("c.buffs.json", 1, ""),
    }
    assert "Did you mean “duration_ms”?" in str(raised.value)
    assert "Did you mean “refresh”?" in str(raised.value)


def triggered(*effects, moment="applied", **keys):
    return {"triggers": [on(moment, *effects, **keys)]}


@pytest.mark.parametrize(
    ("keys", "place", "message"),
    [
        ({"max_stacks": True}, "max_stacks", "whole number"),
        ({"max_stacks": 0}, "max_stacks", "at least 1"),
        ({"duration_ms": -1}, "duration_ms", "Leave it out"),
        ({"duration_ms": 5, "duration_turns": 1}, "duration_turns", "not both"),
        ({"tags": ["#fire"]}, "tags[0]", "no #"),
        ({"parent": "a"}, "parent", "a → a"),
        ({"vars": {"x": "vars.y", "y": 1}}, "vars.x", "declared before"),
        ({"vars": {"my var": 1}}, "vars.my var", "cannot spell"),
        ({"modifiers": [add("health", 1)]}, "modifiers[0].attribute", "is a pool"),
        ({"modifiers": [add("armor", "event.amount")]}, "modifiers[0].value", "no meaning"),
        ({"modifiers": [add("armor", "random(1, 2)")]}, "modifiers[0].value", "Randomness"),
        ({"modifiers": [add("armor", "remaining_ms")]}, "modifiers[0].value", "Time remaining"),
        ({"modifiers": [add("armor", "host.armor")]}, "modifiers[0].value", "armor → armor"),
        ({"modifiers": [add("armor", "host.has('b')")]}, "modifiers[0].value", "No buff"),
        (triggered(moment="becomes", when="chance(1)"), "triggers[0].when", "Randomness"),
        (triggered(moment="Tick"), "triggers[0]", "Did you mean “tick”"),
        (triggered(do("cancel")), "triggers[0].effects[0].kind", "works only in"),
        (triggered(do("heal", amount="tick")), "triggers[0].effects[0].amount", "no meaning"),
        (triggered(do("remove", when="target.alive")), "triggers[0].effects[0].when", "no meaning"),
        (triggered(do("set_var", name="x", value=1)), "triggers[0].effects[0].name", "no var"),
        (
            triggered(do("apply", buff="a", vars={"x": 1})),
            "triggers[0].effects[0].vars.x",
            "no var",
        ),
        (
            triggered(do("change", attribute="health", by=1)),
            "triggers[0].effects[0].attribute",
            "Health",
        ),
    ],
)
def test_a_faulty_buff_is_named_and_left_out_and_the_rest_stays(keys, place, message):
    result = checked({"id": "a", **keys}, {"id": "sound"})
    (problem,) = result.problems
    assert (problem.place, problem.severity) == (f"buffs[a].{place}", "error")
    assert message in str(problem.message)
    assert list(result.project.buffs) == ["sound"]


def test_a_tag_that_nothing_carries_is_only_a_warning():
    rule = {"id": "m", "incoming": "#debuff", "existing": "#elit", "action": "reject_incoming"}
    result = checked({"id": "a", "tags": ["debuff.fire"]}, mutex=[rule])
    assert [(each.severity, each.place) for each in result.problems] == [
        ("warning", "mutex[m].existing")
    ]
    assert "m" in result.project.mutex


def test_a_child_inherits_all_but_id_and_name_and_vars_merge():
    base = {
        "id": "base",
        "name": "Base",
        "tags": ["x"],
        "vars": {"a": 1, "b": 2},
        "duration_ms": 5.0,
    }
    child = {"id": "child", "parent": "base", "tags": [], "vars": {"b": 3, "c": 4}}
    buff = project({"id": "leaf", "parent": "child", "innate": True}, child, base).buffs["leaf"]
    assert (buff.name, buff.parent, buff.tags, buff.duration_ms) == (None, None, [], 5)
    assert (buff.vars, buff.on_death) == ({"a": 1, "b": 3, "c": 4}, "keep")


def test_an_inherited_fault_is_reported_once_where_it_can_be_fixed():
    result = checked({"id": "base", "strength": "oops"}, {"id": "child", "parent": "base"})
    assert [each.place for each in result.problems] == ["buffs[base].strength"]
    assert result.project.buffs == {}


def test_resolved_data_loads_again_as_the_same_project(tmp_path):
    for case in CASE.parent.glob("*.buffs.json"):
        original = load_project(case)
        assert load_project(write(tmp_path / case.name, original.to_data())) == original


def test_too_many_steps_are_refused_without_expanding_them():
    step = {"at_ms": 0, "kind": "signal", "name": "x", "every_ms": 1, "times": 1_000_001}
    (problem,) = checked(scenarios=[{"id": "s", "steps": [step]}]).problems
    assert "1,000,000" in str(problem.message)


def test_a_childs_duration_replaces_an_inherited_one_in_the_other_unit():
    child = project(
        {"id": "a", "duration_ms": 5}, {"id": "b", "parent": "a", "duration_turns": 2}
    ).buffs["b"]
    assert (child.duration_ms, child.duration_turns) == (None, 2)


def test_a_misspelt_caster_is_a_warning():
    step = do("rotation", source="mgae", host="boss", skills=[])
    (problem,) = checked(scenarios=[{"id": "s", "steps": [step]}]).problems
    assert (problem.severity, "“mage”" in str(problem.message)) == ("warning", True)
