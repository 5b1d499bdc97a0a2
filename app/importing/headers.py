"""Finds the table in a team's sheet: its header rows, its columns and its rows of data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from app.importing.mapping import SheetChoice
from app.importing.results import Imported
from app.importing.words import TOTALS, field_named, is_type, is_units
from app.sheets.grid import Cell, Place, Sheet, column_letters, folded, text_of
from app.sheets.numbers import split_number
from buffruntime.text import Text

_DEEPEST_HEADER = 50
_TALLEST_HEADER = 8
_NUMBER, _CODE, _PROSE = range(3)
_EXPORT_GROUPS = {"", "c", "s", "cs", "all", "client", "server"}


@dataclass
class Grid:
    """Rows and columns count from 0."""

    sheet: Sheet
    header_row: int
    first_row: int
    key: int | None
    """The column of ids."""
    columns: dict[str, int] = field(default_factory=dict)
    """By heading. One with no heading goes by its letters."""
    comments: list[int] = field(default_factory=list)

    @cached_property
    def rows(self) -> list[int]:
        rows = range(self.first_row, len(self.sheet.rows))
        return [row for row in rows if self.sheet.rows[row] and not self._why_skipped(row)]

    def find(self, name: str) -> int | None:
        if name in self.columns:
            return self.columns[name]
        return next((at for each, at in self.columns.items() if folded(each) == folded(name)), None)

    def headings(self, column: int) -> list[str]:
        """Its name, and then its labels from the other header rows."""
        rows, header = self.sheet.rows, self.header_row
        width = _filled(rows[header])
        above = [header - 1] if header and 2 * _filled(rows[header - 1]) > max(width, 2) else []
        cells = (self.sheet.cell(row, column) for row in (*range(header, self.first_row), *above))
        return [text_of(cell) for cell in cells if cell is not None]

    def labels(self, column: int) -> list[str]:
        """Those of its other headings that are meant for people, the last first."""
        name, *others = self.headings(column) or [""]
        return [
            e
            for e in reversed(others)
            if not is_type(e) and folded(e) != folded(name) and len(e) > 1
        ]

    def examples(self, column: int) -> list[str]:
        texts = (text_of(self.sheet.cell(row, column)) for row in self.rows[:200])
        return list(dict.fromkeys(filter(None, texts)))[:6]

    def cells(self, column: int) -> list[Cell]:
        """Its distinct values, in order."""
        cells = (self.sheet.cell(row, column) for row in self.rows)
        return [cell for cell in dict.fromkeys(cells) if cell is not None]

    def place(self, row: int | None = None, column: int | None = None) -> Place:
        return Place(self.sheet.name, row, column)

    def report_skipped(self, result: Imported) -> None:
        for column in self.comments:
            heading = self.sheet.cell(self.header_row, column)
            result.note("info", self.place(None, column), heading, Text("A comment column."))
        for row in range(self.first_row, len(self.sheet.rows)):
            if self.sheet.rows[row] and (why := self._why_skipped(row)):
                result.note("info", self.place(row), self.sheet.cell(row, self.key), why)

    @cached_property
    def _loosest_id(self) -> int:
        """Among the rows that hold more than an id."""
        rows = range(self.first_row, len(self.sheet.rows))
        ids = (self.sheet.cell(row, self.key) for row in rows if _filled(self.sheet.rows[row]) > 1)
        return max(map(_looseness, filter(None, ids)), default=_PROSE)

    def _why_skipped(self, row: int) -> Text | None:
        cells, header = self.sheet.rows[row], self.sheet.rows[self.header_row]
        at, first = next((at, cell) for at, cell in enumerate(cells) if cell is not None)
        heading = text_of(self.sheet.cell(self.header_row, at))
        is_margin = at == self.key or (at < (self.key or 0) and heading[:1] in ("", "#"))
        if is_margin and isinstance(first, str) and first.startswith(("#", "//", "```")):
            return Text("A disabled row, or a comment.")
        if at == self.key and _filled(cells) == 1 and _looseness(first) > self._loosest_id:
            return Text("A heading between the rows, or a remark.")
        if cells == header and _filled(header) > 1:
            return Text("The header again.")
        if isinstance(first, str) and len(self.sheet.rows) - row <= _TALLEST_HEADER:
            is_remark = _filled(cells) == 1 < _filled(header) and (" " in first or "：" in first)
            words = sum(isinstance(cell, str) and not split_number(cell) for cell in cells)
            is_total = folded(first).strip(":") in TOTALS and words == 1
            if is_total or (is_remark and not self.sheet.rows[row - 1]):
                return Text("A total or a remark under the table.")
        return None


def grid_of(sheet: Sheet, choice: SheetChoice, key: str | None = None) -> Grid | None:
    """None for an empty sheet. `key` is the heading of the ids, if a mapping names it.

    If that heading is not in the chosen row it is looked for, so a new title breaks no mapping.
    """
    rows = sheet.rows
    given = choice.header_row - 1 if choice.header_row and choice.header_row <= len(rows) else None
    header = given
    if given is None or (key and _column_named(rows[given], key) is None):
        named = (at for at in _top(sheet) if key and _column_named(rows[at], key) is not None)
        found = _likeliest_header(sheet)
        if found is None:
            return None
        fits = key is None or _column_named(rows[found], key) is not None
        header = found if fits else next(named, found if given is None else given)
    assert header is not None
    column = _column_named(rows[header], key) if key else _key_column(rows[header])
    if choice.first_row is None:
        first = _first_data_row(sheet, header, column)
    else:
        first = max(header + 1, choice.first_row - 1 + (0 if given is None else header - given))
    grid = Grid(sheet, header, min(first, len(rows)), column)
    _name_columns(grid)
    return grid


def recognised(row: Sequence[Cell]) -> set[str]:
    return {name for name in map(field_named, row) if name}


def _top(sheet: Sheet) -> Iterator[int]:
    filled = (at for at, row in enumerate(sheet.rows) if row)
    return (at for at, _ in zip(filled, range(_DEEPEST_HEADER), strict=False))


def _likeliest_header(sheet: Sheet) -> int | None:
    rows, top = sheet.rows, list(_top(sheet))
    if luban := [at for at in top if folded(rows[at][0]).startswith("##var")]:
        return luban[0]
    keyed = [at for at in top if _key_column(rows[at]) is not None]
    if not keyed:
        widest = max((_filled(rows[at]) for at in top), default=0)
        return next((at for at in top if 2 * _filled(rows[at]) > widest), None)
    best = max(keyed, key=lambda at: (len(recognised(rows[at])), _filled(rows[at])))
    # Of a row of labels and a row of names, the names are what stays the same.
    block = [
        at
        for at in keyed
        if abs(at - best) < _TALLEST_HEADER
        and _key_column(rows[at]) == _key_column(rows[best])
        and _is_wordy(rows[at])
        and not (at + 1 in keyed and _is_upper_tier(rows[at], rows[at + 1]))
    ]
    return max(block, key=lambda at: sum(map(_is_name, rows[at])), default=best)


def _is_upper_tier(row: Sequence[Cell], below: Sequence[Cell]) -> bool:
    """Whether its merged cells only group the headings below, as “Time” does two kinds of time."""
    key = _key_column(row) or 0
    return (
        row[key : key + 1] == below[key : key + 1]
        and _filled(row) < _filled(below)
        and not recognised(below) <= recognised(row)
    )


def _first_data_row(sheet: Sheet, header: int, key: int | None) -> int:
    first = header + 1
    for at in range(first, min(len(sheet.rows), header + _TALLEST_HEADER)):
        cell = sheet.cell(at, key)
        if sheet.rows[at] and _continues_header(sheet.rows[at], cell, sheet.rows[header]):
            first = at + 1
        elif cell is not None:
            break
    return first


def _continues_header(row: Sequence[Cell], key: Cell, header: Sequence[Cell]) -> bool:
    """Whether it is a row of labels, types, units or export groups, or one of Luban's."""
    if not _is_wordy(row):
        return False
    fields = zip(map(field_named, row), map(field_named, header), strict=False)
    return (
        sum(ours is not None and ours == theirs for ours, theirs in fields) > 1
        or (field_named(key) == "id" and folded(key) not in ("key", "code"))
        or (is_type(key) and 2 * sum(map(is_type, row)) > _filled(row))
        or (is_units(row) if key is None else not any(map(str.isalnum, text_of(key))))
        or (_filled(row) > 2 and set(map(folded, row)) <= _EXPORT_GROUPS)
        or text_of(row[0]).startswith("##")
    )


def _name_columns(grid: Grid) -> None:
    body = grid.sheet.rows[grid.first_row :]
    header = grid.sheet.rows[grid.header_row]
    for at in range(max(map(len, (header, *body)))):
        name = text_of(grid.sheet.cell(grid.header_row, at))
        if at == 0 and name.startswith("##"):
            name = ""  # Luban's column of row tags
        if name.startswith("#") and at != grid.key:
            grid.comments.append(at)
        elif name:
            is_repeated = grid.find(name) is not None
            grid.columns[f"{name} ({column_letters(at)})" if is_repeated else name] = at
        elif any(grid.sheet.cell(row, at) is not None for row in grid.rows):
            grid.columns[f"({column_letters(at)})"] = at


def _column_named(row: Sequence[Cell], name: str) -> int | None:
    return next((at for at, cell in enumerate(row) if folded(cell) == folded(name)), None)


def _key_column(row: Sequence[Cell]) -> int | None:
    """Names will do for ids in a sheet that has none."""
    fields = [field_named(cell) for cell in row]
    return next((fields.index(name) for name in ("id", "name") if name in fields), None)


def _filled(row: Sequence[Cell]) -> int:
    return sum(cell is not None for cell in row)


def _is_wordy(row: Sequence[Cell]) -> bool:
    return not any(text_of(cell).lstrip("-").isdigit() for cell in row)


def _looseness(cell: Cell) -> int:
    """How far it is from a plain id."""
    text = text_of(cell)
    if split_number(text):
        return _NUMBER
    return _CODE if text.isascii() and " " not in text else _PROSE


def _is_name(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.isascii() and cell.isidentifier()
