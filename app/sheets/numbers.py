"""Numbers as people write them: `5,000`, `1,5`, `25%`, `５`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Final, Literal

from app.sheets.grid import Cell
from buffruntime.text import Text, TextError

Mark = Literal[".", ","]

_NUMBER: Final = re.compile(
    r"([-+]?) ?([0-9][0-9., '’]*?|[.,][0-9]+)(e[-+]?[0-9]{1,3})? ?(%|[^\W\d_]*)", re.IGNORECASE
)
_ACCOUNTING: Final = re.compile(r"\(([0-9][0-9., ]*)\)|([0-9][0-9., ]*)-")
"""A negative number, as (1) or 1-."""
_FORMS: Final[dict[Mark, re.Pattern[str]]] = {
    ".": re.compile(r"([0-9]*|[1-9][0-9]{0,2}([, '’][0-9]{3})+)(\.[0-9]*)?"),
    ",": re.compile(r"([0-9]*|[1-9][0-9]{0,2}([. '’][0-9]{3})+)(,[0-9]+)?"),
}


class CellError(TextError):
    """A cell that is not understood."""


class AmbiguousNumberError(CellError):
    """`1,500` where nothing says which mark is the decimal one."""


def split_number(text: str) -> tuple[dict[Mark, Decimal], str] | None:
    """As `split_typed`, also for the ways in which a spreadsheet formats a number."""
    text = unicodedata.normalize("NFKC", text).removeprefix("`")
    if accounted := _ACCOUNTING.fullmatch(text.replace("−", "-")):
        text = f"-{accounted[1] or accounted[2]}"
    return split_typed(text)


def split_typed(text: str) -> tuple[dict[Mark, Decimal], str] | None:
    """What the number is under each decimal mark that fits it, and the unit after it."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    found = _NUMBER.fullmatch(text) if len(text) < 60 else None
    if not found:
        return None
    sign, digits, exponent, unit = found.groups("")
    readings = {
        mark: Decimal(sign + re.sub(f"[^0-9{mark}]", "", digits).replace(mark, ".") + exponent)
        for mark, form in _FORMS.items()
        if form.fullmatch(digits)
    }
    return (readings, unit) if readings else None


def settle(readings: dict[Mark, Decimal], mark: Mark | None, whole: bool) -> Decimal:
    """Picks one reading. `whole` says that a fraction would make no sense here."""
    values = set(readings.values())
    if len(values) == 1:
        return values.pop()
    if mark is not None:
        return readings[mark]
    if whole and (abs(readings["."]) > abs(readings[","]) or readings["."] % 1):
        return max(values, key=abs)  # 5,000 and 1.500, though 5.000 may be five
    low, high = (plain(each) for each in sorted(values, key=abs))
    message = Text("This is {low} or {high}, by the decimal mark.", low=low, high=high)
    raise AmbiguousNumberError(message)


def decimal_mark(cells: Iterable[Cell], delimiter: str | None) -> Mark | None:
    """The mark that the unambiguous numbers use. Files with semicolons or tabs may have either."""
    marks: set[Mark] = set()
    for cell in cells:
        if isinstance(cell, str) and ("," in cell or "." in cell):
            number = split_number(cell)
            if number and len(number[0]) == 1:
                marks.update(number[0])
    if marks:
        return marks.pop() if len(marks) == 1 else None
    return "." if delimiter in (None, ",") else None


def plain(number: Decimal) -> float:
    if abs(number) > Decimal("1e308"):
        raise CellError(Text("This number is too large."))
    return int(number) if number == int(number) and abs(number) < 10**21 else float(number)
