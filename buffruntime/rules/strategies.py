"""Strategies from data."""

from dataclasses import replace

from buffruntime.formula import Compiled, Environment, nearest
from buffruntime.kernel import Decision, Instance
from buffruntime.model import Strategy
from buffruntime.model.walking import place_text

_NO_RULE_HOLDS = Decision("reject")


class RuleTable:
    """The first rule whose condition holds decides."""

    def __init__(self, strategy: Strategy, formulas: Environment) -> None:
        def compiled(position: int, key: str) -> Compiled | None:
            value = getattr(strategy.rules[position], key)
            place = place_text("strategies", strategy.id, ("rules", position, key))
            return None if value is None else formulas.compile(value, place)

        self._rules = [
            (
                compiled(position, "when"),
                compiled(position, "extend_ms") if rule.duration == "extend" else None,
                Decision(rule.action, rule.duration, None, rule.restart_tick, rule.recapture),
            )
            for position, rule in enumerate(strategy.rules)
        ]

    def decide(self, existing: Instance, incoming: Instance) -> Decision:
        for when, extend, decision in self._rules:
            if when is None or when(existing, incoming):
                if extend is None:
                    return decision
                return replace(decision, extend=int(nearest(extend(existing, incoming))))
        return _NO_RULE_HOLDS
