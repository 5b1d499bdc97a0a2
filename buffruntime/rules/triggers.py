"""One trigger of one instance, and the gates that it passes each time its moment comes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from buffruntime.formula import Compiled, FormulaError, Parsed
from buffruntime.kernel import Instance
from buffruntime.kernel.definition import whole_duration
from buffruntime.kernel.operations import Operations
from buffruntime.rules.actor import NOBODY, Actor, Nobody
from buffruntime.rules.followers import CONDITIONS, Wire
from buffruntime.rules.frames import Action, Happening, Origin
from buffruntime.timing import BucketClock, Timer
from buffruntime.timing.clock import Beat
from buffruntime.timing.order import instance_order
from buffruntime.trace import NO_CAUSE, Raw
from buffruntime.trace.facts import SkipReason
from buffruntime.trace.records import ticker
from buffruntime.trace.store import BLOCK_SIZE

if TYPE_CHECKING:
    from buffruntime.model import Trigger

NO_EVENT = Happening(Origin.of(None, ()))


@dataclass(slots=True)
class CompiledTrigger:
    model: Trigger
    position: int
    ops: Operations
    make: Callable[[CompiledTrigger, Instance], Armed]
    moment: str | None
    """What it listens for on its host, if it does."""
    when: Compiled | None
    effects: Action
    lone_effect: Action | None
    """The trigger's whole work, if that is one plain effect on the host with no gate."""
    interval: Compiled | None
    """A tick's period or a delay's length."""
    interval_varies: bool
    condition: Parsed | None
    """What a `becomes` trigger reads."""


class Armed(Timer):
    """It is its own frame, since a running trigger is never entered again."""

    __slots__ = (
        "event",
        "fires",
        "instance",
        "other",
        "ready_at",
        "running",
        "share",
        "target",
        "tick",
        "trigger",
    )

    def __init__(self, trigger: CompiledTrigger, instance: Instance) -> None:
        self.trigger = trigger
        self.instance = instance
        self.clock = instance.recipe.clock
        self.due = None
        self.order = instance_order(
            trigger.model.priority or 0, instance.runtime_id, trigger.position
        )
        self.running = False
        self.fires = self.ready_at = self.tick = 0
        self.event = NO_EVENT
        self.other: Actor | Nobody = NOBODY
        self.target: Actor = instance.host
        self.share = 1.0

    def start(self, saved: Any) -> None:
        """Its instance is active. `saved` is its `SavedTrigger`, in a restore."""

    def stop(self) -> None:
        """Its instance is being reverted."""

    def run(self, event: Happening = NO_EVENT, other: Actor | Nobody = NOBODY) -> None:
        self.run_as(
            self.record("trigger", other.key, event.amount, event.origin, event.tags), event, other
        )

    def record(self, kind: str, *fields: object) -> Raw:
        instance, trigger = self.instance, self.trigger
        return (
            kind,
            trigger.ops.cause,
            instance.slot.key,
            instance.runtime_id,
            trigger.position,
            *fields,
        )

    def run_as(
        self, record: Raw, event: Happening = NO_EVENT, other: Actor | Nobody = NOBODY
    ) -> None:
        ops = self.trigger.ops
        outer = ops.begin(record)
        try:
            self.attempt(event, other)
        finally:
            ops.end(outer)

    def attempt(self, event: Happening, other: Actor | Nobody) -> None:
        trigger, instance, ops = self.trigger, self.instance, self.trigger.ops
        if reason := self._obstacle():
            ops.records.append(("skipped", ops.cause, instance.slot.key, reason))
            return
        self.event, self.other, self.running = event, other, True
        try:
            if trigger.when is not None and not trigger.when(instance, self):
                ops.records.append(("skipped", ops.cause, instance.slot.key, "condition"))
                return
            if trigger.model.max_fires or trigger.model.cooldown_ms:
                self.fires += 1
                self.ready_at = self.clock.now + (trigger.model.cooldown_ms or 0)
                self.record_counters()
            trigger.effects(instance, self)
        except FormulaError as error:
            ops.report("formula", error, instance.slot.key)
        finally:
            self.running = False

    def record_counters(self) -> None:
        self.trigger.ops.records.append(
            self.record("counted", self.fires, self.ready_at, self.tick)
        )

    def _obstacle(self) -> SkipReason | None:
        model = self.trigger.model
        if not self.instance.active and model.on != "applied" and model.on != "removed":
            return "suppressed"
        if self.running:
            return "running"
        if model.max_fires is not None and self.fires >= model.max_fires:
            return "max_fires"
        if self.ready_at and self.clock.now < self.ready_at:
            return "cooldown"
        return None


class Delay(Armed):
    __slots__ = ("period",)
    expendable = True
    shortest = 0

    def start(self, saved: Any) -> None:
        self.period = 0
        self.instance.timers += (self,)
        if saved is None:
            self.restart()
        elif saved.remaining is not None:
            self._set(max(self.shortest, saved.period), self.clock.now + saved.remaining)

    def restart(self) -> None:
        """Reads the interval and starts it from now. If that fails, a running timer goes on."""
        assert self.trigger.interval is not None
        try:
            period = max(self.shortest, whole_duration(self.trigger.interval(self.instance, self)))
        except FormulaError as error:
            self.trigger.ops.report("formula", error, self.instance.slot.key)
        else:
            self._set(period, self.clock.now + period)

    def fire(self) -> None:
        self.run_as(self.record("delay"))

    def _set(self, period: int, due: int) -> None:
        if (period, due) != (self.period, self.due):
            self.period = period
            self._start_timer(due)
            self.trigger.ops.records.append(self.record("armed", self.clock.name, due, period))

    def _start_timer(self, due: int) -> None:
        self.clock.move(self, due)


class Tick(Delay):
    __slots__ = ("beat", "ticker")
    expendable = False
    shortest = 1

    beat: Beat

    def start(self, saved: Any) -> None:
        instance = self.instance
        self.ticker = ticker(instance.slot.key, instance.runtime_id, self.trigger.position)
        super().start(saved)

    def fire(self) -> None:
        trigger, instance = self.trigger, self.instance
        ops = trigger.ops
        records = ops.records
        self.tick = number = self.tick + 1
        self.due = due = self.beat.due
        # It is the outermost operation, and stamped by the scheduler, which leaves little to
        # `Operations.begin` and `end`.
        ops.cause = position = len(records)
        records.append((self.ticker, NO_CAUSE, number, due))  # see `spell_out`
        try:
            lone_effect = trigger.lone_effect
            if lone_effect is not None and instance.active:
                try:
                    lone_effect(instance, self)
                except Exception as error:
                    ops.report("effect", error, instance.host.key)
            else:
                self.attempt(NO_EVENT, NOBODY)
            if trigger.interval_varies:
                if ops.deferred:  # a lone effect has no operation of its own to end
                    ops.settle()
                if self.due is not None:
                    self.restart()
        finally:
            if ops.unsettled or ops.retired or position >= BLOCK_SIZE:
                ops.end(NO_CAUSE)
            ops.cause = NO_CAUSE

    def restart(self) -> None:
        """In `every_ms`, `tick` is the number of the one that is being scheduled."""
        done = self.tick
        self.tick = max(done, getattr(self.trigger.model, "tick_on_apply", 0)) + 1
        try:
            super().restart()
        finally:
            self.tick = done

    def _start_timer(self, due: int) -> None:
        assert isinstance(self.clock, BucketClock)
        self.clock.cancel(self)
        self.clock.repeat(self, due, self.period)

    def tick_now(self) -> None:
        self.tick += 1
        self.run_as(self.record("tick", self.tick, self.due))

    def tick_partly(self) -> None:
        if self.due is None or self.running:
            return
        share = (self.period - (self.due - self.clock.now)) / self.period
        if share > 0:
            self.tick += 1
            self.share = share
            self.clock.cancel(self)
            self.run_as(self.record("partial_tick", self.tick, share))


class Becomes(Armed):
    __slots__ = ("holds", "wires")

    def start(self, saved: Any) -> None:
        self.holds: bool = saved is not None and saved.holds
        self.wires: list[Wire] = []
        self.rewire()

    def stop(self) -> None:
        self.instance.host.world.followers.unfollow(self.wires)

    def rewire(self) -> None:
        assert self.trigger.condition is not None
        self.stop()
        followers = self.instance.host.world.followers
        self.wires = followers.follow_formula(self.trigger.condition, self.instance, self)
        self.input_changed()

    def input_changed(self) -> None:
        self.trigger.ops.defer((CONDITIONS, self.order), self._check)

    def _check(self) -> None:
        instance, when = self.instance, self.trigger.when
        if instance.state != "active" or not instance.active or when is None:
            return
        try:
            held, self.holds = self.holds, bool(when(instance, self))
        except FormulaError as error:
            self.trigger.ops.report("formula", error, instance.slot.key)
            return
        if self.holds and not held:
            self.run()


def raise_moment(actor: Actor, moment: str, event: Happening, other: Actor | Nobody) -> None:
    """Runs the host's triggers as they stand now, until one cancels the event."""
    for armed in actor.listeners.get(moment, ()):
        if armed.instance.state != "removed" and not event.cancelled:
            armed.run(event, other)
