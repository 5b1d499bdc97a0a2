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
_MOMENT_LABELS = {
    "tick": "On every tick",
    "delay": "After a delay",
    "applied": "When applied",
    "stacked": "When it gains stacks",
    "refreshed": "When refreshed",
    "expired": "When it runs out",
    "removed": "When it ends in any way",
    "before_take_damage": "Before taking damage",
    "after_take_damage": "After taking damage",
    "before_deal_damage": "Before dealing damage",
    "after_deal_damage": "After dealing damage",
    "before_take_heal": "Before being healed",
    "after_take_heal": "After being healed",
    "before_deal_heal": "Before healing someone",
    "after_deal_heal": "After healing someone",
    "before_receive_buff": "Before receiving a buff",
    "after_receive_buff": "After receiving a buff",
    "after_apply_buff": "After applying a buff",
    "died": "On death",
    "killed": "On a kill",
    "cast_finished": "After a cast",
    "signal": "On a signal",
    "becomes": "When a condition turns true",
}


class Trigger(Model):
    """Effects that run at some moment in a buff's life."""

    on: str = field("When", choices=_MOMENT_LABELS, headline=True)
    when: Condition | None = field(
        "Only if", "Otherwise nothing runs.", None, empty="Always", rare=True, rank=1
    )
    priority: Whole | None = field(
        "Priority",
        "Lower runs first. If empty: 0, or 100 for a shield, which pays last.",
        None,
        empty="Automatic",
        rare=True,
        rank=1,
    )
    cooldown_ms: Millis | None = field(
        "Cooldown", "The least time between two runs.", None, empty="None", rare=True, rank=1
    )
    max_fires: Count | None = field(
        "Runs at most",
        "How many times, for one application.",
        None,
        empty="No limit",
        rare=True,
        rank=1,
    )
    effects: list[AnyEffect] = field("Effects", "They run in order.", adds="Add effect")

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
    every_ms: TimeFormula = field("Every", "Read anew for each tick.", start=1000)
    tick_on_apply: bool = field(
        "Tick at once", "Also tick when the buff is applied.", False, rare=True
    )
    partial_tick: bool = field(
        "Partial last tick",
        "At expiry, tick for the share of the period that has passed.",
        False,
        rare=True,
    )


class DelayTrigger(Trigger):
    """Runs once, some time after the buff is applied."""

    on: Literal["delay"]
    after_ms: TimeFormula = field("After", "Counted from the application.", start=1000)


class SignalTrigger(Trigger):
    """Runs when the game sends a signal to the host."""

    on: Literal["signal"]
    name: Word = field(
        "Signal", "Any name that the game sends, such as turn_end.", start="turn_end"
    )


class BecomesTrigger(Trigger):
    """Runs when its condition turns true, or is true on application."""

    on: Literal["becomes"]
    when: Condition = field("Condition", "Such as host.health < 30.", start="stacks >= max_stacks")


_Union = TickTrigger | EventTrigger | DelayTrigger | SignalTrigger | BecomesTrigger
TRIGGERS = Kinds("triggers", "on", _Union)
AnyTrigger = Annotated[
    Trigger,
    PlainValidator(TRIGGERS.validate, json_schema_input_type=_Union),
    SerializeAsAny(),
    TRIGGERS,
]
