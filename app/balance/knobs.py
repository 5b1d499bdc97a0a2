"""The numbers that can be swept: a field's value, or one of the numbers inside its formula."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from app.document import ABSENT, Document
from app.durations import format_duration, parse_duration
from app.forms import specs
from app.forms.entries import EntryForm, Field, named
from app.forms.spelling import as_written, is_number, read_number
from buffruntime.formula.syntax import Syntax
from buffruntime.model import SECTIONS
from buffruntime.model.markers import IsTime, Kinds
from buffruntime.model.walking import Path, place_text
from buffruntime.text import Text, TextError, number_text, suggesting

_IDLE_KEYS: Final = frozenset({"seed", "equals", "within", "priority", "extra"})


@dataclass(frozen=True)
class Knob:
    section: str
    entry: str
    path: Path
    literal: int | None
    """Which number of the formula, from 1."""
    value: float = field(compare=False)
    is_time: bool = field(compare=False)
    is_whole: bool = field(compare=False)
    title: Text = field(compare=False)
    """Its place within the entry."""

    @property
    def key(self) -> str:
        """Such as `buffs[burn].duration_ms` or `buffs[burn].vars.power#1`."""
        place = place_text(self.section, self.entry, self.path)
        return place if self.literal is None else f"{place}#{self.literal}"

    def fit(self, value: float) -> float:
        """The nearest value that it can hold, as it would be written."""
        value = round(value) if self.is_whole else float(f"{value:.12g}")
        return as_written(value)

    def spell(self, value: float) -> str:
        return format_duration(value) if self.is_time else number_text(value)

    def read(self, text: str) -> float:
        """A typed value. Raises `TextError`."""
        value = parse_duration(text) if self.is_time else read_number(text)
        if value is None or abs(value) > 1e15:
            raise TextError(Text("“{text}” is not a number that a field can hold.", text=text))
        return self.fit(value)

    def turn(self, document: Document, value: float) -> None:
        """Writes the value, as one undoable edit. Raises `TextError` if the field has gone."""
        address = document.find(self.section, self.entry)
        if address is None or self not in knobs_of(document, self.section, self.entry):
            raise TextError(Text("{field} is no longer in the project.", field=self.key))
        place = EntryForm(document, address).at(self.path)
        if self.literal is None:
            place.set(value)
        else:
            start, end = _literals(place.value)[self.literal - 1][0]
            written = f"({value})" if value < 0 else str(value)
            place.set(place.value[:start] + written + place.value[end:])


def knobs_of(document: Document, section: str, entry: str) -> list[Knob]:
    """In the order of the entry's form. An entry with errors has none."""
    address = document.find(section, entry)
    if address is None or entry not in document.project.section(section):
        return []
    form = EntryForm(document, address)
    return [*_knobs_in(member, entry, None) for member in form.members()]


def find_knob(document: Document, key: str) -> Knob:
    """By its `key`; brackets and dots are interchangeable. Raises `TextError`."""
    wanted = _dotted(key)
    section = wanted.partition(".")[0]
    names = [name for name, _ in named(document, section)] if section in SECTIONS else []
    entries = [name for name in names if f"{wanted}.".startswith(_dotted(f"{section}.{name}."))]
    if not entries:
        message = Text("“{key}” is not a field such as buffs[burn].duration_ms.", key=key)
        raise TextError(
            suggesting(message, wanted.removeprefix(f"{section}.").split(".")[0], names)
        )
    knobs = [*knobs_of(document, section, name) for name in entries]
    matches = [each for each in knobs if wanted in (_dotted(each.key), _without_literal(each))]
    if len(matches) == 1:
        return matches[0]
    choices = "".join(f"\n  {each.key} = {each.spell(each.value)}" for each in matches or knobs)
    raise TextError(
        Text("“{key}” does not name one number. Choose from:{choices}", key=key, choices=choices)
    )


def _dotted(key: str) -> str:
    return key.strip().replace("[", ".").replace("]", "")


def _without_literal(knob: Knob) -> str:
    return _dotted(place_text(knob.section, knob.entry, knob.path))


def _knobs_in(place: Field, entry: str, around: Text | None) -> Iterator[Knob]:
    spec, value = place.spec, place.effective
    if place.step in _IDLE_KEYS and place.parent.spec.control == "record":
        return
    title = around if spec.control == "list" else _titled(place, around)
    if spec.control == "record":
        for member in place.members() if isinstance(value, dict) else ():
            yield from _knobs_in(member, entry, title)
    elif spec.control in ("list", "pairs"):
        for item in _items(place):
            yield from _knobs_in(item, entry, title)
    elif title is not None:
        where = (place.entry.address.section, entry, place.path)
        if value is ABSENT and place.path[0] == "attributes":
            value = place.entry.document.project.attributes[str(place.step)].initial
        if is_number(value):
            is_time = spec.marker(IsTime) is not None
            yield Knob(*where, None, value, is_time, is_time or spec.shape.type is int, title)
        elif spec.control == "formula" and isinstance(value, str):
            for number, ((start, end), literal) in enumerate(_literals(value), 1):
                marked = f"{value[:start]}[{value[start:end]}]{value[end:]}"
                inside = Text("{field}: {formula}", field=title, formula=marked)
                yield Knob(*where, number, literal, False, False, inside)


def _items(place: Field) -> list[Field]:
    """A host has every attribute that it does not lack, whether it sets it or not."""
    if place.path != ("attributes",):
        return place.items()
    lacks = place.entry.child("lacks").effective
    attributes = place.entry.document.project.attributes
    return [place.child(name) for name in attributes if name not in lacks]


def _titled(place: Field, around: Text | None) -> Text:
    title = place.title
    if place.parent.spec.control == "pairs":
        title = Text("{name}", name=place.step)
    elif isinstance(place.step, int):
        if (kinds := place.spec.marker(Kinds)) and place.kind:
            title = specs.literal(specs.kind_label(place.model, place.kind, kinds.key))
        if len(place.parent.value) > 1:
            title = Text("{item} {number}", item=title, number=place.step + 1)
    return title if around is None else Text("{outer} › {inner}", outer=around, inner=title)


def _literals(formula: str) -> list[tuple[tuple[int, int], float]]:
    """Each number's characters and value, from the left."""
    syntax = Syntax(formula)
    return sorted(
        (syntax.span(node), node.value)
        for node in ast.walk(syntax.tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float)
    )
