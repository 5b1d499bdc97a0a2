"""The definitions that a team's buffs cannot play without, and that the project lacks."""

from collections.abc import Iterator
from typing import Any, Final

from app.importing.merging import Raw
from app.importing.placing import Key, Update
from app.importing.results import Imported
from buffruntime.formula.names import PARTY_FLAGS, is_name

_HEALTH: Final[list[Raw]] = [
    {"id": "health", "kind": "health", "max": "max_health"},
    {"id": "max_health", "initial": 100},
]


def needed(imported: Imported, buffs: list[Raw], present: dict[Key, Raw]) -> list[Update]:
    """Those of the mapping; a health pool for damage and shields; a stat for each modifier."""
    added: dict[Key, Raw] = {}

    def has_health() -> bool:
        everything = (present | added).items()
        return any(
            key[0] == "attributes" and raw.get("kind") == "health" for key, raw in everything
        )

    def add(section: str, raw: Raw) -> None:
        key = (section, raw["id"])
        if key not in present and not (raw.get("kind") == "health" and has_health()):
            added.setdefault(key, raw)

    for section, entries in imported.needs.items():
        for raw in entries:
            add(section, raw)
    if not imported.is_own:
        effects = _within([*_within(buffs, "triggers")], "effects")
        if any(e.get("kind") in ("damage", "heal", "absorb") for e in effects) and not has_health():
            for raw in _HEALTH:
                add("attributes", raw)
        for modifier in _within(buffs, "modifiers"):
            name = modifier.get("attribute")
            if isinstance(name, str) and is_name(name) and name not in PARTY_FLAGS:
                add("attributes", {"id": name})
    return [Update(*key, raw) for key, raw in added.items()]


def _within(owners: list[Raw], field: str) -> Iterator[Raw]:
    for owner in owners:
        items: Any = owner.get(field)
        yield from (e for e in items if isinstance(e, dict)) if isinstance(items, list) else ()
