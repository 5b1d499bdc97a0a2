"""Buffs and their modifiers."""

import colorsys
import zlib
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import model_validator

from buffruntime.model.fields import (
    AttributeRef,
    BuffRef,
    Color,
    Condition,
    Count,
    DeclaredVar,
    Entry,
    Formula,
    Model,
    Period,
    StrategyRef,
    Tag,
    TimeFormula,
    Word,
    field,
)
from buffruntime.model.triggers import AnyTrigger


def _has_stacks(buff: Mapping[str, Any]) -> bool:
    return buff["max_stacks"] not in (1, None)


class Modifier(Model):
    """A change to a stat that lasts as long as the buff."""

    attribute: AttributeRef = field("Stat", "The stat that it changes.", headline=True)
    op: Literal["add", "percent", "multiply", "replace"] = field(
        "Change",
        "(base + adds) × (1 + percents) × multipliers. The newest replace wins.",
        choices={
            "add": "Add",
            "percent": "Add percent",
            "multiply": "Multiply by",
            "replace": "Set to",
        },
        headline=True,
    )
    value: Formula = field("Value", "Follows whatever it reads. To freeze it, use a var.", start=10)


class Buff(Entry):
    """A status effect."""

    parent: BuffRef | None = field(
        "Based on",
        "Inherits all but that buff's id and name.",
        None,
        empty="No other buff",
    )
    tags: list[Tag] = field(
        "Tags", "The host has them while the buff is active.", [], empty="Such as debuff.poison"
    )
    color: Color | None = field(
        "Colour", "On timelines.", None, empty="Chosen from the id", rare=True, trailing=True
    )
    duration_ms: TimeFormula | None = field(
        "Duration",
        "A time such as 1.5 s, or a formula in milliseconds.",
        None,
        empty="Until removed",
        group="Lifetime",
        applies=lambda buff: buff["duration_turns"] is None and not buff["instant"],
    )
    duration_turns: Formula | None = field(
        "Duration in turns",
        "In place of a time.",
        None,
        empty="Not turn-based",
        group="Lifetime",
        applies=lambda buff: buff["duration_ms"] is None and not buff["instant"],
    )
    turn_signal: Word = field(
        "Turn signal",
        "The signal that counts as a turn.",
        "turn_end",
        group="Lifetime",
        applies=lambda buff: buff["duration_turns"] is not None,
    )
    instant: bool = field(
        "Instant",
        "Ends as soon as it has acted: a potion, a cleanse.",
        False,
        group="Lifetime",
        applies=lambda buff: buff["duration_ms"] is None and buff["duration_turns"] is None,
    )
    innate: bool = field(
        "Innate",
        "Every host has it from the start: armour rules, crits.",
        False,
        group="Lifetime",
        rare=True,
    )
    max_duration_ms: Period | None = field(
        "Longest duration",
        "Caps the time remaining.",
        None,
        empty="No cap",
        group="Lifetime",
        rare=True,
        applies=lambda buff: buff["duration_turns"] is None,
    )
    clock: Literal["game", "real"] = field(
        "Clock",
        "Game time follows the time scale.",
        "game",
        choices={"game": "Game time", "real": "Real time"},
        group="Lifetime",
        rare=True,
    )
    scope: Literal["host", "source", "application"] = field(
        "One instance per",
        "What makes an application count as a re-application.",
        "host",
        choices={"host": "Host", "source": "Host and caster", "application": "Application"},
        rare=True,
        group="Stacking",
    )
    stacks: Count = field(
        "Stacks gained",
        "How many stacks one application brings.",
        1,
        group="Stacking",
        rank=-1,
        rare=True,
        applies=_has_stacks,
    )
    max_stacks: Count = field(
        "Stack limit", "Formulas read the present count as stacks.", 1, group="Stacking", rank=-2
    )
    expiry: Literal["all", "one_stack", "per_stack"] = field(
        "On timeout",
        "What happens to the stacks when time runs out.",
        "all",
        choices={
            "all": "All stacks go",
            "one_stack": "One stack goes, timer restarts",
            "per_stack": "Each stack has its own timer",
        },
        group="Stacking",
        rank=1,
        applies=_has_stacks,
    )
    strategy: StrategyRef = field(
        "On re-apply",
        "What a second application does.",
        "refresh",
        group="Stacking",
        applies=lambda buff: buff["scope"] != "application",
    )
    vars: dict[DeclaredVar, Formula] = field(
        "Vars",
        "Numbers captured in order on application. Formulas read vars.NAME.",
        {},
        adds="Add var",
    )
    strength: Formula = field(
        "Strength",
        "Captured after the vars. Mutex rules compare it.",
        0,
        group="Stacking",
        rare=True,
        rank=2,
    )
    apply_when: Condition | None = field(
        "Applies only if",
        "Otherwise the application is refused.",
        None,
        empty="Always",
        group="Lifetime",
        rare=True,
    )
    on_death: Literal["remove", "keep"] | None = field(
        "On death",
        "If empty: kept when innate or unremovable, otherwise removed.",
        None,
        choices={"remove": "Is removed", "keep": "Stays"},
        empty="Automatic",
        group="Lifetime",
        rare=True,
    )
    unremovable: bool = field(
        "Unremovable", "Proof against cleanses and mutex rules.", False, group="Lifetime", rare=True
    )
    modifiers: list[Modifier] = field(
        "Modifiers", "Changes to stats that last as long as the buff.", [], adds="Add modifier"
    )
    triggers: list[AnyTrigger] = field(
        "Triggers", "What the buff does, and when.", [], adds="Add trigger"
    )

    @model_validator(mode="after")
    def _resolve_defaults(self) -> Self:
        if self.on_death is None:
            self.on_death = "keep" if self.innate or self.unremovable else "remove"
        if self.color is None:
            self.color = color_for(self.id)
        return self


def color_for(name: str) -> str:
    """A mid-toned colour that reads on light and dark, the same in every process."""
    hue = zlib.crc32(name.encode()) % 360 / 360
    return "#" + "".join(f"{round(part * 255):02x}" for part in colorsys.hls_to_rgb(hue, 0.55, 0.5))
