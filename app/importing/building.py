"""Builds one buff from a row's cells, remembering which cell gave which part."""

from itertools import count
from typing import Any

from app.importing.results import Imported, Incoming, Origin, Severity
from app.sheets.cells import ANYTHING, read
from app.sheets.grid import Cell, text_of
from app.sheets.numbers import CellError
from buffruntime.text import Text


class BuffBuilder:
    def __init__(self, entry: Incoming, result: Imported) -> None:
        self.entry = entry
        self._result = result

    def give(self, data: dict[str, Any], origin: Origin) -> None:
        """Lists and objects add to what is there. Nothing given is changed in place."""
        buff, origins = self.entry.data, self.entry.origins
        for field, value in data.items():
            present = buff.get(field)
            if isinstance(value, list):
                value = [dict(each) if isinstance(each, dict) else each for each in value]
                origins |= {(id(each), None): origin for each in value if isinstance(each, dict)}
                value = present + value if isinstance(present, list) else value
            elif isinstance(value, dict) and isinstance(present, dict):
                value = present | value
            if value not in ([], {}) and (value is not None or present is None):
                buff[field] = value
                origins[id(buff), field] = origin

    def modifier(self, attribute: str, op: str, value: object, origin: Origin) -> None:
        self.give({"modifiers": [{"attribute": attribute, "op": op, "value": value}]}, origin)

    def trigger(self, on: str, every_ms: object, effect: dict[str, Any], origin: Origin) -> None:
        if on == "tick" and not every_ms:
            raise CellError(Text("This needs a tick interval, and the row has none."))
        period = {"every_ms": every_ms} if on == "tick" else {}
        self.give({"triggers": [{"on": on, **period, "effects": [effect]}]}, origin)

    def shield(self, amount: object, origin: Origin) -> None:
        names = (f"shield{number if number > 1 else ''}" for number in count(1))
        name = next(each for each in names if each not in (self.entry.data.get("vars") or ()))
        self.give({"vars": {name: amount}}, origin)
        self.trigger("before_take_damage", None, {"kind": "absorb", "name": name}, origin)

    def keep(self, origin: Origin) -> None:
        keep_in_extra(self.entry, origin)

    def reject(self, origin: Origin, why: Text, severity: Severity, *fields: str) -> None:
        """Reports a cell, and keeps it in `extra`."""
        self.keep(origin)
        self.entry.unread.update(fields)
        self._result.note(severity, origin.place, origin.cell, why)


def keep_in_extra(entry: Incoming, origin: Origin) -> None:
    if origin.column:
        extra = entry.data.get("extra")
        kept = {origin.column.removeprefix("extra."): as_data(origin.cell)}
        entry.data["extra"] = extra | kept if isinstance(extra, dict) else kept


def as_data(cell: Cell) -> Any:
    try:
        return read(cell, ANYTHING)
    except CellError:
        return text_of(cell)
