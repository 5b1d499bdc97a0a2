"""What a form needs to know about each field of a model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from inspect import cleandoc
from typing import Any, Final, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from app.document import ABSENT
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS
from buffruntime.model.hints import Hinted, Hints
from buffruntime.model.markers import IsColor, IsFormula, IsProse, IsTag, Kinds, Marker
from buffruntime.model.walking import Shape, shapes_of
from buffruntime.text import Text

Control = Literal[
    "text",
    "prose",
    "number",
    "formula",
    "color",
    "tags",
    "choice",
    "flag",
    "list",
    "pairs",
    "record",
    "free",
]
"""`free` is a value of no set type, as in `extra`."""

NOTES: Final = "Notes"
"""The heading of the trailing fields."""

_MARKED: Final[dict[type[Marker], Control]] = {
    IsFormula: "formula",
    IsProse: "prose",
    IsColor: "color",
    Kinds: "record",
}
_TYPED: Final[dict[Any, Control]] = {
    bool: "flag",
    str: "text",
    int: "number",
    float: "number",
    float | bool: "number",
    float | str: "number",
}


@dataclass(frozen=True, eq=False)
class Spec:
    """One field, list item or dict key. Its words are English: translate them to show them."""

    shape: Shape
    label: str = ""
    help: str = ""
    default: Any = ABSENT
    hints: Hints = field(default_factory=lambda: Hints())

    def marker[M: Marker](self, kind: type[M]) -> M | None:
        return self.shape.marker(kind)

    @property
    def required(self) -> bool:
        return self.default is ABSENT

    @cached_property
    def control(self) -> Control:
        shape = self.shape
        if shape.item is not None:
            return "pairs" if shape.key else "tags" if shape.item.marker(IsTag) else "list"
        if marked := [control for kind, control in _MARKED.items() if shape.marker(kind)]:
            return marked[0]
        if get_origin(shape.type) is Literal:
            return "choice"
        if isinstance(shape.type, type) and issubclass(shape.type, BaseModel):
            return "record"
        return _TYPED.get(shape.type, "free")

    @cached_property
    def choices(self) -> dict[Any, str]:
        """Value → label, for a `Literal`."""
        labels = self.hints.get("choices", {})
        values = get_args(self.shape.type) if self.control == "choice" else ()
        return {value: labels.get(value) or _worded(str(value)) for value in values}

    @cached_property
    def item(self) -> Spec:
        return Spec(self.shape.item or FREE.shape, self.label)

    @cached_property
    def key(self) -> Spec:
        return Spec(self.shape.key or Shape(str, False, ()), self.label)


FREE: Final = Spec(Shape(Any, False, ()))


@cache
def specs_of(model: type[BaseModel]) -> Mapping[str, Spec]:
    """In the order of a form: by rank, then as the model has them."""
    specs = {key: _spec(model, key) for key in model.model_fields}
    return dict(sorted(specs.items(), key=lambda item: item[1].hints.get("rank", 0)))


def _spec(model: type[BaseModel], key: str) -> Spec:
    shape, info = shapes_of(model)[key], model.model_fields[key]
    # A subclass that only narrows a type, such as an effect's `kind`, keeps its base's words.
    declared = (getattr(base, "model_fields", {}).get(key) for base in model.__mro__)
    worded = next((each for each in declared if each and each.title), info)
    hints = next((each.hints for each in worded.metadata if isinstance(each, Hinted)), Hints())
    default = (
        ABSENT
        if info.is_required()
        else to_jsonable_python(info.get_default(call_default_factory=True))
    )
    return Spec(shape, worded.title or _worded(key), worded.description or "", default, hints)


def _worded(name: str) -> str:
    return name.removesuffix("_ms").replace("_", " ").capitalize()


def kind_label(model: type[BaseModel], kind: str, key: str = "kind") -> str:
    """What to call a kind of effect, step or (with the key `on`) trigger."""
    return specs_of(model)[key].hints.get("choices", {}).get(kind) or _worded(kind)


def literal(words: str) -> Text:
    """A model's words as translatable text."""
    return Text(words.replace("{", "{{").replace("}", "}}"))


def summary_of(model: type[BaseModel]) -> str:
    """The first paragraph of its docstring."""
    return " ".join(cleandoc(model.__doc__ or "").partition("\n\n")[0].split())


def model_words() -> set[str]:
    """Every piece of English that forms take from the built-in models, for translation."""
    words = {*_words_in(model) for model in SECTIONS.values()}
    words.update(strategy.description or "" for strategy in BUILT_IN_STRATEGIES.values())
    return (words | {NOTES}) - {""}


def _words_in(model: type[BaseModel]) -> Iterator[str]:
    yield summary_of(model)
    for spec in specs_of(model).values():
        hints = spec.hints
        yield from (spec.label, spec.help, *spec.choices.values())
        yield from (hints.get("empty", ""), hints.get("group", ""), hints.get("adds", ""))
        inner = spec.item if spec.control == "list" else spec
        if kinds := inner.marker(Kinds):
            for each in set(kinds.built_in.values()):
                yield from _words_in(each)
        elif inner.control == "record":
            yield from _words_in(inner.shape.type)
