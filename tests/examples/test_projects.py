from typing import get_args

import pytest

from app.lints import lint
from buffruntime import check_project, run_scenario
from buffruntime.loading import read_files
from buffruntime.model import Buff
from buffruntime.model.effects import EFFECTS
from buffruntime.model.mutex import MutexAction
from buffruntime.model.triggers import TRIGGERS
from definitions import DEFAULT, EXAMPLES

CHECKED = {name: check_project(folder) for name, folder in EXAMPLES.items()}
PROJECTS = {name: checked.project for name, checked in CHECKED.items()}
BUFFS = [buff for project in PROJECTS.values() for buff in project.buffs.values()]


@pytest.mark.parametrize("example", EXAMPLES)
def test_example_has_no_errors_or_warnings(example):
    assert CHECKED[example].problems == []
    assert list(lint(read_files(EXAMPLES[example]), PROJECTS[example])) == []


@pytest.mark.parametrize(
    ("example", "scenario"),
    [(name, scenario) for name, project in PROJECTS.items() for scenario in project.scenarios],
)
def test_scenario_gives_its_stated_numbers(example, scenario):
    run = run_scenario(PROJECTS[example], scenario)
    assert run.failures == []
    assert run.expectations > 0


def test_examples_use_the_whole_rule_language():
    triggers = [trigger for buff in BUFFS for trigger in buff.triggers]
    skills = [skill for project in PROJECTS.values() for skill in project.skills.values()]
    rules = [rule for project in PROJECTS.values() for rule in project.mutex.values()]
    effects = {effect.kind for owner in triggers + skills for effect in owner.effects}
    assert len(BUFFS) >= 60
    assert {trigger.on for trigger in triggers} == set(TRIGGERS.built_in)
    assert effects == set(EFFECTS.built_in)
    assert {rule.action for rule in rules} == set(get_args(MutexAction))
    for key in ("expiry", "scope", "clock"):
        choices = get_args(Buff.model_fields[key].annotation)
        assert {getattr(buff, key) for buff in BUFFS} == set(choices)


def test_the_first_thing_seen_is_a_poison_ticking():
    project = PROJECTS[DEFAULT]
    trace = run_scenario(project, next(iter(project.scenarios))).trace
    first = next(each for each in trace if each.kind == "landed" and each.fact.origin == "poison")
    assert first.real_ms <= 2000
