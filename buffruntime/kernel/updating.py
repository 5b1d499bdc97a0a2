"""Changes to a live instance: its stacks, its time, its values and its suppression."""

from collections.abc import Callable

from buffruntime.codes import ENDLESS, Code
from buffruntime.formula import nearest
from buffruntime.kernel.contracts import Decision, Result
from buffruntime.kernel.events import Events
from buffruntime.kernel.gates import Refusal
from buffruntime.kernel.instance import Instance
from buffruntime.kernel.lifecycle import Lifecycle, failure
from buffruntime.kernel.operations import Operations

_PANDEMIC_SHARE = 0.3

_DURATION_RULES: dict[str, Callable[[int, int, int | None], int]] = {
    "keep": lambda left, new, extend: left,
    "extend": lambda left, new, extend: max(1, left + (new if extend is None else extend)),
    "longest": lambda left, new, extend: max(left, new),
    "pandemic": lambda left, new, extend: new + min(left, int(nearest(_PANDEMIC_SHARE * new))),
}


class Updater:
    def __init__(self, operations: Operations, events: Events, lifecycle: Lifecycle) -> None:
        self._ops = operations
        self._events = events
        self._lifecycle = lifecycle

    def reapply(self, instance: Instance, incoming: Instance, decision: Decision) -> Code:
        """Stacks or refreshes, or raises `Refusal` with the instance as it was."""
        recipe, stacks, duration = instance.recipe, instance.stacks, incoming.duration
        code: Code = "REFRESHED"
        if decision.action == "stack":
            code = "STACKED"
            stacks = min(stacks + incoming.stacks, recipe.max_stacks)
        due, deadlines = instance.due, instance.deadlines
        if due is None or (duration == ENDLESS and decision.duration == "keep"):
            duration = instance.duration
        elif duration == ENDLESS:
            due = deadlines = None
        elif deadlines and code == "STACKED":
            deadlines = self._with_stacks(instance, deadlines, stacks, duration)
            due = deadlines[0]
        else:
            now, left = instance.clock.now, duration
            if decision.duration != "reset":
                left = _DURATION_RULES[decision.duration](due - now, duration, decision.extend)
            due = now + (left if left < recipe.max_duration else recipe.max_duration)
            if deadlines:
                deadlines = tuple(sorted((due, *deadlines[1:])))
                due = deadlines[0]
        recaptures = decision.recapture and (
            (incoming.source is not instance.source and incoming.source != instance.source)
            or (incoming.via is not instance.via and incoming.via != instance.via)
            or incoming.strength != instance.strength
            or (incoming.vars is not instance.vars and incoming.vars != instance.vars)
        )
        self._change(instance, code, stacks, duration, due, deadlines, incoming, recaptures)
        return code

    def add_stacks(self, instance: Instance, count: int) -> Result:
        """Leaves the duration alone. With no stack left the instance is `DEPLETED`."""
        stacks = min(instance.stacks + count, instance.max_stacks)
        if instance.state != "active":
            return Result("INVALID_REQUEST")
        if stacks == instance.stacks:
            return Result("STACK_LIMIT_REACHED" if count else "OK", instance.runtime_id)
        if stacks < 1:
            self._lifecycle.tear_down(instance, "DEPLETED")
            return Result("REMOVED", instance.runtime_id)
        return self._restack(instance, stacks, instance.due, expired=False)

    def on_due(self, instance: Instance) -> None:
        """The instance's timer has fired: some of its stacks go, or all."""
        if instance.stacks == 1:
            self._lifecycle.tear_down(instance, "EXPIRED")
            return
        recipe, stacks, due = instance.recipe, 0, None
        if instance.deadlines:
            now = max(instance.clock.now, instance.deadlines[0])
            stacks = sum(deadline > now for deadline in instance.deadlines)
        elif recipe.definition.expiry == "one_stack":
            stacks = instance.stacks - 1
            due = instance.clock.now + min(instance.duration, recipe.max_duration)
        if stacks and instance.state == "active":
            self._restack(instance, stacks, due, expired=True)
        else:
            self._lifecycle.tear_down(instance, "EXPIRED")

    def set_var(self, instance: Instance, name: str, value: float) -> None:
        if instance.vars[name] != value:
            instance.vars = {**instance.vars, name: value}
            self._record_values(instance)
            self.touch(instance)

    def touch(self, instance: Instance) -> None:
        """Has its effects read its source, vars and strength again."""
        if instance.state != "removed":
            self._ops.call_each("effect", instance.recipe.on_values, instance)

    def suppress(self, instance: Instance, by: Instance | None, rule: str | None) -> None:
        """With `by` None, lifts the suppression."""
        slot, active = instance.slot, by is None
        by_id = None if by is None else by.runtime_id
        self._ops.write("suppressed", slot.key, instance.runtime_id, by_id, rule)
        if instance.active != active:
            instance.active = active
            effects = instance.recipe.effects
            calls = [each.set_active for each in effects if hasattr(each, "set_active")]
            self._ops.call_each("effect", calls, instance, active)
            if slot.on_change is not None:
                slot.on_change()

    def _restack(self, instance: Instance, stacks: int, due: int | None, expired: bool) -> Result:
        ops, key, runtime_id = self._ops, instance.slot.key, instance.runtime_id
        code: Code = "STACKED" if stacks > instance.stacks else "UNSTACKED"
        deadlines = instance.deadlines
        if deadlines:
            deadlines = self._with_stacks(instance, deadlines, stacks, instance.duration)
            due = deadlines[0]
        with ops.operation("restack", key, runtime_id, stacks - instance.stacks, expired):
            try:
                self._change(instance, code, stacks, instance.duration, due, deadlines, None, False)
            except Refusal as refusal:
                ops.report("effect", refusal.error or refusal.code, key)
                if expired:  # it has no timer to go back to
                    self._lifecycle.tear_down(instance, "EXPIRED")
                return Result(refusal.code)
            self._lifecycle.follow_up(instance, code)
        return Result(code, runtime_id)

    @staticmethod
    def _with_stacks(
        instance: Instance, deadlines: tuple[int, ...], stacks: int, duration: int
    ) -> tuple[int, ...]:
        """New stacks get a timer each; those nearest their end are the first to go."""
        due = instance.clock.now + min(duration, instance.recipe.max_duration)
        return tuple(sorted(deadlines + (due,) * (stacks - len(deadlines))))[-stacks:]

    def _change(
        self,
        instance: Instance,
        code: Code,
        stacks: int,
        duration: int,
        due: int | None,
        deadlines: tuple[int, ...] | None,
        incoming: Instance | None,
        recaptures: bool,
    ) -> None:
        ops, recipe, slot, previous = self._ops, instance.recipe, instance.slot, instance.stacks
        instance.state = "refreshing"
        instance.stacks = stacks
        told, in_timer = 0, False
        try:
            if recaptures and incoming is not None:
                self._swap_values(instance, incoming)
            if stacks != previous:
                for stack_changed in recipe.on_stacks:
                    stack_changed(instance, previous)
                    told += 1
            if recaptures:
                for values_changed in recipe.on_values:
                    values_changed(instance)
            if recipe.on_refresh and incoming is not None:
                for refreshed in recipe.on_refresh:
                    refreshed(instance)
            in_timer = True
            if due is not None and due != instance.due:
                instance.clock.move(instance, due)
            elif due is None:
                instance.clock.cancel(instance)
        except Exception as error:
            self._roll_back(instance, previous, told, incoming if recaptures else None)
            raise failure(error, in_timer) from None

        instance.duration = duration
        instance.deadlines = deadlines
        instance.state = "active"
        if recaptures:
            self._record_values(instance)
        ops.records.append((
            "changed", ops.cause, slot.key, instance.runtime_id, code, stacks, duration,
            deadlines or due,
        ))  # fmt: skip
        if self._events.subscribers:
            self._events.queue(
                "refreshed" if code == "REFRESHED" else "stack_changed", code, instance
            )
        if slot.on_change is not None:
            slot.on_change()

    def _roll_back(
        self, instance: Instance, stacks: int, told: int, swapped: Instance | None
    ) -> None:
        ops, attempted = self._ops, instance.stacks
        ops.write("rolled_back", instance.slot.key, instance.runtime_id, told)
        instance.stacks = stacks
        if swapped is not None:
            self._swap_values(instance, swapped)
            self.touch(instance)
        ops.call_each("effect", instance.recipe.on_stacks[:told][::-1], instance, attempted)
        instance.state = "active"
        if instance.doomed is not None:
            self._lifecycle.tear_down(instance, instance.doomed)

    def _swap_values(self, instance: Instance, incoming: Instance) -> None:
        self._lifecycle.unindex_source(instance)
        instance.source, incoming.source = incoming.source, instance.source
        instance.via, incoming.via = incoming.via, instance.via
        instance.vars, incoming.vars = incoming.vars, instance.vars
        instance.strength, incoming.strength = incoming.strength, instance.strength
        self._lifecycle.index_source(instance)

    def _record_values(self, instance: Instance) -> None:
        values = (instance.source, instance.via, instance.vars, instance.strength)
        self._ops.write("captured", instance.slot.key, instance.runtime_id, *values)
