"""Keeps whatever reads a changing value up to date: stats at once, the rest afterwards."""

from collections.abc import Iterable
from functools import partial
from math import inf
from typing import Protocol

from buffruntime.formula import Parsed
from buffruntime.kernel import Instance
from buffruntime.kernel.operations import Operations
from buffruntime.rules.actor import Actor
from buffruntime.rules.attributes import Attribute, Pool, Stat

# What is deferred to the end of a change goes in this order.
CUTS, INTERRUPTS, CONDITIONS = range(3)
_LONGEST_RING = 40
"""A ring of stats that follow each other is closed after this many, as if it had come round."""


class Watcher(Protocol):
    def input_changed(self) -> None:
        """Called in the middle of a change, so it may only defer its work or set a timer."""


Follower = Stat | Watcher
Wire = tuple[Actor, str, object]


class Followers:
    def __init__(self, operations: Operations, parties: dict[str, Actor]) -> None:
        self._ops = operations
        self._parties = parties
        self._path: dict[Stat, int] = {}
        """The stats being computed, and how deep each is."""
        self._reached = inf
        """The shallowest of them that the present computation has run into."""
        self._partial: dict[Stat, tuple[float, float]] = {}
        """Values that hold only while a cycle is being walked, with the depth each reached."""
        self._cycles: dict[Stat, tuple[float, set[Stat]]] = {}

    def follow(self, actor: Actor, topic: str, key: object, follower: Follower) -> Wire:
        actor.followers.setdefault(topic, {})[key] = follower
        actor.followed = True
        if topic == ".buffs":
            actor.slot.on_change = partial(self.changed, actor, topic)
        return actor, topic, key

    def follow_formula(self, parsed: Parsed, instance: Instance, follower: Follower) -> list[Wire]:
        source = self._parties.get(instance.source or "", instance.host)
        return [
            self.follow(
                instance.host if party == "host" else source, topic, (instance, follower), follower
            )
            for party, topic in parsed.reads
        ]

    @staticmethod
    def unfollow(wires: Iterable[Wire]) -> None:
        for actor, topic, key in wires:
            followers = actor.followers.get(topic, {})
            if followers.pop(key, None) is not None and not followers:
                del actor.followers[topic]
                actor.followed = bool(actor.followers)
                if topic == ".buffs":
                    actor.slot.on_change = None

    def changed(self, actor: Actor, topic: str) -> None:
        """Call it when a pool's level, `.buffs`, `.alive` or `.casting` has changed."""
        if stats := self._tell(actor, topic):
            self.refresh(stats)

    def refresh(self, stats: list[Stat]) -> None:
        """Derives these stats again, and all that follow from them."""
        stale = list(dict.fromkeys(stats))
        for stat in stale:
            stat.stale = True
        for stat in stale:
            for follower in self._followers(stat.actor, stat.id):
                if isinstance(follower, Stat) and not follower.stale:
                    follower.stale = True
                    stale.append(follower)
        before = [stat.value for stat in stale]
        try:
            after = [stat.read() for stat in stale]
        finally:
            self._cycles.clear()
            for stat in stale:
                stat.stale = False
        changes = [
            (stat, new) for stat, old, new in zip(stale, before, after, strict=True) if new != old
        ]
        for stat, value in sorted(changes, key=lambda change: _rank(change[0])):
            stat.value = value
            self._ops.write("attribute", stat.actor.key, stat.id, value)
            self._tell(stat.actor, stat.id)

    def compute(self, stat: Stat) -> float:
        """A stale stat's value. One that is read while it is being computed gives its base.

        Each member of a cycle is computed from its own point of view, so that the result does
        not depend on which of them changed first.
        """
        if stat in self._path:
            self._reached = min(self._reached, self._path[stat])
            return stat.base
        if len(self._path) >= _LONGEST_RING:
            self._reached = 0
            return stat.base
        if stat in self._partial:
            value, reached = self._partial[stat]
            self._reached = min(self._reached, reached)
            return value
        if stat in self._cycles:
            value, members = self._cycles[stat]
            if next(reversed(self._path), None) not in members:
                return value
        depth = self._path[stat] = len(self._path)
        outer, self._reached, earlier = self._reached, inf, len(self._partial)
        try:
            value = stat.derive()
        finally:
            del self._path[stat]
            reached, self._reached = self._reached, outer
        if reached < depth:
            self._partial[stat] = (value, reached)
            self._reached = min(outer, reached)
        elif reached == depth:
            inside = [self._partial.popitem()[0] for _ in range(len(self._partial) - earlier)]
            self._cycles[stat] = (value, {stat, *inside})
        else:
            stat.value, stat.stale = value, False
        return value

    def _tell(self, actor: Actor, topic: str) -> list[Stat]:
        """Tells the followers, except for stats, which it returns."""
        stats = []
        for follower in self._followers(actor, topic):
            if isinstance(follower, Stat):
                stats.append(follower)
            elif isinstance(follower, Pool):
                if (
                    follower.clamp(follower.value) != follower.value
                    or follower.value <= follower.low.value
                ):
                    self._ops.defer((CUTS, *_rank(follower)), follower.cut, lossy=True)
            elif not isinstance(follower, Attribute):
                follower.input_changed()
        return stats

    @staticmethod
    def _followers(actor: Actor, topic: str) -> list[Attribute | Watcher]:
        attribute = actor.attributes.get(topic)
        found = [*(attribute.bounds if attribute else ()), *actor.followers.get(topic, {}).values()]
        return [each for each in found if not isinstance(each, Attribute) or each.actor.is_attached]


def _rank(attribute: Attribute) -> tuple[int, int]:
    return attribute.actor.rank, attribute.rank
