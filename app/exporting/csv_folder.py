"""The `csv` format: a file for each sheet."""

from app.exporting.formats import Source
from app.exporting.tabulating import pages_of
from app.jobs import Progress
from app.sheets.delimited import write_csv


def render(source: Source, progress: Progress) -> dict[str, bytes]:
    return {f"{page.name}.csv": write_csv(page.lines()) for page in pages_of(source, progress)}
