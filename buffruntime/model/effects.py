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

_KIND_LABELS = {
    "damage": "Deal damage",
    "heal": "Heal",
    "revive": "Revive",
    "change": "Change an attribute",
    "apply": "Apply a buff",
    "remove": "Remove buffs",
    "add_stacks": "Add or take stacks",
    "set_var": "Set a var",
    "set_amount": "Change the amount",
    "absorb": "Absorb the damage",
    "cancel": "Cancel it",
    "tag_event": "Tag the hit",
    "signal": "Send a signal",
    "cooldown": "Change cooldowns",
    "interrupt": "Interrupt a cast",
}
_AIMLESS = ("set_var", "set_amount", "absorb", "cancel", "tag_event")
"""They act on the buff itself, or on the event under way."""


class Targets(Model):
    """Narrows the receivers of an effect."""

    where: Condition | None = field(
        "Those where", "Sees each candidate as target.", None, empty="Any"
    )
    order_by: Formula | None = field(
        "Lowest first", "Ties go by order of attachment.", None, empty="Order of attachment"
    )
    count: Count | None = field("At most", "How many of them receive it.", None, empty="All")


class Effect(Model):
    """The base of every effect kind. A subclass narrows `kind` to one `Literal`."""

    needs: ClassVar[Needs] = "nothing"
    """What must be under way for the effect to make sense; checked on loading."""

    kind: str = field("Effect", choices=_KIND_LABELS, headline=True)
    when: Condition | None = field(
        "Only if", "Otherwise this effect is skipped.", None, empty="Always", rare=True, rank=2
    )
    to: Literal["host", "source", "other", "allies", "enemies"] = field(
        "To",
        "Allies are the host's living team, itself included.",
        "host",
        choices={
            "host": "The host",
            "source": "The caster",
            "other": "The other party",
            "allies": "All allies",
            "enemies": "All enemies",
        },
        rank=1,
        applies=lambda effect: effect["kind"] not in _AIMLESS,
    )
    targets: Targets | None = field(
        "Choose among them",
        "Narrows who receives it.",
        None,
        rank=1,
        applies=lambda effect: effect["to"] in ("allies", "enemies"),
    )
    credit: Literal["host", "source"] | None = field(
        "Credit",
        "Who counts as dealing the damage or applying the buff.",
        None,
        choices={"host": "The host", "source": "The caster"},
        empty="Automatic",
        rare=True,
        rank=2,
        applies=lambda effect: effect["kind"] not in _AIMLESS,
    )


class HitEffect(Effect):
    amount: Formula = field(
        "Amount", "A number or a formula, such as source.attack * 0.2.", start=10
    )
    tags: list[Tag] | None = field(
        "Tags",
        "The buff's or skill's own, if not set.",
        None,
        empty="The buff's or skill's own",
        rare=True,
    )


class Damage(HitEffect):
    """Takes health, through shields and other damage triggers."""

    kind: Literal["damage"]


class Heal(HitEffect):
    """Gives health, through healing triggers."""

    kind: Literal["heal"]


class Revive(Effect):
    """Brings a dead host back."""

    kind: Literal["revive"]
    health: Formula = field("With health", start=1)


class Change(Effect):
    """Changes a base value or a pool for good."""

    kind: Literal["change"]
    attribute: AttributeRef = field("Attribute", "Any but health.")
    by: Formula = field("By", "Below zero takes away.", start=10)


class Apply(Effect):
    """Applies a buff."""

    kind: Literal["apply"]
    buff: BuffRef = field("Buff")
    stacks: Formula | None = field(
        "Stacks", "The buff's own, if empty.", None, empty="The buff's own", rare=True
    )
    vars: dict[AppliedVar, Formula] = field(
        "Vars", "In place of the buff's own values.", {}, rare=True, adds="Set a var"
    )
    duration_ms: TimeFormula | None = field(
        "Duration", "The buff's own, if empty.", None, empty="The buff's own", rare=True
    )
    linked: bool = field(
        "Linked", "Ends when the last buff that applied it does.", False, rare=True
    )


class Remove(Effect):
    """Removes buffs, newest first."""

    kind: Literal["remove"]
    buffs: Selector | None = field(
        "Buffs", "A buff or a #tag. This buff, if empty.", None, empty="This buff"
    )
    limit: Count | None = field(
        "At most",
        "The newest go first.",
        None,
        empty="All",
        applies=lambda effect: effect["buffs"] is not None,
    )


class AddStacks(Effect):
    """Adds or takes stacks without touching the duration. With none left the buff goes."""

    kind: Literal["add_stacks"]
    count: Formula = field("Stacks", "Below zero takes them away.")
    buffs: Selector | None = field(
        "Buffs", "A buff or a #tag. This buff, if empty.", None, empty="This buff"
    )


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
    value: Formula = field("New amount", "The amount so far is event.amount.", start="event.amount")


class Absorb(Effect):
    """Pays the damage under way out of a var. An empty var removes the buff."""

    needs = "pending_damage"
    kind: Literal["absorb"]
    name: OwnVar = field("Paid from", "The var that holds what is left of the shield.")


class Cancel(Effect):
    """Stops the damage, heal or application under way."""

    needs = "pending_event"
    kind: Literal["cancel"]


class TagEvent(Effect):
    """Adds a tag, such as crit, to the damage or heal under way."""

    needs = "hit"
    kind: Literal["tag_event"]
    tag: Tag = field("Tag", start="crit")


class Signal(Effect):
    """Sends a signal."""

    kind: Literal["signal"]
    name: Word = field("Signal", "Buffs with a trigger on this signal react.", start="signal")


class Cooldown(Effect):
    """Lengthens or shortens running cooldowns."""

    kind: Literal["cooldown"]
    skills: SkillSelector = field("Skills", "A skill or a #tag.")
    by_ms: TimeFormula = field("By", "Below zero shortens them.", start=-1000)


class Interrupt(Effect):
    """Interrupts a cast of lower priority."""

    kind: Literal["interrupt"]
    priority: Whole = field("Priority", "Casts of this priority or higher go on.")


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
