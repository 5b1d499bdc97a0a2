import pytest

from buffruntime import ScenarioRun, run_scenario
from tests.runtime.building import add, do, facts, on, project

RAGE = {"id": "rage", "duration_ms": 100, "max_stacks": 3, "modifiers": [add("attack", "stacks")]}
DRIP = {"id": "drip", "triggers": [on("tick", do("heal", amount="1 / (9 - tick)"), every_ms=1)]}
APPLY = do("apply", buff="rage", host="hero")


def play(*steps, **keys):
    return run_scenario(project(RAGE, DRIP, scenarios=[{"id": "s", "steps": steps, **keys}]), "s")


def expect(value, equals, **keys):
    return do("expect", host="hero", value=value, equals=equals, **keys)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (expect("host.attack", 12), "host.attack on hero: expected 12, got 11"),
        (expect("host.alive", False), "expected false, got true"),
        (expect("host.attack", 11.0000001, within=0), "expected 11.0000001, got 11.0"),
        (expect("1 / 0", 0), "got an error: division by zero"),
        (APPLY | {"result": "APPLIED"}, "expected APPLIED, got STACKED"),
        (do("expect_events", events=[]), "got [applied hero rage APPLIED, host_changed hero]"),
        (do("load", slot="x"), "nothing is saved in slot “x”"),
    ],
)
def test_an_unmet_expectation_says_what_it_found(step, message):
    (failure,) = play(APPLY, step).failures
    assert failure.step == 1
    assert message in str(failure)


def test_a_failing_formula_fails_the_scenario():
    run = play(do("apply", buff="drip", host="hero"), length_ms=9)
    (failure,) = run.failures
    assert (failure.real_ms, run.trace[failure.seq].kind) == (9, "problem")


def test_steps_run_by_time_then_file_order_and_none_is_cut_off():
    run = play(
        expect("host.attack", 13, at_ms=20), APPLY | {"every_ms": 5, "times": 3}, length_ms=1
    )
    assert (run.passed, run.expectations) == (True, 1)


def test_a_run_can_be_stopped_and_resumed_without_changing_its_trace():
    whole = play(do("apply", buff="drip", host="hero"), APPLY | {"at_ms": 4}, length_ms=8)
    pieces, stops = ScenarioRun(whole.simulation.project, whole.scenario), 0
    while not pieces.advance_to(8, lambda: True):
        stops += 1
        assert stops < 99
    assert stops == 8
    assert list(pieces.trace) == list(whole.trace)


def test_a_run_stops_at_the_limit_on_records(monkeypatch):
    monkeypatch.setattr("buffruntime.simulation.scenarios.MOST_RECORDS", 500)
    run = play(do("apply", buff="drip", host="hero"), length_ms=10**12)
    assert run.overflowed
    assert "stopped at 500 records" in str(run.failures[-1])


@pytest.mark.parametrize(
    ("part", "code"), [("effect", "EFFECT_APPLY_FAILED"), ("timer", "TIMER_SCHEDULE_FAILED")]
)
def test_a_planted_failure_rolls_back_once(part, code):
    plant = do("fail", buff="rage", part=part)
    first = [plant, APPLY | {"result": code}, expect("host.attack", 10), APPLY]
    again = [plant, APPLY | {"result": code}, expect("host.attack", 11)]
    run = play(
        *first, *(step | {"at_ms": 50} for step in again), expect("host.attack", 10, at_ms=100)
    )
    assert (run.failures, len(facts(run.simulation, "rolled_back"))) == ([], 2)


def test_a_mock_subscriber_reacts_and_raises_without_failing_the_scenario():
    listen = do("subscribe", name="ui", buffs="rage", commands=[APPLY], raises=True, max_calls=1)
    run = play(listen, APPLY, expect("host.stacks('rage')", 2))
    assert (run.failures, len(facts(run.simulation, "problem"))) == ([], 1)
