"""An authored buff, as the kernel's definition."""

from buffruntime.formula import Environment
from buffruntime.kernel import BuffDefinition, EffectUse
from buffruntime.kernel.definition import Value
from buffruntime.model import Buff
from buffruntime.model.walking import place_text


def definition_of(buff: Buff, formulas: Environment) -> BuffDefinition:
    def value(written: float | str, *path: str) -> Value:
        if not isinstance(written, str):
            return written
        return formulas.compile(written, place_text("buffs", buff.id, path))

    duration_key = "duration_ms" if buff.duration_turns is None else "duration_turns"
    duration = getattr(buff, duration_key)
    condition_place = place_text("buffs", buff.id, ("apply_when",))
    return BuffDefinition(
        id=buff.id,
        effects=tuple(
            EffectUse(key, buff) for key in ("modifiers", "triggers") if getattr(buff, key)
        ),
        tags=tuple(buff.tags),
        duration=None if duration is None else value(duration, duration_key),
        max_duration=buff.max_duration_ms if buff.duration_turns is None else None,
        clock=buff.clock,
        turn_signal=None if buff.duration_turns is None else buff.turn_signal,
        scope=buff.scope,
        stacks=buff.stacks,
        max_stacks=buff.max_stacks,
        expiry=buff.expiry,
        strategy=buff.strategy,
        condition=None
        if buff.apply_when is None
        else formulas.compile(buff.apply_when, condition_place),
        vars={name: value(written, "vars", name) for name, written in buff.vars.items()},
        strength=value(buff.strength, "strength"),
        instant=buff.instant,
        unremovable=buff.unremovable,
        survives_death=buff.on_death == "keep",
    )
