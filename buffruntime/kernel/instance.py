"""A buff on a host: the live record, its immutable view, and the host's list of them."""

from collections.abc import Callable, Mapping
from operator import index
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from buffruntime.codes import ENDLESS, Lifecycle, Reason
from buffruntime.timing import BucketClock, Timer
from buffruntime.timing.order import instance_order
from buffruntime.trace.facts import Deadline, turn_clock_name

if TYPE_CHECKING:
    from buffruntime.kernel.contracts import Host, Result
    from buffruntime.kernel.definition import Recipe

_FIRST_FREE_POSITION = 2**16
"""Positions below this are those of a definition's triggers."""


class InstanceView(NamedTuple):
    """An instance at one moment. `remaining` is in ms, or turns for a buff that counts them."""

    runtime_id: int
    buff: str
    host: str
    source: str | None
    via: str | None
    state: Lifecycle
    stacks: int
    remaining: int
    vars: Mapping[str, float]
    strength: float
    suppressed: bool
    payload: Any


class Instance(Timer):
    """The live record, which is its own expiry timer. The pool makes it of an application."""

    __slots__ = (
        "active",
        "deadlines",
        "doomed",
        "duration",
        "host",
        "identity",
        "max_stacks",
        "payload",
        "recipe",
        "refreshed",
        "runtime_id",
        "slot",
        "source",
        "stacks",
        "state",
        "strength",
        "timers",
        "vars",
        "via",
    )

    recipe: Recipe
    slot: HostSlot
    host: Any
    """The game's own host object."""
    identity: object
    """What a re-application has in common with it. It is its key on the host."""
    source: str | None
    via: str | None
    stacks: int
    max_stacks: int
    vars: dict[str, float]
    """Replaced, never changed in place, so views and records can share it."""
    strength: float
    duration: int
    """Of the last application; -1 if endless."""
    runtime_id: int
    active: bool
    """False while suppressed."""
    payload: Any
    state: Lifecycle | Literal["pooled"]
    doomed: Reason | None
    """A removal that waits for applying or refreshing to end."""
    deadlines: tuple[int, ...] | None
    """One for each stack, earliest first, if each has its own timer."""
    refreshed: Result | None
    """The answer to a refresh, kept since it may be given every frame."""
    timers: tuple[Timer, ...]
    """Further timers, which end with the instance."""

    @property
    def buff(self) -> str:
        return self.recipe.id

    @property
    def exists(self) -> bool:
        return self.state != "removing" and self.state != "removed"

    @property
    def deadline(self) -> Deadline:
        return self.deadlines or self.due

    @property
    def remaining(self) -> int:
        """Until the last stack goes, on the instance's own clock; -1 if endless."""
        if self.duration == ENDLESS:
            return ENDLESS
        last = self.deadlines[-1] if self.deadlines else self.due
        left = 0 if last is None else last - self.clock.now
        return left if left > 0 else 0

    @property
    def remaining_ms(self) -> int:
        return self.remaining if self.recipe.turn_signal is None else ENDLESS

    @property
    def remaining_turns(self) -> int:
        return ENDLESS if self.recipe.turn_signal is None else self.remaining

    def view(self, remaining: int | None = None) -> InstanceView:
        fields = (
            self.runtime_id,
            self.recipe.id,
            self.slot.key,
            self.source,
            self.via,
            self.state,
            self.stacks,
            self.remaining if remaining is None else remaining,
            MappingProxyType(self.vars),
            self.strength,
            not self.active,
            self.payload,
        )
        return tuple.__new__(InstanceView, fields)

    def fire(self) -> None:
        self.recipe.on_due(self)


class InstanceTimer(Timer):
    """A further timer of an instance, set by a game's effect."""

    __slots__ = ("_callback", "position")
    expendable = True

    def __init__(
        self, instance: Instance, delay_ms: int, callback: Callable[[], None], priority: int
    ) -> None:
        running = tuple(timer for timer in instance.timers if timer.due is not None)
        taken = (timer.position for timer in running if isinstance(timer, InstanceTimer))
        self.position: int = max(taken, default=_FIRST_FREE_POSITION) + 1
        self.order = instance_order(priority, instance.runtime_id, self.position)
        self.clock = instance.recipe.clock
        self._callback = callback
        self.clock.start(self, self.clock.now + max(0, index(delay_ms)))
        instance.timers = (*running, self)

    @property
    def remaining_ms(self) -> int | None:
        return None if self.due is None else self.due - self.clock.now

    def cancel(self) -> None:
        self.clock.cancel(self)

    def fire(self) -> None:
        self._callback()


class HostSlot:
    """The kernel's side of an attached host."""

    __slots__ = ("dead", "host", "instances", "key", "on_change", "turn_clocks")

    def __init__(self, host: Host) -> None:
        self.host = host
        self.key = host.key
        self.dead = False
        """A dead host takes only buffs that survive death."""
        self.instances: dict[object, Instance] = {}
        """By identity, oldest first."""
        self.turn_clocks: dict[str, BucketClock] = {}
        self.on_change: Callable[[], None] | None = None
        """Called when an instance comes, goes, or changes its stacks or suppression."""

    def existing(self, identity: object) -> Instance | None:
        """The instance that an application with this identity would re-apply."""
        instance = self.instances.get(identity)
        return instance if instance is not None and instance.exists else None

    def free(self, identity: object) -> None:
        """Files an instance that is on its way out under another key, in the same place."""
        self.instances[identity].identity = object()
        instances = list(self.instances.values())
        self.instances.clear()
        self.instances.update((each.identity, each) for each in instances)

    def matching(self, selector: str, nth: int | None = None) -> list[Instance]:
        """Oldest first; or only the nth oldest, from 1."""
        instances = self.instances.values()
        matches = [each for each in instances if selector in each.recipe.labels and each.exists]
        if nth is None:
            return matches
        return matches[nth - 1 : nth] if nth > 0 else []

    def turn_clock(self, signal: str) -> BucketClock:
        if signal not in self.turn_clocks:
            self.turn_clocks[signal] = BucketClock(turn_clock_name(signal))
        return self.turn_clocks[signal]
