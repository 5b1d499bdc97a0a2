"""Attributes and named formulas: the project's own words in formulas."""

from typing import Literal, Self

from pydantic import field_validator, model_validator

from buffruntime.formula.names import PARTY_FLAGS, RESERVED
from buffruntime.model.fields import Bound, Entry, Formula, Name, Number, field
from buffruntime.text import Text, TextError


def _unreserved(name: str, reserved: frozenset[str] | tuple[str, ...]) -> str:
    if name in reserved:
        raise TextError(Text("“{name}” already means something in formulas.", name=name))
    return name


class Attribute(Entry):
    """A number that every host has."""

    id: Name = field("Id", "Formulas read it as host.ID.")
    kind: Literal["stat", "pool", "health"] = field(
        "Kind",
        "A stat takes modifiers. A pool is spent and refilled. Damage acts on health.",
        "stat",
        choices={"stat": "Stat, such as attack", "pool": "Pool, such as mana", "health": "Health"},
    )
    initial: Number | None = field(
        "Starts at",
        "Unless the host sets its own. If empty: 0, or a pool's maximum.",
        None,
        empty="0, or a full pool",
    )
    min: Bound | None = field(
        "Minimum", "A number or another attribute. A pool's is 0.", None, empty="None; 0 for a pool"
    )
    max: Bound | None = field("Maximum", "A number or another attribute.", None, empty="None")
    rounding: Literal["none", "floor", "nearest"] = field(
        "Rounding",
        "Of a stat's final value, or of each change to a pool.",
        "none",
        choices={"none": "Keep fractions", "floor": "Round down", "nearest": "Round to nearest"},
    )

    @field_validator("id")
    @classmethod
    def _check_id(cls, name: str) -> str:
        return _unreserved(name, PARTY_FLAGS)

    @model_validator(mode="after")
    def _resolve_defaults(self) -> Self:
        if self.kind != "stat" and self.min is None:
            self.min = 0
        if self.initial is None and (self.kind == "stat" or self.max is None):
            self.initial = 0
        low, high = self.min, self.max
        if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
            raise TextError(Text("The minimum is above the maximum."))
        return self


class NamedFormula(Entry):
    """A constant or condition that other formulas use by name."""

    id: Name = field("Id", "Formulas use it by this bare name.")
    value: Formula = field("Value", "Worked out wherever it is used.")

    @field_validator("id")
    @classmethod
    def _check_id(cls, name: str) -> str:
        return _unreserved(name, RESERVED)
