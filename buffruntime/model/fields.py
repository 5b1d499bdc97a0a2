"""The field types and base classes that every definition is made of."""

import re
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, Unpack

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    model_validator,
)
from pydantic_core import core_schema

from buffruntime.codes import LONGEST_MS
from buffruntime.formula.names import is_name
from buffruntime.model.hints import Hinted, Hints
from buffruntime.model.markers import (
    IsColor,
    IsFormula,
    IsProse,
    IsSource,
    IsTag,
    IsTime,
    IsVar,
    Ref,
    Selects,
)
from buffruntime.model.sizes import of_sane_size
from buffruntime.text import Text, TextError


def _number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise TextError(Text("This needs to be a number, without quotes."))
    if not abs(value) <= sys.float_info.max:
        raise TextError(Text("This number is too large."))
    return value


def _number_or_text(value: object) -> float | str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise TextError(Text("This needs to be a number, or text in quotes."))
    return _number(value)


def _number_or_truth(value: object) -> float | bool:
    return value if isinstance(value, bool) else _number(value)


def _formula(value: object) -> float | str:
    return str(value).lower() if isinstance(value, bool) else _number_or_text(value)


def _whole(value: object) -> object:
    # Spreadsheets and some JSON writers spell 5 as 5.0.
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _id(text: str) -> str:
    if not text or text != text.strip() or text.startswith("#") or re.search("[\0-\x1f]", text):
        raise TextError(Text("An id is one line of text, with no # first or space at an end."))
    return text


def _name(text: str) -> str:
    if not is_name(text):
        raise TextError(
            Text("Formulas cannot spell “{name}”: use letters, digits and _.", name=text)
        )
    return text


def _tag(text: str) -> str:
    if not re.fullmatch(r"[^\s.#]+(\.[^\s.#]+)*", text):
        raise TextError(Text("A tag is words joined by dots, such as debuff.fire, with no #."))
    return text


def _color(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise TextError(Text("A colour is written as #rrggbb."))
    return text


def _kept_as_written(check: Callable[[object], object], written: Any) -> GetPydanticSchema:
    """Pydantic's own float would turn 5 into 5.0, and its unions give an error for each arm."""
    return GetPydanticSchema(
        lambda _, handler: core_schema.no_info_plain_validator_function(
            check,
            json_schema_input_schema=handler.generate_schema(written),
            serialization=core_schema.simple_ser_schema("any"),
        )
    )


Number = Annotated[float, _kept_as_written(_number, float)]
NumberOrTruth = Annotated[float | bool, _kept_as_written(_number_or_truth, float | bool)]
Whole = Annotated[int, Field(ge=-LONGEST_MS, le=LONGEST_MS), BeforeValidator(_whole)]
Count = Annotated[int, Field(ge=1, le=10**9), BeforeValidator(_whole)]
Millis = Annotated[int, Field(ge=0, le=LONGEST_MS), BeforeValidator(_whole), IsTime()]
Period = Annotated[int, Field(ge=1, le=LONGEST_MS), BeforeValidator(_whole), IsTime()]

_FORMULA = _kept_as_written(_formula, float | str | bool)
Formula = Annotated[float | str, _FORMULA, IsFormula("number")]
TimeFormula = Annotated[Formula, IsTime()]
Condition = Annotated[float | str, _FORMULA, IsFormula("condition")]

Id = Annotated[str, AfterValidator(_id)]
Name = Annotated[str, AfterValidator(_name)]
Word = Annotated[str, Field(min_length=1)]
Tag = Annotated[str, AfterValidator(_tag), IsTag()]
Color = Annotated[str, AfterValidator(_color), IsColor()]
Source = Annotated[Word, IsSource()]

AttributeRef = Annotated[str, Ref("attributes")]
BuffRef = Annotated[str, Ref("buffs")]
HostRef = Annotated[str, Ref("hosts")]
SkillRef = Annotated[str, Ref("skills")]
StrategyRef = Annotated[str, Ref("strategies")]
Bound = Annotated[
    float | str,
    _kept_as_written(_number_or_text, float | str),
    Ref("attributes"),
]
Selector = Annotated[str, Selects("buffs")]
SkillSelector = Annotated[str, Selects("skills")]

DeclaredVar = Annotated[Name, IsVar("declared")]
OwnVar = Annotated[str, IsVar("own")]
AppliedVar = Annotated[str, IsVar("applied")]


def field(title: str, help: str = "", default: Any = ..., **hints: Unpack[Hints]) -> Any:
    """A field with a label and help in a designer's words. Without a default it is required."""
    info: Any = Field(default, title=title, description=help or None)
    if hints:
        info.metadata.append(Hinted(hints))
    return info


class Model(BaseModel):
    """Part of a definition. Treat instances as read-only: projects share them."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class Entry(Model):
    """A definition that stands in one of a file's lists."""

    id: Id = field("Id", "What other definitions and the game call it. References follow a change.")
    name: str | None = field("Name", "What people see.", None, empty="Same as the id", rank=-1)
    description: Annotated[str, IsProse()] | None = field(
        "Description", "A {formula} in braces shows as its number.", None, rare=True, trailing=True
    )
    extra: dict[str, Any] = field(
        "Extra",
        "The game's own data, exported untouched.",
        {},
        rare=True,
        trailing=True,
        rank=1,
        adds="Add key",
    )
    intended: list[Word] = field(
        "Intended",
        "Kinds of audit finding, and keys with warnings, that are meant here.",
        [],
        rare=True,
        trailing=True,
        rank=1,
    )

    _check_size = model_validator(mode="before")(of_sane_size)

    @property
    def label(self) -> str:
        return self.name or self.id


def labels_of(tags: list[str] | tuple[str, ...], *ids: str) -> frozenset[str]:
    """Every selector that matches: the ids, and `#debuff` and `#debuff.fire` for `debuff.fire`."""
    labels = _tag_labels(tuple(tags))
    return labels.union(ids) if ids else labels


@lru_cache(maxsize=4096)
def _tag_labels(tags: tuple[str, ...]) -> frozenset[str]:
    paths = [tag.split(".") for tag in tags]
    return frozenset("#" + ".".join(words[: n + 1]) for words in paths for n in range(len(words)))
