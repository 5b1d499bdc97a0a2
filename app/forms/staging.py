"""A buff tried out alone: one application, from one mock host to another."""

from dataclasses import replace
from typing import Final, NamedTuple

from app.history import History
from buffruntime import Project, ScenarioRun
from buffruntime.model import Buff, Host, Scenario, Step
from buffruntime.model.markers import Ref
from buffruntime.model.steps import ApplyStep, SignalStep
from buffruntime.model.walking import walk
from buffruntime.trace import Trace

_MOST_RECORDS: Final = 1500
_MOST_BUFFS: Final = 50
_ENDLESS_MS: Final = 10_000
_MOST_TURNS: Final = 20


class Cast(NamedTuple):
    host: str
    source: str


class Preview(NamedTuple):
    trace: Trace
    end_ms: int
    cast: Cast


def cast_for(project: Project, buff: str | None, scenario: str | None = None) -> Cast:
    """Those between whom the scenario first applies it; or else the first and the last host."""
    hosts = list(project.hosts) or ["host"]
    playing = project.scenarios.get(scenario or "")
    for step in playing.steps if playing else ():
        if isinstance(step, ApplyStep) and step.buff == buff and step.host in project.hosts:
            source = step.source or step.host
            return Cast(step.host, source if source in project.hosts else step.host)
    return Cast(hosts[0], hosts[-1])


def staged(project: Project, cast: Cast, buff: Buff | None = None) -> ScenarioRun:
    """With only that buff and those that it applies, so its cost is not the project's."""
    hosts = {
        key: project.hosts.get(key, Host(id=key)).model_copy(update={"buffs": []}) for key in cast
    }
    buffs = _applied_by(project, buff) if buff else {}
    steps: list[Step] = []
    if buff and not buff.innate:
        steps.append(ApplyStep(kind="apply", buff=buff.id, host=cast.host, source=cast.source))
    if buff and buff.duration_turns is not None:
        name = buff.turn_signal
        steps.append(
            SignalStep(kind="signal", name=name, at_ms=1000, every_ms=1000, times=_MOST_TURNS)
        )
    small = replace(project, buffs=buffs, hosts=hosts, mutex={}, scenarios={})
    return ScenarioRun(small, Scenario(id="preview", steps=steps), observed=False)


def preview(project: Project, buff: Buff, scenario: str | None = None) -> Preview:
    """It runs a little past the buff's end, or for ten seconds if it has none."""
    cast = cast_for(project, buff.id, scenario)
    run = staged(project, cast, buff)

    def is_enough() -> bool:
        return run.trace.end > _MOST_RECORDS

    run.advance_to(0, is_enough)
    history = History(run.trace)
    history.catch_up()
    instances = history.host_at(cast.host, run.trace.end).instances.values()
    own = next((each for each in instances if each.buff == buff.id), None)
    length = own.duration * (own.stacks if buff.expiry == "one_stack" else 1) if own else 1000
    if buff.duration_turns is not None:
        length = min(length, _MOST_TURNS) * 1000
    run.advance_to(round(length * 1.15) if length > 0 else _ENDLESS_MS, is_enough)
    return Preview(run.trace, max(1, run.simulation.real_ms), cast)


def _applied_by(project: Project, buff: Buff) -> dict[str, Buff]:
    found, waiting = {buff.id: buff}, [buff]
    while waiting and len(found) < _MOST_BUFFS:
        for site in walk(waiting.pop()):
            other = project.buffs.get(site.value) if site.marker == Ref("buffs") else None
            if other and other.id not in found:
                found[other.id] = other
                waiting.append(other)
    return found
