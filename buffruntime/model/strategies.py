"""What a second application of a buff does."""

from collections.abc import Mapping
from typing import Any, Final, Literal

from buffruntime.model.fields import Condition, Entry, Model, TimeFormula, field

Action = Literal["stack", "refresh", "replace", "reject"]
DurationRule = Literal["keep", "reset", "extend", "longest", "pandemic"]


def _keeps_instance(rule: Mapping[str, Any]) -> bool:
    return rule["action"] in ("stack", "refresh")


class StrategyRule(Model):
    """One row of a strategy."""

    when: Condition | None = field(
        "If", "Sees the existing instance, and incoming.", None, empty="Always"
    )
    action: Action = field(
        "Then",
        "Refresh adds no stack.",
        choices={
            "stack": "Add a stack",
            "refresh": "Refresh, with no new stack",
            "replace": "Replace it",
            "reject": "Refuse the new one",
        },
        headline=True,
        start="refresh",
    )
    duration: DurationRule = field(
        "Duration",
        "Pandemic carries over up to 30% of the new duration.",
        "reset",
        choices={
            "keep": "Keep the time left",
            "reset": "Start again",
            "extend": "Extend",
            "longest": "Keep the longer",
            "pandemic": "Carry over up to 30%",
        },
        applies=_keeps_instance,
    )
    extend_ms: TimeFormula | None = field(
        "Extend by",
        "The new duration, if empty.",
        None,
        empty="The new duration",
        applies=lambda rule: _keeps_instance(rule) and rule["duration"] == "extend",
    )
    restart_tick: bool = field(
        "Restart ticks", "Start the tick period again.", False, rare=True, applies=_keeps_instance
    )
    recapture: bool = field(
        "Recapture",
        "Take the new source, vars and strength: a recast shield is full.",
        True,
        rare=True,
        applies=_keeps_instance,
    )


class Strategy(Entry):
    """Rules for re-application. The first that holds decides; if none does, it is rejected."""

    rules: list[StrategyRule] = field(
        "Rules", "The first whose condition holds decides.", adds="Add rule"
    )


def _stacking(name: str, duration: DurationRule, description: str) -> Strategy:
    rules = [
        StrategyRule(when="stacks < max_stacks", action="stack", duration=duration),
        StrategyRule(action="refresh", duration=duration),
    ]
    return Strategy(id=name, description=description, rules=rules)


def _always(action: Action, description: str) -> Strategy:
    return Strategy(id=action, description=description, rules=[StrategyRule(action=action)])


BUILT_IN_STRATEGIES: Final = {
    strategy.id: strategy
    for strategy in (
        _stacking("refresh", "reset", "Stacks up to the limit and resets the duration."),
        _stacking("extend", "extend", "Stacks up to the limit and adds the new duration."),
        _stacking("longest", "longest", "Stacks up to the limit and keeps the longer time."),
        _stacking("pandemic", "pandemic", "Stacks up to the limit and carries over up to 30%."),
        _always("stack", "Stacks and resets the duration; refused at the limit."),
        _always("replace", "Removes the old instance and makes a new one."),
        _always("reject", "Refused while the buff is there."),
    )
}
