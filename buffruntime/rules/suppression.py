"""The mutex actions that suppress. Who is active depends only on who is on the host."""

from collections import defaultdict
from typing import NamedTuple

from buffruntime.codes import SILENT_REASONS, Code, Reason
from buffruntime.kernel import BuffSystem, Decision, Hooks, Instance
from buffruntime.kernel.instance import HostSlot
from buffruntime.kernel.lifecycle import by_age
from buffruntime.model import Mutex

Cause = tuple[Instance, str]
"""The instance that suppresses, and the rule."""


class _Threat(NamedTuple):
    rule: str
    suppressors: list[Instance]
    victims: list[Instance]


class Suppression(Hooks):
    def __init__(self, system: BuffSystem) -> None:
        self._system = system
        self._rules: list[Mutex] = []
        self._by_selector: dict[str, set[int]] = {}
        self._causes: dict[Instance, tuple[int, str]] = {}

    def enforce(self, rules: list[Mutex]) -> None:
        """In place of any earlier rules. Only the buffs that they name pay for them."""
        self._rules, self._by_selector = rules, {}
        for position, rule in enumerate(rules):
            for selector in rule.directions[0]:
                self._by_selector.setdefault(selector, set()).add(position)
        self._system.add_hooks(self, list(self._by_selector))

    def cause_of(self, instance: Instance) -> tuple[int, str] | tuple[None, None]:
        """The runtime id that suppresses it, and the rule."""
        return self._causes.get(instance, (None, None))

    def activated(self, instance: Instance, code: Code, decision: Decision | None) -> None:
        self._review(instance.slot)

    def removed(self, instance: Instance, reason: Reason) -> None:
        self._causes.pop(instance, None)
        if reason != "HOST_DETACHED" and reason not in SILENT_REASONS:
            self._review(instance.slot)

    def _review(self, slot: HostSlot) -> None:
        instances = [each for each in slot.instances.values() if each.state == "active"]
        labels = {*each.recipe.labels for each in instances}
        positions = {*self._by_selector.get(label, ()) for label in labels}
        causes = _suppressed(instances, [self._rules[at] for at in sorted(positions)])
        for instance in instances:
            by, rule = causes.get(instance, (None, None))
            cause = (by.runtime_id, rule) if by and rule else None
            if cause != self._causes.pop(instance, None):
                self._system.updater.suppress(instance, by, rule)
            if cause:
                self._causes[instance] = cause


def _suppressed(instances: list[Instance], rules: list[Mutex]) -> dict[Instance, Cause]:
    """`instances` are oldest first."""
    suppressed: dict[Instance, Cause] = {}
    threats: list[_Threat] = []
    for rule in rules:
        groups: defaultdict[str | None, list[Instance]] = defaultdict(list)
        for instance in instances:
            if not instance.recipe.labels.isdisjoint(rule.directions[0]):
                groups[instance.source if rule.same_source else None].append(instance)
        for group in groups.values():
            if rule.action == "suppress_weaker":
                best = max(group, key=lambda each: each.strength)
                for each in group:
                    if each is not best:
                        suppressed.setdefault(each, (best, rule.id))
                continue
            for incoming, existing in rule.directions:
                suppressors = [each for each in group if incoming in each.recipe.labels]
                victims = [each for each in group if existing in each.recipe.labels]
                threats.append(_Threat(rule.id, suppressors, victims))
    _resolve(threats, suppressed)
    return suppressed


def _resolve(threats: list[_Threat], suppressed: dict[Instance, Cause]) -> None:
    """Only an active instance suppresses. Where they suppress each other, the newest is active."""
    undecided = {*each.victims for each in threats} - suppressed.keys()
    while undecided:
        threatened: set[Instance] = set()
        contenders: list[Instance] = []
        for rule, suppressors, victims in threats:
            certain = [
                each for each in suppressors if each not in suppressed and each not in undecided
            ]
            possible = [each for each in suppressors if each in undecided]
            exposed = [each for each in victims if each in undecided]
            if certain:
                suppressed |= {
                    each: (certain[-1], rule) for each in exposed if each not in suppressed
                }
            elif exposed := [each for each in exposed if possible not in ([], [each])]:
                threatened.update(exposed)
                contenders += possible
        threatened -= suppressed.keys()
        if threatened == undecided:
            threatened.remove(max(contenders, key=by_age))
        undecided = threatened
