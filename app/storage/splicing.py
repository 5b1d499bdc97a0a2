"""Writes edited data into the text that it was read from, leaving all else as the user had it."""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from app.storage.layout import WIDTH, Layout, holds_objects, one_line
from buffruntime.loading.positions import Positions
from buffruntime.model.walking import Path

_GAP = re.compile(r"[\s,]*")
_COLON = re.compile(r"\s*:\s*$")
_INDENT = re.compile(r"[ \t]*")
_FIRST_INDENT = re.compile(r"[\r\n]([ \t]+)\S")
_LINE_END = re.compile(r"\r\n|\n|\r")


def splice(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """Text for `new`, given the text of `old`."""
    return _Splicer(text).whole(old, new)


class _Member(NamedTuple):
    """An item of a list, or a key with its value, in the old text."""

    start: int
    value_start: int
    end: int


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._positions = Positions(text.rstrip())
        step, line_end = _FIRST_INDENT.search(text), _LINE_END.search(text)
        self._layout = Layout(step[1] if step else "  ", line_end[0] if line_end else "\n")
        self._is_one_line = not _LINE_END.search(text.strip())

    def whole(self, old: Any, new: Any) -> str:
        start, end = self._positions.span(())
        return self._text[:start] + self._value((), old, new) + self._text[end:]

    def _value(self, path: Path, old: Any, new: Any) -> str:
        start, end = self._positions.span(path)
        if old is new:
            return self._text[start:end]
        if old and new and isinstance(old, dict | list) and type(old) is type(new):
            return self._container(path, old, new)
        if one_line(old) == one_line(new):
            return self._text[start:end]
        return self._fresh(new, self._indent_at(start), start - self._line_start(start), path)

    def _container(self, path: Path, old: Any, new: Any) -> str:
        text = self._text
        start, end = self._positions.span(path)
        keys: list[Any] = list(old) if isinstance(old, dict) else list(range(len(old)))
        members = self._members(path, keys, start)
        gaps = [text[a.end : b.start] for a, b in pairwise(members)]
        opening, closing = text[start : members[0].start], text[members[-1].end : end]
        spread = self._layout.newline in opening
        lone_gap = "," + opening[1:] if spread else ", "
        is_object = isinstance(new, dict)
        origins = _key_origins(old, new) if is_object else _item_origins(old, new)
        parts = []
        for number, (key, item) in enumerate(new.items() if is_object else enumerate(new)):
            origin = origins[number]
            # Whatever lands in a slot takes that slot's gap, unless it still follows its neighbour.
            after = origins[number - 1] if number else None
            slot = origin if origin else after + 1 if after is not None else number
            slot = min(slot, len(gaps))
            if number:
                parts.append(gaps[slot - 1] if slot else lone_gap)
            neighbour = members[slot if origin is None else origin]
            head = text[neighbour.start : neighbour.value_start]
            if is_object and (origin is None or keys[origin] != key):
                colon = _COLON.search(head)
                head = one_line(key) + (colon[0] if colon else ": ")
            if origin is None:
                indent = self._indent_at(neighbour.start)
                parts.append(head + self._added(item, indent, head, neighbour, (*path, key)))
            elif old[keys[origin]] is item:
                parts.append(head + text[neighbour.value_start : neighbour.end])
            else:
                parts.append(head + self._value((*path, keys[origin]), old[keys[origin]], item))
        result = opening + "".join(parts) + closing
        if len(new) > len(old) and self._has_outgrown_its_line(new, result):
            return self._layout.spread(new, self._indent_at(start))
        return result

    def _has_outgrown_its_line(self, value: Any, text: str) -> bool:
        is_long = len(text) > 2 * WIDTH and self._layout.newline not in text
        return is_long and holds_objects(value) and not self._is_one_line

    def _members(self, path: Path, keys: list[Any], start: int) -> list[_Member]:
        members, position = [], start + 1
        for key in keys:
            gap = _GAP.match(self._text, position)
            assert gap
            value_start, position = self._positions.span((*path, key))
            members.append(_Member(gap.end(), value_start, position))
        return members

    def _added(self, value: Any, indent: str, head: str, neighbour: _Member, path: Path) -> str:
        """A new member looks like the one beside it, where that can be told."""
        beside = self._text[neighbour.value_start : neighbour.end]
        if isinstance(value, dict) and value and beside.startswith("{" + self._layout.newline):
            return self._layout.spread(value, indent)
        return self._fresh(value, indent, len(indent) + len(head), path)

    def _fresh(self, value: Any, indent: str, column: int, path: Path) -> str:
        if self._is_one_line:
            return one_line(value)
        if len(path) == 1 and holds_objects(value):
            return self._layout.spread(value, indent)
        return self._layout.text(value, indent, column if holds_objects(value) else len(indent))

    def _line_start(self, position: int) -> int:
        return self._text.rfind(self._layout.newline[-1], 0, position) + 1

    def _indent_at(self, position: int) -> str:
        indent = _INDENT.match(self._text, self._line_start(position))
        return indent[0] if indent else ""


def _key_origins(old: dict[str, Any], new: dict[str, Any]) -> list[int | None]:
    """For each new key, the number of the old one that it is, or was renamed from."""
    numbers = {key: number for number, key in enumerate(old)}
    gone = {number for key, number in numbers.items() if key not in new}
    return [numbers.get(key, at if at in gone else None) for at, key in enumerate(new)]


def _item_origins(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each new item, the position of the old one that it is, moved or edited."""
    before, after = _signatures(old, new)
    origins: list[int | None] = [None] * len(new)
    blocks = SequenceMatcher(None, before, after, autojunk=len(new) > 1000).get_opcodes()
    changed = [block for block in blocks if block[0] != "equal"]
    for tag, low, high, first, last in blocks:
        if tag == "equal":
            origins[first:last] = range(low, high)
    taken_out = {before[at]: at for _, low, high, _, _ in changed for at in range(low, high)}
    for _, _, _, first, last in changed:
        origins[first:last] = [taken_out.pop(each, None) for each in after[first:last]]
    used = set(origins)
    for _, low, high, first, last in changed:
        unused = (at for at in range(low, high) if at not in used)
        for at in range(first, last):
            if origins[at] is None:
                origins[at] = next(unused, None)
    return origins


def _signatures(old: list[Any], new: list[Any]) -> tuple[list[object], list[object]]:
    """What makes two items the same one: an entry's id, or else all that they say."""

    def signature(item: Any) -> object:
        name = item.get("id") if isinstance(item, dict) else None
        return ("id", name) if isinstance(name, str) else one_line(item)

    return [signature(item) for item in old], [signature(item) for item in new]
