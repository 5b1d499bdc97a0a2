from pathlib import Path

import pytest

from app.document import Document
from app.jobs import finish
from app.scenarios import editing
from app.scenarios.expecting import expectations_at, expectations_of_step
from app.scenarios.keeping import keep_as_test
from app.scenarios.results import results_of
from app.scenarios.suite import running_tests
from app.session import Selection, Session
from buffruntime import run_scenario
from buffruntime.model.steps import STEPS
from buffruntime.text import Text, TextError

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))
TICK = {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": "10 / 3"}]}
APPLY = {"at_ms": 0, "kind": "apply", "buff": "it's on", "host": "hero"}
HIT = {"at_ms": 1000, "kind": "damage", "host": "hero", "amount": 50}


@pytest.fixture
def watch(write_project):
    def start(*steps, buff=()):
        burn = {"id": "it's on", "duration_ms": 4000, "max_stacks": 3, "triggers": [TICK]}
        project = {
            "attributes": [{"id": "health", "kind": "health", "max": 100}],
            "buffs": [burn | dict(buff)],
            "skills": [{"id": "jab"}],
            "hosts": [{"id": "mage"}, {"id": "hero"}],
            "scenarios": [{"id": "fight", "length_ms": 6000, "steps": steps}],
        }
        session = Session(Document.open(write_project(project)))
        session.work()
        return session

    return start


def run_of(session):
    session.work()
    assert not [each for each in session.document.problems if each.severity == "error"]
    return run_scenario(session.document.project, session.scenario_id)


def change(session, path, value):
    with session.document.edit(Text("Change")):
        session.document.set(session.document.find("buffs", "it's on"), path, value)
    session.work()


@pytest.mark.parametrize(
    ("selection", "labels"),
    [
        (
            Selection(host="hero", buff="it's on"),
            ["Expect it's on ×1 on hero", "Expect it's on on hero to have 2.5 s left"],
        ),
        (
            Selection(host="hero"),
            ["Expect hero’s health to be 96.666667", "Expect hero to be alive"],
        ),
        (Selection(host="mage", buff="it's on"), ["Expect no it's on on mage"]),
    ],
)
def test_what_is_offered_holds(watch, selection, labels):
    for number in range(len(labels)):
        session = watch(APPLY)
        session.seek(1500)
        offers = expectations_at(session, selection)
        assert [str(each.label) for each in offers] == labels
        offers[number].accept(session)
        run = run_of(session)
        assert (run.expectations, run.failures) == (1, [])


def test_a_value_between_two_steps_of_one_instant_is_expected_between_them(watch):
    session = watch(HIT, HIT | {"amount": 20})
    session.seek_record(results_of(session.trace)[0].last_seq)
    expectations_at(session, Selection(host="hero", attribute="health"))[0].accept(session)
    assert editing.written_steps(session)[1]["equals"] == 50
    assert run_of(session).passed


def test_a_steps_result_and_events(watch):
    session = watch(APPLY, APPLY | {"at_ms": 10}, HIT)
    for number in (0, 1, 1):
        expectations_of_step(session, 1)[number].accept(session)
        assert run_of(session).passed
    _, second, events, _ = editing.written_steps(session)
    assert second["result"] == "STACKED"
    assert events["events"] == ["stack_changed hero it's on STACKED"]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_any_scenario_kept_as_a_test_passes(path):
    session = Session(Document.open(path))
    for name in session.document.project.scenarios:
        session.play_scenario(name)
        session.work()
        before = run_of(session)
        kept = finish(keep_as_test(session))
        after = run_of(session)
        assert (after.failures, kept.updated) == ([], 0), name
        assert after.expectations >= before.expectations + kept.added
        assert finish(keep_as_test(session)) == (0, 0), name


@pytest.mark.parametrize(
    ("path", "value"),
    [(("duration_ms",), 4001), (("duration_ms",), 3999), (("max_stacks",), 1)],
)
def test_a_kept_test_notices_a_change_and_can_take_it_in(watch, path, value):
    session = watch(APPLY, APPLY | {"at_ms": 500})
    finish(keep_as_test(session))
    change(session, path, value)
    assert not run_of(session).passed
    assert finish(keep_as_test(session)).updated
    assert run_of(session).passed


def test_a_run_with_another_seed_is_kept_with_it(watch):
    roll = TICK | {"effects": [{"kind": "damage", "amount": "random(1, 9)"}]}
    session = watch(APPLY, buff={"triggers": [roll]})
    session.play_scenario("fight", seed=7)
    session.work()
    finish(keep_as_test(session))
    assert run_of(session).passed


def test_a_broken_scenario_is_neither_kept_nor_passed(watch):
    session = watch(APPLY | {"host": "nobody"})
    session.play_scenario("fight")
    with pytest.raises(TextError, match="without errors"):
        finish(keep_as_test(session))
    assert expectations_at(session, Selection(host="hero")) == []
    verdicts = []
    finish(running_tests(session.document, verdicts.append))
    assert [(each.scenario, each.passed) for each in verdicts] == [("fight", False)]


@pytest.mark.parametrize("kind", STEPS.built_in)
def test_every_kind_of_step_is_valid_when_new(watch, kind):
    session = watch(APPLY, HIT)
    session.seek(500)
    session.select(Selection(host="hero"))
    assert editing.add_step(session, kind) == 1
    run_of(session)
    first, step, last = editing.written_steps(session)
    assert (first, last) == (APPLY, HIT)
    assert (step["at_ms"], step["kind"], step.get("host", "hero")) == (500, kind, "hero")
    session.document.undo()
    assert not session.document.is_modified


def test_a_moved_step_runs_where_it_is_shown(watch):
    session = watch(HIT, APPLY, HIT | {"amount": 1})
    assert editing.move_step(session, 1, 0) == 1
    assert editing.written_steps(session)[:2] == [HIT, APPLY | {"at_ms": 1000}]
    assert editing.move_step(session, 2, 0) == 0
    assert [step.get("amount") for step in editing.written_steps(session)] == [1, 50, None]
