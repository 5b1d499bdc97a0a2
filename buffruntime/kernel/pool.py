"""Reuses instance records, which spares the garbage collector in a busy fight."""

from typing import Any, NamedTuple

from buffruntime.kernel.definition import Recipe
from buffruntime.kernel.instance import HostSlot, Instance

_NOTHING: Any = None


class PoolStatistics(NamedTuple):
    created: int
    reused: int
    dropped: int
    """Returned when the pool was already at its cap."""
    free: int
    in_use: int


class Pool:
    __slots__ = ("_cap", "_created", "_dropped", "_free", "_reused", "retired")

    def __init__(self, prewarm: int, cap: int) -> None:
        self._cap = cap
        self._free = [Instance() for _ in range(min(prewarm, cap))]
        self._created = len(self._free)
        self._reused = self._dropped = 0
        self.retired: list[Instance] = []
        """Done with, but still readable until the outermost operation ends."""

    def rent(
        self, recipe: Recipe, slot: HostSlot, source: str | None, via: str | None, payload: Any
    ) -> Instance:
        """An incoming application with the definition's constant values."""
        if self._free:
            self._reused += 1
            incoming = self._free.pop()
        else:
            self._created += 1
            incoming = Instance()
        incoming.state = "applying"
        incoming.due = incoming.doomed = incoming.deadlines = incoming.refreshed = None
        incoming.timers = ()
        incoming.recipe = recipe
        incoming.slot = slot
        incoming.host = slot.host
        incoming.source = source
        incoming.via = via
        incoming.payload = payload
        incoming.stacks = recipe.stacks
        incoming.max_stacks = recipe.max_stacks
        incoming.vars = recipe.vars
        incoming.strength = recipe.strength
        incoming.duration = recipe.duration
        incoming.active = True
        scope = recipe.scope
        incoming.identity = (
            recipe if scope == "host" else (recipe, source) if scope == "source" else object()
        )
        return incoming

    def reclaim(self) -> None:
        """Takes back the retired."""
        retired, free = self.retired, self._free
        while retired:
            instance = retired.pop()
            if instance.state == "pooled":
                raise RuntimeError("An instance was returned to the pool twice")
            instance.state = "pooled"
            if len(free) < self._cap:
                instance.slot = instance.host = instance.payload = _NOTHING
                free.append(instance)
            else:
                self._dropped += 1

    def statistics(self) -> PoolStatistics:
        in_use = self._created - self._dropped - len(self._free)
        return PoolStatistics(self._created, self._reused, self._dropped, len(self._free), in_use)
