"""The gates that an application must pass. None of them changes anything."""

import math
from collections.abc import Collection, Mapping
from typing import Any, Final, NamedTuple

from buffruntime.codes import Code, Gate
from buffruntime.formula import floor
from buffruntime.kernel.contracts import Decision
from buffruntime.kernel.definition import whole_duration
from buffruntime.kernel.instance import Instance


class Refusal(Exception):
    """Ends an application. `error` is a fault in a formula or in a game's code, to be reported."""

    def __init__(
        self,
        gate: Gate,
        code: Code,
        rule: str | None = None,
        blocker: Instance | None = None,
        detail: str | None = None,
        error: Exception | None = None,
    ) -> None:
        self.gate = gate
        self.code = code
        self.rule = rule
        self.blocker = None if blocker is None else blocker.runtime_id
        self.detail = detail or (None if error is None else str(error))
        self.error = error


class Overrides(NamedTuple):
    """An application's own values, in place of the definition's."""

    stacks: float | None = None
    vars: dict[str, float] | None = None
    duration: float | None = None


NO_OVERRIDES: Final = Overrides()
MALFORMED: Final = "a value is not a name or a number"


def checked_overrides(stacks: Any, values: Any, duration: Any) -> tuple[Overrides, str | None]:
    """As far as they can be recorded, and what is wrong with them."""
    try:
        overrides = Overrides(
            None if stacks is None else _finite(stacks),
            None if values is None else {str(name): _finite(v) for name, v in values.items()},
            None if duration is None else _finite(duration),
        )
    except ArithmeticError, AttributeError, TypeError:
        return NO_OVERRIDES, MALFORMED
    is_too_few = overrides.stacks is not None and floor(overrides.stacks) < 1
    return overrides, "less than one stack" if is_too_few else None


def _finite(value: Any) -> float:
    if not math.isfinite(value):
        raise ArithmeticError(f"{value} is not a finite number")
    return float(value)


def are_names(buff: object, host: object, source: object, via: object) -> bool:
    return (
        isinstance(buff, str)
        and isinstance(host, str)
        and (source is None or isinstance(source, str))
        and (via is None or isinstance(via, str))
    )


def capture(incoming: Instance, overrides: Overrides) -> None:
    """The condition gate, then the vars, strength and duration."""
    definition = incoming.recipe.definition
    own: Mapping[str, float] = overrides.vars or {}
    if overrides.stacks is not None:
        incoming.stacks = int(min(floor(overrides.stacks), definition.max_stacks))
    if unknown := own.keys() - definition.vars.keys():
        raise Refusal("definition", "INVALID_REQUEST", detail=f"no var is called {min(unknown)}")
    try:
        holds = definition.condition is None or definition.condition(incoming)
    except Exception as error:
        raise Refusal("condition", "CONDITION_FAILED", error=error) from None
    if not holds:
        raise Refusal("condition", "CONDITION_FAILED")
    try:
        incoming.vars = values = {}
        for name, value in definition.vars.items():
            value = own.get(name, value)
            values[name] = _finite(value(incoming) if callable(value) else value)
        if callable(definition.strength):
            incoming.strength = _finite(definition.strength(incoming))
        duration = definition.duration if overrides.duration is None else overrides.duration
        if duration is not None:
            incoming.duration = whole_duration(
                duration(incoming) if callable(duration) else duration
            )
    except Exception as error:
        raise Refusal("capture", "EFFECT_APPLY_FAILED", error=error) from None
    if incoming.duration == 0:
        raise Refusal("capture", "ZERO_DURATION")


def capture_added_vars(instance: Instance, names: Collection[str]) -> None:
    """For an instance that was saved before its definition had these."""
    try:
        for name, value in instance.recipe.definition.vars.items():
            if name in names:
                instance.vars[name] = _finite(value(instance) if callable(value) else value)
    except Exception as error:
        raise Refusal("capture", "EFFECT_APPLY_FAILED", error=error) from None


def check_effects(incoming: Instance) -> None:
    try:
        for check in incoming.recipe.checks:
            check(incoming)
    except Exception as error:
        raise Refusal("capture", "EFFECT_APPLY_FAILED", detail=str(error)) from None


class Clearance(NamedTuple):
    """What the mutex rules want removed, and by which rule; and the one that cancels, if any."""

    removals: dict[Instance, str]
    cancellation: Refusal | None


def judge(incoming: Instance, existing: Instance | None) -> Clearance:
    """The mutex gate. Any rejecting rule beats all removals."""
    instances = incoming.slot.instances.values()
    rivals = [
        each for each in instances if each is not existing and each.exists and not each.doomed
    ]
    removals: dict[Instance, str] = {}
    cancellation = None
    for key, rule in incoming.recipe.mutex_rules:
        try:
            verdict = rule.judge(incoming, rivals)
            if verdict is None:
                continue
            action, matches = verdict.action, list(verdict.instances)
        except Exception as error:
            raise Refusal("mutex", "MUTEX_REJECTED", key, error=error) from None
        first = matches[0] if matches else None
        if action == "reject":
            raise Refusal("mutex", "MUTEX_REJECTED", key, first)
        if action == "cancel" and cancellation is None:
            cancellation = Refusal("removals", "MUTEX_CANCELLED", key, first)
        for match in matches:
            if match.recipe.unremovable:
                raise Refusal("mutex", "MUTEX_REJECTED", key, match, "it is unremovable")
            removals.setdefault(match, key)
    return Clearance(removals, cancellation)


def decide(incoming: Instance, existing: Instance | None) -> Decision | None:
    """The strategy gate. There is a decision exactly when there is an existing instance."""
    strategy = incoming.recipe.strategy
    if strategy is None:
        raise _by_strategy(incoming, "UNKNOWN_APPLICATION_STRATEGY")
    if existing is None:
        return None
    if existing.state != "active":
        raise _by_strategy(incoming, "INVALID_REQUEST", existing, f"it is {existing.state}")
    try:
        decision = strategy.decide(existing, incoming)
        action = decision.action
    except Exception as error:
        raise _by_strategy(incoming, "INVALID_STRATEGY_PARAMETERS", error=error) from None
    if action == "reject":
        raise _by_strategy(incoming, "REENTRY_REJECTED", existing)
    if action == "stack" and existing.stacks >= existing.max_stacks:
        raise _by_strategy(incoming, "STACK_LIMIT_REACHED", existing)
    return decision


def _by_strategy(
    incoming: Instance,
    code: Code,
    blocker: Instance | None = None,
    detail: str | None = None,
    error: Exception | None = None,
) -> Refusal:
    return Refusal("strategy", code, incoming.recipe.definition.strategy, blocker, detail, error)
