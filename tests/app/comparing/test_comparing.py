from pathlib import Path

import pytest

from app.comparing import Run, Tally, compare, outcome_of
from app.comparing.strategies import pattern_in, trials, usual_pattern
from app.jobs import finish
from app.timeline import Timeline, statistics
from buffruntime import ScenarioRun, load_project, run_scenario

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))


def tick(amount):
    return {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": amount}]}


def applying(at_ms, buff="burn", host="hero"):
    return {"at_ms": at_ms, "kind": "apply", "buff": buff, "host": host, "source": "mage"}


@pytest.fixture
def fight(write_project):
    def run(*steps, burn=(), buffs=(), length_ms=10_000, **sections):
        burning = {"id": "burn", "duration_ms": 4000, "max_stacks": 2, "strategy": "stack"}
        project = {
            "attributes": [{"id": "health", "kind": "health", "max": 100}],
            "buffs": [burning | {"triggers": [tick("5 * stacks")], **dict(burn)}, *buffs],
            "hosts": [{"id": "hero"}, {"id": "mage"}],
            "scenarios": [{"id": "fight", "length_ms": length_ms, "steps": steps}],
        }
        ran = run_scenario(load_project(write_project(project | sections)), "fight")
        return Run(ran.trace, ran.end_ms)

    return run


def test_figures_of_a_stacking_burn(fight):
    outcome = outcome_of(*fight(applying(0), applying(1000), applying(2000)))
    burn = outcome.on_hosts["hero", "burn"]
    assert (burn.damage, burn.applications, burn.refusals, burn.most_stacks) == (45, 2, 1, 2)
    assert (burn.uptime, burn.mean_stacks) == (0.5, 1.8)
    assert outcome.hosts["hero"].damage_taken == outcome.hosts["mage"].damage_dealt == 45


def test_suppressed_time_is_not_uptime(fight):
    rule = {"id": "r", "incoming": "frost", "existing": "burn", "action": "suppress_existing"}
    frost = {"id": "frost", "duration_ms": 1500}
    run = fight(applying(0), applying(500, "frost"), buffs=[frost], mutex=[rule])
    assert outcome_of(*run).buffs["burn"].uptime_ms == 2500


def test_a_skill_and_a_buff_of_one_name_are_told_apart(fight):
    effects = [{"kind": "damage", "amount": 7}, {"kind": "apply", "buff": "burn"}]
    cast = {"at_ms": 0, "kind": "cast", "skill": "burn", "source": "mage", "host": "hero"}
    outcome = outcome_of(*fight(cast, skills=[{"id": "burn", "effects": effects}]))
    assert (outcome.skills["burn"].damage, outcome.buffs["burn"].damage) == (7, 20)


def test_a_stronger_burn_kills_and_the_first_difference_is_its_first_tick(fight):
    before, after = fight(applying(500)), fight(applying(500), burn={"triggers": [tick(40)]})
    comparison = compare(before, after)
    lines = [str(each) for each in comparison.differences]
    assert "hero: time of death never → 3.5 s" in lines
    assert "burn on hero: damage 20 → 100" in lines
    assert "burn on hero: uptime 40% → 30%" in lines
    first = comparison.first
    assert (first.real_ms, first.before.fact.change, first.after.fact.change) == (1500, 5, 40)


def test_each_difference_knows_where_its_own_host_parts(fight):
    steps = [applying(0), applying(3000, host="mage")]
    comparison = compare(fight(*steps), fight(*steps, burn={"triggers": [tick(6)]}))
    since = {each.host: each.since.real_ms for each in comparison.differences if each.buff}
    assert since == {"hero": 1000, "mage": 4000}


def test_names_and_expectations_are_no_difference(fight):
    check = {"at_ms": 0, "kind": "expect", "host": "hero", "value": "host.alive", "equals": True}
    assert compare(fight(applying(0)), fight(check, applying(0), burn={"name": "Fire"})).is_same


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_reading_as_records_come_gives_the_same_figures(path):
    project = load_project(path)
    for scenario in project.scenarios.values():
        run = ScenarioRun(project, scenario)
        tally = Tally(run.trace)
        while not run.advance_to(run.end_ms, lambda run=run, t=tally: run.trace.end > t.read_end):
            tally.read()
        tally.read()
        assert tally.outcome(run.end_ms) == outcome_of(run.trace, run.end_ms)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_the_timeline_measures_the_same_uptime_and_stacks(path):
    project = load_project(path)
    for name in project.scenarios:
        run = run_scenario(project, name)
        ours = outcome_of(run.trace, run.end_ms).on_hosts
        for key, theirs in statistics(Timeline.of(run.trace), 0, run.end_ms).items():
            if key.kind == "buff":
                figures = ours[key.host, key.name]
                assert (figures.uptime, figures.mean_stacks) == pytest.approx(theirs[:2]), name


def test_strategies_meet_the_scenarios_own_applications(fight):
    trace, end_ms = fight(applying(0), applying(2500), applying(100, host="mage"))
    burn = trace.project.buffs["burn"]
    pattern = finish(pattern_in(trace, end_ms, burn))
    assert (pattern.host, pattern.applications) == ("hero", 2)
    tried = finish(trials(trace.project, burn, pattern, ["refresh", "extend", "reject"]))
    figures = [(each.figures.uptime_ms, each.figures.damage) for each in tried]
    assert figures == [(6500, 50), (8000, 70), (4000, 20)]
    assert {each.end_ms for each in tried} == {8000}


def test_a_death_does_not_hide_what_strategies_do(fight):
    project = fight(burn={"triggers": [tick(1000)]}).trace.project
    burn = project.buffs["burn"]
    tried = finish(trials(project, burn, usual_pattern(project, burn), ["extend", "reject"]))
    assert [each.figures.damage for each in tried] == [28_000, 12_000]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_any_buff_can_be_tried(path):
    project = load_project(path)
    for buff in project.buffs.values():
        pattern = usual_pattern(project, buff)
        (trial,) = finish(trials(project, buff, pattern, ["extend"]))
        assert trial.figures.applications + trial.figures.refusals >= pattern.applications
