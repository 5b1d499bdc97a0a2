"""A project as it is written, with inheritance kept, laid out in sheets."""

from dataclasses import dataclass, field
from typing import Any, Final

from pydantic import BaseModel

from app.document import section_of
from app.exporting.formats import Source
from app.jobs import Progress
from app.sheets.cells import ANYTHING, TEXT, spell
from app.sheets.grid import Cell, check_size
from app.sheets.layout import (
    EXPORTED,
    EXTRA_PREFIX,
    PROJECT_SHEET,
    Column,
    Table,
    model_of,
    tables_of,
)
from app.sheets.parts import part_names
from buffruntime.model import FORMAT, ProjectFile
from buffruntime.model.walking import shapes_of

_MOST_EXTRA_COLUMNS: Final = 100

Row = dict[str, Cell]


@dataclass
class Page:
    """A sheet on its way out."""

    name: str
    columns: list[Column]
    frozen: int = 1
    """How many columns stay in view."""
    rows: list[Row] = field(default_factory=list)

    def lines(self) -> list[list[Cell]]:
        names = [column.name for column in self.columns]
        return [[*names], *([row.get(name) for name in names] for row in self.rows)]


def pages_of(source: Source, progress: Progress) -> list[Page]:
    """Every sheet, even an empty one, so that an export leaves no stale sheet behind."""
    tables = tables_of(source.project.vocabulary)
    entries = [
        (table, entry)
        for table in tables
        for file in source.files
        for entry in section_of(file, table.holds)
    ]
    rows = _Rows(tables)
    for number, (table, entry) in enumerate(entries):
        progress(number / len(entries))
        rows.add(table, entry, ())
    pages = [rows.page(table) for section in tables for table in section.family()]
    plugins = list(source.project.plugins)
    about: Row = {"format": FORMAT}
    about["plugins"] = spell(plugins, shapes_of(ProjectFile)["plugins"]) if plugins else None
    return [*pages, Page(PROJECT_SHEET, [Column(name) for name in about], rows=[about])]


class _Rows:
    def __init__(self, tables: list[Table]) -> None:
        self._rows: dict[str, list[Row]] = {t.name: [] for each in tables for t in each.family()}
        self._extra_keys: set[str] = set()

    def add(self, table: Table, data: dict[str, Any], keys: tuple[Cell, ...]) -> None:
        """`keys` name its owners and, in a child sheet, its own number."""
        model = table.models[data[table.kind_key] if table.kind_key else ""]
        row: Row = dict(zip((*table.links, table.key or ""), keys, strict=False))
        row.pop("", None)
        self._rows[table.name].append(row)
        if not data.get("parent"):  # a child's empty value hides its parent's
            data = {key: value for key, value in data.items() if not _is_unset(model, key, value)}
        if not table.links:
            row[EXPORTED] = " ".join(part_names(data)) or None
            keys = (spell(data["id"], shapes_of(model)["id"]),)
        for key, value in data.items():
            shape = shapes_of(model)[key]
            inner = model_of(shape)
            if key in table.children and value:
                for number, item in enumerate(value, 1):
                    self.add(table.children[key], item, (*keys, number))
            elif key == "extra" and not table.links and value and self._has_columns_for(value):
                row |= {EXTRA_PREFIX + name: spell(value[name], ANYTHING) for name in value}
            elif inner and value and any(each is not None for each in value.values()):
                row |= {
                    f"{key}.{name}": spell(each, shapes_of(inner)[name])
                    for name, each in value.items()
                    if not _is_unset(inner, name, each)
                }
            else:
                row[key] = spell(value, shape)

    def page(self, table: Table) -> Page:
        rows = self._rows[table.name]
        check_size(table.name, rows=len(rows))
        used = dict.fromkeys(name for row in rows for name in row)
        more = [Column(name) for name in used if name not in table.columns and name != EXPORTED]
        last = [] if table.links else [Column(EXPORTED)]
        frozen = len(table.links) + bool(table.key)
        return Page(table.name, [*table.columns.values(), *more, *last], frozen, rows)

    def _has_columns_for(self, extra: dict[str, Any]) -> bool:
        keys = self._extra_keys.union(extra)
        if len(keys) > _MOST_EXTRA_COLUMNS:
            return False
        if any(spell(key, TEXT) != key for key in keys - self._extra_keys):
            return False
        self._extra_keys = keys
        return True


def _is_unset(model: type[BaseModel], key: str, value: Any) -> bool:
    return value in (None, [], {}) and value == model.model_fields[key].default
