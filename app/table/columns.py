"""The table's columns: a buff's own keys, and the values in its vars, modifiers and triggers."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Final, Literal, NamedTuple

from pydantic import BaseModel

from app.forms.specs import Spec, kind_label, specs_of
from buffruntime.model import Buff, Effect, Modifier, Trigger
from buffruntime.model.effects import EFFECTS
from buffruntime.model.markers import IsFormula
from buffruntime.model.triggers import TRIGGERS
from buffruntime.model.walking import Path
from buffruntime.text import Text


class Column(NamedTuple):
    """`names` is (key,), (var,), (attribute, op), (moment, key) or (moment, effect, key)."""

    group: Literal["keys", "vars", "modifiers", "triggers"]
    names: tuple[str, ...]
    nth: int = 0
    """Tells apart values of one buff that are otherwise alike."""

    @property
    def key(self) -> str:
        """Such as `duration_ms`, `vars.power` or `modifiers.armor.add`."""
        words = self.names if self.group == "keys" else (self.group, *self.names)
        return ".".join(words) + (f" ({self.nth + 1})" if self.nth else "")

    @property
    def is_in_list(self) -> bool:
        """A child that changes such a value stops inheriting the whole list."""
        return self.group in ("modifiers", "triggers")

    @property
    def spec(self) -> Spec:
        match self.group, self.names:
            case "keys", (key,):
                return specs_of(Buff)[key]
            case "triggers", (moment, key):
                return specs_of(TRIGGERS.built_in[moment])[key]
            case "triggers", (_, kind, key):
                return specs_of(EFFECTS.built_in[kind])[key]
            case "modifiers", _:
                return specs_of(Modifier)["value"]
        return specs_of(Buff)["vars"].item

    @property
    def title(self) -> Text:
        match self.group, self.names:
            case "keys", _:
                return Text(self.spec.label)
            case "modifiers", (stat, op):
                change = Text(specs_of(Modifier)["op"].choices[op])
                title = Text("{stat}: {change}", stat=stat, change=change)
            case "triggers", (moment, *effect, _):
                when = Text(kind_label(Trigger, moment, "on"))
                what = Text(kind_label(Effect, effect[0]) if effect else self.spec.label)
                title = Text("{when}: {what}", when=when, what=what)
            case _:
                return Text("{name}", name=self.key)
        return Text("{title} ({number})", title=title, number=self.nth + 1) if self.nth else title


@cache
def key_column(key: str) -> Column:
    return Column("keys", (key,))


ID: Final = key_column("id")
PARENT: Final = key_column("parent")
LEADING: Final = (ID, *map(key_column, ("name", "parent", "duration_ms", "max_stacks")))
"""Always there, and first, so that the numbers that follow are in view."""
KEYS: Final = tuple(
    key_column(key)
    for key, spec in specs_of(Buff).items()
    if spec.control not in ("list", "pairs", "record", "free")
)
_GROUP_ORDER = ("vars", "modifiers", "triggers", "keys")


def in_order(columns: set[Column]) -> list[Column]:
    def place(column: Column) -> tuple[int, int, Column]:
        # Descriptions are wide, so they come last.
        rank = KEYS.index(column) if column.group == "keys" else 0
        return (
            _GROUP_ORDER.index(column.group),
            rank + 100 * (column.spec.control == "prose"),
            column,
        )

    return [*LEADING, *sorted(columns.difference(LEADING), key=place)]


def places_in(buff: Mapping[str, Any]) -> dict[Column, Path]:
    """Where a buff, as written, has a value for each column that it has one for."""
    places: dict[Column, Path] = {key_column(key): (key,) for key in buff if key in _KEY_NAMES}
    for column, path in _inner_places(buff):
        while column in places:
            column = column._replace(nth=column.nth + 1)
        places[column] = path
    return places


_KEY_NAMES = frozenset(column.names[0] for column in KEYS)


def _inner_places(buff: Mapping[str, Any]) -> Iterator[tuple[Column, Path]]:
    if isinstance(values := buff.get("vars"), dict):
        yield from ((Column("vars", (name,)), ("vars", name)) for name in values)
    for at, modifier in _records(buff, "modifiers"):
        stat, op = modifier.get("attribute"), str(modifier.get("op"))
        if isinstance(stat, str) and op in specs_of(Modifier)["op"].choices:
            yield Column("modifiers", (stat, op)), ("modifiers", at, "value")
    for at, trigger in _records(buff, "triggers"):
        moment = str(trigger.get("on"))
        if moment not in TRIGGERS.built_in:
            continue
        for key in _amounts(TRIGGERS.built_in[moment]):
            yield Column("triggers", (moment, key)), ("triggers", at, key)
        for position, effect in _records(trigger, "effects"):
            kind = str(effect.get("kind"))
            for key in _amounts(EFFECTS.built_in.get(kind, Effect)):
                path = ("triggers", at, "effects", position, key)
                yield Column("triggers", (moment, kind, key)), path


def _records(owner: Mapping[str, Any], key: str) -> list[tuple[int, dict[str, Any]]]:
    items = owner.get(key)
    found = enumerate(items) if isinstance(items, list) else ()
    return [(at, item) for at, item in found if isinstance(item, dict)]


@cache
def _amounts(model: type[BaseModel]) -> list[str]:
    """The numbers that it cannot do without, such as a tick's period or a damage's amount."""
    return [
        key
        for key, spec in specs_of(model).items()
        if spec.required and spec.marker(IsFormula) == IsFormula("number")
    ]
