"""How a team's sheet becomes buffs. It is saved as JSON, for the wizard and for `--mapping`."""

import json
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from app.atomic import replacing
from app.reading import read_model
from app.sheets.numbers import Mark
from app.storage.layout import dumps
from buffruntime.model import SECTIONS, Buff, Modifier
from buffruntime.model.effects import Damage
from buffruntime.model.markers import IsTime
from buffruntime.model.triggers import TickTrigger
from buffruntime.model.walking import Shape, shapes_of
from buffruntime.text import Text, suggesting

Unit = Literal["ms", "s", "min", "h"]
Op = Literal["add", "percent", "multiply", "replace"]
Deed = Literal["stat", "shield", "damage", "heal", "apply", "custom"]


class Target(NamedTuple):
    title: Text | str
    """Text, or a model's English label."""
    shape: Shape


_AMOUNT, _TEXT = shapes_of(Damage)["amount"], shapes_of(Buff)["id"]
TARGETS: Final[dict[str, Target]] = {
    **{
        key: Target(Buff.model_fields[key].title or key, shape)
        for key, shape in shapes_of(Buff).items()
        if key != "intended"
    },
    "level": Target(Text("Level (joined to the id)"), _TEXT),
    "tick_ms": Target(Text("Tick every"), shapes_of(TickTrigger)["every_ms"]),
    "tick_damage": Target(Text("Damage each tick"), _AMOUNT),
    "tick_heal": Target(Text("Healing each tick"), _AMOUNT),
    "shield": Target(Text("Shield"), _AMOUNT),
    "modifier": Target(Text("Modifier: value"), _AMOUNT),
    "modifier_attribute": Target(Text("Modifier: stat"), _TEXT),
    "modifier_op": Target(Text("Modifier: kind of change"), shapes_of(Modifier)["op"]),
    "effects": Target(Text("Rows of the effects sheet"), shapes_of(Buff)["tags"]),
}
"""What a column can be: a buff's field, or a piece from which modifiers and triggers are built."""
REPEATABLE: Final = ("tags", "modifier")
DURATIONS: Final = ("duration_ms", "duration_turns", "max_duration_ms")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class ColumnRule(_Part):
    column: str
    field: str
    unit: Unit | None = None
    endless: list[str] | None = None
    """Values, beside -1, that mean no end. None until someone has decided."""
    separator: str | None = Field(None, min_length=1)
    prefix: str = ""
    scale: float = 1
    values: dict[str, Any] = {}
    """What a cell's text stands for: a value, null for none, or an object of several fields."""
    attribute: str | None = None
    op: Op = "add"

    @field_validator("field")
    @classmethod
    def _check_field(cls, name: str) -> str:
        if name not in TARGETS:
            raise ValueError(suggesting(Text("There is no field “{x}”.", x=name), name, TARGETS))
        return name


class Stat(_Part):
    attribute: str
    op: Op = "add"
    scale: float = 1


class EffectRule(_Part):
    """What rows of one kind do. A kind may have several rules."""

    kind: str
    does: Deed
    value: str | None = None
    target: str | None = None
    """The column that names the stat, or the buff to apply."""
    scale: float = 1
    of: str | None = None
    """A formula that the value is a multiple of."""
    on: str | None = None
    gives: dict[str, Any] = {}
    """For `custom`: part of a buff, in whose text `{column}` stands for that cell."""


class SheetChoice(_Part):
    """Rows count from 1. What is not given is found."""

    sheet: str | None = None
    header_row: int | None = Field(None, ge=1)
    first_row: int | None = Field(None, ge=1)


class Effects(SheetChoice):
    key: str
    """The column that a buff's `effects` cell, or else its id, is looked up in."""
    kind: str
    rules: list[EffectRule] = []
    stats: dict[str, Stat] = {}


class Mapping(SheetChoice):
    mapping: Literal[1] = 1
    decimal: Mark | None = None
    columns: list[ColumnRule]
    effects: Effects | None = None
    definitions: dict[str, list[dict[str, Any]]] = {}

    @model_validator(mode="after")
    def _check_definitions(self) -> Self:
        for section, entries in self.definitions.items():
            if section not in SECTIONS:
                raise ValueError(f"“definitions” has only {', '.join(SECTIONS)}")
            if not all(isinstance(entry.get("id"), str) for entry in entries):
                raise ValueError(f"each of the {section} in “definitions” needs an id, in quotes")
        return self

    @classmethod
    def load(cls, path: Path) -> Mapping:
        """Raises `TextError`."""
        return read_model(cls, path)

    def save(self, path: Path) -> None:
        with replacing(path) as file:
            file.write(self.text().encode())

    def text(self) -> str:
        return dumps({"mapping": 1, **json.loads(self.model_dump_json(exclude_defaults=True))})

    def answer(
        self, sheet: str | None, unit: Unit | None, endless: list[str] | None, decimal: Mark | None
    ) -> None:
        """Settles for all columns at once what the mapping has left open."""
        self.sheet, self.decimal = sheet or self.sheet, decimal or self.decimal
        for rule in self.columns:
            if TARGETS[rule.field].shape.marker(IsTime):
                rule.unit = rule.unit or unit
            if rule.field in DURATIONS and rule.endless is None:
                rule.endless = endless

    def rule_for(self, field: str) -> ColumnRule | None:
        return next((rule for rule in self.columns if rule.field == field), None)
