"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

from app.jobs import Progress
from app.sheets.encodings import decoded
from app.sheets.grid import BrokenCell, Cell, Sheet, SheetError, check_size, cleaned, text_of
from app.sheets.guarding import is_mistakable
from buffruntime.loading.files import LARGEST_FILE
from buffruntime.text import Text

_DELIMITERS: Final = ",;\t|"
_ERRORS: Final = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!|NAME\?)")
_HEADING: Final = re.compile(r'[^,;\t|"]*[^\W\d][^,;\t|"]*')

csv.field_size_limit(LARGEST_FILE)


def read_delimited(name: str, content: bytes, progress: Progress, encoding: str | None) -> Sheet:
    text, guessed_encoding = decoded(name, content, encoding)
    declared = re.match(r'"?sep=(.)"?[\r\n]', text)
    delimiter = declared[1] if declared else _delimiter_of(text[:100_000])
    sheet = Sheet(name, delimiter=delimiter, guessed_encoding=guessed_encoding)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    filled = cells = line = 0
    try:
        for row in reader:
            sheet.add([] if declared and not line else [_cell(each) for each in row])
            filled, cells, line = filled + bool(sheet.rows[-1]), cells + len(row), reader.line_num
            check_size(name, rows=filled, cells=cells)
            progress(lines.tell() / len(text))
    except csv.Error as error:
        message = Text(
            "{name}, line {line}: a quote opens a cell and does not close at the cell's end.",
            name=name,
            line=line + 1,
        )
        raise SheetError(message) from error
    return sheet


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: Cell) -> str:
    return f"'{cell}" if isinstance(cell, str) and is_mistakable(cell) else text_of(cell)


def _cell(text: str) -> Cell:
    cell = cleaned(text) if text else None
    if cell and cell[0] == "'" and is_mistakable(cell):
        return cell[1:]
    return BrokenCell(cell) if cell and cell[0] == "#" and _ERRORS.fullmatch(cell) else cell


def _delimiter_of(text: str) -> str:
    """The one that gives a row of headings with most cells under it.

    `csv.Sniffer` is misled by a title, by decimal commas and by lists in cells.
    """

    def score(delimiter: str) -> tuple[int, int]:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        rows = [row for row in islice(reader, 60) if len(row) > 1]
        under_headings = (
            sum(len(row) for row in rows[at:] if len(row) <= len(header) + 1)
            for at, header in enumerate(rows)
            if all(_HEADING.fullmatch(cell) for cell in header if cell.strip())
        )
        return max(under_headings, default=0), len(rows)

    return max(_DELIMITERS, key=score)
