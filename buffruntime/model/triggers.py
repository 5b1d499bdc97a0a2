"""When a buff acts."""

from typing import Annotated, Final, Literal, Self, get_args

from pydantic import PlainValidator, SerializeAsAny, model_validator

from buffruntime.model.effects import Absorb, AnyEffect
from buffruntime.model.fields import (
    Condition,
    Count,
    Millis,
    Model,
    TimeFormula,
    Whole,
    Word,
    field,
)
from buffruntime.model.markers import Kinds

LifecycleMoment = Literal["applied", "stacked", "refreshed", "expired", "removed"]
HitMoment = Literal[
    "before_deal_damage",
    "before_take_damage",
    "after_take_damage",
    "after_deal_damage",
    "before_deal_heal",
    "before_take_heal",
    "after_take_heal",
    "after_deal_heal",
]
EncounterMoment = Literal[
    "before_receive_buff",
    "after_receive_buff",
    "after_apply_buff",
    "died",
    "killed",
    "cast_finished",
]

LIFECYCLE_MOMENTS: Final = frozenset(get_args(LifecycleMoment))
HIT_MOMENTS: Final = frozenset(get_args(HitMoment))
EVENT_MOMENTS: Final = HIT_MOMENTS | frozenset(get_args(EncounterMoment))
"""Those at which formulas have an `event` and an `other`."""
SOURCE_MOMENTS: Final = LIFECYCLE_MOMENTS | {"tick", "delay", "signal"}
"""Those at which a buff acts for its source. At all others it acts for its host."""

_SHIELD_PRIORITY = 100


class Trigger(Model):
    """Effects that run at some moment in a buff's life."""

    on: str = field("When")
    when: Condition | None = field("Only if", "", None)
    priority: Whole | None = field(
        "Priority", "Lower runs first. If empty: 0, or 100 for a shield, which pays last.", None
    )
    cooldown_ms: Millis | None = field("Cooldown", "The least time between two runs.", None)
    max_fires: Count | None = field("Runs at most", "", None)
    effects: list[AnyEffect] = field("Effects", "They run in order.")

    @model_validator(mode="after")
    def _resolve_priority(self) -> Self:
        if self.priority is None:
            absorbs = any(isinstance(effect, Absorb) for effect in self.effects)
            self.priority = _SHIELD_PRIORITY if absorbs else 0
        return self


class EventTrigger(Trigger):
    """Runs when something happens to the buff or its host."""

    on: Literal[LifecycleMoment, HitMoment, EncounterMoment]


class TickTrigger(Trigger):
    """Runs again and again."""

    on: Literal["tick"]
    every_ms: TimeFormula = field("Every", "Read anew for each tick.")
    tick_on_apply: bool = field("Tick at once", "Also tick when the buff is applied.", False)
    partial_tick: bool = field(
        "Partial last tick", "At expiry, tick for the share of the period that has passed.", False
    )


class DelayTrigger(Trigger):
    """Runs once, some time after the buff is applied."""

    on: Literal["delay"]
    after_ms: TimeFormula = field("After")


class SignalTrigger(Trigger):
    """Runs when the game sends a signal to the host."""

    on: Literal["signal"]
    name: Word = field("Signal", "Any name that the game sends, such as turn_end.")


class BecomesTrigger(Trigger):
    """Runs when its condition turns true, or is true on application."""

    on: Literal["becomes"]
    when: Condition = field("Condition")


_Union = TickTrigger | EventTrigger | DelayTrigger | SignalTrigger | BecomesTrigger
TRIGGERS = Kinds("triggers", "on", _Union)
AnyTrigger = Annotated[
    Trigger,
    PlainValidator(TRIGGERS.validate, json_schema_input_type=_Union),
    SerializeAsAny(),
    TRIGGERS,
]
