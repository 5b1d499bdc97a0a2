"""The trace's schema: what each kind of record says.

A record is written as the tuple `(kind, cause, host, *fields)`, where `kind` is the class's name
in snake case. Steps that always go together are one record, and its docstring says what it
implies. `trigger` and `effect` are positions in the definition's lists.
"""

from typing import Any, Literal, NamedTuple

from buffruntime.codes import Code, EventKind, Gate, Reason, SkillPhase

Deadline = int | tuple[int, ...] | None
"""A reading of the instance's clock; one for each stack, earliest first; or None for endless."""
HitKind = Literal["damage", "heal"]
ProblemKind = Literal["formula", "effect", "hook", "subscriber", "timer", "runaway", "snapshot"]
SkipReason = Literal["suppressed", "running", "max_fires", "cooldown", "condition"]


def turn_clock_name(signal: str) -> str:
    """What records call the clock that counts this signal."""
    return f"turns {signal}"


# Operations: each is the cause of what happens inside it.


class Step(NamedTuple):
    """A scenario's step, by its position in the file."""

    step: int
    repeat: int


class Command(NamedTuple):
    """Any command without a record of its own. The arguments are spelt as in its step."""

    name: str
    arguments: dict[str, Any]


class Apply(NamedTuple):
    """An application, as it was asked for. It ends in `Created`, `Changed` or `Refused`."""

    buff: str
    source: str | None
    via: str | None
    stacks: float | None
    vars: dict[str, float] | None
    duration: float | None


class Remove(NamedTuple):
    """The instance is now removing. Its expiry triggers and reverts follow, then `Removed`."""

    runtime_id: int
    reason: Reason


class Restack(NamedTuple):
    """Stacks are added or taken, by an effect or because their time is up."""

    runtime_id: int
    by: int
    expired: bool


class Attach(NamedTuple):
    """The host is present, with nothing on it."""


class Detach(NamedTuple):
    """The host is absent and keeps its last values. Its buffs' removals follow."""


class Tick(NamedTuple):
    """A tick is due, and is treated as a `Trigger`. A lone plain effect has no `Effect` record."""

    runtime_id: int
    trigger: int
    number: int
    next_due: int | None


class PartialTick(NamedTuple):
    """The last tick, at expiry, with its damage and healing scaled by `share`."""

    runtime_id: int
    trigger: int
    number: int
    share: float


class Delay(NamedTuple):
    """A delay is over, and is treated as a `Trigger`."""

    runtime_id: int
    trigger: int


class Trigger(NamedTuple):
    """A trigger's moment has come. It runs, unless `Skipped` follows. The rest is its event."""

    runtime_id: int
    trigger: int
    other: str | None
    amount: float
    origin: str | None
    tags: tuple[str, ...]


class Effect(NamedTuple):
    """An effect runs; the record's host is its receiver."""

    effect: int
    kind: str


class Hit(NamedTuple):
    """Damage or healing begins. Left out when no trigger could take part: `Landed` says it all."""

    kind: HitKind
    amount: float
    dealer: str | None
    origin: str | None
    """The buff or skill that it came from."""
    tags: tuple[str, ...]


class Signal(NamedTuple):
    """`turn` is the new reading of the host's clock for this signal, if it has one."""

    name: str
    turn: int | None


class SkillDue(NamedTuple):
    """A cast or cooldown ends; or, with no skill, a rotation looks for its next cast."""

    skill: str | None


class Callback(NamedTuple):
    """A timer that the game set."""

    name: str


class Delivered(NamedTuple):
    """A subscriber gets an event. The cause is what queued it, or what first changed the host."""

    event: EventKind
    runtime_id: int | None
    buff: str | None
    code: Code | Reason | None
    subscriber: str


# Instances.


class Refused(NamedTuple):
    """An application stops at `gate`, having passed all those before it."""

    gate: Gate
    code: Code
    rule: str | None
    """The mutex rule or the strategy."""
    blocker: int | None
    """The instance in the way."""
    detail: str | None


class Created(NamedTuple):
    """Applying is over: the effects are on, the instance is active, and `applied` is queued."""

    runtime_id: int
    code: Code
    buff: str
    source: str | None
    via: str | None
    stacks: int
    vars: dict[str, float]
    strength: float
    clock: str
    """`game`, `real`, or `turns ` and a signal's name."""
    duration: int
    deadline: Deadline


class Changed(NamedTuple):
    """Refreshing is over: the instance is active, and `stack_changed` or `refreshed` is queued."""

    runtime_id: int
    code: Code
    stacks: int
    duration: int
    deadline: Deadline


class Captured(NamedTuple):
    """The instance has new values, from a re-application or from `set_var`."""

    runtime_id: int
    source: str | None
    via: str | None
    vars: dict[str, float]
    strength: float


class RolledBack(NamedTuple):
    """What an application had done is undone, in reverse."""

    runtime_id: int
    effects: int
    """How many effects had succeeded."""


class Removed(NamedTuple):
    """The instance has left the indices, and `removed` is queued."""

    runtime_id: int
    reason: Reason
    remaining: int


class Suppressed(NamedTuple):
    """With `by` None, the instance is active again."""

    runtime_id: int
    by: int | None
    rule: str | None


class Linked(NamedTuple):
    """The instance ends when the last of these does."""

    runtime_id: int
    holders: tuple[int, ...]


class MutexRemoval(NamedTuple):
    """The rule behind the `Remove` that follows."""

    runtime_id: int
    rule: str


# Triggers and combat.


class Armed(NamedTuple):
    """A tick or delay timer is set."""

    runtime_id: int
    trigger: int
    clock: str
    due: int | None
    period: int


class Counted(NamedTuple):
    """The counters of a trigger that has a limit or a cooldown, or has been restored."""

    runtime_id: int
    trigger: int
    fires: int
    ready_at: int
    ticks: int


class Skipped(NamedTuple):
    """The trigger that caused this record did not run."""

    reason: SkipReason


class EffectSkipped(NamedTuple):
    effect: int
    reason: Literal["condition", "nobody"]


class Amount(NamedTuple):
    """The damage or heal under way has a new amount or tag."""

    amount: float
    tags: tuple[str, ...]


class Cancelled(NamedTuple):
    """The damage, heal or application under way is stopped."""


class Landed(NamedTuple):
    """Health changes by `change`, which is `amount` or as much of it as there was room for."""

    kind: HitKind
    amount: float
    change: float
    health: float
    dealer: str | None
    origin: str | None


class Died(NamedTuple):
    killer: str | None


class Revived(NamedTuple):
    """The host is alive again."""


class Skill(NamedTuple):
    """A skill enters a phase that lasts until `due` on the game clock."""

    skill: str
    phase: SkillPhase
    target: str | None
    due: int | None


class CastRefused(NamedTuple):
    skill: str
    code: Code


# Attributes and the world.


class Introduced(NamedTuple):
    """A mock host's own data. `health` names its health pool."""

    team: str | None
    tags: tuple[str, ...]
    health: str | None
    bases: dict[str, float]
    values: dict[str, float]


class Attribute(NamedTuple):
    """A stat's final value, or a pool's level."""

    name: str
    value: float


class Base(NamedTuple):
    name: str
    value: float


class Scaled(NamedTuple):
    """The time scale, and game time with its remainder at `real_ms`. Both are exact fractions."""

    scale: str
    real_ms: int
    position: str


class Draw(NamedTuple):
    """A random number in [0, 1), for a formula in the record's cause."""

    value: float


class Subscribed(NamedTuple):
    name: str
    listening: bool


class Restored(NamedTuple):
    """A restore's report: how many instances came back, and (code, what) for each failure."""

    restored: int
    errors: tuple[tuple[Code, str], ...]


class Problem(NamedTuple):
    """Something failed or was cut short, and the rest went on."""

    kind: ProblemKind
    message: str
    place: str | None


class Expectation(NamedTuple):
    """What the step that caused this record expected, and what it found."""

    passed: bool
    expected: str
    actual: str
