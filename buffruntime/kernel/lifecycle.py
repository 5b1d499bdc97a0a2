"""The one way in and the one way out for an instance, and the three indices that they keep."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from buffruntime.codes import ENDLESS, Code, Reason
from buffruntime.kernel.contracts import Decision
from buffruntime.kernel.events import Events
from buffruntime.kernel.gates import Refusal
from buffruntime.kernel.instance import HostSlot, Instance
from buffruntime.kernel.operations import Operations
from buffruntime.kernel.pool import Pool

by_age = attrgetter("runtime_id")


class Lifecycle:
    def __init__(self, operations: Operations, events: Events, pool: Pool) -> None:
        self.hosts: dict[str, HostSlot] = {}
        self.leaving: dict[str, HostSlot] = {}
        """Detached hosts whose instances may not all have gone yet."""
        self.by_id: dict[int, Instance] = {}
        self.by_source: dict[str, dict[int, Instance]] = {}
        self.last_id = 0
        self._ops = operations
        self._events = events
        self._retired = pool.retired

    def create(
        self,
        instance: Instance,
        code: Code,
        saved: tuple[int, Sequence[int], Sequence[Any]] | None = None,
    ) -> None:
        """Brings an incoming application to life, or raises `Refusal` with nothing left of it.

        `saved` is a restored instance's id, the time left on each timer, and its effects' states.
        """
        ops, recipe, slot = self._ops, instance.recipe, instance.slot
        if saved is None:
            self.last_id = runtime_id = self.last_id + 1
        else:
            runtime_id = saved[0]
        instance.runtime_id = instance.order = runtime_id
        signal = recipe.turn_signal
        instance.clock = clock = recipe.clock if signal is None else slot.turn_clock(signal)
        # Indexed first, so that an effect that calls back finds it.
        if instance.identity in slot.instances:
            slot.free(instance.identity)
        self.by_id[runtime_id] = slot.instances[instance.identity] = instance
        if instance.source is not None:
            self.index_source(instance)

        done = 0
        try:
            for effect in recipe.effects:
                if saved is None:
                    effect.apply(instance)
                else:
                    effect.restore_state(instance, saved[2][done])
                done += 1
            duration = instance.duration if saved is None or not saved[1] else saved[1][0]
            if duration != ENDLESS:
                if duration > recipe.max_duration:
                    duration = recipe.max_duration
                instance.clock.start(instance, clock.now + duration)
                if recipe.timer_per_stack:
                    left = saved[1] if saved else [duration] * instance.stacks
                    instance.deadlines = tuple(map(clock.now.__add__, left))
        except Exception as error:
            self._roll_back(instance, done)
            raise failure(error, in_timer=done == len(recipe.effects)) from None

        instance.state = "active"
        ops.records.append((
            "created", ops.cause, slot.key, runtime_id, code, recipe.id, instance.source,
            instance.via, instance.stacks, instance.vars, instance.strength, clock.name,
            instance.duration, instance.deadlines or instance.due,
        ))  # fmt: skip
        if self._events.subscribers:
            self._events.queue("applied", code, instance)
        if slot.on_change is not None:
            slot.on_change()

    def follow_up(self, instance: Instance, code: Code, decision: Decision | None = None) -> None:
        """What comes once an instance is active: a removal that had to wait, or else its hooks."""
        if instance.doomed is not None:
            self.tear_down(instance, instance.doomed)
        for hook in instance.recipe.activated:
            if instance.state == "active":
                self._ops.call_each("hook", (hook,), instance, code, decision)
        if instance.recipe.instant:
            self._ops.settle(lossy=False)  # whatever watches the host gets to see it
            self.tear_down(instance, "EXPIRED")

    def tear_down(self, instance: Instance, reason: Reason) -> None:
        """Removes an instance; or, if it is applying or refreshing, does so when that ends."""
        if instance.state != "active":
            if instance.exists and instance.doomed is None:
                instance.doomed = reason
            return
        ops, recipe, slot, runtime_id = (
            self._ops,
            instance.recipe,
            instance.slot,
            instance.runtime_id,
        )
        outer = ops.begin(("remove", ops.cause, slot.key, runtime_id, reason))
        try:
            instance.state = "removing"
            if reason == "EXPIRED":
                remaining = 0
                if recipe.expiring:
                    ops.call_each("hook", recipe.expiring, instance)
            else:
                remaining = instance.remaining
            self._dismantle(instance, recipe.reverts)
            ops.records.append(("removed", ops.cause, slot.key, runtime_id, reason, remaining))
            if self._events.subscribers:
                self._events.queue("removed", reason, instance, remaining)
            if slot.on_change is not None:
                slot.on_change()
            if recipe.removed:
                ops.call_each("hook", recipe.removed, instance, reason)
            self._retired.append(instance)
        finally:
            ops.end(outer)

    def tear_down_all(self, instances: Iterable[Instance], reason: Reason) -> None:
        """Oldest first."""
        with self._ops.together():
            for instance in sorted(instances, key=by_age):
                self.tear_down(instance, reason)

    def evict(self, key: str, reason: Reason) -> None:
        slot = self.leaving[key] = self.hosts.pop(key)
        self.tear_down_all(slot.instances.values(), reason)
        self.leaving = {key: each for key, each in self.leaving.items() if each.instances}

    def index_source(self, instance: Instance) -> None:
        if instance.source is not None:
            self.by_source.setdefault(instance.source, {})[instance.runtime_id] = instance

    def unindex_source(self, instance: Instance) -> None:
        if instance.source is not None:
            siblings = self.by_source[instance.source]
            del siblings[instance.runtime_id]
            if not siblings:
                del self.by_source[instance.source]

    def _roll_back(self, instance: Instance, done: int) -> None:
        slot = instance.slot
        self._ops.write("rolled_back", slot.key, instance.runtime_id, done)
        self._dismantle(instance, [each.revert for each in instance.recipe.effects[:done]][::-1])
        if slot.on_change is not None:
            slot.on_change()

    def _dismantle(self, instance: Instance, reverts: Iterable[Any]) -> None:
        if instance.due is not None:
            instance.clock.cancel(instance)
        if instance.timers:
            for timer in instance.timers:
                timer.clock.cancel(timer)
            instance.timers = ()
        for revert in reverts:
            try:
                revert(instance)
            except Exception as error:
                self._ops.report("effect", error, instance.slot.key)
        del self.by_id[instance.runtime_id], instance.slot.instances[instance.identity]
        if instance.source is not None:
            self.unindex_source(instance)
        instance.state = "removed"
        instance.deadlines = None


def failure(error: Exception, in_timer: bool) -> Refusal:
    if in_timer:
        return Refusal("timer", "TIMER_SCHEDULE_FAILED", error=error)
    return Refusal("effects", "EFFECT_APPLY_FAILED", error=error)
