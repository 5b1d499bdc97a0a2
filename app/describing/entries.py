"""A whole buff or skill, line by line."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Final, NamedTuple

from app.describing.effects import effect_text, only_if
from app.describing.meetings import meetings
from app.describing.phrases import Phrases, listed, per_stack
from app.forms.specs import kind_label, literal
from buffruntime import Project
from buffruntime.loading.analysis import PLACEHOLDER
from buffruntime.model import Buff, Effect, Modifier, Skill, Trigger, triggers
from buffruntime.model.walking import Path
from buffruntime.text import Text, number_text

_MOST_RULES: Final = 20
_SCOPES: Final = {
    "source": Text("Each caster has an instance of its own."),
    "application": Text("Each application is an instance of its own."),
}
_EXPIRIES: Final = {
    "one_stack": Text("Stacks run out one after another."),
    "per_stack": Text("Each stack has its own timer."),
}
_TIMED_STRATEGIES: Final = {
    "refresh": Text("Applying it again resets the duration."),
    "extend": Text("Applying it again extends the duration."),
    "longest": Text("Applying it again keeps the longer time."),
    "pandemic": Text("Applying it again carries over up to 30% of the duration."),
}
_OTHER_STRATEGIES: Final = {
    "stack": Text("At its stack limit it cannot be applied again."),
    "replace": Text("Applying it again replaces it."),
    "reject": Text("It cannot be applied again while it lasts."),
}


class Line(NamedTuple):
    text: Text
    path: Path
    """The field that it tells of."""
    depth: int = 0


def describe(entry: Buff | Skill, project: Project) -> list[Line]:
    """What it does comes first, then how long it lasts and how it stacks."""
    say = Phrases(project)
    return list(_buff(entry, say) if isinstance(entry, Buff) else _skill(entry, say))


def filled(description: str, value_of: Callable[[str], float | None]) -> str:
    """With a number for each `{formula}`. One that gives none stays as it is written."""

    def number(formula: str, written: str) -> str:
        value = value_of(formula)
        return written if value is None else number_text(round(value, 2))

    return PLACEHOLDER.sub(lambda found: number(found[1], found[0]), description)


def _buff(buff: Buff, say: Phrases) -> Iterator[Line]:
    for name, formula in buff.vars.items():
        value = say.formula(formula)
        yield Line(Text("Captures {name}: {value}.", name=name, value=value), ("vars", name))
    for at, modifier in enumerate(buff.modifiers):
        yield Line(
            Text("{sentence}.", sentence=_modifier(modifier, say)), ("modifiers", at, "value")
        )
    for at, trigger in enumerate(buff.triggers):
        yield from _effects(_moment(trigger, say), trigger.effects, ("triggers", at), say)
    if buff.tags and not (buff.modifiers or buff.triggers):
        yield Line(Text("Marks the host as {tags}.", tags=listed(buff.tags)), ("tags",))
    yield _sentences(
        _lifetime(buff, say), "duration_ms" if buff.duration_turns is None else "duration_turns"
    )
    if stacking := list(_stacking(buff, say)):
        yield _sentences(iter(stacking), "max_stacks")
    if met := list(islice(meetings(buff, say), _MOST_RULES)):
        yield _sentences(iter(met), "tags")


def _sentences(sentences: Iterator[Text], key: str) -> Line:
    text = next(sentences)
    for more in sentences:
        text = Text("{first} {second}", first=text, second=more)
    return Line(text, (key,))


def _lifetime(buff: Buff, say: Phrases) -> Iterator[Text]:
    if buff.instant:
        yield Text("Acts at once and is gone.")
    elif buff.duration_turns == 1:
        yield Text("Lasts 1 turn.")
    elif buff.duration_turns is not None:
        yield Text("Lasts {count} turns.", count=say.formula(buff.duration_turns))
    elif buff.duration_ms is None:
        yield Text("Lasts until it is removed.")
    elif buff.clock == "real":
        yield Text("Lasts {time} of real time.", time=say.time(buff.duration_ms))
    else:
        yield Text("Lasts {time}.", time=say.time(buff.duration_ms))
    if buff.max_duration_ms is not None:
        yield Text("At most {time} can remain.", time=say.time(buff.max_duration_ms))
    if buff.apply_when is not None:
        yield Text("Applies only if {condition}.", condition=say.formula(buff.apply_when))
    if buff.innate:
        yield Text("Every host has it from the start.")
    if buff.unremovable:
        yield Text("It cannot be cleansed.")
    if buff.on_death == "keep" and not buff.innate:
        yield Text("It outlasts death.")


def _stacking(buff: Buff, say: Phrases) -> Iterator[Text]:
    is_timed = buff.duration_ms is not None or buff.duration_turns is not None
    if buff.max_stacks > 1:
        yield Text("Stacks up to {limit} times.", limit=buff.max_stacks)
        if buff.stacks > 1:
            yield Text("An application brings {count} stacks.", count=buff.stacks)
        if is_timed and buff.expiry in _EXPIRIES:
            yield _EXPIRIES[buff.expiry]
    if buff.scope in _SCOPES:
        yield _SCOPES[buff.scope]
    if buff.instant or buff.scope == "application":
        return
    if buff.strategy in _OTHER_STRATEGIES:
        yield _OTHER_STRATEGIES[buff.strategy]
    elif buff.strategy not in _TIMED_STRATEGIES:
        strategy = say.name("strategies", buff.strategy)
        yield Text("Applying it again follows “{strategy}”.", strategy=strategy)
    elif is_timed and buff.expiry != "per_stack":
        yield _TIMED_STRATEGIES[buff.strategy]


def _modifier(modifier: Modifier, say: Phrases) -> Text:
    each = per_stack(modifier.value) if modifier.op in ("add", "percent") else None
    formula = modifier.value if each is None else each
    stat, value = say.name("attributes", modifier.attribute), say.formula(formula)
    if modifier.op == "multiply":
        return Text("Multiplies {stat} by {value}", stat=stat, value=value)
    if modifier.op == "replace":
        return Text("Sets {stat} to {value}", stat=stat, value=value)
    unit = "%" if modifier.op == "percent" else ""
    if isinstance(formula, str):
        by = Text("({value})%", value=value) if unit else value
        text = Text("Changes {stat} by {value}", stat=stat, value=by)
    elif formula < 0:
        text = Text("Lowers {stat} by {value}", stat=stat, value=number_text(-formula) + unit)
    else:
        text = Text("Raises {stat} by {value}", stat=stat, value=number_text(formula) + unit)
    return text if each is None else Text("{clause}, for each stack", clause=text)


def _moment(trigger: Trigger, say: Phrases) -> Text:
    match trigger:
        case triggers.BecomesTrigger():
            text = Text("When this turns true ({condition})", condition=say.formula(trigger.when))
        case triggers.TickTrigger(tick_on_apply=True):
            text = Text("At once and every {time}", time=say.time(trigger.every_ms))
        case triggers.TickTrigger():
            text = Text("Every {time}", time=say.time(trigger.every_ms))
        case triggers.DelayTrigger():
            text = Text("After {time}", time=say.time(trigger.after_ms))
        case triggers.SignalTrigger():
            text = Text("On the signal {name}", name=trigger.name)
        case _:
            text = literal(kind_label(Trigger, trigger.on, "on"))
    if trigger.when is not None and trigger.on != "becomes":
        text = only_if(text, trigger.when, say)
    if trigger.cooldown_ms:
        time = say.time(trigger.cooldown_ms)
        text = Text("{clause}, at most once in {time}", clause=text, time=time)
    if trigger.max_fires == 1:
        text = Text("{clause}, only once", clause=text)
    elif trigger.max_fires:
        text = Text("{clause}, up to {count} times", clause=text, count=trigger.max_fires)
    return text


def _effects(moment: Text, effects: list[Effect], path: Path, say: Phrases) -> Iterator[Line]:
    if len(effects) < 2:
        deed = effect_text(effects[0], say) if effects else Text("nothing yet")
        yield Line(Text("{moment}: {effect}.", moment=moment, effect=deed), (*path, "effects"))
        return
    yield Line(Text("{moment}:", moment=moment), path or ("effects",))
    for at, effect in enumerate(effects):
        yield Line(effect_text(effect, say), (*path, "effects", at), depth=1)


def _skill(skill: Skill, say: Phrases) -> Iterator[Line]:
    cast = Text("After a cast of {time}", time=say.time(skill.cast_ms))
    yield from _effects(cast if skill.cast_ms else Text("At once"), skill.effects, (), say)
    if skill.cooldown_ms:
        time = say.time(skill.cooldown_ms)
        yield Line(Text("Cools down for {time}.", time=time), ("cooldown_ms",))
    if skill.blocked_by:
        buffs = listed([say.name("buffs", each) for each in skill.blocked_by])
        yield Line(Text("Blocked while the caster has {buffs}.", buffs=buffs), ("blocked_by",))
