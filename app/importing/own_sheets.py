"""Reads the sheets that the studio exports, after people have worked in them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from app.importing.results import Imported, Incoming, Origin, Question
from app.jobs import Progress
from app.sheets.cells import ANYTHING, TEXT, Style, choice, read
from app.sheets.grid import Cell, Place, Sheet, SheetError, folded, text_of
from app.sheets.layout import (
    CHOICES_SHEET,
    EXPORTED,
    EXTRA_PREFIX,
    PROJECT_SHEET,
    Table,
    model_of,
    tables_of,
)
from app.sheets.numbers import AmbiguousNumberError, CellError, Mark, decimal_mark
from buffruntime.loading import SourceFile
from buffruntime.model import FORMAT, ProjectFile
from buffruntime.model.project import Vocabulary
from buffruntime.model.walking import Shape, shapes_of
from buffruntime.simulation import ProjectChecker
from buffruntime.text import Text

_DEEPEST_HEADER = 20


def is_own(sheets: Sequence[Sheet]) -> bool:
    """Whether any child sheet has the column that links it to its owner."""
    links = {folded(t.name): t.links for each in tables_of(Vocabulary()) for t in each.family()}
    return len(sheets) > 1 and any(
        _header_row(sheet, link) is not None
        for sheet in sheets
        for link in links.get(folded(sheet.name), ())
    )


def read_own(sheets: Sequence[Sheet], progress: Progress, decimal: Mark | None = None) -> Imported:
    return _Reader(sheets, progress, decimal).read()


class _Grid(NamedTuple):
    sheet: Sheet
    first_row: int
    columns: dict[str, int]


class _Owner(NamedTuple):
    entry: Incoming
    data: dict[str, Any]
    field: str | None
    """The entry's field that it lies in."""


class _Reader:
    def __init__(self, sheets: Sequence[Sheet], progress: Progress, decimal: Mark | None) -> None:
        self._sheets = {folded(sheet.name): sheet for sheet in sheets}
        self._progress, self._decimal, self._style = progress, decimal, Style()
        self._total, self._done = sum(len(sheet.rows) for sheet in sheets), 0
        self._result = Imported(is_own=True)
        self._result.note_encodings(sheets)

    def read(self) -> Imported:
        result = self._result
        self._read_about()
        about = SourceFile(Path(), {"format": FORMAT, "plugins": result.plugins})
        tables = tables_of(ProjectChecker().check([about]).project.vocabulary)
        grids = {t.name: self._grid(t) for section in tables for t in section.family()}
        typed = (
            cell
            for section in tables
            for table in section.family()
            if (grid := grids[table.name])
            for cell in _typed_cells(table, grid)
        )
        delimiters = {grid.sheet.delimiter for grid in grids.values() if grid}
        self._style = Style(
            self._decimal or decimal_mark(typed, ";" if ";" in delimiters else None)
        )
        for table in tables:
            if grid := grids[table.name]:
                fields = {name.partition(".")[0] for name in grid.columns} - set(table.children)
                fields |= {key for key, child in table.children.items() if grids[child.name]}
                result.fields[table.holds] = fields | {"extra"}
            self._read_table(table, grids, {})
        self._sheets.pop(CHOICES_SHEET, None)
        for sheet in self._sheets.values():
            result.note("info", Place(sheet.name), None, Text("This sheet is not imported."))
        return result

    def _read_about(self) -> None:
        sheet = self._sheets.pop(PROJECT_SHEET, None)
        at = _header_row(sheet, "format") if sheet else None
        if sheet is None or at is None:
            return
        values = next(filter(None, sheet.rows[at + 1 :]), ())
        about = dict(zip(map(folded, sheet.rows[at]), values, strict=False))
        if text_of(about.get("format", FORMAT)) != str(FORMAT):
            raise SheetError(Text("These sheets have a newer format. Update Buff Studio."))
        if about.get("plugins"):
            self._result.plugins = read(about["plugins"], shapes_of(ProjectFile)["plugins"])

    def _grid(self, table: Table) -> _Grid | None:
        sheet = self._sheets.pop(folded(table.name), None)
        if sheet is None or not any(sheet.rows):
            return None
        wanted = (*table.links, "id")[0]
        at = _header_row(sheet, wanted)
        if at is None:
            message = Text("{sheet} has no column “{name}”.", sheet=sheet.name, name=wanted)
            raise SheetError(message)
        keys = [*model.model_fields for model in table.models.values()]
        known = {folded(name): name for name in (*table.columns, *keys, EXPORTED)}
        columns: dict[str, int] = {}
        for position in range(max(map(len, sheet.rows[at:]))):
            place, text = Place(sheet.name, None, position), text_of(sheet.cell(at, position))
            name = known.get(folded(text))
            if name is None and not any(
                len(r) > position and r[position] is not None for r in sheet.rows[at + 1 :]
            ):
                continue
            if name is None and (table.links or not text):
                message = Text("This column has no place in the definitions, and is left out.")
                self._result.note("warning", place, text, message)
                continue
            if name is None and text.lower().startswith(EXTRA_PREFIX):
                name = EXTRA_PREFIX + text[len(EXTRA_PREFIX) :]
            elif name is None:
                name = EXTRA_PREFIX + text
                self._result.note("info", place, text, Text("This column is kept in extra."))
            if columns.setdefault(name, position) != position:
                raise SheetError(
                    Text("{sheet} has two columns “{name}”.", sheet=sheet.name, name=text)
                )
        return _Grid(sheet, at + 1, columns)

    def _read_table(
        self, table: Table, grids: dict[str, _Grid | None], owners: dict[tuple[str, ...], _Owner]
    ) -> None:
        grid = grids[table.name]
        found: dict[tuple[str, ...], _Owner] = {}
        for row in range(grid.first_row, len(grid.sheet.rows)) if grid else ():
            assert grid
            self._done += 1
            self._progress(self._done / self._total)
            line = grid.sheet.rows[row]
            cells = {
                name: Origin(Place(grid.sheet.name, row, at), name, line[at])
                for name, at in grid.columns.items()
                if at < len(line) and line[at] is not None
            }
            if cells.keys() - {EXPORTED}:
                try:
                    self._read_row(table, Place(grid.sheet.name, row), cells, owners, found)
                except CellError as error:
                    message = Text("{why} The row is left out.", why=error.text)
                    self._result.note("error", Place(grid.sheet.name, row), None, message)
        for child in table.children.values():
            self._read_table(child, grids, found)

    def _read_row(
        self,
        table: Table,
        place: Place,
        cells: dict[str, Origin],
        owners: dict[tuple[str, ...], _Owner],
        found: dict[tuple[str, ...], _Owner],
    ) -> None:
        def take(name: str) -> str:
            return str(read(cells.pop(name).cell, TEXT)) if name in cells else ""

        links = tuple(map(take, table.links))
        keys = (*links, take(table.key) if table.key else "")
        if table.key and keys in found and keys[-1]:
            raise CellError(Text("An earlier row is also “{name}”.", name=keys[-1]))
        data: dict[str, Any] = {}
        if table.links:
            if links not in owners:
                raise CellError(Text("No row is its owner, “{name}”.", name=" ".join(links)))
            entry, owner, field = owners[links]
            field = field or table.holds
        elif keys[0]:
            data["id"], field = keys[0], None
            entry = Incoming(table.holds, data, place, take(EXPORTED).split())
            self._result.entries.append(entry)
        else:
            raise CellError(Text("It has no id."))
        model = table.models.get("")
        if model is None:
            kind = cells.get(table.kind_key or "")
            try:
                model = table.models[choice(kind and kind.cell, tuple(table.models))]
            except CellError:
                entry.unread.add(field or "")
                raise
        if table.links:
            owner.setdefault(table.holds, []).append(data)
        entry.origins[id(data), None] = Origin(place)
        for name, origin in sorted(cells.items(), key=lambda cell: cell[0] == "value"):
            self._read_cell(model, name, origin, _Owner(entry, data, field))
        for key in table.children:
            if model.model_fields[key].is_required():
                data.setdefault(key, [])
        found[keys] = _Owner(entry, data, field)

    def _read_cell(self, model: type[BaseModel], name: str, origin: Origin, into: _Owner) -> None:
        key, dot, rest = name.partition(".")
        style = self._style
        if into.data.get("op") == "percent":
            style = replace(style, takes_percent=True)
        try:
            value = read(origin.cell, _shape_at(model, key, rest), style)
        except AmbiguousNumberError as error:
            if not self._result.questions:
                message = Text("{place}: {why}", place=str(origin.place), why=error.text)
                self._result.questions.append(Question("decimal", name, message))
        except CellError as error:
            into.entry.unread.add(into.field or key)
            self._result.note("error", origin.place, origin.cell, error.text)
        else:
            present = into.data.get(key)
            if dot:
                value = {rest: value}
            both = isinstance(present, dict) and isinstance(value, dict)
            into.data[key] = present | value if both else value
            into.entry.origins[id(into.data), key] = origin


def _shape_at(model: type[BaseModel], key: str, rest: str) -> Shape:
    shape = shapes_of(model).get(key)
    if shape and rest:
        inner = model_of(shape)
        shape = shapes_of(inner).get(rest) if inner else ANYTHING
    if shape is None:
        raise CellError(Text("A row of this kind has no use for this column."))
    return shape


def _typed_cells(table: Table, grid: _Grid) -> Iterator[Cell]:
    """Those of columns that hold numbers or formulas."""
    shapes = {
        key: each for model in table.models.values() for key, each in shapes_of(model).items()
    }
    for name, at in grid.columns.items():
        if name in shapes and shapes[name].type not in (str, list, dict):
            yield from (row[at] for row in grid.sheet.rows[grid.first_row :] if at < len(row))


def _header_row(sheet: Sheet, wanted: str) -> int | None:
    rows = enumerate(sheet.rows[:_DEEPEST_HEADER])
    return next((at for at, row in rows if folded(wanted) in map(folded, row)), None)
