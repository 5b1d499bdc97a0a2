"""Keys that are each valid but make no sense together."""

from collections.abc import Iterator
from typing import Final

from buffruntime.loading.problems import Fault
from buffruntime.model import BUILT_IN_STRATEGIES, Buff, Effect, Entry, Host, Skill, Strategy
from buffruntime.model.effects import AddStacks, Apply, Remove, Revive
from buffruntime.model.triggers import EVENT_MOMENTS, HIT_MOMENTS, TickTrigger
from buffruntime.model.walking import Path
from buffruntime.text import Text

MOST_TIMED_STACKS: Final = 10_000

_PENDING_HITS = frozenset(moment for moment in HIT_MOMENTS if moment.startswith("before_"))
MOMENTS_FOR = {
    "hit": HIT_MOMENTS,
    "pending_hit": _PENDING_HITS,
    "pending_damage": frozenset({"before_deal_damage", "before_take_damage"}),
    "pending_event": _PENDING_HITS | {"before_receive_buff"},
}


def inconsistencies(entry: Entry) -> Iterator[Fault]:
    match entry:
        case Buff():
            yield from _in_buff(entry)
        case Skill():
            for index, effect in enumerate(entry.effects):
                yield from _in_effect(effect, None, ("effects", index))
        case Strategy() if entry.id in BUILT_IN_STRATEGIES:
            yield Fault(("id",), Text("“{name}” is a built-in strategy.", name=entry.id))
        case Host():
            for name in entry.attributes:
                if name in entry.lacks:
                    message = Text("The host both sets and lacks “{name}”.", name=name)
                    yield Fault(("attributes", name), message)


def _in_buff(buff: Buff) -> Iterator[Fault]:
    if buff.duration_ms is not None and buff.duration_turns is not None:
        yield Fault(("duration_turns",), Text("Give a duration in time or in turns, not both."))
    if buff.duration_turns is not None and buff.max_duration_ms is not None:
        message = Text("A cap in time does nothing to a duration in turns.")
        yield Fault(("max_duration_ms",), message, "warning")
    for key in ("duration_ms", "duration_turns"):
        if isinstance(duration := getattr(buff, key), int | float) and duration < 0.5:
            message = Text("A duration is at least 1. Leave it out for a buff that never ends.")
            yield Fault((key,), message)
    if buff.stacks > buff.max_stacks:
        message = Text("Stacks above the limit of {limit} are dropped.", limit=buff.max_stacks)
        yield Fault(("stacks",), message, "warning")
    if buff.expiry == "per_stack" and buff.max_stacks > MOST_TIMED_STACKS:
        message = Text("At most {limit:,} stacks can have a timer each.", limit=MOST_TIMED_STACKS)
        yield Fault(("max_stacks",), message)
    for number, trigger in enumerate(buff.triggers):
        period = trigger.every_ms if isinstance(trigger, TickTrigger) else None
        if isinstance(period, int | float) and period < 1:
            message = Text("A period is in milliseconds: this one ticks every 1 ms.")
            yield Fault(("triggers", number, "every_ms"), message, "warning")
        for index, effect in enumerate(trigger.effects):
            yield from _in_effect(effect, trigger.on, ("triggers", number, "effects", index))


def _in_effect(effect: Effect, moment: str | None, path: Path) -> Iterator[Fault]:
    """`moment` is the trigger's, or None in a skill."""
    moments = MOMENTS_FOR.get(effect.needs)
    if moments is not None and moment not in moments:
        message = Text(
            "“{kind}” works only in these triggers: {moments}.",
            kind=effect.kind,
            moments=", ".join(sorted(moments)),
        )
        yield Fault((*path, "kind"), message)
    if moment is None and _needs_instance(effect):
        yield Fault(path, Text("This acts on the buff that it is in, and a skill is not a buff."))
    if isinstance(effect, Revive) and effect.to in ("allies", "enemies"):
        message = Text("Allies and enemies are the living, so this revives nobody.")
        yield Fault((*path, "to"), message, "warning")
    if effect.to == "other" and moment not in EVENT_MOMENTS:
        message = Text("There is no other party here, so this effect does nothing.")
        yield Fault((*path, "to"), message, "warning")


def _needs_instance(effect: Effect) -> bool:
    if isinstance(effect, Remove | AddStacks):
        return effect.buffs is None
    return effect.needs == "instance" or (isinstance(effect, Apply) and effect.linked)
