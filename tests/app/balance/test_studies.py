from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np
import pytest
from pytest import approx

from app.balance import trials
from app.balance.figures import Figure, find_figure
from app.balance.knobs import find_knob, knobs_of
from app.balance.reports import results_data
from app.balance.seeking import Goal, read_target, seek
from app.balance.study import Axis, Study, run_study
from app.balance.workers import Workers, cluster_workers, local_workers
from app.document import Document
from app.jobs import JobCancelledError
from buffruntime import run_scenario
from buffruntime.text import TextError
from definitions import EXAMPLES
from tests.support.analysis import BURN, PROC, damage, document_of, duel, ticking

DAMAGE = Figure("buffs", "proc", "damage")
DEATH = Figure("hosts", "boss", "death_ms")


@pytest.fixture
def thread():
    with ThreadPoolExecutor(1) as executor:
        yield Workers(executor, 1)


def study_of(sections, runs=1, sweeps=()):
    document = document_of(sections)
    axes = tuple(Axis(find_knob(document, key), values) for key, values in sweeps)
    return Study(document.files, "duel", range(runs), axes)


def means(results):
    return {figure.key: results.summary(figure).mean for figure in results.table}


def test_a_25_percent_proc_is_binomial(thread):
    summary = run_study(study_of(PROC, 600), thread).summary(DAMAGE)
    assert summary.low < 50 < summary.high
    assert summary.deviation == approx(375**0.5, rel=0.1)
    assert summary.high - summary.low == approx(2 * 1.96 * (375 / 600) ** 0.5, rel=0.1)
    assert (summary.p5, summary.median, summary.p95) == approx((20, 50, 80), abs=10)


def test_a_run_is_the_one_that_its_seed_plays(thread):
    results = run_study(study_of(PROC, 5), thread)
    for seed, dealt in enumerate(results.values(DAMAGE)[0]):
        run = run_scenario(results.project, "duel", seed=seed)
        assert run.simulation.attribute("boss", "health") == 1000 - dealt


def test_time_of_death_counts_only_runs_with_a_death(thread):
    sudden = {"id": "doom", "triggers": [ticking(1000, damage(1000), when="chance(0.25)")]}
    results = run_study(study_of(duel(sudden, 2000), 400), thread)
    died = results.summary(Figure("hosts", "boss", "died"))
    assert died.low < 1 - 0.75**2 < died.high
    death = results.summary(DEATH)
    assert death.runs == round(400 * died.mean)
    assert death.low < (1000 * 0.25 + 2000 * 0.1875) / 0.4375 < death.high


@pytest.mark.parametrize(
    ("strategy", "refused", "uptime"), [("refresh", 0, 0.7), ("stack", 2, 0.5)]
)
def test_stacks_uptime_waste_and_sources(thread, strategy, refused, uptime):
    buff = {"id": "cut", "duration_ms": 4000, "max_stacks": 2, "strategy": strategy}
    buff["triggers"] = [ticking(1000, damage(1), {"kind": "heal", "amount": 0.5})]
    sections = duel(buff, 10_000, every_ms=1000, times=4, source="dagger")
    found, seconds = means(run_study(study_of(sections), thread)), uptime * 10
    assert found["buffs[cut].uptime"] == approx(uptime)
    assert found["buffs[cut].mean_stacks"] == approx((2 * seconds - 1) / seconds)
    assert found["buffs[cut].wasted"] == 2
    assert found.get("buffs[cut].refused", 0) == refused
    assert found["sources[dagger].damage"] == seconds
    assert found["sources[dagger].healing"] == seconds / 2


def test_a_long_run_is_measured_as_its_trace_is_dropped(thread, monkeypatch):
    whole = means(run_study(study_of(BURN), thread))
    monkeypatch.setattr(trials, "_READ_EVERY", 10)
    monkeypatch.setattr(trials, "_KEPT_RECORDS", 20)
    slow = study_of(BURN, 1, [("buffs.burn.vars.power", (2.5, 10))])
    results = run_study(slow, thread)
    assert results.values(DEATH).tolist() == [[40_000], [whole[DEATH.key]]]


def test_two_fields_are_swept_with_the_last_running_fastest(thread):
    sweeps = [
        ("buffs[burn].vars.power", (10, 20)),
        ("hosts.boss.attributes.max_health", (200, 600)),
    ]
    results = run_study(study_of(BURN, 2, sweeps), thread)
    assert results.values(DEATH)[:, 0].tolist() == [2000, 6000, 1000, 3000]


def test_sweeping_a_parent_reaches_its_child_and_sweeping_the_child_spares_the_parent():
    sections = deepcopy(BURN)
    sections["buffs"].append({"id": "big", "parent": "burn"})
    parent = study_of(sections, 1, [("buffs.burn.vars.power", (7,))]).project_at(0)
    assert parent.buffs["big"].vars == {"power": 7}
    child = study_of(sections, 1, [("buffs.big.triggers.0.every_ms", (50,))]).project_at(0)
    assert [buff.triggers[0].every_ms for buff in child.buffs.values()] == [100, 50]


def test_numbers_inside_one_formula_are_swept_apart():
    sections = duel({"id": "燃烧", "vars": {"力": 1, "甲": "vars.力 * 2 - 3 ** 2"}}, 0)
    sweeps = [("buffs[燃烧].vars.甲#1", (0.125,)), ("buffs[燃烧].vars.甲#2", (-4,))]
    project = study_of(sections, 1, sweeps).project_at(0)
    assert project.buffs["燃烧"].vars["甲"] == "vars.力 * 0.125 - (-4) ** 2"
    with pytest.raises(TextError, match="does not name one number"):
        find_knob(document_of(sections), "buffs[燃烧].vars.甲")


def test_every_number_of_an_example_is_found_by_its_key():
    document = Document.open(EXAMPLES["elements"])
    for section in ("buffs", "hosts", "formulas"):
        for entry in document.project.section(section):
            for knob in knobs_of(document, section, entry):
                assert find_knob(document, knob.key) == knob
                assert str(knob.title)


def test_a_value_that_the_field_cannot_hold_is_named(thread):
    with pytest.raises(TextError, match=r"With buffs\[burn\].max_stacks = 0"):
        run_study(study_of(BURN, 1, [("buffs.burn.max_stacks", (0, 1))]), thread)


def test_failing_formulas_are_reported_with_their_seed(thread):
    broken = {"id": "odd", "triggers": [ticking(1000, damage("1 / 0"), when="chance(0.5)")]}
    results = run_study(study_of(duel(broken, 1000), 10), thread)
    failing = [
        seed for seed in range(10) if run_scenario(results.project, "duel", seed=seed).failures
    ]
    assert 0 < len(failing) < 10
    assert [each.run for each in results.mishaps] == failing


def test_results_do_not_depend_on_the_workers(thread):
    study = study_of(PROC, 70, [("buffs.proc.triggers.0.when", (0.1, 0.5))])
    alone = run_study(study, thread)
    with local_workers(2) as workers:
        together = run_study(study, workers)
    assert results_data(together) == results_data(alone)
    assert np.array_equal(together.values(DAMAGE), alone.values(DAMAGE))


def test_cancelling_stops_a_run_that_would_take_hours():
    endless = duel({"id": "hum", "triggers": [ticking(1, damage(0))]}, 10**10)
    calls = iter(range(5))

    def cancel_soon(fraction):
        if next(calls, None) is None:
            raise JobCancelledError

    with pytest.raises(JobCancelledError), local_workers(1) as workers:
        run_study(study_of(endless, 100), workers, cancel_soon)


def test_a_cluster_gives_the_same_results(thread):
    distributed = pytest.importorskip("distributed")
    study = study_of(PROC, 20)
    quiet = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    quiet["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=2, processes=False, protocol="tcp", **quiet
        ) as cluster,
        cluster_workers(cluster.scheduler_address) as workers,
    ):
        assert workers.size == 4
        assert results_data(run_study(study, workers)) == results_data(run_study(study, thread))
        with pytest.raises(TextError, match="max_stacks = 0"):
            run_study(study_of(BURN, 1, [("buffs.burn.max_stacks", (0, 1))]), workers)


@pytest.mark.parametrize(
    ("key", "low", "high", "target", "value", "reached"),
    [
        ("buffs.burn.vars.power", 1, 100, "25 s", 4, True),
        ("buffs.burn.triggers.0.every_ms", 10, 1000, "30 s", 300, True),
        ("buffs.burn.vars.power", 20, 100, "30 s", 20, False),
    ],
)
def test_goal_seek(thread, key, low, high, target, value, reached):
    document = document_of(BURN)
    figure = find_figure("hosts[boss].death_ms", document.project)
    goal = Goal(figure, read_target(figure, target), find_knob(document, key), low, high)
    answer = seek(study_of(BURN), goal, thread)
    assert (answer.value, answer.reached) == (approx(value, rel=0.005), reached)


def test_goal_seek_finds_a_chance(thread):
    knob = find_knob(document_of(PROC), "buffs.proc.triggers.0.when")
    answer = seek(study_of(PROC, 30), Goal(DAMAGE, 120, knob, 0, 1), thread)
    assert answer.reached
    assert answer.value == approx(0.6, abs=0.05)
