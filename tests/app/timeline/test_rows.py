"""The rows say what the trace's own reducer says, in every scenario of the cases."""

from collections import Counter
from pathlib import Path

import pytest

from app.comparing import outcome_of
from app.timeline import RowKey, Timeline, statistics
from app.timeline.picking import place_of
from app.timeline.rows import EXPECTATIONS, TURNS, WORDS, Mark, Presence, level
from buffruntime import ScenarioRun, Simulation, load_project, run_scenario
from buffruntime.trace import WorldState

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))
PROJECTS = {path.name.split(".")[0]: load_project(path) for path in CASES}
each_file = pytest.mark.parametrize("project", PROJECTS.values(), ids=PROJECTS)


def runs(project):
    return (run_scenario(project, scenario) for scenario in project.scenarios)


def marks(timeline):
    """Each mark's kind and word, by its record."""
    return {
        seq: (Mark(value // WORDS), timeline.words[int(value % WORDS)][1], row.key)
        for row in timeline.rows()
        for lane in row.lanes
        for series in (lane.marks, lane.ticks)
        for seq, value in zip(series.seqs, series.values, strict=True)
    }


def contents(timeline):
    return {
        row.key: [(each.times, each.seqs, each.values) for each in row.all_series()]
        for row in timeline.rows()
    }


def assert_shows(timeline, host, end):
    rows = timeline.hosts[host.key]
    drawn = Counter(
        (buff, value)
        for buff, row in rows.buffs.items()
        for lane in row.lanes
        if (value := lane.bars.before(end))
    )
    instances = host.instances.values()
    assert drawn == Counter((i.buff, level(i.stacks, i.suppressed_by is None)) for i in instances)
    for name, value in host.values.items():
        assert rows.curve(name).lanes[0].bars.before(end) == value
    phases = {"casting": level(1, True), "cooldown": level(1, False)}
    for name, row in rows.skills.items():
        phase = host.skills[name].phase if name in host.skills else None
        assert (row.lanes[0].bars.before(end) or 0) == phases.get(phase, 0)
    assert set(host.skills) <= set(rows.skills)
    presence = Presence(not host.alive) if host.attached else Presence.ABSENT
    assert rows.own.lanes[0].bars.before(end) == presence


@each_file
def test_rows_agree_with_the_state_after_every_record(project):
    for run in runs(project):
        timeline, state = Timeline.of(run.trace), WorldState()
        for record in run.trace:
            state.apply((record.kind, None, record.host, *record.fact))
            if record.host in state.hosts:
                assert_shows(timeline, state.hosts[record.host], record.seq + 1)


@each_file
def test_every_event_has_its_mark_where_its_record_is_placed(project):
    for run in runs(project):
        timeline = Timeline.of(run.trace)
        found = marks(timeline)
        skipped = {record.cause for record in run.trace if record.kind == "skipped"}
        for record in run.trace:
            kind, word, key = found.get(record.seq, (None, None, None))
            match record.kind:
                case "tick" | "partial_tick":
                    assert kind == (Mark.SKIPPED if record.seq in skipped else Mark.TICK)
                case "trigger" | "delay":
                    assert kind == (Mark.SKIPPED if record.seq in skipped else Mark.FIRED)
                case "refused" | "cast_refused":
                    assert (kind, word) == (Mark.REFUSED, record.fact.code)
                case "removed":
                    assert (kind, word) in [(Mark.REMOVED, record.fact.reason), (Mark.INSTANT, "")]
                case "expectation":
                    assert (kind, key) == (Mark.PASSED, EXPECTATIONS)
                case "created" | "changed" | "died" | "revived" | "detach" | "scaled" | "restored":
                    assert kind is not None
            if key:
                assert place_of(timeline, record).key == key


@each_file
def test_reading_as_the_trace_grows_gives_the_same_rows(project):
    for scenario in project.scenarios.values():
        run = ScenarioRun(project, scenario)
        timeline = Timeline(run.trace)
        for part in range(8):
            run.advance_to(run.end_ms * part // 7)
            timeline.catch_up()
        assert contents(timeline) == contents(Timeline.of(run.trace))


@each_file
def test_statistics_of_a_whole_run_agree_with_its_outcome(project):
    for run in runs(project):
        outcome = outcome_of(run.trace, run.end_ms)
        damage, healing = Counter(), Counter()
        for key, figures in statistics(Timeline.of(run.trace), 0, run.end_ms).items():
            damage[key.kind, key.name] += figures.damage
            healing[key.kind, key.name] += figures.healing
            if key.kind == "buff":
                expected = outcome.on_hosts[key.host, key.name]
                assert figures[:2] == pytest.approx((expected.uptime, expected.mean_stacks))
        for kind, totals in (("buff", outcome.buffs), ("skill", outcome.skills)):
            for name, expected in totals.items():
                assert damage[kind, name] == pytest.approx(expected.damage)
                assert healing[kind, name] == pytest.approx(expected.healing)


@pytest.fixture
def simulation(write_project):
    tick = {"on": "tick", "every_ms": 100, "effects": [{"kind": "damage", "amount": "stacks"}]}
    buffs = [
        {"id": "bleed", "duration_ms": 1000, "scope": "application", "triggers": [tick]},
        {"id": "aura", "stacks": 3, "max_stacks": 3},
        {"id": "weak", "duration_turns": 2},
    ]
    attributes = [{"id": "health", "kind": "health", "initial": 1e6}]
    hosts = [{"id": "hero"}, {"id": "wolf"}]
    path = write_project({"attributes": attributes, "buffs": buffs, "hosts": hosts})
    return Simulation(load_project(path), record=True)


def test_overlapping_instances_take_lanes_and_add_up_in_a_stretch(simulation):
    for pause_ms in (500, 700, 1000):
        simulation.apply("bleed", "hero")
        simulation.advance(pause_ms)
    timeline, key = Timeline.of(simulation.trace), RowKey("buff", "hero", "bleed")
    lanes = [list(lane.bars.times) for lane in timeline.row(key).lanes]
    assert lanes == [[0, 1000, 1200, 2200], [500, 1500]]
    assert statistics(timeline, 750, 1150)[key] == (1, (2 * 250 + 150) / 400, 7, 0)
    assert statistics(timeline, 2000, 3000)[key] == (0.2, 1, 3, 0)
    assert statistics(timeline, 5000, 5000)[key] == (0, 0, 0, 0)


def test_a_signal_to_every_host_is_one_turn(simulation):
    for _ in range(3):
        simulation.advance(1000)
        simulation.signal("turn_end")
    turns = Timeline.of(simulation.trace).row(TURNS).lanes[0].bars
    assert (list(turns.times), list(turns.values)) == ([0, 1000, 2000, 3000], [1, 2, 3, 4])


@pytest.mark.parametrize("reads_all_along", [True, False])
def test_rows_go_on_from_the_state_that_dropped_records_left(simulation, reads_all_along):
    trace = simulation.trace
    trace.keep = 1000
    timeline = Timeline(trace)
    simulation.apply("aura", "hero")
    for _ in range(400):
        simulation.apply("bleed", "hero")
        simulation.advance(700)
        if reads_all_along:
            timeline.catch_up()
    timeline.catch_up()
    assert timeline.dropped_ms == trace[trace.first].real_ms > 0
    assert_shows(timeline, trace.state_at().hosts["hero"], trace.end)
    assert len(timeline.activity) < len(trace) < trace.end / 3
