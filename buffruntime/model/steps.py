"""Scenario steps. Each is a command that can also be sent to a running simulation."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainValidator, SerializeAsAny, model_validator

from buffruntime.codes import ApplyCode, CastCode, EventKind
from buffruntime.model.fields import (
    AppliedVar,
    AttributeRef,
    BuffRef,
    Count,
    Formula,
    HostRef,
    Millis,
    Model,
    Number,
    NumberOrTruth,
    Period,
    Selector,
    SkillRef,
    Source,
    Tag,
    Whole,
    Word,
    field,
)
from buffruntime.model.markers import IsEventLine, Kinds
from buffruntime.model.sizes import of_sane_size
from buffruntime.text import Text, TextError

_KIND_LABELS = {
    "apply": "Apply a buff",
    "remove": "Remove buffs",
    "remove_by_source": "Remove a source's buffs",
    "damage": "Deal damage",
    "heal": "Heal",
    "set": "Set an attribute",
    "signal": "Send a signal",
    "cast": "Cast a skill",
    "rotation": "Start a rotation",
    "attach": "Attach a host",
    "detach": "Detach a host",
    "time_scale": "Set the time scale",
    "save": "Save the game",
    "load": "Load the game",
    "expect": "Expect a value",
    "expect_events": "Expect events",
    "subscribe": "Add a subscriber",
    "fail": "Make an application fail",
    "add_stacks": "Add or take stacks",
    "restore": "Restore a snapshot",
    "transfer": "Move a host to or from another world",
}


class Step(Model):
    """Something that happens at a set time."""

    at_ms: Millis = field("At", "On the real clock.", 0, rank=-1)
    kind: str = field("Step", choices=_KIND_LABELS, headline=True, rank=-2)
    every_ms: Millis | None = field(
        "Repeat every", "Give “Times” as well.", None, empty="No repeat", rank=1
    )
    times: Count | None = field(
        "Times",
        "In all, counting the first.",
        None,
        empty="Once",
        rank=1,
        applies=lambda step: step["every_ms"] is not None,
    )

    _check_size = model_validator(mode="before")(of_sane_size)

    @model_validator(mode="after")
    def _check_repeats(self) -> Self:
        if (self.every_ms is None) != (self.times is None):
            raise TextError(Text("To repeat a step, give both “every_ms” and “times”."))
        return self

    @property
    def last_ms(self) -> int:
        return self.at_ms + (self.every_ms or 0) * ((self.times or 1) - 1)


class ApplyStep(Step):
    """Applies a buff."""

    kind: Literal["apply"]
    buff: BuffRef = field("Buff")
    host: HostRef = field("To")
    source: Source | None = field(
        "From", "A host, or anything else, such as an item.", None, empty="Nobody"
    )
    via: Word | None = field("Via", "The pet, trap or skill that delivered it.", None, rare=True)
    stacks: Number | None = field(
        "Stacks", "The buff's own, if empty.", None, empty="The buff's own", rare=True
    )
    vars: dict[AppliedVar, Number] = field(
        "Vars", "In place of the buff's own values.", {}, rare=True, adds="Set a var"
    )
    duration_ms: Period | None = field(
        "Duration", "The buff's own, if empty.", None, empty="The buff's own", rare=True
    )
    result: ApplyCode | None = field(
        "Expected result", "Any other fails the test.", None, empty="Any"
    )


class RemoveStep(Step):
    """Removes a host's matching buffs."""

    kind: Literal["remove"]
    host: HostRef = field("From")
    buffs: Selector = field("Buffs")
    nth: Count | None = field(
        "Only match number", "Oldest first. All, if empty.", None, empty="All", rare=True
    )


class RemoveBySourceStep(Step):
    """Removes every buff that came from one source."""

    kind: Literal["remove_by_source"]
    source: Source = field("Source")


class AttachStep(Step):
    """Brings a mock host in."""

    kind: Literal["attach"]
    host: HostRef = field("Host")


class DetachStep(Step):
    """Takes a host out, with its buffs."""

    kind: Literal["detach"]
    host: HostRef = field("Host")


class HitStep(Step):
    """Damages or heals a host."""

    kind: Literal["damage", "heal"]
    host: HostRef = field("Host")
    amount: Number = field("Amount", start=10)
    source: Source | None = field("From", "", None, empty="Nobody")
    tags: list[Tag] = field("Tags", "", [])


class SetStep(Step):
    """Sets a base value or a pool. Health above its minimum revives."""

    kind: Literal["set"]
    host: HostRef = field("Host")
    attribute: AttributeRef = field("Attribute")
    value: Number = field("Value")


class SignalStep(Step):
    """Sends a signal, such as turn_end."""

    kind: Literal["signal"]
    name: Word = field("Signal", start="turn_end")
    host: HostRef | None = field("To", "Every host in order, if empty.", None, empty="Every host")


class CastStep(Step):
    """Starts a cast."""

    kind: Literal["cast"]
    skill: SkillRef = field("Skill")
    source: Source = field("Caster")
    host: HostRef = field("Target")
    result: CastCode | None = field(
        "Expected result", "Any other fails the test.", None, empty="Any"
    )


class RotationStep(Step):
    """From now on, whenever idle, casts the first skill that is ready."""

    kind: Literal["rotation"]
    source: Source = field("Caster")
    host: HostRef = field("Target")
    skills: list[SkillRef] = field(
        "Skills", "In order of preference. None stops the rotation.", adds="Add skill"
    )


class TimeScaleStep(Step):
    """Sets how fast the game clock runs."""

    kind: Literal["time_scale"]
    scale: Annotated[float, Field(ge=0, le=1000)] = field("Scale", "0 freezes the game clock.")


class SlotStep(Step):
    """Saves the whole simulation, or loads it again."""

    kind: Literal["save", "load"]
    slot: Word = field("Slot")


class ExpectStep(Step):
    """Checks a number or a condition."""

    kind: Literal["expect"]
    host: HostRef = field("Host")
    value: Formula = field("Value", "A formula, such as host.health.", start="host.alive")
    equals: NumberOrTruth = field("Equals", "A number, true or false.", start=True)
    within: Annotated[float, Field(ge=0, allow_inf_nan=False)] = field(
        "Within", "The difference that is forgiven.", 1e-6, rare=True
    )


class ExpectEventsStep(Step):
    """Checks exactly what subscribers received during the step before."""

    kind: Literal["expect_events"]
    events: list[Annotated[str, IsEventLine()]] = field(
        "Events", "Each as “applied hero burn APPLIED” or “host_changed hero”.", adds="Add event"
    )


_Reaction = ApplyStep | RemoveStep | RemoveBySourceStep | DetachStep | HitStep | SignalStep
REACTIONS = Kinds("reactions", "kind", _Reaction)
Reaction = Annotated[
    Step,
    PlainValidator(REACTIONS.validate, json_schema_input_type=_Reaction),
    SerializeAsAny(),
    REACTIONS,
]


class SubscribeStep(Step):
    """Adds a mock subscriber, to show re-entrancy and error isolation."""

    kind: Literal["subscribe"]
    name: Word = field("Name")
    event: EventKind | None = field("On event", "Any, if empty.", None, empty="Any")
    host: HostRef | None = field("On host", "Any, if empty.", None, empty="Any")
    buffs: Selector | None = field("Of buffs", "Any, if empty.", None, empty="Any")
    commands: list[Reaction] = field(
        "Commands", "They run at once; their times are ignored.", [], adds="Add command"
    )
    raises: bool = field("Then raises an error", "", False)
    max_calls: Count | None = field("Reacts at most", "", None, empty="No limit")


class FailStep(Step):
    """Makes a buff's next application fail, to show the rollback."""

    kind: Literal["fail"]
    buff: BuffRef = field("Buff")
    part: Literal["effect", "timer"] = field(
        "What fails", "", "effect", choices={"effect": "An effect", "timer": "The timer"}
    )


class AddStacksStep(Step):
    """Adds stacks to a host's matching buffs, or takes them, without touching the duration."""

    kind: Literal["add_stacks"]
    host: HostRef = field("Host")
    buffs: Selector = field("Buffs")
    count: Whole = field("Stacks", "Below zero takes them away.")
    nth: Count | None = field(
        "Only match number", "Oldest first. All, if empty.", None, empty="All", rare=True
    )


class RestoreStep(Step):
    """Restores a snapshot that a game took."""

    kind: Literal["restore"]
    snapshot: dict[str, Any] = field("Snapshot", "As the game saved it.", {}, rare=True)


class TransferStep(Step):
    """Moves a host to a second world, where its time runs on unseen; or back, if it is there."""

    kind: Literal["transfer"]
    host: HostRef = field("Host")
    latency_ms: Millis = field("Latency", "How long each message travels.", 100)
    fault: Literal["mismatch", "timeout", "lost_message", "repeated_messages"] | None = field(
        "What goes wrong", "Whatever does, the host ends in just one world.", None, empty="Nothing"
    )


_Union = (
    _Reaction
    | AttachStep
    | SetStep
    | CastStep
    | RotationStep
    | TimeScaleStep
    | SlotStep
    | ExpectStep
    | ExpectEventsStep
    | SubscribeStep
    | FailStep
    | AddStacksStep
    | RestoreStep
    | TransferStep
)
STEPS = Kinds("steps", "kind", _Union)
AnyStep = Annotated[
    Step, PlainValidator(STEPS.validate, json_schema_input_type=_Union), SerializeAsAny(), STEPS
]
