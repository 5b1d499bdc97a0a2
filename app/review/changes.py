"""The fields in which two versions of an entry differ."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from app.document import ABSENT
from app.sheets.cells import is_same
from app.storage.layout import one_line
from buffruntime.model.walking import Path, place_text


class Change(NamedTuple):
    """Either side may be `ABSENT`."""

    path: Path
    before: Any
    after: Any

    @property
    def field(self) -> str:
        return place_text("", "", self.path).removeprefix("[]").removeprefix(".")

    def __str__(self) -> str:
        return f"{self.field}: {value_text(self.before)} → {value_text(self.after)}"


def value_text(value: Any) -> str:
    return "—" if value is ABSENT else one_line(value)


def changes(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict) and _has_one_kind(before, after, path):
        for key in before | after:
            yield from changes(before.get(key, ABSENT), after.get(key, ABSENT), (*path, key))
        orders = [
            [key for key in each if key in before and key in after] for each in (before, after)
        ]
        if path == ("vars",) and orders[0] != orders[1]:  # they are captured in order
            yield Change(path, *orders)
    elif _holds_objects(before) and _holds_objects(after):
        yield from _in_list(before, after, path)
    elif not is_same(before, after):
        yield Change(path, before, after)


def _in_list(before: list[Any], after: list[Any], path: Path) -> Iterator[Change]:
    """Lined up first, so that one inserted item is one change."""
    if is_same(before, after):
        return
    old, new = ([one_line(item) for item in each] for each in (before, after))
    for tag, low, high, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            for was, now in zip_longest(range(low, high), range(first, last)):
                yield from changes(
                    ABSENT if was is None else before[was],
                    ABSENT if now is None else after[now],
                    (*path, was if now is None else now),
                )


def _has_one_kind(before: dict[str, Any], after: dict[str, Any], path: Path) -> bool:
    """An effect that has become another is one change, not one for each of its keys."""
    return not (path and isinstance(path[-1], int)) or before.get("kind") == after.get("kind")


def _holds_objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)
