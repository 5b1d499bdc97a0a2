"""Renames an entry or a var together with everything that refers to it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from app.document import Address, Document, replaced
from app.jobs import Progress
from app.refactoring.mentions import Mention
from app.refactoring.searching import kinds_for, mentions_of, referred_to_as
from buffruntime.loading.validation import validate
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS
from buffruntime.model.walking import Path
from buffruntime.text import Text, TextError


def check_id(document: Document, section: str, name: str) -> None:
    """Raises `TextError` unless the id is allowed and free."""
    _check(document, section, {"id": name}, ("id",))
    if document.find(section, name):
        raise TextError(Text("The id “{name}” is already taken.", name=name))
    if section == "strategies" and name in BUILT_IN_STRATEGIES:
        raise TextError(Text("“{name}” is a built-in strategy.", name=name))


def rename(
    document: Document, address: Address, new: str, progress: Progress | None = None
) -> None:
    """Raises `TextError`, with nothing changed, if the id is taken or not allowed."""
    if document.get(address, ("id",)) == new:
        return
    check_id(document, address.section, new)
    old = referred_to_as(document, address)
    kinds = kinds_for(address.section)
    users = () if old is None else mentions_of(document, old, kinds, progress)
    shared = bool(old and document.find("buffs", old) and document.find("skills", old))
    with document.edit(Text("Rename to “{name}”", name=new)):
        document.set_entries(
            {user: rewritten(document.get(user), found, new, shared) for user, found in users}
        )
        document.set(address, ("id",), new)


def rename_var(document: Document, buff: Address, old: str, new: str) -> None:
    """Also in the buffs that share it, through `parent`, a strategy or a named formula.

    Raises `TextError`, with nothing changed, if the name is taken or not allowed.
    """
    if old == new:
        return
    _check(document, "buffs", {"vars": {new: 0}}, ("vars", new))
    found = dict(mentions_of(document, old))
    readers = [user for user in found if any(each.kind == "vars" for each in found[user])]
    family = _sharing(document, buff, readers)
    buffs = [each for each in family if each.section == "buffs"]
    _check_var_is_free(document, buffs, new)
    applied = {f"vars of {document.get(each, ('id',))}" for each in buffs}
    renamed = {}
    for user, mentions in found.items():
        own = user in family
        if due := [e for e in mentions if e.kind in applied or (own and e.kind == "vars")]:
            renamed[user] = rewritten(document.get(user), due, new)
    with document.edit(Text("Rename to “{name}”", name=new)):
        document.set_entries(renamed)


def rewritten(raw: Any, mentions: Iterable[Mention], new: str, shared: bool = False) -> Any:
    """The entry with `new` at those places. `shared`: a buff and a skill both had the old name."""
    # From the right, so that spans stay true; keys last, so that paths do.
    for mention in sorted(mentions, key=lambda each: (each.form == "key", -each.span[0])):
        path = mention.path
        if mention.form == "key":
            items = _at(raw, path[:-1]).items()
            renamed = {new if key == mention.name else key: value for key, value in items}
            raw = replaced(raw, path[:-1], renamed)
        else:
            raw = replaced(raw, path, _respelled(_at(raw, path), mention, new, shared))
    return raw


def _respelled(text: str, mention: Mention, new: str, shared: bool) -> str:
    start, end = mention.span
    if mention.form == "quoted":
        quote = text[start]
        new = repr(new) if quote in new or "\\" in new else quote + new + quote
    if shared and mention.kind == "events" and mention.call:
        # It matched the buff and the skill alike, and must go on matching both.
        start, end = mention.call
        new = f"({text[start:end]} or event.has({new}))"
    return text[:start] + new + text[end:]


def _sharing(document: Document, buff: Address, readers: list[Address]) -> set[Address]:
    """The entries in which a var of one name is the same var as in `buff`."""
    users: defaultdict[Address | None, list[Address]] = defaultdict(list)
    for address, raw in document.entries("buffs"):
        for key, section in (("parent", "buffs"), ("strategy", "strategies")):
            if isinstance(name := _dict(raw).get(key), str):
                users[document.find(section, name)].append(address)
    links: defaultdict[Address, list[Address]] = defaultdict(list)
    waiting, seen = list(readers), set(readers)
    while waiting:
        used = waiting.pop()
        if used.section == "formulas" and (name := referred_to_as(document, used)):
            users[used] = [user for user, _ in mentions_of(document, name, ("formulas",))]
        for user in users[used]:
            links[used].append(user)
            links[user].append(used)
            if user not in seen:
                seen.add(user)
                waiting.append(user)
    return _reachable(buff, links)


def _check_var_is_free(document: Document, buffs: list[Address], new: str) -> None:
    parents = {}
    for address, raw in document.entries("buffs"):
        if isinstance(name := _dict(raw).get("parent"), str):
            parents[address] = list(filter(None, [document.find("buffs", name)]))
    for ancestor in set().union(*(_reachable(each, parents) for each in buffs)):
        if new in _dict(document.get(ancestor, ("vars",))):
            name = document.get(ancestor, ("id",))
            raise TextError(Text("“{buff}” already has a var “{name}”.", buff=name, name=new))


def _reachable(start: Address, links: Mapping[Address, list[Address]]) -> set[Address]:
    found, waiting = {start}, [start]
    while waiting:
        fresh = set(links.get(waiting.pop(), ())) - found
        found |= fresh
        waiting += fresh
    return found


def _check(document: Document, section: str, raw: dict[str, Any], path: Path) -> None:
    for fault in validate(SECTIONS[section], raw, document.project.vocabulary).faults:
        if fault.path == path:
            raise TextError(fault.message)


def _at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step]
    return value


def _dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
