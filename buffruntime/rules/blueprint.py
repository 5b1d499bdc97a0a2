"""Gives a new host the project's attributes."""

from collections.abc import Collection, Mapping
from graphlib import TopologicalSorter

from buffruntime import model
from buffruntime.kernel import Hooks, Instance
from buffruntime.rules.actor import Actor
from buffruntime.rules.attributes import (
    NO_MAXIMUM,
    NO_MINIMUM,
    ROUNDINGS,
    Attribute,
    Limit,
    Pool,
    Stat,
)


class Blueprint:
    def __init__(self, attributes: Mapping[str, model.Attribute]) -> None:
        self.ranks = {name: rank for rank, name in enumerate(attributes)}
        bounds = {
            name: [bound for bound in (each.min, each.max) if bound in attributes]
            for name, each in attributes.items()
        }
        in_order = TopologicalSorter(bounds).static_order()
        self._models = [attributes[str(name)] for name in in_order]
        self._initials = {
            name: None if each.initial is None else float(each.initial)
            for name, each in attributes.items()
        }
        numbers = (bound for each in self._models for bound in (each.min, each.max))
        self._limits = {
            each: Limit(float(each)) for each in numbers if isinstance(each, int | float)
        }

    def equip(self, actor: Actor, bases: Mapping[str, float], lacks: Collection[str]) -> None:
        """A bound that the host lacks does not bind."""
        built: dict[str, Attribute] = {}
        actor.health = None
        for each in self._models:
            if each.id in lacks:
                continue
            low = self._bound(each.min, built, NO_MINIMUM)
            high = self._bound(each.max, built, NO_MAXIMUM)
            kind = Stat if each.kind == "stat" else Pool
            attribute = kind(
                actor, each.id, self.ranks[each.id], low, high, ROUNDINGS[each.rounding]
            )
            base = bases.get(each.id, self._initials[each.id])
            if base is None:
                base = 0 if high is NO_MAXIMUM else high.value
            if isinstance(attribute, Stat):
                attribute.start_at(float(base))
            else:
                attribute.value = attribute.clamp(float(base))
                if each.kind == "health":
                    actor.health = attribute
            built[each.id] = attribute
        actor.ranked = tuple(map(built.get, self.ranks))
        actor.lacks = tuple(lacks)
        actor.attributes = {name: built[name] for name in self.ranks if name in built}

    def _bound(
        self, bound: float | str | None, built: dict[str, Attribute], default: Limit
    ) -> Limit | Attribute:
        if bound is None:
            return default
        return built.get(bound, default) if isinstance(bound, str) else self._limits[bound]


class StatsRequired(Hooks):
    """Refuses a buff that modifies a stat which the host lacks."""

    def check(self, incoming: Instance) -> None:
        if incoming.host.lacks:
            for effect in incoming.recipe.effects:
                require_stats(incoming.host, getattr(effect, "modified_stats", ()))


def require_stats(actor: Actor, names: Collection[str]) -> None:
    for name in actor.lacks:
        if name in names:
            raise LookupError(f"{actor.key} has no {name}")
