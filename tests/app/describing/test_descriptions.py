from pathlib import Path

import pytest

from app.describing import describe, filled
from app.describing.phrases import Phrases
from app.forms.staging import preview
from buffruntime import Project, load_project
from definitions import EXAMPLES

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))


def test_a_buff_reads_as_sentences(write_project):
    tick = {"kind": "damage", "amount": "10 * stacks"}
    burn = {
        "id": "burn",
        "duration_ms": 4000,
        "max_stacks": 3,
        "modifiers": [{"attribute": "armor", "op": "percent", "value": "-2 * stacks"}],
        "triggers": [{"on": "tick", "every_ms": 500, "max_fires": 6, "effects": [tick]}],
    }
    sections = {
        "attributes": [{"id": "health", "kind": "health"}, {"id": "armor", "name": "Armour"}],
        "buffs": [burn, {"id": "wet", "name": "Wet"}],
        "mutex": [{"id": "m", "incoming": "wet", "existing": "burn", "action": "remove_existing"}],
    }
    project = load_project(write_project(sections))
    assert [str(line.text) for line in describe(project.buffs["burn"], project)] == [
        "Lowers Armour by 2%, for each stack.",
        "Every 500 ms, up to 6 times: deals 10 damage to the host, for each stack.",
        "Lasts 4 s.",
        "Stacks up to 3 times. Applying it again resets the duration.",
        "Removed by Wet.",
    ]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("source.attack * 0.25", "25% of the caster's attack"),
        ("10 - (stacks - 1) / (2 * tick)", "10 − (stacks − 1) ÷ (2 × the tick's number)"),
        ("(-2) ** 2", "(-2) ^ 2"),
        ("host.alive and (vars.a or vars.b)", "the host is alive and (a or b)"),
        ("chance(0.3)", "a 30% chance comes up"),
    ],
)
def test_a_formula_keeps_its_meaning_in_words(formula, words):
    assert str(Phrases(Project()).formula(formula)) == words


def test_placeholders_show_their_numbers():
    values = {"vars.power": 12.345}
    assert filled("{vars.power} a second, {oops}", values.get) == "12.35 a second, {oops}"


@pytest.mark.parametrize("path", [*CASES, *EXAMPLES.values()], ids=lambda path: path.name)
def test_every_buff_is_described_and_previewed(path):
    project = load_project(path)
    for buff in project.buffs.values():
        lines = describe(buff, project)
        assert all(line.text.render() for line in lines)
        told = {line.path[:2] for line in lines}
        assert told >= {("triggers", at) for at in range(len(buff.triggers))}
        trace, end_ms, _ = preview(project, buff)
        assert end_ms > 0
        assert 0 < trace.end < 5000
