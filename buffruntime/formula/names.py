"""The names that a formula may use, and which of them mean something where it stands."""

import keyword
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Final

from buffruntime.formula import functions


@dataclass(frozen=True, slots=True)
class Function:
    """A pure function of numbers. `most` is None when it takes any number of arguments."""

    call: Callable[..., float]
    least: int
    most: int | None


FUNCTIONS: Final = {
    "min": Function(min, 2, None),
    "max": Function(max, 2, None),
    "abs": Function(abs, 1, 1),
    "floor": Function(functions.floor, 1, 1),
    "ceil": Function(functions.ceil, 1, 1),
    "round": Function(functions.nearest, 1, 1),
    "clamp": Function(functions.clamp, 3, 3),
    "pick": Function(functions.pick, 2, None),
}
RANDOM_FUNCTIONS: Final = {"chance": 1, "random": 2}
"""Name → number of arguments."""

PARTIES: Final = ("host", "source", "other", "target")
PARTY_FLAGS: Final = ("alive", "casting")
PARTY_QUERIES: Final = ("has", "stacks", "count", "remaining_ms", "remaining_turns", "cooldown_ms")
TIME_READERS: Final = frozenset({"remaining_ms", "remaining_turns", "cooldown_ms"})
INSTANCE_VALUES: Final = ("stacks", "max_stacks", "strength", "remaining_ms", "remaining_turns")
INCOMING_VALUES: Final = ("strength", "duration_ms", "stacks")
CONTEXT_NAMES: Final = frozenset({*PARTIES, *INSTANCE_VALUES, "vars", "tick", "event", "incoming"})
RESERVED: Final = frozenset({*CONTEXT_NAMES, *FUNCTIONS, *RANDOM_FUNCTIONS, "true", "false"})


@dataclass(frozen=True, slots=True)
class Scope:
    """What has a meaning at one place in a definition."""

    names: frozenset[str] = CONTEXT_NAMES
    vars: frozenset[str] | None = None
    """The declared vars, or None where any name may be asked for."""
    random: bool = True
    time: bool = True
    """Whether time remaining may be read. It changes with no event that a value could follow."""


ANYWHERE: Final = Scope()
HOST_ALONE: Final = Scope(frozenset({"host"}), random=False)


@dataclass(frozen=True, slots=True)
class Language:
    """What a project adds to the built-in names."""

    attributes: frozenset[str] = frozenset()
    formulas: Mapping[str, str] = field(default_factory=dict)
    functions: Mapping[str, Function] = field(default_factory=dict)


def is_name(text: str) -> bool:
    """Whether a formula can spell this id. Python folds look-alike letters as it parses."""
    return (
        text.isidentifier()
        and not keyword.iskeyword(text)
        and unicodedata.is_normalized("NFKC", text)
    )
