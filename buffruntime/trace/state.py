"""The one reducer: records in, state out. Each host's state depends on its own records alone."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Final, NamedTuple, Self

from buffruntime.codes import ENDLESS, Code, Lifecycle, Reason, SkillPhase
from buffruntime.timing import Pace
from buffruntime.trace.facts import Deadline, turn_clock_name
from buffruntime.trace.records import FACTS, Raw


@dataclass(slots=True)
class TriggerState:
    clock: str = "game"
    due: int | None = None
    period: int = 0
    ticks: int = 0
    fires: int = 0
    """Counted only for a trigger with a limit or a cooldown."""
    ready_at: int = 0


@dataclass(slots=True)
class InstanceState:
    runtime_id: int
    code: Code
    buff: str
    source: str | None
    via: str | None
    stacks: int
    vars: dict[str, float]
    strength: float
    clock: str
    duration: int
    deadline: Deadline
    state: Lifecycle = "active"
    suppressed_by: int | None = None
    suppressed_under: str | None = None
    """The mutex rule."""
    holders: tuple[int, ...] = ()
    triggers: dict[int, TriggerState] = field(default_factory=dict)

    @property
    def deadlines(self) -> tuple[int, ...]:
        return (self.deadline,) if isinstance(self.deadline, int) else self.deadline or ()

    def remaining(self, now: int) -> int:
        """Until the last stack goes, given the reading of its `clock`; -1 if endless."""
        return max(0, self.deadlines[-1] - now) if self.deadlines else ENDLESS

    def copy(self) -> Self:
        return replace(self, triggers={at: replace(each) for at, each in self.triggers.items()})


class SkillState(NamedTuple):
    phase: SkillPhase
    target: str | None
    due: int | None


@dataclass(slots=True)
class HostState:
    key: str
    attached: bool = False
    alive: bool = True
    team: str | None = None
    tags: tuple[str, ...] = ()
    health: str | None = None
    bases: dict[str, float] = field(default_factory=dict)
    values: dict[str, float] = field(default_factory=dict)
    instances: dict[int, InstanceState] = field(default_factory=dict)
    turns: dict[str, int] = field(default_factory=dict)
    """Each turn clock's reading, by the name that instances give it."""
    skills: dict[str, SkillState] = field(default_factory=dict)
    """Those that are not idle."""

    def apply(self, raw: Raw) -> None:
        if reduce := HOST_REDUCERS.get(raw[0]):
            reduce(self, *raw[3:])

    def copy(self) -> Self:
        return replace(
            self,
            bases=dict(self.bases),
            values=dict(self.values),
            instances={key: each.copy() for key, each in self.instances.items()},
            turns=dict(self.turns),
            skills=dict(self.skills),
        )

    def _attach(self) -> None:
        self.attached = self.alive = True
        self.turns.clear()

    def _detach(self) -> None:
        self.attached = False

    def _introduced(
        self,
        team: str | None,
        tags: tuple[str, ...],
        health: str | None,
        bases: dict[str, float],
        values: dict[str, float],
    ) -> None:
        self.team, self.tags, self.health = team, tags, health
        self.bases, self.values = dict(bases), dict(values)

    def _attribute(self, name: str, value: float) -> None:
        self.values[name] = value

    def _base(self, name: str, value: float) -> None:
        self.bases[name] = value

    def _landed(self, kind: str, amount: float, change: float, health: float, *_: object) -> None:
        self.values[self.health or ""] = health

    def _died(self, killer: str | None) -> None:
        self.alive = False

    def _revived(self) -> None:
        self.alive = True

    def _signal(self, name: str, turn: int | None) -> None:
        if turn is not None:
            self.turns[turn_clock_name(name)] = turn

    def _skill(self, skill: str, phase: SkillPhase, target: str | None, due: int | None) -> None:
        if phase == "idle":
            self.skills.pop(skill, None)
        else:
            self.skills[skill] = SkillState(phase, target, due)

    def _created(self, *fields: Any) -> None:
        self.instances[fields[0]] = InstanceState(*fields)

    def _changed(
        self, runtime_id: int, code: Code, stacks: int, duration: int, deadline: Deadline
    ) -> None:
        instance = self.instances[runtime_id]
        instance.stacks, instance.duration, instance.deadline = stacks, duration, deadline

    def _captured(self, runtime_id: int, *values: Any) -> None:
        if instance := self.instances.get(runtime_id):
            instance.source, instance.via, instance.vars, instance.strength = values

    def _suppressed(self, runtime_id: int, by: int | None, rule: str | None) -> None:
        instance = self.instances[runtime_id]
        instance.suppressed_by, instance.suppressed_under = by, rule

    def _linked(self, runtime_id: int, holders: tuple[int, ...]) -> None:
        if instance := self.instances.get(runtime_id):
            instance.holders = holders

    def _remove(self, runtime_id: int, reason: Reason) -> None:
        self.instances[runtime_id].state = "removing"

    def _removed(self, runtime_id: int, reason: Reason, remaining: int) -> None:
        del self.instances[runtime_id]

    def _trigger_state(self, runtime_id: int, trigger: int) -> TriggerState:
        instance = self.instances.get(runtime_id)  # a `removed` trigger outlives its instance
        if instance is None:
            return TriggerState()
        if trigger not in instance.triggers:
            instance.triggers[trigger] = TriggerState()
        return instance.triggers[trigger]

    def _armed(self, runtime_id: int, trigger: int, *timer: Any) -> None:
        state = self._trigger_state(runtime_id, trigger)
        state.clock, state.due, state.period = timer

    def _tick(self, runtime_id: int, trigger: int, number: int, next_due: int | None) -> None:
        state = self._trigger_state(runtime_id, trigger)
        state.ticks, state.due = number, next_due

    def _partial_tick(self, runtime_id: int, trigger: int, number: int, share: float) -> None:
        self._tick(runtime_id, trigger, number, None)

    def _delay(self, runtime_id: int, trigger: int) -> None:
        self._trigger_state(runtime_id, trigger).due = None

    def _counted(self, runtime_id: int, trigger: int, *counters: int) -> None:
        state = self._trigger_state(runtime_id, trigger)
        state.fires, state.ready_at, state.ticks = counters


HOST_REDUCERS: Final[dict[str, Callable[..., None]]] = {
    kind: getattr(HostState, f"_{kind}") for kind in FACTS if hasattr(HostState, f"_{kind}")
}
"""The kinds of record that change a host's state."""


@dataclass(slots=True)
class WorldState:
    hosts: dict[str, HostState] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace.normal)
    """Gives the game clock's reading at any real time until the next `Scaled` record."""
    subscribers: tuple[str, ...] = ()

    def apply(self, raw: Raw) -> None:
        kind, key = raw[0], raw[2]
        if kind in HOST_REDUCERS:
            if key not in self.hosts:
                self.hosts[key] = HostState(key)
            HOST_REDUCERS[kind](self.hosts[key], *raw[3:])
        elif kind == "scaled":
            self.pace = Pace(Fraction(raw[3]), raw[4], Fraction(raw[5]))
        elif kind == "subscribed":
            others = tuple(name for name in self.subscribers if name != raw[3])
            self.subscribers = (*others, raw[3]) if raw[4] else others

    def copy(self) -> Self:
        return replace(self, hosts={key: host.copy() for key, host in self.hosts.items()})
