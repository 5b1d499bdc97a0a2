"""Reads xlsx: the values that its cells showed when it was saved."""

import re
import warnings
from contextlib import closing
from datetime import date, time, timedelta
from math import isfinite
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from app.jobs import JobCancelledError, Progress
from app.sheets.grid import BrokenCell, Cell, Sheet, SheetError, check_size, cleaned
from buffruntime.text import Text

_FILLED_ROW = re.compile(rb"<(?:\w+:)?(?:v|is)>.*?(?:row>|\Z)", re.DOTALL)
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


class _Survey(NamedTuple):
    rows: int
    has_formulas: bool
    merged: dict[str, list[tuple[bytes, bytes, bytes]]]
    """By the sheet's path in the archive: the column and the two rows of each merged range."""


def read_workbook(path: Path, progress: Progress) -> list[Sheet]:
    try:
        survey = _survey(path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about what openpyxl would lose on saving
            formulas = _formulas(path, progress) if survey.has_formulas else {}
            return _sheets(path, formulas, survey, progress)
    except OSError, SheetError, JobCancelledError:
        raise
    except Exception as error:  # a damaged file fails anywhere in zipfile, the XML or openpyxl
        message = Text("{name} is damaged, or is not an xlsx workbook.", name=path.name)
        raise SheetError(message) from error


def _survey(path: Path) -> _Survey:
    """A quick look, which refuses a file past a limit before any XML is parsed."""
    rows, has_formulas, merged = 0, False, {}
    with ZipFile(path) as archive:
        check_size(path.name, size=sum(each.file_size for each in archive.infolist()))
        for name in archive.namelist():
            if "worksheets/" in name and name.endswith(".xml"):
                xml = archive.read(name)
                count = sum(1 for _ in _FILLED_ROW.finditer(xml))
                check_size(path.name, rows=count)
                rows, has_formulas = rows + count, has_formulas or bool(_FORMULA.search(xml))
                merged[name] = _MERGED.findall(xml)
    return _Survey(rows, has_formulas, merged)


def _rows(worksheet: Any) -> Any:
    worksheet.reset_dimensions()  # the size that a file declares is often wrong
    return worksheet.iter_rows()


def _formulas(path: Path, progress: Progress) -> dict[tuple[str, int, int], str]:
    found = {}
    with path.open("rb") as file, closing(load_workbook(file, read_only=True)) as book:
        for worksheet in book.worksheets:
            cells = 0
            for row in _rows(worksheet):
                progress(0)
                check_size(path.name, cells=(cells := cells + len(row)))
                for cell in row:
                    if cell.data_type == "f":
                        formula = str(getattr(cell.value, "text", cell.value))
                        found[worksheet.title, cell.row, cell.column] = formula
    return found


def _sheets(
    path: Path, formulas: dict[tuple[str, int, int], str], survey: _Survey, progress: Progress
) -> list[Sheet]:
    sheets, done = [], 0
    with (
        path.open("rb") as file,
        closing(load_workbook(file, read_only=True, data_only=True)) as book,
    ):
        for worksheet in book.worksheets:
            sheet, cells = Sheet(worksheet.title), 0
            for number, row in enumerate(_rows(worksheet), 1):
                values = [None if cell.value is None else _value(cell) for cell in row]
                for at, cell in enumerate(row if formulas else ()):
                    formula = formulas.get((sheet.name, number, at + 1))
                    if formula and cell.value is None and cell.data_type == "n":
                        values[at] = BrokenCell(formula)
                sheet.add(values)
                check_size(path.name, cells=(cells := cells + len(row)))
                done += bool(sheet.rows[-1])
                progress(min(1, done / (survey.rows or 1)))
            # In its quick mode openpyxl tells of no merged cells, nor where a sheet lies.
            for letters, top, bottom in survey.merged.get(vars(worksheet)["_worksheet_path"], ()):
                _fill_down(
                    sheet, column_index_from_string(letters.decode()) - 1, int(top), int(bottom)
                )
            sheets.append(sheet)
    return sheets


def _fill_down(sheet: Sheet, column: int, top: int, bottom: int) -> None:
    """A cell that is merged over several rows holds for each of them."""
    value = sheet.cell(top - 1, column) if 0 < top <= len(sheet.rows) else None
    for row in range(top, min(bottom, len(sheet.rows))):
        if value is not None and (cells := sheet.rows[row]):
            before = (sheet.cell(row, at) for at in range(column))
            sheet.rows[row] = [*before, value, *cells[column + 1 :]]


def _value(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, str):
        if cell.data_type == "e":
            return BrokenCell(value)
        return cleaned(unescape(value) if "_x00" in value else value)
    if isinstance(value, bool):
        return value
    if isinstance(value, timedelta):
        return f"{value.total_seconds():.15g} s"
    if isinstance(value, date | time):
        return value.isoformat().removesuffix("T00:00:00")
    if not isfinite(value):
        return BrokenCell(str(value))
    shown_as = cell.number_format if cell.has_style else ""
    if shown_as.endswith("0%"):
        return f"{value * 100:.13g}%"
    if shown_as.startswith("00") and not shown_as.strip("0") and isinstance(value, int):
        return str(value).zfill(len(shown_as))
    number: float = value
    return number
