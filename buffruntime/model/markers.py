"""What a field means, beyond its type.

Markers ride in `Annotated`. Validation follows them to find references and formulas, and forms
follow them to choose an editor, so a plugin's model gets both by using the same field types.
"""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from pydantic import BaseModel, ValidationInfo

from buffruntime.text import Text, TextError, suggesting


class Marker:
    """The base of all markers."""


@dataclass(frozen=True)
class Ref(Marker):
    """The id of an entry in that section."""

    section: str


@dataclass(frozen=True)
class Selects(Marker):
    """The id of an entry in that section, or a `#tag`."""

    section: str


@dataclass(frozen=True)
class IsFormula(Marker):
    gives: Literal["number", "condition"]


@dataclass(frozen=True)
class IsVar(Marker):
    """A var's name: declared here, or of the buff around it, or of the buff being applied."""

    role: Literal["declared", "own", "applied"]


@dataclass(frozen=True)
class IsTime(Marker):
    """Milliseconds."""


@dataclass(frozen=True)
class IsTag(Marker):
    """A dotted tag that its owner carries."""


@dataclass(frozen=True)
class IsSource(Marker):
    """Free text that often names a host."""


@dataclass(frozen=True)
class IsColor(Marker):
    """`#rrggbb`."""


@dataclass(frozen=True)
class IsProse(Marker):
    """Text of several lines, which may hold `{formula}` placeholders."""


@dataclass(frozen=True)
class IsEventLine(Marker):
    """An event as `expect_events` spells it: `applied hero burn APPLIED`."""


class Kinds(Marker):
    """A value whose model is chosen by one of its keys.

    Further kinds come from the validation context, as `{family: {kind: model}}`.
    """

    def __init__(self, family: str, key: str, union: Any) -> None:
        self.family = family
        self.key = key
        self.built_in = {kind: model for model in get_args(union) for kind in kinds_of(model, key)}

    def models(self, context: Any = None) -> dict[str, type[BaseModel]]:
        return {**self.built_in, **(context or {}).get(self.family, {})}

    def validate(self, value: object, info: ValidationInfo) -> BaseModel:
        if isinstance(value, BaseModel):
            return value
        kind = value.get(self.key) if isinstance(value, dict) else None
        if not isinstance(kind, str):
            raise TextError(Text("This needs to be an object with “{key}”.", key=self.key))
        model = self.built_in.get(kind) or self.models(info.context).get(kind)
        if model is None:
            message = Text("“{key}” cannot be “{kind}”.", key=self.key, kind=kind)
            raise TextError(suggesting(message, kind, self.models(info.context)))
        return model.model_validate(value, context=info.context)


def kinds_of(model: type[BaseModel], key: str = "kind") -> tuple[str, ...]:
    """The values that a model's `Literal` field allows."""
    return get_args(model.model_fields[key].annotation)
