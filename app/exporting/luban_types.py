"""Luban's XML schema for the models, and with each type the way to write its data."""

import json
import keyword
import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from app.sheets.layout import choices_of, model_of
from buffruntime.model.markers import Kinds, Ref
from buffruntime.model.project import Vocabulary
from buffruntime.model.walking import Shape, shapes_of

MODULE: Final = "buffs"

_LEFT_OUT: Final = ("parent", "intended")
_KEYWORDS: Final = frozenset(keyword.kwlist) | frozenset(
    """abstract any base bool boolean byte case catch char checked const debugger decimal declare
    default delegate delete do double elseif end enum event explicit export extends extern false
    final fixed float foreach func function get goto implements implicit instanceof int interface
    internal let local lock long module namespace native new nil null number object operator out
    override package params private protected public readonly ref repeat require sealed self set
    short signal sizeof static string struct super switch symbol then this throw true typeof
    undefined union unsafe until using var virtual void volatile""".split()  # noqa: SIM905
)
"""Of the languages that Luban writes. It stops at a field with such a name."""


class Type(NamedTuple):
    name: str
    data: Callable[[Any], Any] = lambda value: value
    """Turns a model's value into what Luban reads."""


def table_name(section: str) -> str:
    return f"Tb{_pascal(section)}"


class Schema:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._module = Element("module", name=MODULE)
        self._known: dict[object, Type] = {}
        self._names: set[str] = set()

    def xml(self) -> str:
        indent(self._module)
        return tostring(self._module, encoding="unicode")

    def add(self, tag: str, **attributes: str) -> Element:
        return SubElement(self._module, tag, attributes)

    def bean(self, model: type[BaseModel], kinds: Kinds | None = None) -> Type:
        if model not in self._known:
            element = self._declare("bean", model.__name__, model)
            # Known before its fields are, since a plugin's effect may hold effects.
            self._known[model] = Type(element.attrib["name"], lambda value: write(value))
            skipped = [kinds.key] if kinds else []
            shared = self._fields(element, model, skipped)
            write = self._subtypes(element, model, kinds, shared) if kinds else shared
        return self._known[model]

    def _subtypes(
        self, parent: Element, base: type[BaseModel], kinds: Kinds, shared: Callable[[Any], Any]
    ) -> Callable[[Any], Any]:
        """A bean for each kind, which the data picks by `$type`."""
        subtypes = {}
        for kind, model in kinds.models(self._vocabulary.context).items():
            element = self._declare("bean", _pascal(kind) + base.__name__, model, parent)
            element.set("alias", kind)
            subtypes[kind] = (
                element.attrib["name"],
                self._fields(element, model, [*base.model_fields]),
            )

        def write(value: Any) -> Any:
            name, own = subtypes[getattr(value, kinds.key)]
            return {"$type": name, **own(value), **shared(value)}

        return write

    def _fields(
        self, element: Element, model: type[BaseModel], skipped: list[str]
    ) -> Callable[[Any], Any]:
        fields = []
        for key, shape in shapes_of(model).items():
            if key not in skipped and not (key in _LEFT_OUT and "id" in model.model_fields):
                name = f"{key}_value" if key in _KEYWORDS else key
                kind = self._field_type(shape, model.__name__ + _pascal(key))
                variable = SubElement(element, "var", name=name, type=kind.name)
                _comment(variable, model.model_fields[key].description)
                fields.append((key, name, kind.data))
        return lambda value: {
            name: None if (each := getattr(value, key)) is None else data(each)
            for key, name, data in fields
        }

    def _field_type(self, shape: Shape, wanted: str) -> Type:
        kind = self._type(shape, wanted)
        if not shape.optional:
            return kind
        if kind.name.startswith("list,"):  # Luban's lists cannot be null, but a bean can
            bean, items = self._holder(wanted, items=kind.name), kind.data
            kind = Type(bean, lambda value: {"items": items(value)})
        name, mark, tags = kind.name.partition("#")
        return Type(f"{name}?{mark}{tags}", kind.data)

    def _type(self, shape: Shape, wanted: str) -> Type:
        plain = {bool: "bool", int: "long", float: "double"}.get(shape.type)
        if plain:
            return Type(plain)
        if model := model_of(shape):
            return self.bean(model, shape.marker(Kinds))
        if choices := choices_of(shape):
            return self._enum(choices, wanted)
        if shape.type is str:
            return Type("string" + self._reference(shape))
        if shape.item is None or shape.item.type is Any or shape.item.optional:
            return Type("string", _text)  # a formula, or JSON
        item = self._type(shape.item, wanted)
        if shape.type is list:
            name = f"({item.name})" if "#" in item.name else item.name
            return Type(f"list,{name}", lambda values: [item.data(each) for each in values])
        # Not a map, which would lose the order in which vars are captured.
        bean = self._holder("NamedValue", name="string", value=item.name)
        return Type(
            f"list,{bean}",
            lambda pairs: [{"name": name, "value": item.data(pairs[name])} for name in pairs],
        )

    def _reference(self, shape: Shape) -> str:
        marker = shape.marker(Ref)
        if not marker or marker.section in ("hosts", "scenarios"):
            return ""
        if marker.section == "strategies" and self._vocabulary.strategies:
            return ""  # a plugin's strategies are code, and in no table
        return f"#ref={MODULE}.{table_name(marker.section)}"

    def _enum(self, choices: tuple[str, ...], wanted: str) -> Type:
        if not all(re.fullmatch("[a-z][a-z0-9_]*", each) for each in choices):
            return Type("string", _text)
        if choices not in self._known:
            element = self._declare("enum", wanted)
            for value, each in enumerate(choices):
                SubElement(element, "var", name=each.upper(), alias=each, value=str(value))
            self._known[choices] = Type(element.attrib["name"])
        return self._known[choices]

    def _holder(self, wanted: str, /, **fields: str) -> str:
        key = tuple(fields.items())
        if key not in self._known:
            element = self._declare("bean", wanted)
            for name, kind in fields.items():
                SubElement(element, "var", name=name, type=kind)
            self._known[key] = Type(element.attrib["name"])
        return self._known[key].name

    def _declare(
        self, tag: str, name: str, model: type | None = None, parent: Element | None = None
    ) -> Element:
        while name.lower() in self._names:  # Luban tells no names apart by letter case
            name += "Type"
        self._names.add(name.lower())
        element = SubElement(self._module if parent is None else parent, tag, name=name)
        _comment(element, model.__doc__ if model else None)
        return element


def _comment(element: Element, text: str | None) -> None:
    if text:
        element.set("comment", " ".join(text.split()))


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, default=to_jsonable_python)


def _pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.findall(r"[^\W_]+", name))
