"""A trace file is JSON Lines in gzip: a `Header`, a line for each block, and a `Footer`."""

from fractions import Fraction
from typing import Annotated, Any, Final, Literal, NamedTuple, NoReturn

from pydantic import BaseModel, ConfigDict, Field, create_model

from buffruntime.codes import LONGEST_MS
from buffruntime.formula import Function
from buffruntime.model import SECTIONS, Effect, Project, Scenario
from buffruntime.model.project import Vocabulary
from buffruntime.text import TextError
from buffruntime.timing import Pace
from buffruntime.trace import HostState, Trace, WorldState

SUFFIX: Final = ".bufftrace"
VERSION: Final = 1
SIGNATURE: Final = "buffstudio_trace"
"""The header's first key, whose value is the version."""

Natural = Annotated[int, Field(ge=0, le=LONGEST_MS * 1000)]
ExactFraction = Annotated[str, Field(pattern=r"^-?\d{1,400}(/[1-9]\d{0,400})?$")]


class TraceFileError(TextError):
    """A file that cannot be read as a trace."""


class Recording(NamedTuple):
    trace: Trace
    scenario: Scenario | None
    end_ms: int
    """The real time up to which the trace is complete."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class Words(_Part):
    """What plugins added to the definitions, by name. Reading a trace never loads a plugin."""

    effects: list[str]
    strategies: list[str]
    functions: dict[str, tuple[int, int | None]]
    """The least and the most arguments."""

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> "Words":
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
    raise LookupError("a plugin's function cannot be worked out from a trace file")


class Base(_Part):
    """The state before the first record, where older ones have been dropped."""

    hosts: dict[str, HostState]
    scale: ExactFraction
    origin: ExactFraction
    """Game time at real time 0, had the scale always been this."""
    subscribers: tuple[str, ...]

    @classmethod
    def of(cls, state: WorldState) -> "Base":
        scale, origin = str(state.pace.scale), str(state.pace.position(0))
        return cls(hosts=state.hosts, scale=scale, origin=origin, subscribers=state.subscribers)

    def state(self) -> WorldState:
        pace = Pace(Fraction(self.scale), 0, Fraction(self.origin))
        return WorldState(self.hosts, pace, self.subscribers)


class Header(_Part):
    buffstudio_trace: int
    first: Natural
    """The `seq` of the first record."""
    end_ms: Natural
    definitions: dict[str, Any]
    words: Words
    scenario: dict[str, Any] | None
    base: Base

    def project(self) -> Project:
        """Raises `ValueError` or `TypeError` if the definitions do not fit their models."""
        vocabulary = self.words.stand_ins()
        sections: dict[str, Any] = {}
        for name, model in SECTIONS.items():
            raws = self.definitions.get(name, [])
            entries = [model.model_validate(raw, context=vocabulary.context) for raw in raws]
            sections[name] = {entry.id: entry for entry in entries}
        plugins = tuple(map(str, self.definitions.get("plugins", ())))
        return Project(**sections, plugins=plugins, vocabulary=vocabulary)


class BlockLine(_Part):
    records: Annotated[list[list[Any]], Field(min_length=1)]
    instants: Annotated[list[tuple[Natural, Natural, Natural]], Field(min_length=1)]


class Footer(_Part):
    end: Natural
    """The `seq` after the last record. A file without a footer was cut off."""
