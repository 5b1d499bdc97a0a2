"""Fits a template to a project: by the attributes that it has, or with those that it lacks."""

import string
from typing import Any, Final

from app.document import Address, Document
from app.refactoring.entries import file_beside, free_id
from app.refactoring.renaming import check_id
from app.templates.catalogue import Raw, Template
from buffruntime.text import Text

_ROLES: Final[dict[str, tuple[tuple[str, ...], Raw]]] = {
    "attack": (
        ("attack", "atk", "attackpower", "attackdamage", "power", "strength", "攻击", "攻击力"),
        {"initial": 20},
    ),
    "speed": (
        ("speed", "movespeed", "movementspeed", "spd", "速度", "移速", "移动速度"),
        {"initial": 100, "min": 0},
    ),
    "max_health": (("maxhealth", "maxhp", "hpmax", "最大生命", "生命上限"), {"initial": 100}),
}
"""Role → what projects call that stat, and the keys of one that is added."""


def missing_attributes(document: Document, template: Template) -> list[str]:
    """The ids of the attributes that would come with the template."""
    return [each["id"] for each in _cast(document, template)[1]]


def add_template(
    document: Document, template: Template, name: str | None = None, near: Address | None = None
) -> Address:
    """Adds the buff with all it needs, as one edit. Raises `TextError` if `name` will not do."""
    name = name or free_id(document, "buffs", template.id)
    check_id(document, "buffs", name)
    words, attributes = _cast(document, template)
    words["id"] = name
    for section, entries in template.companions.items():
        for entry in entries:
            check_id(document, section, _filled(entry["id"], words))
    with document.edit(Text("Add “{name}”", name=name)):
        if attributes:
            document.add("attributes", attributes)
        buff = {"id": name, **_filled(template.buff, words)}
        address = document.add("buffs", [buff], file_beside(near, "buffs"))
        for section, entries in template.companions.items():
            document.add(section, _filled(entries, words), file_beside(address, section))
    return address


def _cast(document: Document, template: Template) -> tuple[dict[str, str], list[Raw]]:
    """An attribute for each role, and those of them that are new."""
    written = [raw for _, raw in document.entries("attributes") if isinstance(raw, dict)]
    stats = {
        name.casefold().replace("_", ""): name
        for name, attribute in document.project.attributes.items()
        if attribute.kind == "stat"
    }
    adds_health = template.needs_health and all(raw.get("kind") != "health" for raw in written)
    roles = string.Template(repr((template.buff, template.companions))).get_identifiers()
    words: dict[str, str] = {}
    added: list[Raw] = []
    for role, (spellings, keys) in _ROLES.items():
        if role in roles or (adds_health and role == "max_health"):
            known = next((stats[each] for each in spellings if each in stats), None)
            words[role] = known or free_id(document, "attributes", role)
            if not known:
                added.append({"id": words[role], **keys})
    if adds_health:
        health = free_id(document, "attributes", "health")
        added.insert(0, {"id": health, "kind": "health", "max": words["max_health"]})
    return words, added


def _filled(value: Any, words: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, words) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, words) for item in value]
    return string.Template(value).substitute(words) if isinstance(value, str) else value
