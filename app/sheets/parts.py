"""The parts of an entry that an import can replace, remove or keep, each under a short name."""

import re
from typing import Any, Final

_TOLD_APART_BY: Final = {"modifiers": ("attribute", "op"), "triggers": ("on",), "tags": ()}


def split(field: str, value: Any) -> dict[str, Any] | None:
    """The items of a list, or the pairs of an object, by name. None for a value that is one part.

    A name says what an item is about, such as `modifiers.armor.add`, and so outlasts its numbers.
    """
    if isinstance(value, dict):
        named = [(key.casefold() if field == "extra" else key, (key, value[key])) for key in value]
    elif isinstance(value, list) and field in _TOLD_APART_BY:
        named = [(_subject(item, _TOLD_APART_BY[field]), item) for item in value]
    else:
        return None
    parts: dict[str, Any] = {}
    counts: dict[str, int] = {}
    for subject, item in named:
        name = part_name(field, subject)
        counts[name] = counts.get(name, 0) + 1
        parts[name if counts[name] == 1 else f"{name}#{counts[name]}"] = item
    return parts


def part_name(field: str, subject: str) -> str:
    return f"{field}.{re.sub(r'[^$.0-9A-Za-z一-鿿]', _escaped, subject)}"


def part_names(entry: dict[str, Any]) -> list[str]:
    return [
        name
        for field, value in entry.items()
        if field != "id"
        for name in split(field, value) or [field]
    ]


def field_of(part: str) -> str:
    return part.partition(".")[0]


def _escaped(found: re.Match[str]) -> str:
    return found[0] if found[0].isalpha() or found[0] == "_" else f"%{ord(found[0]):x}"


def _subject(item: Any, keys: tuple[str, ...]) -> str:
    return ".".join(str(item.get(key)) for key in keys) if isinstance(item, dict) else str(item)
