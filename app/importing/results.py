"""What reading sheets gives: entries, notes on cells, and questions for a person."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from app.sheets.grid import Cell, Place, Sheet, text_of
from buffruntime.text import Text

Severity = Literal["error", "warning", "info"]
"""A wrong value or a lost row; a meaning that is not mapped; something left out on purpose."""
Topic = Literal["column", "unit", "endless", "decimal"]


class Note(NamedTuple):
    severity: Severity
    place: Place
    value: str
    message: Text


class Question(NamedTuple):
    """It stops the import, since any answer would be a guess."""

    topic: Topic
    column: str | None
    message: Text


class Origin(NamedTuple):
    """The cell that a value came from."""

    place: Place
    column: str = ""
    cell: Cell = None


@dataclass
class Incoming:
    """An entry as the sheets have it."""

    section: str
    data: dict[str, Any]
    place: Place
    exported: list[str] = field(default_factory=list)
    """In the studio's own sheets, the parts that it had on export."""
    unread: set[str] = field(default_factory=set)
    """Fields with a cell that was not understood. Nothing is removed from them."""
    notes: list[Note] = field(default_factory=list)
    """Those of the import that are about its cells."""
    origins: dict[tuple[int, str | None], Origin] = field(default_factory=dict)
    """By the identity of an object in `data`, and one of its keys or None for all of it."""

    def origin_at(self, merged: dict[str, Any], path: tuple[str | int, ...]) -> Origin:
        """The most exact one for a place in the entry that this was merged into."""
        found = self.origins.get((id(self.data), str(path[0]) if path else None))
        value: Any = merged
        for step, key in zip(path, (*path[1:], None), strict=False):
            try:
                value = value[step]
            except LookupError, TypeError:
                break
            exact = self.origins.get((id(value), str(key))) or self.origins.get((id(value), None))
            found = exact or found
        return found or Origin(self.place)


@dataclass
class Imported:
    entries: list[Incoming] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    is_own: bool = False
    """Whether the sheets are in the layout that the studio exports."""
    fields: dict[str, set[str]] = field(default_factory=dict)
    """By section, the fields that the sheets have a place for. They remove no others."""
    extras: set[str] = field(default_factory=set)
    """The parts of `extra` that are a team's columns, and so follow them."""
    needs: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """Definitions by section, to add if the project has none by that id."""
    plugins: list[str] = field(default_factory=list)

    def note_encodings(self, sheets: Sequence[Sheet]) -> None:
        for sheet in sheets:
            if name := sheet.guessed_encoding:
                message = Text(
                    "Read as {name}. If names look wrong, save it as “CSV UTF-8”.", name=name
                )
                self.note("info", Place(sheet.name), None, message)

    def note(self, severity: Severity, place: Place, cell: Cell, message: Text) -> None:
        self.notes.append(Note(severity, place, text_of(cell), message))


def in_order(notes: list[Note]) -> list[Note]:
    """The gravest first, then as they stand in the sheets, and each once."""

    def rank(note: Note) -> tuple[int, str, int, int]:
        sheet, row, column = note.place
        return get_args(Severity).index(note.severity), sheet, row or 0, column or 0

    return sorted(dict.fromkeys(notes), key=rank)


def by_message(notes: list[Note]) -> list[list[Note]]:
    groups: dict[tuple[Severity, Text], list[Note]] = {}
    for note in notes:
        groups.setdefault((note.severity, note.message), []).append(note)
    return list(groups.values())
