"""One effect as a clause."""

from app.describing.phrases import PARTIES, Phrases, listed, per_stack
from app.forms.specs import kind_label, literal, specs_of
from app.forms.spelling import spell
from buffruntime.model import Effect
from buffruntime.model import effects as kinds
from buffruntime.text import Text


def effect_text(effect: Effect, say: Phrases) -> Text:
    text = _deed(effect, _receivers(effect, say), say)
    if effect.credit:
        text = Text("{effect}, credited to {who}", effect=text, who=PARTIES[effect.credit])
    return text if effect.when is None else only_if(text, effect.when, say)


def only_if(text: Text, condition: float | str, say: Phrases) -> Text:
    return Text("{clause}, if {condition}", clause=text, condition=say.formula(condition))


def _receivers(effect: Effect, say: Phrases) -> Text:
    who, targets = PARTIES[effect.to], effect.targets or kinds.Targets()
    if targets.count is not None:
        who = Text("{count} of {who}", count=targets.count, who=who)
    if targets.where is not None:
        who = Text("{who} for whom {condition}", who=who, condition=say.formula(targets.where))
    if targets.order_by is not None:
        who = Text("{who} (lowest first by {value})", who=who, value=say.formula(targets.order_by))
    return who


def _deed(effect: Effect, who: Text, say: Phrases) -> Text:
    match effect:
        case kinds.Damage() | kinds.Heal():
            return _hit(effect, who, say)
        case kinds.Revive(health=health):
            return Text("revives {who} with {health} health", who=who, health=say.formula(health))
        case kinds.Change():
            name, by = say.name("attributes", effect.attribute), say.formula(effect.by)
            return Text("changes {attribute} of {who} by {by}", attribute=name, who=who, by=by)
        case kinds.Apply():
            return _apply(effect, who, say)
        case kinds.Remove(buffs=str(selector), limit=int(limit)):
            buffs = say.name("buffs", selector)
            return Text(
                "removes up to {limit} {buffs} from {who}", limit=limit, buffs=buffs, who=who
            )
        case kinds.Remove(buffs=str(selector)):
            return Text("removes {buffs} from {who}", buffs=say.name("buffs", selector), who=who)
        case kinds.Remove():
            return Text("removes this buff")
        case kinds.AddStacks(buffs=str(selector)):
            buffs, by = say.name("buffs", selector), say.formula(effect.count)
            return Text(
                "changes the stacks of {buffs} on {who} by {by}", buffs=buffs, who=who, by=by
            )
        case kinds.AddStacks():
            return Text("changes this buff's stacks by {by}", by=say.formula(effect.count))
        case kinds.SetVar():
            return Text("sets {name} to {value}", name=effect.name, value=say.formula(effect.value))
        case kinds.SetAmount():
            return Text("makes the amount {value}", value=say.formula(effect.value))
        case kinds.Absorb():
            return Text(
                "absorbs the damage out of {name}, ending when it is spent", name=effect.name
            )
        case kinds.Cancel():
            return Text("cancels it")
        case kinds.TagEvent():
            return Text("tags the hit as {tag}", tag=effect.tag)
        case kinds.Signal():
            return Text("sends the signal {name} to {who}", name=effect.name, who=who)
        case kinds.Cooldown():
            skills, by = say.name("skills", effect.skills), say.time(effect.by_ms)
            return Text(
                "changes the cooldown of {skills} on {who} by {by}", skills=skills, who=who, by=by
            )
        case kinds.Interrupt(priority=priority):
            return Text(
                "interrupts casts of {who} below priority {priority}", who=who, priority=priority
            )
    return _from_model(effect, who, say)


def _hit(effect: kinds.Damage | kinds.Heal, who: Text, say: Phrases) -> Text:
    each = per_stack(effect.amount)
    formula = effect.amount if each is None else each
    amount = say.formula(formula)
    if isinstance(effect, kinds.Heal):
        text = Text("heals {who} by {amount}", who=who, amount=amount)
    elif isinstance(formula, str):
        text = Text("deals damage to {who} equal to {amount}", who=who, amount=amount)
    else:
        text = Text("deals {amount} damage to {who}", who=who, amount=amount)
    if each is not None:
        text = Text("{clause}, for each stack", clause=text)
    return (
        Text("{clause} ({details})", clause=text, details=listed(effect.tags))
        if effect.tags
        else text
    )


def _apply(effect: kinds.Apply, who: Text, say: Phrases) -> Text:
    text = Text("applies {buff} to {who}", buff=say.name("buffs", effect.buff), who=who)
    if effect.duration_ms is not None:
        text = Text("{clause} for {time}", clause=text, time=say.time(effect.duration_ms))
    given = [(Text("stacks"), effect.stacks), *effect.vars.items()]
    values = [_setting(name, say.formula(value)) for name, value in given if value is not None]
    if values:
        text = Text("{clause} ({details})", clause=text, details=listed(values))
    return Text("{clause}, while this buff lasts", clause=text) if effect.linked else text


def _from_model(effect: Effect, who: Text, say: Phrases) -> Text:
    """A plugin's kind, from its labels and values."""
    values = [
        _setting(
            literal(spec.label),
            say.formula(value)
            if spec.control == "formula" and isinstance(value, str)
            else spell(spec, value),
        )
        for key, spec in specs_of(type(effect)).items()
        if key not in Effect.model_fields
        and (value := effect.model_dump(mode="json")[key]) is not None
    ]
    text = Text("{effect} on {who}", effect=literal(kind_label(type(effect), effect.kind)), who=who)
    return Text("{clause} ({details})", clause=text, details=listed(values)) if values else text


def _setting(name: object, value: Text | str) -> Text:
    return Text("{name}: {value}", name=name, value=value)
