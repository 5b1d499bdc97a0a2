"""Turns a project into files for a game, a spreadsheet or an editor."""

from app.exporting.formats import FORMATS, Format, Source
from app.exporting.writing import ExportError, export

__all__ = ["FORMATS", "ExportError", "Format", "Source", "export"]
