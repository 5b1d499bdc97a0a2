"""A buff's modifiers as a kernel effect. Each subclass follows more, and costs more."""

from collections import defaultdict
from typing import Any

from buffruntime.formula import Parsed
from buffruntime.kernel import BuffEffect, Instance
from buffruntime.model import Buff
from buffruntime.model.walking import place_text
from buffruntime.rules.attributes import Term
from buffruntime.rules.followers import Wire
from buffruntime.rules.world import World


def build_modifiers(world: World, buff: Buff) -> BuffEffect:
    terms: defaultdict[str, list[Term]] = defaultdict(list)
    formulas: list[tuple[str, Parsed]] = []
    for index, modifier in enumerate(buff.modifiers):
        value = modifier.value
        if isinstance(value, str):
            place = place_text("buffs", buff.id, ("modifiers", index, "value"))
            terms[modifier.attribute].append(
                (modifier.op, 0.0, world.formulas.compile(value, place))
            )
            formulas.append((modifier.attribute, world.formulas.parse(value)))
        else:
            terms[modifier.attribute].append((modifier.op, float(value), None))
    by_stat = tuple((name, tuple(each)) for name, each in terms.items())
    if any(parsed.reads for _, parsed in formulas):
        return _FollowingHosts(by_stat, world, formulas)
    return _FollowingInstance(by_stat) if formulas else _Constant(by_stat)


class _Constant(BuffEffect):
    def __init__(self, by_stat: tuple[tuple[str, tuple[Term, ...]], ...]) -> None:
        self._by_stat = by_stat

    def check(self, incoming: Instance) -> None:
        for name, _ in self._by_stat:
            if name not in incoming.host.attributes:
                raise LookupError(f"{incoming.host.key} has no {name}")

    def apply(self, instance: Instance) -> None:
        for name, terms in self._by_stat:
            stat = instance.host.attributes[name]
            stat.terms[instance] = terms
            stat.update()

    def revert(self, instance: Instance) -> None:
        for name, _ in self._by_stat:
            stat = instance.host.attributes[name]
            del stat.terms[instance]
            stat.update()

    def restore_state(self, instance: Instance, state: Any) -> None:
        self.check(instance)
        self.apply(instance)

    def _update(self, instance: Instance) -> None:
        for name, _ in self._by_stat:
            instance.host.attributes[name].update()

    def set_active(self, instance: Instance, active: bool) -> None:
        self._update(instance)


class _FollowingInstance(_Constant):
    def stack_changed(self, instance: Instance, previous: int) -> None:
        self._update(instance)

    def values_changed(self, instance: Instance) -> None:
        self._update(instance)


class _FollowingHosts(_FollowingInstance):
    def __init__(
        self,
        by_stat: tuple[tuple[str, tuple[Term, ...]], ...],
        world: World,
        formulas: list[tuple[str, Parsed]],
    ) -> None:
        super().__init__(by_stat)
        self._followers = world.followers
        self._formulas = formulas
        self._wires: dict[Instance, list[Wire]] = {}

    def apply(self, instance: Instance) -> None:
        self._wire(instance)
        super().apply(instance)

    def values_changed(self, instance: Instance) -> None:
        if instance in self._wires:
            self._followers.unfollow(self._wires[instance])
            self._wire(instance)
            self._update(instance)

    def revert(self, instance: Instance) -> None:
        # Unwired last: until then the stats that are still modified must be kept up to date.
        super().revert(instance)
        self._followers.unfollow(self._wires.pop(instance))

    def _wire(self, instance: Instance) -> None:
        stats = instance.host.attributes
        self._wires[instance] = [
            wire
            for name, parsed in self._formulas
            for wire in self._followers.follow_formula(parsed, instance, stats[name])
        ]
