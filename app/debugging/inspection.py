"""One instance at the cursor: where it is in its lifecycle, and all that it holds."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from app.debugging import operations
from app.debugging.causes import earlier
from app.debugging.evaluation import Evaluator
from app.debugging.lines import Line, Place, heading, verbatim, working
from app.debugging.moments import Moment
from app.debugging.names import length_text, trigger_text
from app.debugging.narration import Narrator
from app.debugging.timers import instance_timers, timer_line
from app.debugging.why.telling import dated, instance_line
from buffruntime.codes import Lifecycle
from buffruntime.model import Buff
from buffruntime.text import Text
from buffruntime.trace import InstanceState, TriggerState

_LATEST: Final = 12
_CHANGE_RECORDS: Final = frozenset({"attribute", "captured", "draw", "problem"})
"""What is written while an instance is applying or refreshing, before the record that ends it."""


class Inspection(NamedTuple):
    title: Text
    state: Lifecycle | None
    """None before it has come."""
    is_suppressed: bool
    lines: list[Line]


def lifecycle_at(moment: Moment, runtime_id: int) -> Lifecycle | None:
    """Applying and refreshing have no records of their own: the record that ends them tells."""
    trace = moment.trace
    if trace.first < moment.end < trace.end:
        current = trace[moment.end - 1]
        around = (*operations.ancestors(trace, current.seq)[-1:], current.seq)
        for record in trace.records(moment.end):
            if record.cause not in around:
                break
            if record.kind in ("created", "changed") and record.fact.runtime_id == runtime_id:
                return "applying" if record.kind == "created" else "refreshing"
            if record.kind not in _CHANGE_RECORDS:
                break
    instance = moment.instance(runtime_id)
    return instance.state if instance else None


def inspect(narrator: Narrator, moment: Moment, runtime_id: int) -> Inspection | None:
    life, names = moment.history.life(runtime_id), narrator.names
    if life is None:
        return None
    title = Text("{buff} on {host}", buff=names.instance(runtime_id), host=names.host(life.host))
    instance, state = moment.instance(runtime_id), lifecycle_at(moment, runtime_id)
    if instance is None:
        coming = [
            dated(narrator, moment.trace[seq]) for seq in life.milestones[:1] if seq >= moment.end
        ]
        return Inspection(title, state, False, [heading(Text("Still to come"), coming)])
    buff = moment.project.buffs.get(life.buff)
    timers = sorted(
        instance_timers(moment, moment.host(life.host), instance),
        key=lambda each: (each.left, each.order),
    )
    place = Place("buffs", life.buff)
    story = islice(earlier(moment.history, life.milestones, moment.end), _LATEST)
    sections = [
        heading(
            Text("Last values") if state == "removed" else Text("Values"),
            list(_values(narrator, moment, life.host, instance)),
        ),
        heading(
            Text("Vars"),
            [
                Line(verbatim(name), verbatim(value), place=place.inside("vars", name))
                for name, value in instance.vars.items()
            ],
        ),
        heading(Text("Timers"), [timer_line(names, each) for each in timers]),
        heading(
            Text("Triggers"), list(_triggers(moment, life.host, instance, buff)) if buff else []
        ),
        heading(Text("Latest changes"), [dated(narrator, record) for record in story]),
    ]
    return Inspection(
        title, state, instance.suppressed_by is not None, [each for each in sections if each.parts]
    )


def _values(
    narrator: Narrator, moment: Moment, key: str, instance: InstanceState
) -> Iterator[Line]:
    names, place, subject = (
        narrator.names,
        Place("buffs", instance.buff),
        moment.subject(key, instance),
    )
    stacks = Text("{count} of {limit}", count=instance.stacks, limit=subject.max_stacks)
    yield Line(Text("Stacks"), stacks, place=place.inside("max_stacks"))
    left = length_text(max(subject.remaining_ms, subject.remaining_turns), instance.clock)
    yield Line(Text("Time left"), left, place=place.inside("duration_ms"))
    yield Line(
        Text("Source"), verbatim(names.host(instance.source)) if instance.source else Text("none")
    )
    if instance.via is not None:
        yield Line(Text("Via"), verbatim(names.skill(instance.via)))
    yield Line(Text("Strength"), verbatim(float(instance.strength)), place=place.inside("strength"))
    if instance.suppressed_by is not None:
        text = Text("Suppressed by {buff}", buff=names.instance(instance.suppressed_by))
        line = instance_line(narrator, text, instance.suppressed_by, moment.end)
        line.mark, line.place = "skipped", Place("mutex", instance.suppressed_under or "")
        yield line
    for holder in instance.holders:
        text = Text("Linked to {buff}", buff=names.instance(holder))
        yield instance_line(narrator, text, holder, moment.end)


def _triggers(moment: Moment, key: str, instance: InstanceState, buff: Buff) -> Iterator[Line]:
    for position, trigger in enumerate(buff.triggers):
        place = Place("buffs", buff.id, ("triggers", position))
        state = instance.triggers.get(position) or TriggerState()
        line = Line(trigger_text(trigger), place=place)
        cooling = state.ready_at - moment.reading(buff.clock, moment.host(key))
        if cooling > 0:
            line.value = Text("ready in {length}", length=length_text(cooling, buff.clock))
        elif trigger.max_fires is not None:
            line.value = Text("{count} of {limit}", count=state.fires, limit=trigger.max_fires)
        elif trigger.on == "tick":
            line.value = Text("{count} so far", count=state.ticks)
        if trigger.on == "becomes" and trigger.when is not None:
            # It leaves no record until it fires, so this is where to see what it waits for.
            evaluation = Evaluator(moment).explain(trigger.when, moment.subject(key, instance))
            line.parts.append(working(evaluation, place.inside("when")))
        yield line
