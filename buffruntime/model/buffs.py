"""Buffs and their modifiers."""

import colorsys
import zlib
from typing import Literal, Self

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


class Modifier(Model):
    """A change to a stat that lasts as long as the buff."""

    attribute: AttributeRef = field("Stat")
    op: Literal["add", "percent", "multiply", "replace"] = field(
        "Change", "(base + adds) × (1 + percents) × multipliers. The newest replace wins."
    )
    value: Formula = field("Value", "Follows whatever it reads. To freeze it, use a var.")


class Buff(Entry):
    """A status effect."""

    parent: BuffRef | None = field("Based on", "Inherits all but that buff's id and name.", None)
    tags: list[Tag] = field("Tags", "The host has them while the buff is active.", [])
    color: Color | None = field("Colour", "On timelines. Chosen from the id, if empty.", None)
    duration_ms: TimeFormula | None = field("Duration", "Until removed, if empty.", None)
    duration_turns: Formula | None = field("Duration in turns", "In place of a time.", None)
    turn_signal: Word = field("Turn signal", "The signal that counts as a turn.", "turn_end")
    instant: bool = field("Instant", "Expires once its “applied” triggers have run.", False)
    innate: bool = field("Innate", "Every host gets it on attach.", False)
    max_duration_ms: Period | None = field("Longest duration", "Caps the time remaining.", None)
    clock: Literal["game", "real"] = field("Clock", "Game time follows the time scale.", "game")
    scope: Literal["host", "source", "application"] = field(
        "One instance per", "What makes an application count as a re-application.", "host"
    )
    stacks: Count = field("Stacks per application", "", 1)
    max_stacks: Count = field("Stack limit", "", 1)
    expiry: Literal["all", "one_stack", "per_stack"] = field(
        "When time runs out",
        "All stacks go; one goes and the timer restarts; or each stack has its own timer.",
        "all",
    )
    strategy: StrategyRef = field("On re-apply", "What a second application does.", "refresh")
    vars: dict[DeclaredVar, Formula] = field("Vars", "Captured in order on application.", {})
    strength: Formula = field("Strength", "Captured after the vars. Mutex rules compare it.", 0)
    apply_when: Condition | None = field("Applies only if", "", None)
    on_death: Literal["remove", "keep"] | None = field(
        "On death", "If empty: kept when innate or unremovable, otherwise removed.", None
    )
    unremovable: bool = field("Unremovable", "Proof against cleanses and mutex rules.", False)
    modifiers: list[Modifier] = field("Modifiers", "", [])
    triggers: list[AnyTrigger] = field("Triggers", "", [])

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
