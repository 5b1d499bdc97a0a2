"""Times as people type and read them. In files they are whole milliseconds."""

import re
import unicodedata
from fractions import Fraction
from typing import Final

from buffruntime.codes import LONGEST_MS
from buffruntime.text import Text, TextError, number_text

_SPELLINGS: Final = {
    1: "ms msec msecs millisecond milliseconds 毫秒",
    1000: "s sec secs second seconds 秒 秒钟",
    60_000: "m min mins minute minutes 分 分钟",
    3_600_000: "h hr hrs hour hours 时 小时",
}
_UNITS: Final = {word: ms for ms, words in _SPELLINGS.items() for word in words.split()}
_GROUPED: Final = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?"
_PART: Final = re.compile(rf"(?:({_GROUPED})|([0-9]*[.,][0-9]+|[0-9]+\.?)) *([^\W\d]*) *")
_LONGEST_TEXT: Final = 100


class DurationError(TextError):
    """Text that is not a time."""


def parse_duration(text: str, unit_ms: int = 1) -> int:
    """Milliseconds from `1.5s`, `-200 ms`, `1 min 30 s`, `5 秒` or `5,000`.

    A bare number counts in `unit_ms`. Raises `DurationError`.
    """
    folded = unicodedata.normalize("NFKC", text).strip().casefold().replace("−", "-")
    sign, digits = (-1, folded[1:]) if folded.startswith("-") else (1, folded.removeprefix("+"))
    digits = digits.lstrip()
    parts = list(_PART.finditer(digits)) if len(digits) <= _LONGEST_TEXT else []
    units = [_UNITS.get(part[3], 0) if part[3] or len(parts) > 1 else unit_ms for part in parts]
    if not parts or not all(units) or "".join(part[0] for part in parts) != digits:
        raise DurationError(Text("Write a time such as 1.5 s, 200 ms or 2 min."))
    total = sum(
        Fraction(part[1].replace(",", "") if part[1] else part[2].replace(",", ".")) * unit
        for part, unit in zip(parts, units, strict=True)
    )
    if total > LONGEST_MS:
        raise DurationError(Text("This time is too long."))
    if total.denominator != 1:
        raise DurationError(Text("Times are whole milliseconds. For seconds write 1.5 s."))
    return sign * int(total)


def format_duration(ms: float) -> str:
    """`200 ms`, `1.5 s` or `2 min`. Whole milliseconds parse back exactly."""
    if abs(ms) >= 120_000 and ms % 60_000 == 0:
        return f"{int(ms) // 60_000} min"
    if 1000 <= abs(ms) < 10**12 or ms == 0:
        return f"{number_text(ms / 1000)} s"
    return f"{ms if isinstance(ms, int) else number_text(ms)} ms"


def format_countdown(ms: int) -> str:
    """In tenths of a second, rounded up, so that nothing reads 0.0 while it lasts."""
    return f"{-(-ms // 100) / 10:.1f} s"
