"""A field's value as one piece of text, and back."""

import json
import re
from contextlib import suppress
from typing import Any, Final

from app.document import ABSENT
from app.durations import DurationError, format_duration, parse_duration
from app.forms.specs import Spec
from app.sheets.numbers import CellError, plain, settle, split_typed
from buffruntime.model.markers import IsTime
from buffruntime.text import Text, TextError

NO_TAGS: Final = "—"
"""An empty list, where leaving the field empty means something else."""

TAG_GAP: Final = re.compile(r"[\s,，、;；]+")
_TRUTHS: Final = {"true": True, "false": False}


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def as_written(number: float) -> float:
    """A whole number without its `.0`."""
    return int(number) if number == int(number) and abs(number) < 1e15 else number


def same(one: object, other: object) -> bool:
    """Equal as a file would have them: 1 is not true, and the order of keys counts."""
    return one is other or (one == other and json.dumps(one) == json.dumps(other))


def spell(spec: Spec, value: Any) -> str:
    """Any value has a spelling, even one of the wrong type."""
    if value is ABSENT or value is None:
        return ""
    if isinstance(value, list):
        unlike_default = NO_TAGS if spec.default is None else ""
        return ", ".join(spell(spec.item, item) for item in value) or unlike_default
    if isinstance(value, dict):
        return ", ".join(f"{key}: {spell(spec.item, item)}" for key, item in value.items())
    if is_number(value) and spec.marker(IsTime) and abs(value) < 1e15 and value == int(value):
        return format_duration(int(value))
    if not isinstance(value, str):
        return json.dumps(value)
    # Quotes tell the text "5" from the number.
    if spec.control in ("number", "free") and value and _free(value) != value:
        return f'"{value}"'
    return value


def read(spec: Spec, text: str) -> Any:
    """The value that the text means; for none, the default. Raises `TextError`."""
    if spec.control == "free":
        return _free(text)
    bare = text.strip()
    if not bare:
        return spec.default
    match spec.control:
        case "prose":
            return text
        case "tags":
            words = TAG_GAP.split(bare.removeprefix(NO_TAGS))
            return [tag for word in words if (tag := word.removeprefix("#"))]
        case "formula":
            return _formula(spec, bare)
        case "number":
            return _number(spec, bare)
    return bare


def read_number(text: str) -> float | None:
    """From `5`, `0.25`, `5,000`, `1,5` or full-width digits. A whole number stays one."""
    number = split_typed(text.strip().removesuffix(","))  # 5, is on its way to 5,000
    if number and not number[1]:
        with suppress(CellError):
            return plain(settle(number[0], ".", whole=False))
    return None


def _formula(spec: Spec, text: str) -> float | str:
    if (number := read_number(text)) is not None:
        return number
    if spec.marker(IsTime):
        with suppress(DurationError):
            return parse_duration(text)
    return text


def _number(spec: Spec, text: str) -> float | str:
    if spec.marker(IsTime):
        return parse_duration(text)
    if (number := read_number(text)) is not None:
        return number
    if spec.shape.type == float | str:
        return text
    if spec.shape.type == float | bool and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    raise TextError(Text("This needs to be a number."))


def _free(text: str) -> Any:
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1]
    # Only a number's own spelling: 007 and 1,2 are more likely a code and a list.
    number = read_number(text)
    if number is not None and text in (str(number), str(float(number))):
        return number if text == str(number) else float(number)
    return _TRUTHS.get(text, text)
