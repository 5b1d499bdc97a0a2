"""One buff under several strategies, on the same applications."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, Final, NamedTuple

from app.comparing.outcome import BuffFigures, outcome_of
from app.comparing.reading import blocks_until
from app.firings import firing_instances
from app.jobs import Steps
from app.scenarios.pacing import take_on
from buffruntime import Project, ScenarioRun, Simulation
from buffruntime.model import Buff, Host, Scenario
from buffruntime.trace import Raw, Trace

MOST_STEPS: Final = 200
_USUAL_MS = 4000
_TURN_MS = 1000
_MOST_WAITS = 30
_FLOOR = -1e12
_RHYTHM = (0, 0.375, 0.625, 0.875, 1.5, 3.25, 4.125)
"""In durations: a burst that falls between ticks, a late one, a gap, and one near the end."""


class Pattern(NamedTuple):
    """Applications to one host, as steps, with the signals and time scales that they live by."""

    host: str
    steps: list[dict[str, Any]]
    is_cut: bool = False
    """Whether the run had more than `MOST_STEPS` of them."""

    @property
    def applications(self) -> int:
        return sum(step["kind"] == "apply" for step in self.steps)


class Trial(NamedTuple):
    strategy: str
    trace: Trace
    end_ms: int
    figures: BuffFigures
    problem: str | None = None
    """What failed in the run, such as a rule that reads a var which this buff lacks."""


def pattern_in(trace: Trace, end_ms: int, buff: Buff) -> Steps[Pattern | None]:
    """The buff's applications in a run, on the host that gets most. None if there are none."""
    found: list[dict[str, Any]] = []
    own: set[int] = set()
    for block in blocks_until(trace, end_ms):
        for now, _, positions in block.moments():
            for raw in block.raws[positions.start : positions.stop]:
                if raw[0] == "created" and raw[5] == buff.id:
                    own.add(raw[3])
                elif step := _as_step(raw, block.raws, buff, own):
                    found.append({"at_ms": now, **step})
        yield block.first / (trace.end or 1)
    counts = Counter(step["host"] for step in found if step["kind"] == "apply")
    if not counts:
        return None
    host = counts.most_common(1)[0][0]
    steps = [step for step in found if step.get("host", host) == host]
    return Pattern(host, steps[:MOST_STEPS], len(steps) > MOST_STEPS)


def usual_pattern(project: Project, buff: Buff) -> Pattern:
    """Seven applications by two casters in turn, timed by the buff's duration."""
    able = [
        host.id
        for host in project.hosts.values()
        if all(modifier.attribute not in host.lacks for modifier in buff.modifiers)
    ]
    host, *others = able or ["host"]
    casters = [*others, "caster 1", "caster 2"][:2]
    probe = Simulation(_stage(project, buff, {host, *casters}, host), on_problem=lambda _: None)
    probe.apply(buff.id, host, casters[0])
    lengths = (record.fact.duration for record in probe.trace if record.kind == "created")
    length = next(lengths, 0) * (1 if buff.duration_turns is None else _TURN_MS)
    length = min(length, 10**12) if length > 0 else _USUAL_MS
    steps: list[dict[str, Any]] = [
        {"at_ms": round(beat * length), "kind": "apply", "buff": buff.id, "host": host}
        | {"source": casters[number % 2]}
        for number, beat in enumerate(_RHYTHM)
    ]
    if buff.duration_turns is not None:
        turns = {"every_ms": _TURN_MS, "times": min(MOST_STEPS, 8 * length // _TURN_MS)}
        steps.append({"at_ms": _TURN_MS, "kind": "signal", "name": buff.turn_signal, **turns})
    return Pattern(host, steps)


def trials(
    project: Project, buff: Buff, pattern: Pattern, strategies: Sequence[str]
) -> Steps[list[Trial]]:
    """All end together, when the last of them has seen the buff out."""
    scenario = Scenario.model_validate({"id": "trial", "steps": pattern.steps})
    cast = {pattern.host, *(step.get("source") or "" for step in pattern.steps)}
    stage = _stage(project, buff, cast, pattern.host)
    runs = []
    for strategy in strategies:
        variant = buff.model_copy(update={"strategy": strategy})
        buffs = {**stage.buffs, buff.id: variant}
        run = ScenarioRun(replace(stage, buffs=buffs), scenario, observed=False)
        runs.append(run)
        yield from _advancing(run, scenario.end_ms)
        for _ in range(_MOST_WAITS):
            if not (left := _time_left(run, pattern.host, buff.id)):
                break
            yield from _advancing(run, run.simulation.real_ms + left)
    last_ms = max((run.simulation.real_ms for run in runs), default=0)
    end_ms = last_ms if last_ms > scenario.end_ms else last_ms + _TURN_MS
    results = []
    for strategy, run in zip(strategies, runs, strict=True):
        yield from _advancing(run, end_ms)
        figures = outcome_of(run.trace, end_ms).buffs.get(buff.id, BuffFigures())
        problem = run.failures[0].actual if run.failures else None
        results.append(Trial(strategy, run.trace, end_ms, figures, problem))
    return results


def _advancing(run: ScenarioRun, real_ms: int) -> Steps[None]:
    while not take_on(run, real_ms):
        yield 0


def _time_left(run: ScenarioRun, host: str, buff: str) -> int:
    """0 if the buff has gone, or will not go by itself."""
    timed = (each for each in run.simulation.instances(host) if each.buff == buff)
    if run.trace.project.buffs[buff].duration_turns is not None:
        return 0
    return max([0, *(each.remaining for each in timed)])


def _as_step(raw: Raw, raws: list[Raw], buff: Buff, own: set[int]) -> dict[str, Any] | None:
    if raw[0] == "scaled":
        return {"kind": "time_scale", "scale": float(Fraction(raw[3]))}
    if raw[0] == "signal" and buff.duration_turns is not None and raw[3] == buff.turn_signal:
        return {"kind": "signal", "name": raw[3], "host": raw[2]}
    if raw[0] != "apply" or raw[3] != buff.id:
        return None
    if not own.isdisjoint(firing_instances(raw, raws)):
        return None  # what the buff does itself, it will do again in the trial
    _, _, host, _, source, _, stacks, values, duration = raw
    step = {"kind": "apply", "buff": buff.id, "host": host, "source": source, "stacks": stacks}
    timed = duration is not None and buff.duration_turns is None
    return step | {"vars": values or {}, "duration_ms": max(1, round(duration)) if timed else None}


def _stage(project: Project, buff: Buff, cast: set[str], target: str) -> Project:
    """The project with nothing on its hosts, and health that neither fills up nor runs out."""
    hosts = {target: Host(id=target)} | {
        name: host.model_copy(update={"buffs": []})
        for name, host in project.hosts.items()
        if name in cast
    }
    innate = (each for each in project.buffs.values() if each.innate)
    buffs = {**project.buffs, **{b.id: b.model_copy(update={"innate": False}) for b in innate}}
    stage = replace(project, hosts=hosts, buffs=buffs)
    health = next((each for each in project.attributes.values() if each.kind == "health"), None)
    if health is None:
        return stage
    start = Simulation(stage, record=False, on_problem=lambda _: None)
    for name, host in hosts.items():
        if health.id not in host.lacks:
            bases = host.attributes | {health.id: start.attribute(name, health.id)}
            hosts[name] = host.model_copy(update={"attributes": bases})
    boundless = health.model_copy(update={"min": _FLOOR, "max": None, "initial": 0})
    return replace(stage, attributes={**project.attributes, health.id: boundless})
