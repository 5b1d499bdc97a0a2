"""Where a name is used."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from app.document import Address, Document
from app.jobs import Progress
from app.refactoring.mentions import Mention, Reader
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS, walking
from buffruntime.model.effects import HitEffect, Revive
from buffruntime.model.steps import HitStep


class Usage(NamedTuple):
    address: Address
    path: walking.Path
    text: str
    """What is written there."""


def usages(document: Document, address: Address, progress: Progress | None = None) -> list[Usage]:
    """Every place that names the entry."""
    name = referred_to_as(document, address)
    found = (
        [] if name is None else mentions_of(document, name, kinds_for(address.section), progress)
    )
    return _listed(document, found)


def dependents(document: Document, addresses: Collection[Address]) -> list[Usage]:
    """The places that would be left wanting if those entries were deleted."""
    names = {
        (kind, referred_to_as(document, each))
        for each in addresses
        for kind in kinds_for(each.section)
    }
    if len(addresses) == 1:
        found = usages(document, next(iter(addresses)))
    else:
        reader = Reader.of(document)
        mentions = (
            (user, [each for each in reader.mentions(section, raw) if each[:2] in names])
            for section in SECTIONS
            for user, raw in document.entries(section)
        )
        found = _listed(document, mentions)
    kinds = [document.get(each, ("kind",)) for each in addresses if each.section == "attributes"]
    if "health" in kinds:
        found += _hits(document)
    going = set(addresses)
    return [each for each in found if each.address not in going]


def _hits(document: Document) -> Iterator[Usage]:
    """Damage and healing need the health pool without naming it."""
    for section in ("buffs", "skills", "scenarios"):
        for name, entry in document.project.section(section).items():
            address = document.find(section, name)
            for path, _, _, (*_, owner) in walking.walk(entry):
                is_hit = isinstance(owner, HitEffect | Revive | HitStep)
                if address and is_hit and path[-1] in ("amount", "health", "host"):
                    yield Usage(address, path[:-1], str(getattr(owner, "kind", "")))


def _listed(document: Document, found: Iterable[tuple[Address, list[Mention]]]) -> list[Usage]:
    places = (
        Usage(user, each.path, each.name if each.form == "key" else document.get(user, each.path))
        for user, mentions in found
        for each in mentions
    )
    return list(dict.fromkeys(places))


def referred_to_as(document: Document, address: Address) -> str | None:
    """The entry's id, unless references to that lead to another, which had it first."""
    name = document.get(address, ("id",))
    if not isinstance(name, str) or document.find(address.section, name) != address:
        return None
    return None if address.section == "strategies" and name in BUILT_IN_STRATEGIES else name


def kinds_for(section: str) -> tuple[str, ...]:
    return (section, "events") if section in ("buffs", "skills") else (section,)


def mentions_of(
    document: Document,
    name: str,
    kinds: Collection[str] | None = None,
    progress: Progress | None = None,
) -> Iterator[tuple[Address, list[Mention]]]:
    reader = Reader.of(document)
    # Most entries are ruled out by a glance at their text, which is far cheaper than a walk.
    clue = max(re.findall(r"\w+", name), key=len, default="")
    likely = [
        (address, raw)
        for section in SECTIONS
        for address, raw in document.entries(section)
        if clue in repr(raw)
    ]
    for done, (address, raw) in enumerate(likely):
        if progress:
            progress(done / len(likely))
        found = [
            each
            for each in reader.mentions(address.section, raw)
            if each.name == name and (kinds is None or each.kind in kinds)
        ]
        if found:
            yield address, found
