"""Puts imported entries into a project's files."""

from collections.abc import Iterable, Sequence
from operator import is_
from typing import Any, NamedTuple

from app.document import section_of
from app.importing.merging import Raw
from app.review.changes import Change
from buffruntime.loading import SourceFile
from buffruntime.loading.checker import plugin_names
from buffruntime.model import SECTIONS

Key = tuple[str, str]
"""(section, id)."""


class Update(NamedTuple):
    section: str
    id: str
    data: Raw
    changes: list[Change] | None = None
    """None for a new entry."""
    kept: Sequence[str] = ()


def entries_of(files: Sequence[SourceFile]) -> dict[Key, Raw]:
    found: dict[Key, Raw] = {}
    for section in SECTIONS:
        for file in files:
            for raw in section_of(file, section):
                if name := _id_of(raw):
                    found.setdefault((section, name), raw)
    return found


def updated(
    files: Sequence[SourceFile], updates: Iterable[Update], plugins: Sequence[str]
) -> list[SourceFile]:
    """An entry stays in its file. A new one goes to the last file that has such a list."""
    waiting = {(each.section, each.id): each.data for each in updates}
    contents = [dict(file.data or {}) for file in files]
    if more := [name for name in plugins if name not in plugin_names(files)]:
        contents[0]["plugins"] = [*plugin_names(files[:1]), *more]
    for section in SECTIONS:
        holders = [data for data in contents if isinstance(data.get(section), list)]
        for data in holders:
            entries = [waiting.pop((section, _id_of(raw)), raw) for raw in data[section]]
            if not all(map(is_, entries, data[section], strict=True)):
                data[section] = entries
        if added := [raw for key, raw in waiting.items() if key[0] == section]:
            last = (holders or contents)[-1]
            last[section] = [*(last[section] if holders else ()), *added]
    return [
        file if _is_untouched(file, data) else SourceFile(file.path, data)
        for file, data in zip(files, contents, strict=True)
    ]


def _is_untouched(file: SourceFile, data: Raw) -> bool:
    return all(value is (file.data or {}).get(key) for key, value in data.items())


def _id_of(raw: Any) -> str:
    name = raw.get("id") if isinstance(raw, dict) else None
    return name if isinstance(name, str) else ""
