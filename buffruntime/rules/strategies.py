"""Strategies from data."""

from dataclasses import replace
from typing import Any

from buffruntime.formula import Compiled, Environment, nearest
from buffruntime.kernel import Decision, Instance
from buffruntime.model import Strategy
from buffruntime.model.walking import place_text

_NO_RULE_HOLDS = Decision("reject")
_Rule = tuple[Compiled | None, Compiled | None, Decision, Any]
"""Its condition, its extension, its decision, and the next rule."""


class RuleTable:
    """The first rule whose condition holds decides."""

    def __init__(self, strategy: Strategy, formulas: Environment) -> None:
        def compiled(position: int, key: str) -> Compiled | None:
            value = getattr(strategy.rules[position], key)
            place = place_text("strategies", strategy.id, ("rules", position, key))
            return None if value is None else formulas.compile(value, place)

        self._first: _Rule = (None, None, _NO_RULE_HOLDS, None)
        for position, rule in reversed(list(enumerate(strategy.rules))):
            self._first = (
                compiled(position, "when"),
                compiled(position, "extend_ms") if rule.duration == "extend" else None,
                Decision(rule.action, rule.duration, None, rule.restart_tick, rule.recapture),
                self._first,
            )

    def decide(self, existing: Instance, incoming: Instance) -> Decision:
        when, extend, decision, following = self._first
        while when is not None and not when(existing, incoming):
            when, extend, decision, following = following
        if extend is None:
            return decision
        return replace(decision, extend=int(nearest(extend(existing, incoming))))
