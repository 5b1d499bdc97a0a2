"""Where a name is used."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from app.document import Address, Document
from app.refactoring.mentions import Mention, Reader
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS, walking


class Usage(NamedTuple):
    address: Address
    path: walking.Path
    text: str
    """What is written there."""


def usages(document: Document, address: Address) -> list[Usage]:
    """Every place that names the entry, in the library's order."""
    name = referred_to_as(document, address)
    found = [] if name is None else mentions_of(document, name, kinds_for(address.section))
    return list(
        dict.fromkeys(
            Usage(
                user, each.path, each.name if each.form == "key" else document.get(user, each.path)
            )
            for user, mentions in found
            for each in mentions
        )
    )


def referred_to_as(document: Document, address: Address) -> str | None:
    """The entry's id, unless references to that lead to another, which had it first."""
    name = document.get(address, ("id",))
    if not isinstance(name, str) or document.find(address.section, name) != address:
        return None
    return None if address.section == "strategies" and name in BUILT_IN_STRATEGIES else name


def kinds_for(section: str) -> tuple[str, ...]:
    return (section, "events") if section in ("buffs", "skills") else (section,)


def mentions_of(
    document: Document, name: str, kinds: Collection[str] | None = None
) -> Iterator[tuple[Address, list[Mention]]]:
    reader = Reader.of(document)
    # Most entries are ruled out by a glance at their text, which is far cheaper than a walk.
    clue = max(re.findall(r"\w+", name), key=len, default="")
    for section in SECTIONS:
        for address, raw in document.entries(section):
            if clue in repr(raw):
                found = [
                    each
                    for each in reader.mentions(section, raw)
                    if each.name == name and (kinds is None or each.kind in kinds)
                ]
                if found:
                    yield address, found
