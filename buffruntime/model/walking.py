"""Finds every marked value in a definition: its references, formulas, tags and vars."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel

from buffruntime.model.markers import Marker

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Shape:
    """A field's annotation, taken apart."""

    type: Any
    """`list`, `dict`, a model, a `Literal`, a plain type or a union of plain types."""
    optional: bool
    metadata: tuple[Any, ...]
    """Markers, and pydantic's own constraints."""
    item: Shape | None = None
    key: Shape | None = None

    def marker[M: Marker](self, kind: type[M]) -> M | None:
        return next((each for each in self.metadata if isinstance(each, kind)), None)


class Site(NamedTuple):
    """One marked value. A dict's key has the same path as its value."""

    path: Path
    marker: Marker
    value: Any
    owners: tuple[BaseModel, ...]
    """The models around it, outermost first."""


@cache
def shapes_of(model: type[BaseModel]) -> dict[str, Shape]:
    return {
        name: _shape(field.annotation, tuple(field.metadata))
        for name, field in model.model_fields.items()
    }


def _shape(annotation: Any, metadata: tuple[Any, ...] = (), optional: bool = False) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], metadata + arguments[1:], optional)
    if origin in (Union, UnionType) and NoneType in arguments:
        rest = tuple(each for each in arguments if each is not NoneType)
        return _shape(Union[rest], metadata, optional=True)  # noqa: UP007
    if origin is list:
        return Shape(list, optional, metadata, item=_shape(arguments[0]))
    if origin is dict:
        return Shape(dict, optional, metadata, item=_shape(arguments[1]), key=_shape(arguments[0]))
    return Shape(annotation, optional, metadata)


def walk(model: BaseModel, path: Path = (), owners: tuple[BaseModel, ...] = ()) -> Iterator[Site]:
    owners = (*owners, model)
    for name, shape in _marked_fields(type(model)):
        value = getattr(model, name)
        if value is not None:
            yield from _walk_value(value, shape, (*path, name), owners)


@cache
def _marked_fields(model: type[BaseModel]) -> list[tuple[str, Shape]]:
    return [(name, shape) for name, shape in shapes_of(model).items() if _may_hold_marks(shape)]


def _may_hold_marks(shape: Shape | None) -> bool:
    return shape is not None and (
        shape.marker(Marker) is not None
        or (isinstance(shape.type, type) and issubclass(shape.type, BaseModel))
        or _may_hold_marks(shape.item)
        or _may_hold_marks(shape.key)
    )


def _walk_value(
    value: Any, shape: Shape, path: Path, owners: tuple[BaseModel, ...]
) -> Iterator[Site]:
    if shape.item is not None:
        for key, item in value.items() if shape.key else enumerate(value):
            if shape.key:
                yield from _walk_value(key, shape.key, (*path, key), owners)
            yield from _walk_value(item, shape.item, (*path, key), owners)
    elif isinstance(value, BaseModel):
        yield from walk(value, path, owners)
    else:
        for marker in shape.metadata:
            if isinstance(marker, Marker):
                yield Site(path, marker, value, owners)


def place_text(section: str, entry: str | int, path: Path = ()) -> str:
    """A place in the definitions as people read it: `buffs[burn].modifiers[0].value`."""
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return f"{section}[{entry}]{steps}"
