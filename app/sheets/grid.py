"""A sheet as rows of plain values, whatever file it came from."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from buffruntime.loading.files import LARGEST_FILE, MOST_ENTRIES
from buffruntime.text import Text, TextError

MOST_CELLS: Final = 20_000_000
_BLANKS = "\0 \t\n\r\v\f\xa0\u2002\u2003\u2009\u200b\u202f\u3000\ufeff"


class SheetError(TextError):
    """A file that cannot be read, or written, as sheets."""


@dataclass(frozen=True)
class BrokenCell:
    """An error such as `#REF!`, or a formula that was saved without its result."""

    shown: str

    @property
    def explanation(self) -> Text:
        if self.shown.startswith("="):
            return Text("This formula has no saved result. Open and save the file in Excel.")
        return Text("The cell holds an error.")


Cell = str | float | bool | BrokenCell | None
"""Text is stripped and never empty."""


class Place(NamedTuple):
    """Rows and columns count from 0."""

    sheet: str
    row: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        letters = "" if self.column is None else column_letters(self.column)
        if self.row is None:
            return f"{self.sheet}!{letters}:{letters}" if letters else self.sheet
        return f"{self.sheet}!{letters or 'row '}{self.row + 1}"


@dataclass
class Sheet:
    name: str
    rows: list[Sequence[Cell]] = field(default_factory=list)
    """Each ends at its last value."""
    delimiter: str | None = None
    """Of a text file."""
    guessed_encoding: str | None = None
    """Of a text file that does not make its own plain."""

    def cell(self, row: int, column: int | None) -> Cell:
        cells = self.rows[row]
        return cells[column] if column is not None and column < len(cells) else None

    def add(self, cells: list[Cell]) -> None:
        while cells and cells[-1] is None:
            cells.pop()
        self.rows.append(cells or ())


def cleaned(text: str) -> str | None:
    text = text.strip(_BLANKS)
    return (re.sub("\r\n?", "\n", text) if "\r" in text else text) or None


def text_of(cell: Cell) -> str:
    """What the spreadsheet would show."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, BrokenCell):
        return cell.shown
    if isinstance(cell, bool):
        return str(cell).lower()
    if cell is None:
        return ""
    return str(int(cell)) if cell == int(cell) and abs(cell) < 1e21 else f"{cell:.15g}"


def folded(cell: Cell) -> str:
    """For matching words whatever their letter case, width and spacing."""
    return re.sub(r"[\s_]+|(?<=\w)-", "", unicodedata.normalize("NFKC", text_of(cell))).casefold()


def column_letters(column: int) -> str:
    rest, last = divmod(column, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


def check_size(
    name: str, *, size: int = 0, rows: int = 0, entries: int = 0, cells: int = 0
) -> None:
    """Raises `SheetError` past a limit. The header's rows come on top of the entries."""
    if size > LARGEST_FILE:
        limit = LARGEST_FILE // 10**6
        raise SheetError(Text("{name} is over the limit of {n} MB, unpacked.", name=name, n=limit))
    if rows > MOST_ENTRIES + 10 or entries > MOST_ENTRIES:
        message = Text("{name} is over the limit of {n:,} rows.", name=name, n=MOST_ENTRIES)
        raise SheetError(message)
    if cells > MOST_CELLS:
        raise SheetError(Text("{name} is over the limit of {n:,} cells.", name=name, n=MOST_CELLS))
