"""Test vectors: what each scenario must produce, in terms that any runtime can report."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any, Final

from app.jobs import Progress
from buffruntime.model import Project, Scenario
from buffruntime.simulation import ScenarioRun
from buffruntime.text import Text, TextError
from buffruntime.trace import Record, Trace, facts

VERSION: Final = 1
TOLERANCE: Final = 1e-6

Event = dict[str, Any]


def played(project: Project, scenario: Scenario, progress: Progress) -> ScenarioRun:
    """Run to its end. Raises `TextError` if it is too long for its trace to be kept whole."""
    run = ScenarioRun(project, scenario)

    def has_outgrown() -> bool:
        progress(run.simulation.real_ms / (run.end_ms or 1))
        return run.trace.first > 0

    if not run.advance_to(run.end_ms, has_outgrown) or run.trace.first:
        message = Text(
            "The scenario “{name}” makes more than the {limit:,} records that are kept.",
            name=scenario.id,
            limit=run.trace.keep,
        )
        raise TextError(message)
    return run


def events_of(trace: Trace) -> Iterator[Event]:
    """For each instant: its events in order, then the attributes that it leaves changed."""
    buffs: dict[int, str] = {}
    pools: dict[str | None, str] = {}
    told: dict[tuple[str | None, str], float] = {}
    for at_ms, records in groupby(trace, attrgetter("real_ms")):
        values: dict[tuple[str | None, str], float] = {}
        for record in records:
            match record.fact:
                case facts.Introduced(health=health, values=initial):
                    pools[record.host] = health or ""
                    values |= {(record.host, name): value for name, value in initial.items()}
                case facts.Attribute(name, value):
                    values[record.host, name] = value
                case facts.Landed(health=value):
                    values[record.host, pools[record.host]] = value
            if event := _event(record, trace, buffs):
                yield {"at_ms": at_ms, "event": event.pop("event"), "host": record.host, **event}
        for (host, name), value in values.items():
            if told.get((host, name)) != value:
                told[host, name] = value
                about = {"host": host, "attribute": name, "value": value}
                yield {"at_ms": at_ms, "event": "attribute", **about}


def _event(record: Record, trace: Trace, buffs: dict[int, str]) -> Event | None:
    match record.fact:
        case facts.Created(runtime_id=number, buff=buff, code=code, stacks=stacks):
            buffs[number] = buff
            return {"event": "applied", "buff": buff, "code": code, "stacks": stacks}
        case facts.Changed(runtime_id=number, code=code, stacks=stacks):
            kind = "refreshed" if code == "REFRESHED" else "stack_changed"
            return {"event": kind, "buff": buffs[number], "code": code, "stacks": stacks}
        case facts.Removed(runtime_id=number, reason=reason):
            return {"event": "removed", "buff": buffs[number], "code": reason}
        case facts.Refused(code=code) if record.cause is not None:
            return {"event": "refused", "buff": trace[record.cause].fact.buff, "code": code}
        case facts.Died() | facts.Revived():
            return {"event": record.kind}
    return None
