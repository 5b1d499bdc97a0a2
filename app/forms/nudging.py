"""Steps a number inside a field's text up or down, as when it is dragged."""

import re
from contextlib import suppress
from decimal import Decimal
from typing import Final

from app.durations import DurationError, format_duration, parse_duration
from app.forms.specs import Spec
from buffruntime.model.markers import IsTime

_QUOTED_OR_NUMBER: Final = re.compile(
    r"""'[^']*'|"[^"]*"|(?<![\w.])([0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?![\w.])"""
)
_BEFORE_A_SIGN: Final = re.compile(r"(^|[-+*/%(,<>=])\s*-$")


def can_nudge(spec: Spec, text: str) -> bool:
    return spec.control in ("number", "formula") and nudged(spec, text, 0, 1) != text


def nudged(spec: Spec, text: str, caret: int, steps: int) -> str:
    """Of several numbers in a formula, the one nearest the caret moves. A step suits its size."""
    if spec.marker(IsTime):
        with suppress(DurationError):
            ms = parse_duration(text)
            step = 1000 if abs(ms) >= 30_000 else 100 if abs(ms) >= 1000 or not ms else 10
            moved = ms + steps * step
            # A time that is dragged far down should not become a flood of ticks.
            least = min(ms, step) if ms > 0 else 0 if spec.default == 0 else moved
            return format_duration(int(_bounded(spec, Decimal(max(moved, least)))))
    numbers = [each for each in _QUOTED_OR_NUMBER.finditer(text) if each[1]]
    if not numbers:
        return text
    start, end = min(numbers, key=lambda at: max(at.start() - caret, caret - at.end())).span()
    start -= bool(_BEFORE_A_SIGN.search(text[:start]))
    number = Decimal(text[start:end])
    places = len(text[start:end].partition(".")[2])
    size = Decimal(10) ** (-places if places else max(0, number.adjusted() - 2))
    return f"{text[:start]}{_bounded(spec, number + steps * size):f}{text[end:]}"


def _bounded(spec: Spec, number: Decimal) -> Decimal:
    for constraint in spec.shape.metadata:
        number = max(number, Decimal(getattr(constraint, "ge", number)))
        number = min(number, Decimal(getattr(constraint, "le", number)))
    return number
