"""Resolves a buff's `parent`, on raw data, so that defaults never hide an inherited key."""

from collections.abc import Mapping
from typing import Any, Final

from buffruntime.text import Text, TextError, suggesting

Raw = dict[str, Any]
MOST_ANCESTORS: Final = 1000
_NEVER_INHERITED = ("id", "name", "parent")
_DURATIONS = ("duration_ms", "duration_turns")


def lineage(buff: Raw, buffs: Mapping[str, Raw]) -> list[Raw]:
    """The buff, its parent, and so on up. Raises `TextError` if the line is broken or loops."""
    line, seen = [buff], {buff.get("id") if isinstance(buff.get("id"), str) else None: None}
    while isinstance(parent := line[-1].get("parent"), str):
        if parent in seen:
            cycle = " → ".join(map(str, [*seen, parent]))
            raise TextError(Text("Buffs inherit from each other: {cycle}.", cycle=cycle))
        if parent not in buffs:
            message = Text("No buff is called “{name}”.", name=parent)
            raise TextError(suggesting(message, parent, buffs))
        if len(line) > MOST_ANCESTORS:
            raise TextError(Text("A buff may have {limit:,} ancestors.", limit=MOST_ANCESTORS))
        seen[parent] = None
        line.append(buffs[parent])
    return line


def flatten(line: list[Raw]) -> Raw:
    """One buff with no parent that means the same as `line[0]`."""
    if len(line) == 1:
        return line[0]
    merged: Raw = {}
    for ancestor in reversed(line):
        inherited = {key: value for key, value in merged.items() if key not in _NEVER_INHERITED}
        if any(ancestor.get(key) is not None for key in _DURATIONS):  # one replaces the other
            inherited = {key: value for key, value in inherited.items() if key not in _DURATIONS}
        merged = inherited | ancestor
        if isinstance(inherited.get("vars"), dict) and isinstance(merged["vars"], dict):
            merged["vars"] = inherited["vars"] | merged["vars"]
    del merged["parent"]
    return merged
