"""What triggers and skills do."""

from typing import Annotated, ClassVar, Literal

from pydantic import PlainValidator, SerializeAsAny

from buffruntime.model.fields import (
    AppliedVar,
    AttributeRef,
    BuffRef,
    Condition,
    Count,
    Formula,
    Model,
    OwnVar,
    Selector,
    SkillSelector,
    Tag,
    TimeFormula,
    Whole,
    Word,
    field,
)
from buffruntime.model.markers import Kinds

Needs = Literal["nothing", "instance", "hit", "pending_hit", "pending_damage", "pending_event"]


class Targets(Model):
    """Narrows the receivers of an effect."""

    where: Condition | None = field("Only if", "Sees each candidate as target.", None)
    order_by: Formula | None = field("Lowest first", "Ties go by order of attachment.", None)
    count: Count | None = field("At most", "", None)


class Effect(Model):
    """The base of every effect kind. A subclass narrows `kind` to one `Literal`."""

    needs: ClassVar[Needs] = "nothing"
    """What must be under way for the effect to make sense; checked on loading."""

    kind: str = field("Effect")
    when: Condition | None = field("Only if", "", None)
    to: Literal["host", "source", "other", "allies", "enemies"] = field(
        "To", "Allies are the host's living team, itself included.", "host"
    )
    targets: Targets | None = field("Choose among them", "", None)
    credit: Literal["host", "source"] | None = field(
        "Credit", "Who counts as dealing the damage or applying the buff.", None
    )


class HitEffect(Effect):
    amount: Formula = field("Amount")
    tags: list[Tag] | None = field("Tags", "The buff's or skill's own, if not set.", None)


class Damage(HitEffect):
    """Takes health, through shields and other damage triggers."""

    kind: Literal["damage"]


class Heal(HitEffect):
    """Gives health, through healing triggers."""

    kind: Literal["heal"]


class Revive(Effect):
    """Brings a dead host back."""

    kind: Literal["revive"]
    health: Formula = field("With health")


class Change(Effect):
    """Changes a base value or a pool for good."""

    kind: Literal["change"]
    attribute: AttributeRef = field("Attribute", "Any but health.")
    by: Formula = field("By")


class Apply(Effect):
    """Applies a buff."""

    kind: Literal["apply"]
    buff: BuffRef = field("Buff")
    stacks: Formula | None = field("Stacks", "The buff's own, if empty.", None)
    vars: dict[AppliedVar, Formula] = field("Vars", "In place of the buff's own values.", {})
    duration_ms: TimeFormula | None = field("Duration", "The buff's own, if empty.", None)
    linked: bool = field("Linked", "Ends when the last buff that applied it does.", False)


class Remove(Effect):
    """Removes buffs, newest first."""

    kind: Literal["remove"]
    buffs: Selector | None = field("Buffs", "This buff, if empty.", None)
    limit: Count | None = field("At most", "", None)


class AddStacks(Effect):
    """Adds or takes stacks without touching the duration. With none left the buff goes."""

    kind: Literal["add_stacks"]
    count: Formula = field("Stacks", "Below zero takes them away.")
    buffs: Selector | None = field("Buffs", "This buff, if empty.", None)


class SetVar(Effect):
    """Sets one of this buff's vars."""

    needs = "instance"
    kind: Literal["set_var"]
    name: OwnVar = field("Var")
    value: Formula = field("Value")


class SetAmount(Effect):
    """Changes the damage or heal under way."""

    needs = "pending_hit"
    kind: Literal["set_amount"]
    value: Formula = field("New amount", "The amount so far is event.amount.")


class Absorb(Effect):
    """Pays the damage under way out of a var. An empty var removes the buff."""

    needs = "pending_damage"
    kind: Literal["absorb"]
    name: OwnVar = field("Var")


class Cancel(Effect):
    """Stops the damage, heal or application under way."""

    needs = "pending_event"
    kind: Literal["cancel"]


class TagEvent(Effect):
    """Adds a tag, such as crit, to the damage or heal under way."""

    needs = "hit"
    kind: Literal["tag_event"]
    tag: Tag = field("Tag")


class Signal(Effect):
    """Sends a signal."""

    kind: Literal["signal"]
    name: Word = field("Signal")


class Cooldown(Effect):
    """Lengthens or shortens running cooldowns."""

    kind: Literal["cooldown"]
    skills: SkillSelector = field("Skills")
    by_ms: TimeFormula = field("By", "Below zero shortens them.")


class Interrupt(Effect):
    """Interrupts a cast of lower priority."""

    kind: Literal["interrupt"]
    priority: Whole = field("Priority")


BuiltInEffect = (
    Damage
    | Heal
    | Revive
    | Change
    | Apply
    | Remove
    | AddStacks
    | SetVar
    | SetAmount
    | Absorb
    | Cancel
    | TagEvent
    | Signal
    | Cooldown
    | Interrupt
)
EFFECTS = Kinds("effects", "kind", BuiltInEffect)
AnyEffect = Annotated[
    Effect,
    PlainValidator(EFFECTS.validate, json_schema_input_type=BuiltInEffect),
    SerializeAsAny(),
    EFFECTS,
]
