"""How a field is best shown in a form. Hints change nothing about what is valid."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict


class Hints(TypedDict, total=False):
    """The keyword arguments of `field`."""

    choices: Mapping[str, str]
    """Value → label."""
    empty: str
    """What it means to leave the field empty."""
    group: str
    """The heading that it stands under."""
    trailing: bool
    """Stands at the very end, after the lists: it has no bearing on the rules."""
    rank: int
    """Within a group, lower comes first, then the model's order."""
    rare: bool
    """Folded away until it is asked for or has a value."""
    applies: Callable[[Mapping[str, Any]], bool]
    """Given the keys beside it, defaults included. They are as written, so may be of any type."""
    headline: bool
    """Stands in its card's top line."""
    start: Any
    """What a required field holds in something new."""
    adds: str
    """The label of the button that adds an item."""


@dataclass(frozen=True, eq=False)
class Hinted:
    """Carries hints in a field's metadata, which pydantic leaves alone."""

    hints: Hints
