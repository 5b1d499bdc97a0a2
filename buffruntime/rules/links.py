"""Linked buffs, which end when the last instance that applied them does."""

from collections import deque
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from buffruntime.codes import Reason
from buffruntime.kernel import BuffSystem, Hooks, Instance


class Links(Hooks):
    def __init__(self, system: BuffSystem) -> None:
        self._system = system
        self._by_id = system.lifecycle.by_id
        self._holders: dict[int, set[int]] = {}
        self._held: dict[int, set[int]] = {}
        self._watched: set[str] = set()
        self._ending: deque[Instance] = deque()

    def watch(self, *buffs: str) -> None:
        """Only buffs that can be at either end of a link pay for links."""
        if new := [buff for buff in buffs if buff not in self._watched]:
            self._watched.update(new)
            self._system.add_hooks(self, new)

    def add(self, holder: Instance, runtime_id: int) -> None:
        linked = self._by_id.get(runtime_id)
        if linked is None or linked is holder:
            return
        if holder.state != "removed":
            self._holders.setdefault(runtime_id, set()).add(holder.runtime_id)
            self._held.setdefault(holder.runtime_id, set()).add(runtime_id)
        self._review(linked)

    def holders_of(self, runtime_id: int) -> tuple[int, ...]:
        return tuple(sorted(self._holders.get(runtime_id, ())))

    def removed(self, instance: Instance, reason: Reason) -> None:
        ended = instance.runtime_id
        for holder in self._holders.pop(ended, ()):
            self._held[holder].discard(ended)
        held = sorted(self._held.pop(ended, ()))
        for runtime_id in held:
            self._holders[runtime_id].discard(ended)
        if reason not in ("SUPERSEDED_BY_RESTORE", "SYSTEM_RELEASED"):
            for runtime_id in held:
                linked = self._by_id.get(runtime_id)
                if linked and not (reason == "HOST_TRANSFERRED" and linked.slot is instance.slot):
                    self._review(linked)

    def capture(self) -> Any:
        return [[linked, sorted(holders)] for linked, holders in sorted(self._holders.items())]

    def parse(self, data: Any) -> Any:
        return TypeAdapter(list[tuple[int, list[int]]]).validate_python(data)

    def restore(self, parsed: list[tuple[int, list[int]]]) -> None:
        self._system.operations.defer((-1,), partial(self.relink, parsed))

    def relink(self, links: list[tuple[int, list[int]]]) -> None:
        """Takes (linked id, holders' ids). An instance with no holder left ends."""
        for runtime_id, holders in links:
            for holder in filter(None, map(self._by_id.get, holders)):
                if linked := self._by_id.get(runtime_id):
                    self.watch(holder.buff, linked.buff)
                    self.add(holder, runtime_id)
        for runtime_id, _ in links:
            if runtime_id not in self._holders and (orphan := self._by_id.get(runtime_id)):
                self._review(orphan)

    def _review(self, linked: Instance) -> None:
        holders = self.holders_of(linked.runtime_id)
        self._system.operations.write("linked", linked.slot.key, linked.runtime_id, holders)
        if holders:
            return
        # A queue, so that a long chain of links does not become a deep recursion.
        self._ending.append(linked)
        if len(self._ending) == 1:
            while self._ending:
                try:
                    self._system.lifecycle.tear_down(self._ending[0], "LINK_ENDED")
                finally:
                    self._ending.popleft()
