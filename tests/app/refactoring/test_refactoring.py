from pathlib import Path

import pytest

from app import refactoring
from app.document import Address, Document
from app.refactoring.entries import copy_built_in
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS
from buffruntime.simulation import run_scenario
from buffruntime.text import TextError

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.json"))


@pytest.fixture
def project(write_project):
    return lambda **sections: Document.open(write_project(sections))


def written(document, section):
    return [raw for _, raw in document.entries(section)]


def rename(document, section, old, new):
    refactoring.rename(document, document.find(section, old), new)


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.name)
def test_every_scenario_still_passes_with_everything_renamed(case):
    document = Document.open(case)
    with document.edit("all"):
        for address, raw in list(document.entries("buffs")):
            for var in raw.get("vars", ()):
                if var in document.get(address, ("vars",)) and not var.startswith("新"):
                    refactoring.rename_var(document, address, var, f"新{var}")
        for section in SECTIONS:
            for address, raw in list(document.entries(section)):
                prefix = "新" if section in ("attributes", "formulas") else "新's "
                refactoring.rename(document, address, prefix + raw["id"])
    assert not [each for each in document.problems if each.severity == "error"]
    assert all(var.startswith("新") for b in document.project.buffs.values() for var in b.vars)
    for name in document.project.scenarios:
        assert run_scenario(document.project, name, record=False).failures == []


def test_only_that_kind_of_name_changes_even_in_a_broken_entry(project):
    formula = "host.power + vars.power * power + host . stacks( 'power' ) + host.power2 +"
    buff = {"id": "power", "bad": 1, "strength": formula, "description": "power {source.power}"}
    document = project(attributes=[{"id": "power"}], buffs=[buff | {"extra": {"a": "power"}}])
    rename(document, "attributes", "power", "力")
    rename(document, "buffs", "power", "might")
    assert written(document, "buffs") == [
        {
            "id": "might",
            "bad": 1,
            "strength": "host.力 + vars.power * power + host . stacks( 'might' ) + host.power2 +",
            "description": "power {source.力}",
            "extra": {"a": "power"},
        }
    ]


def test_an_event_that_may_be_of_a_buff_or_a_skill_goes_on_matching_both(project):
    moments = ("after_take_damage", "after_receive_buff", "cast_finished")
    triggers = [{"on": on, "when": "event.has('fire')", "effects": []} for on in moments]
    document = project(buffs=[{"id": "fire", "triggers": triggers}], skills=[{"id": "fire"}])
    rename(document, "buffs", "fire", "burn")
    assert [each.when for each in document.project.buffs["burn"].triggers] == [
        "(event.has('fire') or event.has('burn'))",
        "event.has('burn')",
        "event.has('fire')",
    ]


def test_renaming_a_duplicate_id_leaves_references_with_the_first(project):
    document = project(buffs=[{"id": "a"}, {"id": "a"}, {"id": "c", "parent": "a"}])
    refactoring.rename(document, Address(document.path, "buffs", 1), "b")
    assert written(document, "buffs") == [{"id": "a"}, {"id": "b"}, {"id": "c", "parent": "a"}]


@pytest.mark.parametrize(
    ("section", "new", "message"),
    [
        ("buffs", "b", "already taken"),
        ("buffs", "#a", "no # first"),
        ("buffs", "", "one line"),
        ("attributes", "two words", "cannot spell"),
        ("strategies", "refresh", "built-in"),
    ],
)
def test_a_bad_id_is_refused(project, section, new, message):
    document = project(**{section: [{"id": "a"}, {"id": "b"}]})
    with pytest.raises(TextError, match=message):
        rename(document, section, "a", new)
    assert not document.is_modified


def test_a_var_is_renamed_wherever_it_is_the_same_var(project):
    apply = [{"kind": "apply", "buff": "child", "vars": {"v": "vars.v"}}]
    document = project(
        formulas=[{"id": "big", "value": "vars.v > 1"}],
        strategies=[{"id": "s", "rules": [{"when": "big", "action": "replace"}]}],
        buffs=[
            {"id": "base", "vars": {"v": 1, "z": "vars.v"}},
            {"id": "child", "parent": "base", "vars": {"v": 2}, "strategy": "s"},
            {"id": "shares_strategy", "vars": {"v": 3}, "strategy": "s"},
            {"id": "applier", "vars": {"v": 4}, "triggers": [{"on": "applied", "effects": apply}]},
        ],
    )
    child = document.find("buffs", "child")
    with pytest.raises(TextError, match="“base” already has a var “z”"):
        refactoring.rename_var(document, child, "v", "z")
    refactoring.rename_var(document, child, "v", "w")
    buffs = document.project.buffs
    assert [list(each.vars) for each in buffs.values()] == [["w", "z"], ["w", "z"], ["w"], ["v"]]
    assert buffs["applier"].triggers[0].effects[0].vars == {"w": "vars.v"}
    assert document.problems == []


def test_duplicates_continue_a_series_and_refer_to_themselves(project):
    buff = {"id": "40001", "name": "毒 1", "apply_when": "host.count('40001') < 3"}
    document = project(buffs=[buff, {"id": "40002"}])
    copy = refactoring.duplicate(document, document.find("buffs", "40001"))
    assert copy.position == 1
    assert document.get(copy) == {
        "id": "40003",
        "name": "毒 3",
        "apply_when": "host.count('40003') < 3",
    }


def test_new_entries_are_valid():
    document = Document.empty()
    for section in [*SECTIONS, *SECTIONS]:
        refactoring.create(document, section)
    copy_built_in(document, "pandemic")
    assert document.problems == []
    assert document.project.strategies["my_pandemic"].rules == BUILT_IN_STRATEGIES["pandemic"].rules


@pytest.mark.parametrize("section", ["buffs", "attributes", "hosts"])
def test_dependents_foretell_what_a_delete_breaks(section):
    document = Document.open(CASES[2])
    total = 0
    for address, _ in list(document.entries(section))[:4]:
        foretold = {each.address for each in refactoring.dependents(document, [address])}
        refactoring.delete(document, [address])
        broken = {each.path[:2] for each in document.problems if each.severity == "error"}
        document.undo()
        assert broken <= {each[1:] for each in foretold}
        total += len(broken)
    assert total
