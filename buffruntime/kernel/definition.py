"""A buff as the kernel is given it, and as the kernel keeps it ready for use."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from buffruntime.codes import ENDLESS, LONGEST_MS
from buffruntime.formula import nearest
from buffruntime.kernel.contracts import BuffEffect, Hooks, MutexRule, Strategy
from buffruntime.kernel.instance import Instance
from buffruntime.model.fields import labels_of
from buffruntime.timing import Clock, ClockName

Value = float | Callable[[Instance], float]
"""A number, or a function of the incoming application."""


_NO_VARS: dict[str, float] = {}


class EffectUse(NamedTuple):
    """A registered effect's key, and the argument for its factory."""

    key: str
    parameters: Any = None


@dataclass(frozen=True, kw_only=True)
class BuffDefinition:
    """The keys mean what they do in a definition file."""

    id: str
    effects: tuple[EffectUse, ...] = ()
    tags: tuple[str, ...] = ()
    duration: Value | None = None
    """In ms, or in turns if there is a `turn_signal`. None lasts until removed."""
    max_duration: int | None = None
    clock: ClockName = "game"
    turn_signal: str | None = None
    scope: Literal["host", "source", "application"] = "host"
    stacks: int = 1
    max_stacks: int = 1
    expiry: Literal["all", "one_stack", "per_stack"] = "all"
    strategy: str = "refresh"
    condition: Callable[[Instance], object] | None = None
    vars: Mapping[str, Value] = field(default_factory=dict)
    strength: Value = 0.0
    instant: bool = False
    unremovable: bool = False
    survives_death: bool = False


def whole_duration(value: float) -> int:
    return int(nearest(min(max(value, 0), LONGEST_MS)))


class Recipe:
    """A definition with all that concerns it looked up once, so that unused features are free."""

    __slots__ = (
        "activated", "after_apply", "before_apply", "checks", "clock", "computes", "contested",
        "definition", "duration", "effects", "expiring", "has_sequel", "id", "instant", "labels",
        "max_duration", "max_stacks", "mutex_rules", "on_due", "on_refresh", "on_stacks",
        "on_values", "removed", "reverts", "scope", "stacks", "strategy", "strength",
        "timer_per_stack", "turn_signal", "unremovable", "vars",
    )  # fmt: skip

    def __init__(
        self,
        definition: BuffDefinition,
        effects: tuple[BuffEffect, ...],
        clock: Clock,
        on_due: Callable[[Instance], None],
    ) -> None:
        self.definition = definition
        self.effects = effects
        self.clock = clock
        self.on_due = on_due
        self.id = definition.id
        self.labels = labels_of(definition.tags, definition.id)
        self.turn_signal = definition.turn_signal
        self.scope = definition.scope
        self.max_stacks = definition.max_stacks
        self.stacks = min(definition.stacks, definition.max_stacks)
        self.max_duration = definition.max_duration or LONGEST_MS
        self.timer_per_stack = definition.expiry == "per_stack"
        self.instant = definition.instant
        self.unremovable = definition.unremovable

        duration, strength = definition.duration, definition.strength
        self.duration = (
            ENDLESS if duration is None or callable(duration) else whole_duration(duration)
        )
        self.strength = 0.0 if callable(strength) else float(strength)
        constants = {name: float(v) for name, v in definition.vars.items() if not callable(v)}
        self.vars = constants or _NO_VARS
        values = (definition.condition, duration, strength, *definition.vars.values())
        self.computes = self.duration == 0 or any(map(callable, values))
        """Whether an application has anything to work out."""

    def link(
        self, strategy: Strategy | None, rules: list[tuple[str, MutexRule]], hooks: list[Hooks]
    ) -> None:
        """Takes up what is registered now."""
        self.strategy = strategy
        self.mutex_rules = tuple(rules)
        self.on_stacks = _overrides(self.effects, "stack_changed")
        self.on_values = _overrides(self.effects, "values_changed")
        self.on_refresh = _overrides(self.effects, "refreshed")
        self.reverts = _overrides(reversed(self.effects), "revert")
        listeners = (*hooks, *self.effects)
        self.checks = _overrides(listeners, "check")
        self.before_apply = _overrides(listeners, "before_apply")
        self.activated = _overrides(listeners, "activated")
        self.after_apply = _overrides(listeners, "after_apply")
        self.expiring = _overrides(listeners, "expiring")
        self.removed = _overrides(listeners, "removed")
        self.contested = bool(self.mutex_rules or self.before_apply)
        self.has_sequel = bool(self.activated or self.after_apply or self.instant)


def _overrides(objects: Iterable[object], name: str) -> tuple[Callable[..., Any], ...]:
    methods = (getattr(each, name, None) for each in objects)
    default = getattr(BuffEffect, name)
    return tuple(each for each in methods if each and getattr(each, "__func__", None) != default)
