"""Reads a cell as the value of a model's field, and spells a value so that it reads back."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Final, Literal, get_args, get_origin

from pydantic_core import from_json

from app.durations import DurationError, parse_duration
from app.sheets.grid import BrokenCell, Cell, cleaned, folded, text_of
from app.sheets.numbers import CellError, Mark, plain, settle, split_number
from buffruntime.model.markers import IsFormula, IsTime
from buffruntime.model.walking import Shape
from buffruntime.text import Text, suggesting

EXACT: Final = "json:"
"""Before JSON, for the rare value that no plain cell can hold, such as empty text."""
ANYTHING: Final = Shape(Any, False, ())
TEXT: Final = Shape(str, False, ())

_TRUTHS: Final = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "x", "✓", "✔", "√"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "×", "✗"), False),
    **dict.fromkeys(("是", "真", "有", "wahr", "vrai"), True),
    **dict.fromkeys(("否", "假", "无", "falsch", "faux"), False),
}
_LIST_SEPARATORS: Final = re.compile("[,;|，；、\n]")
_UNWRITABLE: Final = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]|_x[0-9A-Fa-f]{4}_")
_PLAIN_NUMBER: Final = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?")


class MissingUnitError(CellError):
    """A time with no unit, in a column that has none either."""


@dataclass(frozen=True)
class Style:
    """How a column writes its values."""

    decimal: Mark | None = "."
    unit_ms: int | None = 1
    scale: float = 1
    separator: str | None = None
    """Of lists; if None, any of the usual ones."""
    takes_percent: bool = False
    """Whether `25%` is known to mean 25, as in a percent modifier, and not 0.25."""


_OWN_STYLE: Final = Style()


def read(cell: Cell, shape: Shape, style: Style = _OWN_STYLE) -> Any:
    """JSON data for a field of that shape. Raises `CellError`."""
    if isinstance(cell, BrokenCell):
        raise CellError(cell.explanation)
    if isinstance(cell, str) and cell.startswith(EXACT):
        return _json(cell.removeprefix(EXACT))
    kind = shape.type
    if kind is str:
        return text_of(cell)
    if kind is Any:
        return _guess(cell)
    if cell == "null" and shape.optional:
        return None
    if kind is bool:
        return truth(cell)
    if get_origin(kind) is Literal:
        return choice(cell, get_args(kind))
    if kind in (int, float) or float in get_args(kind):
        return _quantity(cell, shape, style)
    text = text_of(cell)
    if shape.item is None or text.startswith(("[", "{")):
        return _json(text)
    if kind is list:
        return [read(item, shape.item, style) for item in items(cell, style.separator)]
    return _pairs(text, shape.item, style)


def spell(value: Any, shape: Shape) -> Cell:
    """A cell that reads back as that value, from a workbook and from CSV alike."""
    cell = _plainly(value, shape)
    text = text_of(cell)
    if cleaned(text) == text and not _UNWRITABLE.search(text):
        try:
            if is_same(read(text, shape), value):
                return cell
        except CellError:
            pass
    exact = json.dumps(value, ensure_ascii=False)
    return EXACT + _UNWRITABLE.sub(lambda bad: f"\\u{ord(bad[0][0]):04x}{bad[0][1:]}", exact)


def is_same(one: Any, other: Any) -> bool:
    """As JSON data: 5 is 5.0, but 1 is not true."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same, one, other, strict=True))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def items(cell: Cell, separator: str | None) -> list[str]:
    text = text_of(cell)
    parts = text.split(separator) if separator else _LIST_SEPARATORS.split(text)
    return [part for part in map(cleaned, parts) if part]


def choice(cell: Cell, choices: tuple[Any, ...]) -> Any:
    if isinstance(cell, str) and cell in choices:
        return cell
    word = folded(cell)
    for each in choices:
        if folded(each) == word:
            return each
    names = [text_of(each) for each in choices]
    message = Text("This needs to be one of: {choices}.", choices=", ".join(names[:30]))
    raise CellError(suggesting(message, text_of(cell), names))


def truth(cell: Cell) -> bool:
    """Raises `CellError`."""
    if folded(cell) not in _TRUTHS:
        raise CellError(Text("This needs to be true or false, yes or no, 1 or 0, 是 or 否."))
    return _TRUTHS[folded(cell)]


def _quantity(cell: Cell, shape: Shape, style: Style) -> Any:
    """A number or a time; or a formula, a name or a truth where the field takes those."""
    arms, text = get_args(shape.type), text_of(cell)
    is_time = shape.marker(IsTime) is not None
    number = split_number(repr(cell) if isinstance(cell, float) else text)
    if number and (is_time or number[1] in ("", "%")):
        readings, unit = number
        mark = style.decimal if isinstance(cell, str) else "."
        if is_time:
            unit_ms = _time(f"1 {unit}") if unit else style.unit_ms
            return _milliseconds(settle(readings, mark, unit_ms == 1), unit_ms)
        if unit and not style.takes_percent:
            raise CellError(Text("Nothing says what this is a percentage of. Write a number."))
        value = plain(settle(readings, mark, shape.type is int) * Decimal(repr(style.scale)))
        if shape.type is int and not isinstance(value, int):
            raise CellError(Text("This needs to be a whole number."))
        return value
    if is_time and (str not in arms or re.fullmatch(r"([\d.,]+ ?[^\W\d]+ ?)+", text)):
        return _time(text)
    if text.lower() in ("true", "false") and (bool in arms or shape.marker(IsFormula)):
        return truth(cell)
    if str not in arms or (is_time and style.unit_ms is None and not re.search("[0-9]", text)):
        raise CellError(Text("This needs to be a number."))
    factor = _unit(style.unit_ms) if is_time else style.scale
    return text if factor == 1 else f"({text}) * {factor}"


def _time(text: str) -> int:
    try:
        return parse_duration(text)
    except DurationError as error:
        raise CellError(error.text) from error


def _unit(unit_ms: int | None) -> int:
    if unit_ms is None:
        raise MissingUnitError(Text("Nothing says whether this is seconds or milliseconds."))
    return unit_ms


def _milliseconds(number: Decimal, unit_ms: int | None) -> float:
    exact = number and number * _unit(unit_ms)
    if abs(exact - round(exact)) > Decimal("1e-6"):
        raise CellError(Text("Times are whole milliseconds. For seconds write 1.5 s."))
    return plain(Decimal(round(exact)))


def _pairs(text: str, item: Shape, style: Style) -> dict[str, Any]:
    pairs = [re.split("[=:：]", part, maxsplit=1) for part in re.split("[;；\n]", text) if part]
    if not all(len(pair) == 2 and all(map(cleaned, pair)) for pair in pairs):
        raise CellError(Text("Write pairs such as: power = 5; level = 2."))
    values = {name.strip(): read(cleaned(value), item, style) for name, value in pairs}
    if len(values) < len(pairs):
        raise CellError(Text("A name stands twice."))
    return values


def _guess(cell: Cell) -> Any:
    """For `extra`, which has no type. Text becomes data only if nothing is lost by it."""
    text = text_of(cell)
    if text.lower() in ("true", "false"):
        return truth(cell)
    if not isinstance(cell, str) or (len(text) < 16 and _PLAIN_NUMBER.fullmatch(text)):
        return plain(Decimal(text))
    try:
        return _json(text) if text.startswith(("[", "{")) else text
    except CellError:
        return text


def _json(text: str) -> Any:
    try:
        value = from_json(text, allow_inf_nan=False)
        json.dumps(value, allow_nan=False)
    except ValueError as error:
        raise CellError(Text("Broken JSON: {reason}.", reason=str(error))) from error
    return value


def _plainly(value: Any, shape: Shape) -> Cell:
    if isinstance(value, str | bool):
        return value
    if isinstance(value, int | float):
        # A spreadsheet keeps 15 digits.
        return value if abs(value) < 1e15 and float(f"{value:.15g}") == value else repr(value)
    if value and shape.item and shape.item.item is None and shape.item.type is not Any:
        if isinstance(value, dict):
            pairs = ((name, _plainly(item, shape.item)) for name, item in value.items())
            return "; ".join(f"{name} = {text_of(item)}" for name, item in pairs)
        if not any(isinstance(item, dict) for item in value):
            return ", ".join(text_of(_plainly(item, shape.item)) for item in value)
    return json.dumps(value, ensure_ascii=False)
