"""Reuses instance records, which spares the garbage collector in a busy fight."""

from typing import NamedTuple

from buffruntime.kernel.instance import Instance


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

    def rent(self) -> Instance:
        if self._free:
            self._reused += 1
            instance = self._free.pop()
            instance.state = "applying"
            return instance
        self._created += 1
        return Instance()

    def reclaim(self) -> None:
        """Takes back the retired."""
        retired, free = self.retired, self._free
        while retired:
            instance = retired.pop()
            if instance.state == "pooled":
                raise RuntimeError("An instance was returned to the pool twice")
            instance.state = "pooled"
            if len(free) < self._cap:
                del instance.slot
                instance.host = instance.payload = None
                free.append(instance)
            else:
                self._dropped += 1

    def statistics(self) -> PoolStatistics:
        in_use = self._created - self._dropped - len(self._free)
        return PoolStatistics(self._created, self._reused, self._dropped, len(self._free), in_use)
