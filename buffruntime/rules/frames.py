"""What formulas and effects see of the moment at which they run."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from buffruntime.model.fields import labels_of
from buffruntime.rules.actor import NOBODY, Actor, Nobody


class Origin(NamedTuple):
    """The buff or skill that an event is about or came from, and the event's tags."""

    id: str | None
    tags: tuple[str, ...]
    labels: frozenset[str]

    @classmethod
    def of(cls, name: str | None, tags: list[str] | tuple[str, ...]) -> Origin:
        return cls(name, tuple(tags), labels_of(tags, *filter(None, [name])))


class Happening:
    """A formula's `event`: the damage, heal, application or cast under way."""

    __slots__ = ("amount", "cancelled", "labels", "origin", "tags")

    def __init__(self, origin: Origin, amount: float = 0.0) -> None:
        self.origin, self.tags, self.labels = origin
        self.amount = amount
        self.cancelled = False


class Frame(Protocol):
    """One run of a trigger's or a skill's effects."""

    event: Happening
    other: Actor | Nobody
    target: Actor
    """The receiver of the effect that is running."""
    share: float
    """What damage and healing are scaled by: less than 1 in a partial tick."""


class Delivery:
    """The subject and the frame, in one, of what has no instance: a cast or a plain hit."""

    def __init__(
        self, origin: Origin, source: str | None, target: Actor, host: Actor | None = None
    ) -> None:
        self.source = source
        self.target = target
        self.host = host or target
        self.event = Happening(origin)
        self.other: Actor | Nobody = NOBODY
        self.share = 1.0


Action = Callable[[Any, Frame], object]
"""`action(subject, frame)`. The subject is the instance, or a cast: it has `host` and `source`."""
