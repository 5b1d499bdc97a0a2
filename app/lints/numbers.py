"""Numbers in one buff that are most likely in the wrong unit, or that nothing can reach."""

from collections.abc import Iterator

from buffruntime.loading.problems import Fault
from buffruntime.model import Buff
from buffruntime.model.triggers import DelayTrigger, TickTrigger
from buffruntime.text import Text

_A_FRAME_MS = 16


def odd_numbers(buff: Buff) -> Iterator[Fault]:
    if 1 < literal(buff.duration_ms) < _A_FRAME_MS:
        message = Text(
            "This lasts {ms} milliseconds, less than a frame. Were seconds meant?",
            ms=buff.duration_ms,
        )
        yield Fault(("duration_ms",), message, "warning")
    for index, modifier in enumerate(buff.modifiers):
        value = literal(modifier.value)
        if modifier.op == "percent" and 0 < abs(value) < 0.5:
            message = Text(
                "This is {value:g}% of the stat. For {percent:g}%, write {percent:g}.",
                value=value,
                percent=value * 100,
            )
            yield Fault(("modifiers", index, "value"), message, "warning")
    if buff.instant and buff.modifiers and not buff.triggers:
        message = Text("An instant buff is gone at once, and its modifiers with it.")
        yield Fault(("instant",), message, "warning")


def late_timers(buff: Buff) -> Iterator[Fault]:
    """True only of a buff that nothing applies with a duration of its own."""
    lasts = literal(buff.duration_ms)
    if lasts < _A_FRAME_MS or buff.strategy == "extend" or buff.expiry == "one_stack":
        return
    for index, trigger in enumerate(buff.triggers):
        if isinstance(trigger, TickTrigger) and not (trigger.tick_on_apply or trigger.partial_tick):
            if literal(trigger.every_ms) > lasts:
                message = Text("The buff ends before its first tick, unless it is re-applied.")
                yield Fault(("triggers", index, "every_ms"), message, "warning")
        elif isinstance(trigger, DelayTrigger) and literal(trigger.after_ms) > lasts:
            message = Text("The buff ends before this delay does, unless it is re-applied.")
            yield Fault(("triggers", index, "after_ms"), message, "warning")


def literal(value: float | str | None) -> float:
    """0 for a formula, whose value cannot be told."""
    return value if isinstance(value, int | float) else 0
