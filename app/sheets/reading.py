"""Opens a workbook, a CSV or TSV file, or a folder of those."""

from pathlib import Path
from typing import Final

from app.jobs import Progress
from app.sheets.grid import Sheet, SheetError, check_size
from app.stages import Stage
from buffruntime.text import Text
lazy from app.sheets.delimited import read_delimited
lazy from app.sheets.encodings import is_unicode
lazy from app.sheets.workbooks import read_workbook

_TEXT_SUFFIXES: Final = (".csv", ".tsv")


def read_sheets(path: Path, progress: Progress, encoding: str | None = None) -> list[Sheet]:
    """In a folder, `encoding` is for the files that are not Unicode. Raises `SheetError`."""
    try:
        if not path.is_dir():
            return _read_file(path, progress, encoding)
        files = [
            each
            for each in sorted(path.iterdir())
            if each.suffix.lower() in _TEXT_SUFFIXES and not each.name.startswith(".")
        ]
        if not files:
            raise SheetError(Text("{folder} has no CSV or TSV file.", folder=path))
        return [
            *_read_file(file, Stage.nth(progress, at, len(files)), encoding, in_folder=True)
            for at, file in enumerate(files)
        ]
    except OSError as error:
        message = Text("{path} cannot be read: {reason}.", path=path, reason=error.strerror)
        raise SheetError(message) from error


def _read_file(
    path: Path, progress: Progress, encoding: str | None, in_folder: bool = False
) -> list[Sheet]:
    """By its content, since people rename files. Each reader loads its library on use."""
    check_size(path.name, size=path.stat().st_size)
    with path.open("rb") as file:
        signature = file.read(4)
    if signature == b"\xd0\xcf\x11\xe0":
        message = Text(
            "{name} is an old xls workbook, or has a password. Save it as xlsx without one.",
            name=path.name,
        )
        raise SheetError(message)
    if signature == b"PK\x03\x04":
        return read_workbook(path, progress)
    content = path.read_bytes()
    if in_folder and encoding and is_unicode(content):
        encoding = None
    return [read_delimited(path.stem, content, progress, encoding)]
