"""What a game, or the built-in rules, hand to the kernel.

Callbacks get the live `Instance`. They may read it and call the system, but must neither change
nor keep it: the object is reused.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, get_args

from buffruntime.codes import SUCCESSES, Code, Reason
from buffruntime.kernel.instance import Instance
from buffruntime.model.strategies import Action, DurationRule


class Result(NamedTuple):
    code: Code
    runtime_id: int | None = None

    @property
    def ok(self) -> bool:
        return self.code in SUCCESSES


class Host(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def is_valid(self) -> bool:
        """An invalid host counts as absent."""

    def capability[C](self, kind: type[C]) -> C | None:
        """The part of the host that an effect needs, such as its animator."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What to do with a re-application. `extend` is in the buff's unit of duration."""

    action: Action
    duration: DurationRule = "reset"
    extend: int | None = None
    restart_tick: bool = False
    recapture: bool = True

    def __post_init__(self) -> None:
        known = self.action in get_args(Action) and self.duration in get_args(DurationRule)
        if not known or not isinstance(self.extend, int | None):
            raise ValueError(f"{self} is not understood")


class Strategy(Protocol):
    def decide(self, existing: Instance, incoming: Instance) -> Decision: ...


class Verdict(NamedTuple):
    """`reject` because of the instances, if any; `remove` them; or `cancel` both sides."""

    action: Literal["reject", "remove", "cancel"]
    instances: Sequence[Instance] = ()


class MutexRule(Protocol):
    def judge(self, incoming: Instance, rivals: Sequence[Instance]) -> Verdict | None:
        """`rivals` are the host's instances, oldest first, without the one being re-applied."""


class Hooks:
    """Moments in an instance's life. Override those you need; the rest cost nothing."""

    def check(self, incoming: Instance) -> None:
        """Raises if applying would fail, before anything has been changed."""

    def before_apply(self, incoming: Instance) -> bool:
        """All gates are passed. Return False to block the application."""
        return True

    def activated(self, instance: Instance, code: Code, decision: Decision | None) -> None:
        """The instance is active, having been created, restored, refreshed or restacked."""

    def after_apply(self, instance: Instance, source: str | None, stacks: int) -> None:
        """An application from `source` has brought `stacks`. The instance may be gone again."""

    def expiring(self, instance: Instance) -> None:
        """Its time is up, and its effects are still on."""

    def removed(self, instance: Instance, reason: Reason) -> None:
        """It has left the indices, and keeps its last values."""


class BuffEffect(Hooks):
    """One effect of one definition, shared by all its instances. To fail, raise."""

    def apply(self, instance: Instance) -> None: ...

    def stack_changed(self, instance: Instance, previous: int) -> None:
        """Also called to undo a change that failed."""

    def values_changed(self, instance: Instance) -> None:
        """Its source, vars or strength are new. Also called to undo a change that failed."""

    def refreshed(self, instance: Instance) -> None:
        """It is being applied again, with or without a new stack."""

    def set_active(self, instance: Instance, active: bool) -> None:
        """It has been suppressed, or no longer is."""

    def revert(self, instance: Instance) -> None:
        """Called exactly once for each `apply` or `restore_state` that succeeded."""

    def capture_state(self, instance: Instance) -> Any:
        """JSON data for a snapshot, or None."""

    def restore_state(self, instance: Instance, state: Any) -> None:
        """Called in place of `apply` when a snapshot is restored."""
        self.apply(instance)


class Saveable(Protocol):
    """State beside the instances that travels in snapshots."""

    def capture(self) -> Any:
        """JSON data."""

    def parse(self, data: Any) -> Any:
        """Checks what `capture` gave, changing nothing. Raise to refuse the whole snapshot."""

    def restore(self, parsed: Any) -> None:
        """Called once the old instances are gone, before the saved ones are rebuilt."""
