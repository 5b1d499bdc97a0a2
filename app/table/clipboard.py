"""Cells as a spreadsheet puts them on the clipboard: tab-separated, and quoted where needed."""

import csv
import io
from collections.abc import Iterable, Sequence

from app.document import Address
from app.forms.spelling import read_number
from app.sheets.guarding import is_mistakable
from app.table.columns import ID, Column
from app.table.rows import BuffTable
from app.table.writing import NotUnderstoodError, Writing
from buffruntime.formula.names import is_name
from buffruntime.text import Text, suggesting

Grid = list[list[str]]

_ROWS_ABOVE_HEADER = 5


def to_text(grid: Iterable[Iterable[str]]) -> str:
    """What a spreadsheet would take for a formula or a date gets an apostrophe first."""
    text = io.StringIO()
    csv.writer(text, "excel-tab").writerows(
        ["'" + cell if _is_risky(cell) else cell for cell in row] for row in grid
    )
    # The clipboard gives line ends the platform's form by itself.
    return text.getvalue().replace("\r\n", "\n").removesuffix("\n")


def from_text(text: str) -> Grid:
    try:
        rows = list(csv.reader(io.StringIO(text.replace("\r\n", "\n"), newline=""), "excel-tab"))
    except csv.Error as error:
        message = Text("This is not a table: {reason}.", reason=str(error))
        raise NotUnderstoodError(message) from None
    width = max([1, *map(len, rows)])
    return [
        [cell[1:] if cell.startswith("'") and _is_risky(cell[1:]) else cell for cell in row]
        + [""] * (width - len(row))
        for row in rows
    ]


def _is_risky(cell: str) -> bool:
    return is_mistakable(cell.lstrip("' \t\n")) and str(read_number(cell)) != cell


def pasted(
    table: BuffTable,
    grid: Grid,
    rows: Sequence[Address],
    columns: Sequence[Column],
    selected: Sequence[tuple[int, int]],
) -> list[Writing]:
    """Where the grid goes, given the rows and columns on show. Raises `NotUnderstoodError`.

    Under a row of column titles, cells go to those columns; and with ids, to those buffs.
    """
    top, left = (min((cell[axis] for cell in selected), default=0) for axis in (0, 1))
    if header := _header(table, grid):
        at, named = header
        body = [row for row in grid[at + 1 :] if any(cell.strip() for cell in row)]
        if ID in named.values():
            return _by_id(table, body, named)
        _check_fit(len(body), len(rows) - top, 0, 0)
        return [
            Writing(address, column, row[position])
            for address, row in zip(rows[top:], body, strict=False)
            for position, column in named.items()
        ]
    if not grid or not selected:
        raise NotUnderstoodError(Text("Copy some cells, and select where they are to go."))
    height, width = len(grid), len(grid[0])
    spans = [len({cell[axis] for cell in selected}) for axis in (0, 1)]
    is_block = spans == [max(cell[0] for cell in selected) - top + 1, width]
    if (height, width) == (1, 1) or (is_block and height == 1):  # it fills the selection
        picked = sorted({column for _, column in selected})
        return [
            Writing(rows[row], columns[column], grid[0][picked.index(column) % width])
            for row, column in selected
        ]
    # What was copied from scattered rows or columns goes back to as many scattered ones.
    row_numbers, column_numbers = (
        sorted({cell[axis] for cell in selected}) if spans[axis] == size else range(start, end)
        for axis, size, start, end in ((0, height, top, len(rows)), (1, width, left, len(columns)))
    )
    _check_fit(height, len(row_numbers), width, len(column_numbers))
    return [
        Writing(rows[row], columns[column], text)
        for row, texts in zip(row_numbers, grid, strict=False)
        for column, text in zip(column_numbers, texts, strict=False)
    ]


def _check_fit(height: int, rows: int, width: int, columns: int) -> None:
    if height > rows:
        raise NotUnderstoodError(
            Text(
                "There are {count} rows to paste, but room for {room}. "
                "To add buffs, paste them with a row of column titles that has Id in it.",
                count=height,
                room=rows,
            )
        )
    if width > columns:
        raise NotUnderstoodError(
            Text(
                "There are {count} columns to paste, but room for {room}.",
                count=width,
                room=columns,
            )
        )


def _header(table: BuffTable, grid: Grid) -> tuple[int, dict[int, Column]] | None:
    """The row of column titles, and the column at each place in it."""
    known = {
        name.casefold(): column
        for column in table.columns(list(table.rows), every_key=True)
        for name in (column.key, str(column.title), column.title.render(table.translate))
    }

    def column_for(title: str) -> Column | None:
        group, _, name = title.partition(".")
        fresh = Column("vars", (name,)) if group.casefold() == "vars" and is_name(name) else None
        return known.get(title.casefold(), fresh)

    for at, row in enumerate(grid[:-1][: _ROWS_ABOVE_HEADER + 1]):
        titles = {place: cell.strip() for place, cell in enumerate(row) if cell.strip()}
        named = {place: column for place in titles if (column := column_for(titles[place]))}
        if ID not in named.values() and (len(named) < 2 or len(named) < len(titles)):
            continue
        complaints = [
            suggesting(Text("No column is called “{name}”.", name=title), title, known)
            for place, title in titles.items()
            if place not in named
        ]
        complaints += [
            Text("Column {number} of the pasted text has no title.", number=place + 1)
            for place in range(len(row))
            if place not in titles and any(below[place].strip() for below in grid[at + 1 :])
        ]
        if len(set(named.values())) < len(named):
            complaints.append(Text("Two of the pasted columns have the same title."))
        if complaints:
            raise NotUnderstoodError(*complaints)
        return at, named
    return None


def _by_id(table: BuffTable, body: Grid, named: dict[int, Column]) -> list[Writing]:
    id_place = next(place for place, column in named.items() if column == ID)
    folded = {name.casefold(): name for name in table.buffs}
    writings, seen = [], set()
    for row in body:
        name = row[id_place].strip()
        name = name if name in table.buffs else folded.get(name.casefold(), name)
        if name in seen:
            raise NotUnderstoodError(Text("“{name}” is in the pasted rows twice.", name=name))
        seen.add(name)
        target = table.document.find("buffs", name) or name
        writings += [
            Writing(target, column, name if column == ID else row[place])
            for place, column in named.items()
        ]
    return writings
