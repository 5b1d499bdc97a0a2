"""The sheets and columns of an exported project, derived from the models."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, Literal, get_args, get_origin

from pydantic import BaseModel

from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS
from buffruntime.model.markers import Kinds, Ref
from buffruntime.model.project import Vocabulary
from buffruntime.model.walking import Shape, shapes_of

PROJECT_SHEET: Final = "project"
CHOICES_SHEET: Final = "choices"
EXPORTED: Final = "$exported"
"""The column that lists the parts which an entry had when it was exported."""
EXTRA_PREFIX: Final = "extra."

_SEEN_LAST = ("extra", "intended")


@dataclass
class Column:
    name: str
    title: str = ""
    help: str = ""
    choices: dict[str, None] = field(default_factory=dict)
    """For its drop-down, in order."""
    ids_of: str | None = None
    """The sheet whose ids its drop-down offers."""
    is_text: bool = True


@dataclass
class Table:
    """A sheet with a row for each item of one list."""

    name: str
    holds: str
    """The name of that list."""
    item: str
    """What one row is called."""
    models: dict[str, type[BaseModel]]
    """By kind, or under "" if there is only one."""
    kind_key: str | None
    links: tuple[str, ...]
    """The columns that say whose a row is, outermost owner first."""
    columns: dict[str, Column] = field(default_factory=dict)
    children: dict[str, Table] = field(default_factory=dict)
    """By the field that they hold."""

    @property
    def key(self) -> str | None:
        """The column by which the rows of child sheets name a row."""
        return "id" if not self.links else self.item if self.children else None

    def family(self) -> Iterator[Table]:
        yield self
        for child in self.children.values():
            yield from child.family()


def tables_of(vocabulary: Vocabulary) -> list[Table]:
    """A table for each section, buffs first."""
    builder = _Builder(vocabulary)
    sections = sorted(SECTIONS, key=lambda name: name != "buffs")
    return [builder.table(name, Shape(SECTIONS[name], False, ()), None) for name in sections]


def model_of(shape: Shape | None) -> type[BaseModel] | None:
    is_model = shape and isinstance(shape.type, type) and issubclass(shape.type, BaseModel)
    return shape.type if shape and is_model else None


def choices_of(shape: Shape) -> tuple[str, ...]:
    if shape.type is bool:
        return ("true", "false")
    return tuple(map(str, get_args(shape.type))) if get_origin(shape.type) is Literal else ()


def singular(name: str) -> str:
    return name[:-3] + "y" if name.endswith("ies") else name.removesuffix("s")


class _Builder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._taken: set[str] = set()

    def table(self, name: str, shape: Shape, owner: Table | None) -> Table:
        base: type[BaseModel] = shape.type
        kinds = shape.marker(Kinds)
        table = Table(
            name=f"{owner.item}_{name}" if owner and name in self._taken else name,
            holds=name,
            item=singular(name),
            models=kinds.models(self._vocabulary.context) if kinds else {"": base},
            kind_key=kinds.key if kinds else None,
            links=(*owner.links, f"of_{owner.item}") if owner else (),
        )
        self._taken.add(table.name)
        for key, each in shapes_of(base).items():
            if each.type is list and each.item and model_of(each.item):
                table.children[key] = self.table(key, each.item, table)
        for link in table.links:
            table.columns[link] = Column(link, help=f"Which {link[3:]} this row belongs to.")
        if owner:
            first = table.links[0]
            table.columns[first].ids_of = next(s for s in SECTIONS if first == f"of_{singular(s)}")
            if table.key:
                help = f"Tells apart those of one {owner.item}. Any number or word."
                table.columns[table.key] = Column(table.key, help=help)
        for key in _reading_order(base, table):
            for model in (base, *table.models.values()):
                if key in model.model_fields and key not in (*table.children, "extra"):
                    self._add_column(table, model, key)
        return table

    def _add_column(self, table: Table, model: type[BaseModel], key: str, prefix: str = "") -> None:
        shape, info = shapes_of(model)[key], model.model_fields[key]
        if (inner := model_of(shape)) and not prefix:
            for each in inner.model_fields:
                self._add_column(table, inner, each, f"{key}.")
            return
        column = table.columns.get(prefix + key)
        if column is None:
            column = table.columns[prefix + key] = Column(prefix + key, info.title or "")
            column.help, column.is_text = info.description or "", shape.type not in (int, float)
            reference = shape.marker(Ref)
            if reference and reference.section == "strategies":
                column.choices.update(dict.fromkeys(BUILT_IN_STRATEGIES))
                column.choices.update(dict.fromkeys(sorted(self._vocabulary.strategies)))
            column.ids_of = reference.section if reference else None
        elif key != table.kind_key and (info.title or "") != column.title:
            column.title, column.help = "", "What it means depends on the row's kind."
        column.choices.update(dict.fromkeys(choices_of(shape)))


def _reading_order(base: type[BaseModel], table: Table) -> list[str]:
    """The kind, then what is particular to each kind, then what all share."""
    shared = sorted(base.model_fields, key=_SEEN_LAST.__contains__)
    cut = shared.index(table.kind_key) + 1 if table.kind_key else len(shared)
    own = [*model.model_fields for model in table.models.values()]
    return list(dict.fromkeys([*shared[:cut], *(k for k in own if k not in shared), *shared]))
