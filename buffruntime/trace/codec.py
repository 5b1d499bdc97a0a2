"""A trace as plain data, for files and the live link. Whatever comes in is checked."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, Literal, NoReturn, Self, get_type_hints

from pydantic import ConfigDict, Field, TypeAdapter, create_model

from buffruntime.codes import LONGEST_MS
from buffruntime.formula import Function
from buffruntime.model import SECTIONS, Effect, Project
from buffruntime.model.project import Vocabulary
from buffruntime.model.written import Written, reason_of
from buffruntime.timing import Pace
from buffruntime.trace.records import FACTS, NO_CAUSE, Raw
from buffruntime.trace.state import HOST_REDUCERS, HostState, WorldState
from buffruntime.trace.store import BLOCK_SIZE, Trace

Natural = Annotated[int, Field(ge=0, le=LONGEST_MS * 1000)]
ExactFraction = Annotated[str, Field(pattern=r"^-?\d{1,400}(/[1-9]\d{0,400})?$")]


class Words(Written):
    """What plugins added to the definitions, by name. Reading a trace never loads a plugin."""

    effects: list[str] = []
    strategies: list[str] = []
    functions: dict[str, tuple[int, int | None]] = {}
    """The least and the most arguments."""

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> Self:
        functions = {name: (each.least, each.most) for name, each in vocabulary.functions.items()}
        return cls(
            effects=sorted(vocabulary.effects),
            strategies=sorted(vocabulary.strategies),
            functions=dict(sorted(functions.items())),
        )

    def stand_ins(self) -> Vocabulary:
        effects = {kind: _stand_in(Literal[kind]) for kind in self.effects}
        functions = {name: Function(_absent, *counts) for name, counts in self.functions.items()}
        return Vocabulary(effects, frozenset(self.strategies), functions)


class _AnyKeys(Effect):
    model_config = ConfigDict(extra="allow")


def _stand_in(kind: Any) -> type[Effect]:
    return create_model("PluginEffect", __base__=_AnyKeys, kind=(kind, ...))


def _absent(*_: float) -> NoReturn:
    raise LookupError("a plugin's function cannot be worked out from a trace alone")


def definitions_of(project: Project) -> dict[str, Any]:
    """All that a run depends on, which leaves out the scenarios."""
    return replace(project, scenarios={}).to_data()


def project_of(definitions: dict[str, Any], words: Words) -> Project:
    """Raises `ValueError` or `TypeError` if the definitions do not fit their models."""
    vocabulary = words.stand_ins()
    sections: dict[str, Any] = {}
    for name, model in SECTIONS.items():
        raws = definitions.get(name, [])
        entries = [model.model_validate(raw, context=vocabulary.context) for raw in raws]
        sections[name] = {entry.id: entry for entry in entries}
    plugins = tuple(map(str, definitions.get("plugins", ())))
    return Project(**sections, plugins=plugins, vocabulary=vocabulary)


class Base(Written):
    """The state before the first record."""

    hosts: dict[str, HostState]
    scale: ExactFraction
    origin: ExactFraction
    """Game time at real time 0, had the scale always been this."""
    subscribers: tuple[str, ...]

    @classmethod
    def of(cls, state: WorldState) -> Self:
        scale, origin = str(state.pace.scale), str(state.pace.position(0))
        return cls(hosts=state.hosts, scale=scale, origin=origin, subscribers=state.subscribers)

    def state(self) -> WorldState:
        pace = Pace(Fraction(self.scale), 0, Fraction(self.origin))
        return WorldState(self.hosts, pace, self.subscribers)


class Batch(Written):
    """Whole operations. A cause, and an instant's first number, is a position in `records`."""

    records: list[list[Any]]
    instants: list[tuple[Natural, Natural, Natural]]


def batch_of(trace: Trace, start: int, stop: int) -> dict[str, Any]:
    """A `Batch`'s data from `start`, where an operation begins, to `stop` or its block's end."""
    if start >= stop:
        return {"records": [], "instants": []}
    block = trace.block_of(start)
    skipped = start - block.first
    raws = block.raws[skipped : stop - block.first]
    instants = [
        (positions.start - skipped, real, game)
        for real, game, positions in block.moments(skipped)
        if positions and positions.start - skipped < len(raws)
    ]
    return {"records": _shifted(raws, -skipped), "instants": instants}


def _shifted(raws: list[Raw], by: int) -> list[Raw]:
    if not by:
        return raws
    return [raw if raw[1] == NO_CAUSE else (raw[0], raw[1] + by, *raw[2:]) for raw in raws]


class Appender:
    """Adds batches from outside to a trace that has no records yet."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.state = trace.base.copy()
        """After all that has been added. Spoilt once `add` has raised."""
        self.real_ms = 0

    def add(self, batch: Batch) -> None:
        """Raises `ValueError`, with the trace as it was, unless the batch follows on soundly."""
        if not batch.records:
            return
        trace = self.trace
        positions = [*(position for position, _, _ in batch.instants), len(batch.records)]
        times = [self.real_ms, *(real for _, real, _ in batch.instants)]
        if (
            positions[0] != 0
            or any(one >= following for one, following in pairwise(positions))
            or any(one > following for one, following in pairwise(times))
        ):
            raise ValueError("its times are out of order")
        raws: list[Raw] = []
        try:
            for fields in batch.records:
                raws.append(self._checked(len(raws), fields))
        except (TypeError, ValueError) as error:
            raise ValueError(f"record {trace.end + len(raws)}: {reason_of(error)}") from None
        offset, self.real_ms = len(trace.open), times[-1]
        trace.instants.extend((offset + at, real, game) for at, real, game in batch.instants)
        trace.open.extend(_shifted(raws, offset))
        if len(trace.open) >= BLOCK_SIZE:
            trace.seal()

    def _checked(self, position: int, fields: list[Any]) -> Raw:
        if not fields or fields[0] not in FACTS:
            raise ValueError("its kind is unknown")
        raw = _validator(fields[0])(fields)
        if not NO_CAUSE <= raw[1] < position:
            raise ValueError("its cause does not come before it")
        try:
            self.state.apply(raw)
        except KeyError:
            raise ValueError("its instance is not on its host") from None
        return raw


@cache
def _validator(kind: str) -> Callable[[Any], Raw]:
    hints = get_type_hints(FACTS[kind])
    if kind == "scaled":
        hints |= {"scale": ExactFraction, "position": ExactFraction}
    host = str if kind in HOST_REDUCERS else str | None
    shape: Any = tuple.__class_getitem__((str, int, host, *hints.values()))
    adapter: TypeAdapter[Raw] = TypeAdapter(shape, config=ConfigDict(allow_inf_nan=False))
    return adapter.validator.validate_python
