"""Reads one mapped column's cells."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from app.durations import parse_duration
from app.importing.mapping import DURATIONS, TARGETS, ColumnRule
from app.importing.results import Question
from app.importing.words import ENDLESS
from app.sheets.cells import EXACT, MissingUnitError, Style, items, read
from app.sheets.grid import BrokenCell, Cell, folded, text_of
from app.sheets.numbers import AmbiguousNumberError, CellError, Mark, split_number
from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.text import Text

_MAY_BE_ENDLESS: Final = re.compile("0|9{6,}|2147483647")
_NOTHING: Final = frozenset(("-", "—", "–", "n/a", "na", "null", "none", "无"))
_COUNTED: Final = {
    "max_stacks": re.compile(r"(\d+) ?(?:层|stacks?)", re.IGNORECASE),
    "duration_turns": re.compile(r"(\d+) ?(?:回合|turns?|rounds?)", re.IGNORECASE),
}


class Fields(NamedTuple):
    """A cell that stands for several of a buff's fields."""

    data: dict[str, Any]


class ColumnReader:
    def __init__(self, rule: ColumnRule, decimal: Mark | None) -> None:
        self.rule = rule
        self._shape = TARGETS[rule.field].shape
        unit_ms = parse_duration(f"1 {rule.unit}") if rule.unit else None
        self._style = Style(decimal, unit_ms, rule.scale, rule.separator, rule.field == "modifier")
        self._values = {folded(text): value for text, value in rule.values.items()}
        self._endless = ENDLESS | {_digits(each) for each in rule.endless or ()}
        self._known: dict[tuple[type, Cell], Any] = {}

    def value(self, cell: Cell) -> Any:
        """None if the cell says that there is none. Raises `CellError`."""
        key = (type(cell), cell)
        if key not in self._known:
            self._known[key] = self._read(cell)
        return self._known[key]

    def questions(self, cells: list[Cell]) -> Iterator[Question]:
        """What only a person can say about these cells; at most one of each topic."""
        column = self.rule.column
        asked: dict[str, Question] = {}
        for cell in cells:
            about = {"column": column, "value": text_of(cell)}
            if self._is_doubtful_end(cell):
                message = Text("“{column}” has {value}. Does that mean endless?", **about)
                asked.setdefault("endless", Question("endless", column, message))
                continue
            try:
                self.value(cell)
            except MissingUnitError:
                message = Text(
                    "“{column}” has {value} with no unit: seconds or milliseconds?", **about
                )
                asked.setdefault("unit", Question("unit", column, message))
            except AmbiguousNumberError as error:
                message = Text("“{column}” has {value}. {why}", why=error.text, **about)
                asked.setdefault("decimal", Question("decimal", column, message))
            except CellError:
                continue
        yield from asked.values()

    def _is_doubtful_end(self, cell: Cell) -> bool:
        undecided = self.rule.field in DURATIONS[:2] and self.rule.endless is None
        return (
            undecided
            and folded(cell) not in self._values
            and bool(_MAY_BE_ENDLESS.fullmatch(_digits(cell)))
        )

    def _read(self, cell: Cell) -> Any:
        field, word = self.rule.field, folded(cell)
        if field in ("tags", "effects") and self._is_plain(cell):
            named = (self._values.get(folded(e), e) for e in items(cell, self.rule.separator))
            kept = (str(each) for each in named if each and folded(str(each)) not in _NOTHING)
            return [self.rule.prefix + each.removeprefix("#") for each in kept]
        if field in ("id", "parent") and word not in self._values and self._is_plain(cell):
            return self.rule.prefix + id_text(cell)
        if word in self._values:
            meant = self._values[word]
            return Fields(meant) if isinstance(meant, dict) else meant
        if field in DURATIONS and _digits(cell) in self._endless:
            return None
        if (
            word in _NOTHING
            and field not in ("id", "name", "description")
            and self._shape.type is not bool
        ):
            return None
        if field == "strategy" and word in BUILT_IN_STRATEGIES:
            return word
        if field in _COUNTED and (counted := _COUNTED[field].fullmatch(text_of(cell))):
            cell = counted[1]
        value = read(cell, self._shape, self._style)
        if self._shape.item and not isinstance(value, self._shape.type):
            raise CellError(Text("This JSON is not of the kind that the field holds."))
        if field in DURATIONS and value == 0:
            return Fields({"instant": True}) if field != "max_duration_ms" else None
        return (
            self.rule.prefix + value
            if self._shape.type is str and isinstance(value, str)
            else value
        )

    @staticmethod
    def _is_plain(cell: Cell) -> bool:
        return not isinstance(cell, BrokenCell) and not text_of(cell).startswith(("[", EXACT))


def id_text(cell: Cell) -> str:
    """Without the formatting that a number picks up in a CSV file: 1,001 and 1001.0 are 1001."""
    text = unicodedata.normalize("NFKC", text_of(cell))
    if scientific := re.fullmatch(r"(\d)\.?(\d*)E\+(\d\d)", text):
        if len(scientific[2]) != int(scientific[3]):
            raise CellError(Text("The spreadsheet has rounded this id. Format its column as text."))
        return scientific[1] + scientific[2]
    is_number = re.fullmatch(r"([1-9]\d{0,2}([, ]\d{3})+|[1-9]\d*)(\.0+)?", text)
    return re.sub("[, ]", "", is_number[1]) if is_number else text_of(cell)


def _digits(cell: Cell) -> str:
    """So that 9,999,999 and -1.0 match however they are written. A unit makes no difference."""
    number = split_number(text_of(cell))
    value = max(number[0].values(), key=abs) if number else None
    return folded(cell) if value is None else f"{value.normalize():f}"
