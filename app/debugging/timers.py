"""The timers that are pending at a moment, in the order in which they will fire."""

from collections.abc import Iterator
from math import inf
from typing import Literal, NamedTuple

from app.debugging.lines import Line, Place, listing
from app.debugging.moments import Moment, counts_turns
from app.debugging.names import Names, length_text
from app.debugging.scenes import trigger_of
from app.jobs import Steps
from buffruntime.text import Text
from buffruntime.timing import order
from buffruntime.trace import HostState, InstanceState


class PendingTimer(NamedTuple):
    kind: Literal["tick", "delay", "expiry", "casting", "cooldown"]
    host: str
    runtime_id: int | None
    place: Place
    clock: str
    left: int
    """On its own clock."""
    order: int
    """Among those due together, lower fires first."""


def instance_timers(
    moment: Moment, host: HostState, instance: InstanceState
) -> Iterator[PendingTimer]:
    if instance.state != "active":
        return
    key, runtime_id = host.key, instance.runtime_id
    for position, state in instance.triggers.items():
        found = state.due is not None and trigger_of(moment.history, runtime_id, position)
        if found and state.due is not None:
            place, trigger = found
            left = state.due - moment.reading(state.clock, host)
            rank = order.instance_order(trigger.priority or 0, runtime_id, position)
            kind: Literal["tick", "delay"] = "tick" if trigger.on == "tick" else "delay"
            yield PendingTimer(kind, key, runtime_id, place, state.clock, left, rank)
    field = "duration_turns" if counts_turns(instance.clock) else "duration_ms"
    for due in dict.fromkeys(instance.deadlines):
        left, place = (
            due - moment.reading(instance.clock, host),
            Place("buffs", instance.buff, (field,)),
        )
        yield PendingTimer("expiry", key, runtime_id, place, instance.clock, left, runtime_id)


def pending_timers(moment: Moment) -> Steps[list[PendingTimer]]:
    """Those that wait for a frozen clock or for turns come last."""
    timers: list[PendingTimer] = []
    keys, skills = (
        moment.history.host_keys,
        {name: at for at, name in enumerate(moment.project.skills)},
    )
    for rank, key in enumerate(keys):
        host = moment.host(key)
        for instance in host.instances.values():
            timers += instance_timers(moment, host, instance)
        for name, (phase, _, due) in host.skills.items():
            if due is not None and (phase == "casting" or phase == "cooldown"):
                place = Place("skills", name, ("cast_ms" if phase == "casting" else "cooldown_ms",))
                together = order.SKILLS + (rank << 32) + skills.get(name, 0)
                timers.append(
                    PendingTimer(phase, key, None, place, "game", due - moment.game_ms, together)
                )
        yield rank / len(keys)
    pace = moment.history.world_at(moment.end).pace

    def firing(timer: PendingTimer) -> tuple[float, float, int]:
        if timer.clock == "real":
            real_ms = moment.real_ms + timer.left
            return real_ms, pace.reading(real_ms), timer.order
        if timer.clock != "game":
            return inf, inf, timer.left
        due = moment.game_ms + timer.left
        when = pace.moment(due, moment.real_ms)
        return inf if when is None else when, due, timer.order

    return sorted(timers, key=firing)


def timer_line(names: Names, timer: PendingTimer) -> Line:
    name = (
        names.skill(timer.place.entry)
        if timer.runtime_id is None
        else names.instance(timer.runtime_id)
    )
    values = {"name": name, "host": names.host(timer.host)}
    match timer.kind:
        case "tick":
            text = Text("Tick of {name} on {host}", **values)
        case "delay":
            text = Text("Delay of {name} on {host}", **values)
        case "expiry":
            text = Text("Expiry of {name} on {host}", **values)
        case "casting":
            text = Text("Cast of {name} by {host}", **values)
        case "cooldown":
            text = Text("Cooldown of {name} for {host}", **values)
    value = Text("in {length}", length=length_text(timer.left, timer.clock))
    if timer.left <= 0:
        value = Text("due now")
    elif timer.clock == "real":
        value = Text("{length}, real time", length=value)
    return Line(text, value, place=timer.place, runtime_id=timer.runtime_id)


def timer_lines(moment: Moment) -> Steps[list[Line]]:
    timers, names = (yield from pending_timers(moment)), Names(moment.history)
    title = Text("In firing order")
    if not moment.history.world_at(moment.end).pace.scale:
        title = Text("In firing order; the game clock is frozen")
    lines = (timer_line(names, each) for each in timers)
    return [listing(title, lines, len(timers))] if timers else []
