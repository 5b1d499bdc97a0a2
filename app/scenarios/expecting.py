"""“Expect this”: what is true at the cursor, offered as expectations for the scenario."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from app.debugging.moments import Moment, counts_turns, longest
from app.durations import format_duration
from app.forms.spelling import as_written
from app.scenarios.editing import (
    is_running_its_scenario,
    scenario_address,
    write_steps,
    written_steps,
)
from app.scenarios.results import events_of, results_of, step_around
from app.session import Selection, Session
from buffruntime.codes import ENDLESS
from buffruntime.text import Text, number_text
from buffruntime.trace import HostState, Record

_LABEL = Text("Add an expectation")


@dataclass(frozen=True)
class Offer:
    """A menu item. It holds for the run that it was made from, so accept it before any edit."""

    label: Text
    accept: Callable[[Session], None]


class Value(NamedTuple):
    """A formula about a host, and what it gives."""

    host: str
    formula: str
    equals: float | bool

    def step(self, at_ms: int) -> dict[str, Any]:
        equals = self.equals
        if not isinstance(equals, bool):
            # Six decimals are within an expectation's own tolerance.
            equals = as_written(round(equals, 6))
        check = {"host": self.host, "value": self.formula, "equals": equals}
        return {"at_ms": at_ms, "kind": "expect", **check}


def attribute_value(host: HostState, attribute: str) -> Value:
    return Value(host.key, f"host.{attribute}", host.values[attribute])


def alive_value(host: HostState) -> Value:
    return Value(host.key, "host.alive", host.alive)


def stacks_value(host: HostState, buff: str) -> Value:
    stacks = sum(each.stacks for each in host.instances.values() if each.buff == buff)
    return Value(host.key, _query("stacks", buff), stacks)


def expectations_at(session: Session, selection: Selection) -> list[Offer]:
    """What can be expected of the selected attribute, buff, host or record, likeliest first."""
    if not is_running_its_scenario(session):
        return []
    trace, seq = session.trace, selection.seq
    step = step_around(trace, seq) if seq is not None and trace.first <= seq < trace.end else None
    offers = list(_about_step(session, step)) if step else []
    end, position = _gap_at_cursor(session)
    at_ms = session.cursor.real_ms
    for key in [selection.host] if selection.host else session.history.host_keys:
        host = session.history.host_at(key, end)
        is_relevant = selection.host or selection.attribute or _has(host, selection.buff)
        if host.attached and is_relevant:
            offers += [
                Offer(label, partial(_insert, step=value.step(at_ms), position=position))
                for label, value in _about_host(session, host, selection)
            ]
    return offers


def expectations_of_step(session: Session, position: int) -> list[Offer]:
    """The result and the events of a step, by its position."""
    result = results_of(session.trace).get(position) if is_running_its_scenario(session) else None
    return list(_about_step(session, session.trace[result.first_seq])) if result else []


def keep_seed(session: Session) -> None:
    """What is expected of a run with another seed holds only with that seed. Call it in `edit`."""
    if session.seed is not None and (address := scenario_address(session)):
        session.document.set(address, ("seed",), session.seed)


def _about_host(
    session: Session, host: HostState, selection: Selection
) -> Iterator[tuple[Text, Value]]:
    project = session.trace.project
    name = project.hosts[host.key].label
    if selection.buff and selection.buff in project.buffs and not selection.attribute:
        yield from _about_buff(session, host, name, selection.buff)
        return
    attributes = [selection.attribute] if selection.attribute else host.values
    for attribute in sorted(attributes, key=lambda each: each != host.health):
        if attribute in host.values:
            label = Text(
                "Expect {host}’s {attribute} to be {value}",
                host=name,
                attribute=project.attributes[attribute].label,
                value=number_text(host.values[attribute]),
            )
            yield label, attribute_value(host, attribute)
    if selection.attribute in (None, host.health):
        alive = Text("Expect {host} to be alive", host=name)
        yield (
            alive if host.alive else Text("Expect {host} to be dead", host=name),
            alive_value(host),
        )


def _about_buff(
    session: Session, host: HostState, name: str, buff: str
) -> Iterator[tuple[Text, Value]]:
    names = {"buff": session.trace.project.buffs[buff].label, "host": name}
    stacks = stacks_value(host, buff)
    if not stacks.equals:
        yield Text("Expect no {buff} on {host}", **names), stacks
        return
    yield Text("Expect {buff} ×{count} on {host}", count=stacks.equals, **names), stacks
    instances = [each for each in host.instances.values() if each.buff == buff]
    moment, in_turns = Moment(session.history, *session.cursor), counts_turns(instances[0].clock)
    left = longest([each.remaining(moment.reading(each.clock, host)) for each in instances])
    if left == ENDLESS:
        label = Text("Expect {buff} on {host} to have no time limit", **names)
    elif not in_turns:
        time = format_duration(left)
        label = Text("Expect {buff} on {host} to have {time} left", time=time, **names)
    else:
        label = Text("Expect {buff} on {host} to have {count} turn(s) left", count=left, **names)
    query = "remaining_turns" if in_turns else "remaining_ms"
    yield label, Value(host.key, _query(query, buff), left)


def _about_step(session: Session, record: Record) -> Iterator[Offer]:
    position, steps = record.fact.step, written_steps(session)
    step = steps[position]
    if step["kind"].startswith("expect"):
        return
    result = results_of(session.trace)[position]
    if result.code:
        label = Text("Expect the result {code}", code=result.code)
        changed = step | {"result": result.code}
        yield Offer(label, partial(_insert, step=changed, position=position, replacing=1))
    # Repeats with no time between them run together, so nothing can look at one alone.
    if step.get("every_ms") != 0:
        events = events_of(session.trace, record.seq)
        check = {"at_ms": record.real_ms, "kind": "expect_events", "events": events}
        following = steps[position + 1 : position + 2]
        is_there = any(each | {"events": events} == check for each in following)
        label = Text("Expect this step’s {count} event(s)", count=len(events))
        yield Offer(label, partial(_insert, step=check, position=position + 1, replacing=is_there))


def _gap_at_cursor(session: Session) -> tuple[int, int | None]:
    """The first point from the cursor on at which a step can look: the `end` of the state there,
    and the step that comes next in that instant, if any.
    """
    trace, steps = session.trace, written_steps(session)
    end = trace.end_at(session.cursor.real_ms)
    for record in trace.records(session.cursor.end, end):
        if record.kind == "step":
            step = steps[record.fact.step]
            is_mid_repeat = record.fact.repeat and not step["every_ms"]
            if step["kind"] != "expect_events" and not is_mid_repeat:
                return record.seq, record.fact.step
    return end, None


def _insert(
    session: Session, step: dict[str, Any], position: int | None, replacing: int = 0
) -> None:
    with session.document.edit(_LABEL):
        if position is None:
            session.act(step, _LABEL)
        else:
            steps = written_steps(session)
            steps[position : position + replacing] = [step]
            write_steps(session, steps, _LABEL)
        keep_seed(session)


def _has(host: HostState, buff: str | None) -> bool:
    return any(each.buff == buff for each in host.instances.values())


def _query(name: str, buff: str) -> str:
    is_plain = "'" not in buff and "\\" not in buff
    return f"host.{name}('{buff}')" if is_plain else f"host.{name}({json.dumps(buff)})"
