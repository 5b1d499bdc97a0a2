"""Creates, duplicates and deletes entries."""

import re
from collections.abc import Iterable
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, Final

from app.document import ABSENT, Address, Document
from app.refactoring.mentions import Reader
from app.refactoring.renaming import rewritten
from app.refactoring.searching import kinds_for
from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.text import Text

_BLANKS: Final[dict[str, dict[str, Any]]] = {
    "attributes": {"id": "new_attribute"},
    "formulas": {"id": "new_formula", "value": 1},
    "strategies": {"id": "new_strategy", "rules": [{"action": "refresh"}]},
    "buffs": {"id": "new_buff", "duration_ms": 5000},
    "mutex": {"id": "new_rule", "incoming": "#debuff", "action": "remove_existing"},
    "skills": {"id": "new_skill", "cooldown_ms": 5000},
    "hosts": {"id": "new_host"},
    "scenarios": {"id": "new_scenario"},
}
_NUMBERED = re.compile(r"(.*?)([0-9]{1,15})", re.DOTALL)


def free_id(document: Document, section: str, wanted: str) -> str:
    """`wanted`, or the next in its series: `burn_2` after `burn`, `40002` after `40001`."""
    built_in = BUILT_IN_STRATEGIES if section == "strategies" else ()
    names = (_later(wanted, steps, "_") for steps in count())
    return next(name for name in names if not document.find(section, name) and name not in built_in)


def create(document: Document, section: str, near: Address | None = None) -> Address:
    """Adds a valid entry that does next to nothing. `near` is what the user is looking at."""
    entry = deepcopy(_BLANKS[section])
    entry["id"] = free_id(document, section, entry["id"])
    if section == "mutex":
        name = near and near.section == "buffs" and document.get(near, ("id",))
        buffs = document.project.buffs
        chosen = isinstance(name, str) and name in buffs
        entry["incoming"] = name if chosen else next(iter(buffs), entry["incoming"])
    with document.edit(Text("Add “{name}”", name=entry["id"])):
        return document.add(section, [entry], file_beside(near, section))


def file_beside(near: Address | None, section: str) -> Path | None:
    return near.file if near and near.section == section else None


def duplicate(document: Document, address: Address) -> Address:
    """The copy stands after the original, and refers to itself where that did."""
    section, entry = address.section, deepcopy(document.get(address))
    old = document.get(address, ("id",))
    if isinstance(old, str):
        new = free_id(document, section, old)
        mentions = Reader.of(document).mentions(section, entry)
        own = [each for each in mentions if each.name == old and each.kind in kinds_for(section)]
        entry = rewritten(entry, own, new) | {"id": new}
        if isinstance(name := entry.get("name"), str):
            steps = next(steps for steps in count() if _later(old, steps, "_") == new)
            entry["name"] = _later(name, steps, " ")
        if section == "attributes" and entry.get("kind") == "health":
            entry["kind"] = "pool"  # a project has one health pool
    copy = address._replace(position=address.position + 1)
    with document.edit(Text("Duplicate")):
        document.insert(copy, entry)
    return copy


def copy_built_in(document: Document, strategy: str) -> Address:
    """A strategy of the project's own, to be changed, that starts out like a built-in one."""
    entry = BUILT_IN_STRATEGIES[strategy].model_dump(exclude_defaults=True)
    entry["id"] = free_id(document, "strategies", f"my_{strategy}")
    with document.edit(Text("Add “{name}”", name=entry["id"])):
        return document.add("strategies", [entry])


def delete(document: Document, addresses: Iterable[Address]) -> None:
    """References to them stay, as problems that lead to each place."""
    with document.edit(Text("Delete")):
        for address in sorted(set(addresses), reverse=True):
            document.set(address, (), ABSENT)


def _later(name: str, steps: int, joiner: str) -> str:
    if not steps:
        return name
    if numbered := _NUMBERED.fullmatch(name):
        return numbered[1] + str(int(numbered[2]) + steps).zfill(len(numbered[2]))
    return f"{name}{joiner}{steps + 1}"
