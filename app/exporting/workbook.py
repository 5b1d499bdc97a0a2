"""The `xlsx` format: sheets to edit, with frozen headers, help and drop-downs."""

from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from itertools import zip_longest
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from app.exporting.formats import Source
from app.exporting.tabulating import Page, pages_of
from app.jobs import Progress
from app.sheets.grid import Cell, Place, SheetError, column_letters, text_of
from app.sheets.guarding import is_mistakable
from app.sheets.layout import CHOICES_SHEET, EXPORTED, Column
from app.stages import Stage
from buffruntime.text import Text

_LONGEST_CELL: Final = 32_767
_SPARE_ROWS: Final = 1000
"""Drop-downs reach this far below the last row."""
_AS_TEXT: Final = "@"
_FIXED_DATE: Final = datetime(2000, 1, 1)


def render(source: Source, progress: Progress) -> bytes:
    pages = pages_of(source, Stage(progress, 0, 0.25))
    book = Workbook(write_only=True)
    lists = _Lists(pages)
    total, done = sum(len(page.rows) + 1 for page in pages), 0
    try:
        for page in pages:
            sheet = book.create_sheet(page.name)
            _dress(sheet, page, lists)
            for cells in _cells(sheet, page):
                sheet.append(cells)
                progress(0.25 + 0.7 * (done := done + 1) / total)
        choices = book.create_sheet(CHOICES_SHEET)
        choices.sheet_state = "hidden"
        for words in zip_longest(*lists.choices):
            choices.append([word and _text_cell(choices, word) for word in words])
    finally:
        content = _packed(book)  # which also removes openpyxl's temporary files
    return content


class _Lists:
    """The ranges behind drop-downs. A list written in place may have only 255 characters."""

    def __init__(self, pages: list[Page]) -> None:
        self._pages = {page.name: page for page in pages}
        self.choices: dict[tuple[str, ...], int] = {}

    def range_for(self, column: Column) -> str | None:
        page = self._pages.get(column.ids_of or "")
        if not column.choices:
            return f"{page.name}!$A$2:$A${len(page.rows) + _SPARE_ROWS}" if page else None
        words = (*column.choices, *(text_of(row["id"]) for row in (page.rows if page else ())))
        letters = column_letters(self.choices.setdefault(words, len(self.choices)))
        return f"{CHOICES_SHEET}!${letters}$1:${letters}${len(words)}"


def _dress(sheet: Any, page: Page, lists: _Lists) -> None:
    sheet.freeze_panes = f"{column_letters(page.frozen)}2"
    sheet.auto_filter.ref = f"A1:{column_letters(len(page.columns) - 1)}{len(page.rows) + 1}"
    for position, column in enumerate(page.columns):
        letters = column_letters(position)
        dimension = sheet.column_dimensions[letters]
        widths = (len(text_of(row.get(column.name)).encode()) for row in page.rows[:200])
        dimension.width = min(48, max(len(column.name) + 3, *widths, 6) + 2)
        dimension.hidden = column.name == EXPORTED
        if column.is_text:  # so that 007 and -2 * stacks can be typed in
            dimension.number_format = _AS_TEXT
        if column.title or column.help:
            prompt = DataValidation(sqref=f"{letters}1", showInputMessage=True)
            prompt.promptTitle, prompt.prompt = column.title[:32], column.help[:255] or " "
            sheet.data_validations.append(prompt)
        if source := lists.range_for(column):
            cells = f"{letters}2:{letters}{len(page.rows) + _SPARE_ROWS}"
            sheet.data_validations.append(
                DataValidation("list", source, allow_blank=True, sqref=cells)
            )


def _cells(sheet: Any, page: Page) -> Iterator[list[Any]]:
    header = [_text_cell(sheet, column.name) for column in page.columns]
    for cell in header:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="DDE5F3")
    yield header
    for row, line in enumerate(page.lines()[1:], 1):
        yield [
            _guarded(sheet, cell, page.columns[at], Place(page.name, row, at))
            for at, cell in enumerate(line)
        ]


def _guarded(sheet: Any, cell: Cell, column: Column, place: Place) -> Any:
    if isinstance(cell, bool) and column.is_text:  # LibreOffice would save it as 1 or 0
        return _text_cell(sheet, text_of(cell))
    if not isinstance(cell, str):
        return cell
    if len(cell) > _LONGEST_CELL:
        message = Text(
            "{place} would have more than the {limit:,} characters that Excel allows. Use CSV.",
            place=str(place),
            limit=_LONGEST_CELL,
        )
        raise SheetError(message)
    return _text_cell(sheet, cell) if is_mistakable(cell) else cell


def _text_cell(sheet: Any, text: str) -> Any:
    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.number_format = "s", _AS_TEXT
    return cell


def _packed(book: Workbook) -> bytes:
    """With no date or system in it, so that the same project gives the same bytes."""
    book.properties.creator = "Buff Studio"
    book.properties.created = book.properties.modified = _FIXED_DATE
    loose, packed = BytesIO(), BytesIO()
    ExcelWriter(book, ZipFile(loose, "w")).save()
    with ZipFile(loose) as parts, ZipFile(packed, "w") as archive:
        for name in parts.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, parts.read(name), ZIP_DEFLATED)
    return packed.getvalue()
