"""Finds the names in an entry as it is written, so that one with errors is understood too."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from app.document import Document
from buffruntime.formula.names import PARTIES, RESERVED
from buffruntime.loading.analysis import PLACEHOLDER
from buffruntime.model import SECTIONS
from buffruntime.model.markers import (
    IsEventLine,
    IsFormula,
    IsProse,
    IsSource,
    IsVar,
    Kinds,
    Ref,
    Selects,
)
from buffruntime.model.walking import Path, Shape, shapes_of

_NAME = r"(?:\w|[\u00b7\u0300-\u1fff])+"  # identifiers may hold combining marks
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_TERM = re.compile(
    rf"{_QUOTED}|(?:(?P<owner>{_NAME})\s*\.\s*)?(?P<name>{_NAME})"
    rf"(?P<call>\s*\((?:\s*(?P<argument>{_QUOTED})\s*\)?)?)?"
)


class Mention(NamedTuple):
    kind: str
    """A section; `events` for a buff or a skill; `vars`; `vars of BUFF` for one applied; or
    `built_in` for such a name as `stacks`."""
    name: str
    path: Path
    span: tuple[int, int]
    """Its characters in the text at `path`."""
    form: Literal["plain", "quoted", "key"] = "plain"
    call: tuple[int, int] | None = None
    """The characters of the query around a quoted name."""
    query: str = ""


@dataclass(frozen=True)
class Reader:
    context: Any
    """Tells the plugins' effect kinds."""
    is_host: Callable[[str], object]

    @classmethod
    def of(cls, document: Document) -> Reader:
        return cls(document.project.vocabulary.context, lambda name: document.find("hosts", name))

    def mentions(self, section: str, raw: Any) -> list[Mention]:
        found = self._value(raw, Shape(SECTIONS[section], False, ()), (), {})
        return [_narrowed(each, raw) if each.kind == "events" else each for each in found]

    def _value(self, value: Any, shape: Shape, path: Path, owner: Any) -> Iterator[Mention]:
        if isinstance(value, str):
            yield from self._text(value, shape.item or shape, path, owner)
        elif isinstance(value, list) and shape.item:
            for index, item in enumerate(value):
                yield from self._value(item, shape.item, (*path, index), owner)
        elif isinstance(value, dict) and shape.key and shape.item:
            for key, item in value.items():
                yield from self._value(item, shape.item, (*path, key), owner)
                for mention in self._text(key, shape.key, (*path, key), owner):
                    yield mention._replace(form="key")
        elif isinstance(value, dict):
            shapes = self._fields(value, shape)
            for key, item in value.items():
                if key in shapes:
                    yield from self._value(item, shapes[key], (*path, key), value)

    def _fields(self, value: dict[str, Any], shape: Shape) -> dict[str, Shape]:
        if kinds := shape.marker(Kinds):
            models = kinds.models(self.context)
            if model := models.get(str(value.get(kinds.key))):
                return shapes_of(model)
        is_model = isinstance(shape.type, type) and issubclass(shape.type, BaseModel)
        return shapes_of(shape.type) if is_model else {}

    def _text(self, text: str, shape: Shape, path: Path, owner: Any) -> Iterator[Mention]:
        whole = (0, len(text))
        for marker in shape.metadata:
            match marker:
                case Ref(section) | Selects(section):
                    yield Mention(section, text, path, whole)
                case IsSource():
                    yield Mention("hosts", text, path, whole)
                case IsVar("applied"):
                    yield Mention(f"vars of {owner.get('buff')}", text, path, whole)
                case IsVar():
                    yield Mention("vars", text, path, whole)
                case IsFormula():
                    yield from in_formula(text, path, whole)
                case IsProse():
                    for placeholder in PLACEHOLDER.finditer(text):
                        yield from in_formula(text, path, placeholder.span(1))
                case IsEventLine():
                    yield from self._in_event_line(text, path)

    def _in_event_line(self, line: str, path: Path) -> Iterator[Mention]:
        kind, _, rest = line.partition(" ")
        start = len(kind) + 1
        if kind == "host_changed":
            yield Mention("hosts", rest, path, (start, len(line)))
            return
        # Ids may hold spaces, so the host ends wherever that makes it a known one.
        spaces = [at for at in range(start, len(line)) if line[at] == " "]
        if len(spaces) > 1:
            known = (at for at in reversed(spaces[:-1]) if self.is_host(line[start:at]))
            split, end = next(known, spaces[0]), spaces[-1]
            yield Mention("hosts", line[start:split], path, (start, split))
            yield Mention("buffs", line[split + 1 : end], path, (split + 1, end))


def in_formula(text: str, path: Path, span: tuple[int, int]) -> Iterator[Mention]:
    """By terms, not by the parser, which stops at a formula's first fault."""
    for term in _TERM.finditer(text, *span):
        owner, name = term["owner"], unicodedata.normalize("NFKC", term["name"] or "")
        if term["argument"] and (owner in PARTIES or owner == "event"):
            kind = "events" if owner == "event" else "skills" if name == "cooldown_ms" else "buffs"
            selector = _unquoted(term["argument"])
            yield Mention(kind, selector, path, term.span("argument"), "quoted", term.span(), name)
        elif term["call"] or not name:
            continue
        elif owner in PARTIES or owner == "vars":
            yield Mention(
                "vars" if owner == "vars" else "attributes", name, path, term.span("name")
            )
        elif owner is None:
            yield Mention(
                "built_in" if name in RESERVED else "formulas", name, path, term.span("name")
            )


def _unquoted(literal: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            return str(ast.literal_eval(literal))
    except SyntaxError, ValueError:
        return literal[1:-1]


def _narrowed(mention: Mention, raw: Any) -> Mention:
    """Some triggers' events are always of a buff, or always of a skill."""
    match mention.path:
        case ("triggers", int(number), *_):
            moment = str(raw["triggers"][number].get("on"))
            if moment == "cast_finished" or moment.endswith("_buff"):
                return mention._replace(kind="buffs" if moment.endswith("_buff") else "skills")
    return mention
