"""Compares what another runtime produced with exported vectors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from math import isclose
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from app.reading import parse_model, read_text
from buffruntime.text import Text, TextError, number_text, suggesting

_KEYS = {
    "applied": ("buff", "code", "stacks"),
    "stack_changed": ("buff", "code", "stacks"),
    "refreshed": ("buff", "code", "stacks"),
    "removed": ("buff", "code"),
    "refused": ("buff", "code"),
    "died": (),
    "revived": (),
    "attribute": ("attribute", "value"),
}


class Event(BaseModel, coerce_numbers_to_str=True):
    """Other keys are a runtime's own business."""

    at_ms: int
    event: str
    host: str
    buff: str | None = None
    code: str | None = None
    stacks: int | None = None
    attribute: str | None = None
    value: float | None = None

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if self.event not in _KEYS:
            raise ValueError(f"“event” is one of {', '.join(_KEYS)}")
        for key in _KEYS[self.event]:
            if getattr(self, key) is None:
                raise ValueError(f"the event “{self.event}” needs “{key}”")
        return self

    @property
    def content(self) -> tuple[object, ...]:
        return (self.event, self.host, *(getattr(self, key) for key in _KEYS[self.event]))

    def __str__(self) -> str:
        stacks = f" ×{self.stacks}" if "stacks" in _KEYS[self.event] else ""
        return " ".join(map(str, self.content[:4])) + stacks


class _Line(Event):
    scenario: str


class _Vector(BaseModel):
    id: str
    events: list[Event]


class Vectors(BaseModel):
    vectors: Literal[1]
    tolerance: float = Field(ge=0)
    scenarios: list[_Vector] = Field(min_length=1)


class Mismatch(NamedTuple):
    at_ms: int
    expected: str
    actual: str
    line: int | None
    """In the other runtime's file."""
    last_agreed: Event | None


Reported = list[tuple[int, Event]]
"""Events with their line numbers."""


def read_events(path: Path, vectors: Vectors) -> dict[str, Reported]:
    """JSON Lines, by scenario. Raises `TextError`."""
    reported: dict[str, Reported] = {vector.id: [] for vector in vectors.scenarios}
    for number, text in enumerate(read_text(path).split("\n"), 1):
        if not text.strip():
            continue
        place = f"{path}:{number}"
        line = parse_model(_Line, text, place)
        if line.scenario not in reported:
            message = Text(
                "{place}: there is no scenario “{name}”.", place=place, name=line.scenario
            )
            raise TextError(suggesting(message, line.scenario, reported))
        earlier = reported[line.scenario]
        if earlier and earlier[-1][1].at_ms > line.at_ms:
            raise TextError(Text("{place}: “at_ms” goes back in time.", place=place))
        earlier.append((number, line))
    return reported


def first_mismatch(expected: list[Event], actual: Reported, tolerance: float) -> Mismatch | None:
    """Events must agree in order. Attributes must agree once each instant is over."""
    instants: defaultdict[int, tuple[Reported, Reported]] = defaultdict(lambda: ([], []))
    for side, events in enumerate((enumerate(expected), actual)):
        for numbered in events:
            instants[numbered[1].at_ms][side].append(numbered)
    wanted: dict[Any, tuple[int, Event]] = {}
    got: dict[Any, tuple[int, Event]] = {}
    agreed = None
    for at_ms, (ours, theirs) in sorted(instants.items()):
        for want, have in zip_longest(_happenings(ours), _happenings(theirs)):
            if want is None or have is None or want[1].content != have[1].content:
                told = (str(each[1]) if each else "no further event" for each in (want, have))
                return Mismatch(at_ms, next(told), next(told), have and have[0], agreed)
            agreed = want[1]
        for key in _settle(wanted, ours) | _settle(got, theirs):
            one, other = (each[key][1].value if key in each else None for each in (wanted, got))
            if one is None or other is None or not isclose(one, other, abs_tol=tolerance):
                line = got[key][0] if key in got else None
                return Mismatch(at_ms, _value(key, one), _value(key, other), line, agreed)
    return None


def _happenings(events: Reported) -> Iterator[tuple[int, Event]]:
    return (each for each in events if each[1].event != "attribute")


def _settle(values: dict[Any, Any], events: Iterable[tuple[int, Event]]) -> dict[Any, Any]:
    changed = {(e.host, e.attribute): (line, e) for line, e in events if e.event == "attribute"}
    values |= changed
    return changed


def _value(key: tuple[str, str], value: float | None) -> str:
    name = ".".join(key)
    return f"no value for {name}" if value is None else f"{name} = {number_text(value)}"
