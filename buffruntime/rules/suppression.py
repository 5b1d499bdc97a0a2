"""The mutex actions that suppress. Who is active depends only on who is on the host."""

from collections import defaultdict

from buffruntime.codes import SILENT_REASONS, Code, Reason
from buffruntime.kernel import BuffSystem, Decision, Hooks, Instance
from buffruntime.kernel.instance import HostSlot
from buffruntime.model import Mutex

Cause = tuple[Instance, str]
"""The instance that suppresses, and the rule."""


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
        labels = {label for each in instances for label in each.recipe.labels}
        positions = {at for label in labels for at in self._by_selector.get(label, ())}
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
    threats: defaultdict[Instance, list[Cause]] = defaultdict(list)
    for rule in rules:
        groups: defaultdict[str | None, list[Instance]] = defaultdict(list)
        for instance in instances:
            if not instance.recipe.labels.isdisjoint(rule.directions[0]):
                groups[instance.source if rule.same_source else None].append(instance)
        for group in groups.values():
            if rule.action == "suppress_weaker":
                best = max(group, key=lambda each: each.strength)
                suppressed = {
                    each: (best, rule.id) for each in group if each is not best
                } | suppressed
                continue
            for incoming, existing in rule.directions:
                suppressors = [each for each in group if incoming in each.recipe.labels]
                for victim in (each for each in group if existing in each.recipe.labels):
                    threats[victim] += [
                        (each, rule.id) for each in suppressors if each is not victim
                    ]
    _resolve(threats, suppressed)
    return suppressed


def _resolve(threats: dict[Instance, list[Cause]], suppressed: dict[Instance, Cause]) -> None:
    """Only an active instance suppresses. Where they suppress each other, the newest is active."""
    undecided = {each: causes for each, causes in threats.items() if each not in suppressed}
    while undecided:
        count = len(undecided)
        for victim, causes in list(undecided.items()):
            live = [cause for cause in causes if cause[0] not in suppressed]
            if certain := [cause for cause in live if cause[0] not in undecided]:
                suppressed[victim] = certain[-1]
            if certain or not live:
                del undecided[victim]
        if len(undecided) == count:
            contenders = (
                by for causes in undecided.values() for by, _ in causes if by in undecided
            )
            del undecided[max(contenders, key=lambda each: each.runtime_id)]
