"""The ends of an import that touch files: opening the sheets, and saving the report."""

from pathlib import Path

from app.atomic import replacing
from app.importing.results import Note
from app.jobs import Progress
from app.sheets.delimited import write_csv
from app.sheets.grid import Sheet
from app.sheets.layout import PROJECT_SHEET, tables_of
from app.sheets.reading import read_sheets
from buffruntime.model.project import Vocabulary


def open_sheets(path: Path, progress: Progress, encoding: str | None = None) -> list[Sheet]:
    """One file of an exported CSV folder stands for all of it. Raises `SheetError`."""
    names = [table.name for section in tables_of(Vocabulary()) for table in section.family()]
    files = [path.parent / f"{name}.csv" for name in (*names, PROJECT_SHEET)]
    if path in files and all(file.is_file() for file in files):
        return read_sheets(path.parent, progress, encoding)
    return read_sheets(path, progress, encoding)


def save_report(notes: list[Note], path: Path) -> None:
    """As CSV, for whoever keeps the sheet. Raises `OSError`."""
    rows = [(each.severity, str(each.place), each.value, str(each.message)) for each in notes]
    with replacing(path) as file:
        file.write(write_csv([("severity", "cell", "value", "message"), *rows]))
