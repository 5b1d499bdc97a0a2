"""A buff's modifiers as a kernel effect. Each subclass follows more, and costs more."""

from collections import defaultdict
from functools import partial
from typing import Any, NamedTuple

from buffruntime.formula import Compiled, FormulaError, Parsed
from buffruntime.kernel import BuffEffect, Instance
from buffruntime.model import Buff
from buffruntime.model.walking import place_text
from buffruntime.rules.attributes import Terms, shortest
from buffruntime.rules.blueprint import require_stats
from buffruntime.rules.followers import Wire
from buffruntime.rules.world import World


class _Formula(NamedTuple):
    op: str
    compiled: Compiled
    parsed: Parsed


def build_modifiers(world: World, buff: Buff) -> BuffEffect:
    if missing := {each.attribute for each in buff.modifiers} - world.project.attributes.keys():
        return _Unusable(f"the attribute {min(missing)} has errors")
    if not any(isinstance(modifier.value, str) for modifier in buff.modifiers):
        terms: dict[str, Terms] = dict.fromkeys(each.attribute for each in buff.modifiers)
        for each in reversed(buff.modifiers):
            terms[each.attribute] = (each.op, float(each.value), None, terms[each.attribute])
        return _Constant(world, terms)
    formulas: defaultdict[str, list[_Formula]] = defaultdict(list)
    for index, modifier in enumerate(buff.modifiers):
        place = place_text("buffs", buff.id, ("modifiers", index, "value"))
        compiled = world.formulas.compile(modifier.value, place)
        parsed = world.formulas.parse(modifier.value)
        formulas[modifier.attribute].append(_Formula(modifier.op, compiled, parsed))
    reads_hosts = any(formula.parsed.reads for each in formulas.values() for formula in each)
    return (_FollowingHosts if reads_hosts else _FollowingInstance)(world, formulas)


class _Unusable(BuffEffect):
    def __init__(self, reason: str) -> None:
        self._reason = reason

    def check(self, incoming: Instance) -> None:
        raise LookupError(self._reason)


class _Constant(BuffEffect):
    def __init__(self, world: World, terms: dict[str, Terms]) -> None:
        ranks = world.blueprint.ranks
        self._terms = tuple((ranks[name], shortest(each)) for name, each in terms.items())
        self.modified_stats = tuple(terms)

    def apply(self, instance: Instance) -> None:
        for rank, terms in self._terms:
            stat = instance.host.ranked[rank]
            stat.terms[instance.runtime_id] = terms if instance.active else None
            stat.update()

    def revert(self, instance: Instance) -> None:
        for rank, _ in self._terms:
            stat = instance.host.ranked[rank]
            del stat.terms[instance.runtime_id]
            stat.update()

    def restore_state(self, instance: Instance, state: Any) -> None:
        require_stats(instance.host, self.modified_stats)
        self.apply(instance)

    def set_active(self, instance: Instance, active: bool) -> None:
        self.apply(instance)


class _FollowingInstance(_Constant):
    def __init__(self, world: World, formulas: dict[str, list[_Formula]]) -> None:
        super().__init__(world, dict.fromkeys(formulas))
        self._world = world
        self._formulas = formulas

    def apply(self, instance: Instance) -> None:
        for name, formulas in self._formulas.items():
            terms: Terms = None
            for op, compiled, parsed in reversed(formulas) if instance.active else ():
                if parsed.reads:
                    terms = (op, 0.0, partial(self._amount, compiled, instance), terms)
                elif (amount := self._amount(compiled, instance)) is not None:
                    terms = (op, amount, None, terms)
            stat = instance.host.attributes[name]
            stat.terms[instance.runtime_id] = terms
            stat.update()

    def stack_changed(self, instance: Instance, previous: int) -> None:
        self.apply(instance)

    def values_changed(self, instance: Instance) -> None:
        self.apply(instance)

    def _amount(self, formula: Compiled, instance: Instance) -> float | None:
        try:
            return formula(instance)
        except FormulaError as error:
            self._world.ops.report("formula", error, instance.host.key)
            return None


class _FollowingHosts(_FollowingInstance):
    def __init__(self, world: World, formulas: dict[str, list[_Formula]]) -> None:
        super().__init__(world, formulas)
        self._wires: dict[Instance, list[Wire]] = {}

    def apply(self, instance: Instance) -> None:
        followers, stats = self._world.followers, instance.host.attributes
        followers.unfollow(self._wires.get(instance, ()))  # the source may be another now
        self._wires[instance] = [
            *followers.follow_formula(formula.parsed, instance, stats[name])
            for name, formulas in self._formulas.items()
            for formula in formulas
        ]
        super().apply(instance)

    def revert(self, instance: Instance) -> None:
        # Unwired last: until then the stats that are still modified must be kept up to date.
        super().revert(instance)
        self._world.followers.unfollow(self._wires.pop(instance))
