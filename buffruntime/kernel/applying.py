"""An application, from the request through the gates to its outcome."""

from collections.abc import Mapping
from threading import get_ident
from typing import Any, Final

from buffruntime.codes import Code
from buffruntime.kernel import gates
from buffruntime.kernel.contracts import Decision, Result
from buffruntime.kernel.definition import Recipe
from buffruntime.kernel.gates import Refusal
from buffruntime.kernel.instance import HostSlot, Instance
from buffruntime.kernel.lifecycle import Lifecycle, by_age
from buffruntime.kernel.operations import DEEPEST, Operations
from buffruntime.kernel.pool import Pool
from buffruntime.kernel.registries import Catalog
from buffruntime.kernel.updating import Updater

NOT_RUNNING: Final = Result("SYSTEM_NOT_RUNNING")
_new = tuple.__new__  # a third of the cost of a named tuple's own constructor


class Applier:
    def __init__(
        self,
        operations: Operations,
        catalog: Catalog,
        pool: Pool,
        lifecycle: Lifecycle,
        updater: Updater,
    ) -> None:
        self._ops = operations
        self._catalog = catalog
        self._recipes = catalog.recipes
        self._hosts = lifecycle.hosts
        self._pool = pool
        self._lifecycle = lifecycle
        self._updater = updater

    def apply(
        self,
        buff: str,
        host: str,
        source: str | None = None,
        via: str | None = None,
        stacks: float | None = None,
        vars: Mapping[str, float] | None = None,
        duration: float | None = None,
        payload: Any = None,
    ) -> Result:
        """Applies a buff. A refusal has no `runtime_id`.

        `stacks`, `vars` and `duration` (in ms, or turns for a buff that counts them) take the
        place of the definition's. `payload` rides on a new instance and is not saved.
        """
        ops = self._ops
        if get_ident() != ops.commander:
            return NOT_RUNNING
        overrides = fault = None
        if stacks is not None or vars is not None or duration is not None:
            overrides, fault = gates.checked_overrides(stacks, vars, duration)
            stacks, vars, duration = overrides
        recipe: Recipe | None
        try:
            recipe, slot = self._recipes[buff], self._hosts[host]
        except KeyError, TypeError:
            recipe = None
        # What has been found by its name is a name.
        is_plain = recipe is not None and source is None and via is None
        if not is_plain and not gates.are_names(buff, host, source, via):
            fault, buff, host, source, via = gates.MALFORMED, str(buff), str(host), None, None

        outer = ops.begin(("apply", ops.cause, host, buff, source, via, stacks, vars, duration))
        incoming = None
        try:
            if fault is not None:
                raise Refusal("request", "INVALID_REQUEST", detail=fault)
            if outer >= 0 and not ops.admits("apply", DEEPEST + 1):
                raise Refusal("request", "INVALID_REQUEST", detail="part of a runaway chain")
            if recipe is None or slot.dead or not slot.host.is_valid:
                recipe, slot = self._find(buff, host)

            incoming = self._pool.rent(recipe, slot, source, via, payload)
            if recipe.computes or overrides is not None:
                gates.capture(incoming, overrides or gates.NO_OVERRIDES)
            if recipe.checks:
                gates.check_effects(incoming)

            instance, decision = slot.instances.get(incoming.identity), None
            if instance is not None and instance.state == "removing":
                instance = None
            if recipe.contested:
                instance, decision = self._contest(incoming, instance)
            elif instance is not None or recipe.strategy is None:
                decision = gates.decide(incoming, instance)
            if len(ops.records) - ops.cause > 1:  # a game's code may have called back in
                instance, decision = self._confirm(incoming, instance, decision)

            brought = incoming.stacks
            if instance is not None and decision is not None and decision.action != "replace":
                code = self._updater.reapply(instance, incoming, decision)
            else:
                code = "APPLIED" if instance is None else self._make_way(incoming, instance)
                self._lifecycle.create(incoming, code)
                instance, incoming = incoming, None
            if recipe.has_sequel or instance.doomed is not None:
                self._lifecycle.follow_up(instance, code, decision)
                ops.call_each("hook", recipe.after_apply, instance, source, brought)
            if code != "REFRESHED":
                return _new(Result, (code, instance.runtime_id))
            if instance.refreshed is None:
                instance.refreshed = Result(code, instance.runtime_id)
            return instance.refreshed
        except Refusal as refusal:
            return self._refuse(refusal, host)
        finally:
            if incoming is not None:
                self._pool.retired.append(incoming)
            ops.end(outer)

    def _find(self, buff: str, host: str) -> tuple[Recipe, HostSlot]:
        recipe = self._catalog.find(buff)
        if recipe is None:
            raise Refusal("definition", "DEFINITION_NOT_FOUND")
        return recipe, self._check_host(self._hosts.get(host), recipe, host)

    def _check_host(self, slot: HostSlot | None, recipe: Recipe, key: str) -> HostSlot:
        if slot is None or self._hosts.get(key) is not slot or not slot.host.is_valid:
            raise Refusal("host", "HOST_NOT_FOUND")
        if slot.dead and not recipe.definition.survives_death:
            raise Refusal("host", "HOST_DEAD")
        return slot

    def _contest(
        self, incoming: Instance, existing: Instance | None
    ) -> tuple[Instance | None, Decision | None]:
        """The gates, hooks and removals of an application that others have a say in."""
        ops, slot = self._ops, incoming.slot
        work = dict(ops.work)
        removals, cancellation = gates.judge(incoming, existing)
        decision = gates.decide(incoming, existing)
        for hook in incoming.recipe.before_apply:
            try:
                allowed = hook(incoming)
            except Exception as error:
                raise Refusal("before_apply", "BLOCKED", error=error) from None
            if allowed is False:
                raise Refusal("before_apply", "BLOCKED")
        if removals:
            with ops.as_one_change():
                for rival in sorted(removals, key=by_age):
                    if rival.exists:
                        ops.write("mutex_removal", slot.key, rival.runtime_id, removals[rival])
                        self._lifecycle.tear_down(rival, "MUTEX_REMOVED")
        if cancellation is not None:
            raise cancellation
        self._check_host(slot, incoming.recipe, slot.key)
        present = slot.existing(incoming.identity)
        if ops.work != work or present is not existing:  # something has run in between
            self._judge_again(incoming, present)
            decision = gates.decide(incoming, present)
        return present, decision

    def _confirm(
        self, incoming: Instance, existing: Instance | None, decision: Decision | None
    ) -> tuple[Instance | None, Decision | None]:
        slot = self._check_host(incoming.slot, incoming.recipe, incoming.slot.key)
        present = slot.existing(incoming.identity)
        if present is existing:
            return existing, decision
        if present is not None:
            raise Refusal("strategy", "REENTRY_REJECTED", None, present, "another took its place")
        return None, None

    def _make_way(self, incoming: Instance, existing: Instance) -> Code:
        slot = incoming.slot
        with self._ops.as_one_change():
            self._lifecycle.tear_down(existing, "REENTRY_REPLACED")
        self._check_host(slot, incoming.recipe, slot.key)
        if usurper := slot.existing(incoming.identity):
            raise Refusal("strategy", "REENTRY_REJECTED", None, usurper, "another took its place")
        if incoming.recipe.mutex_rules:
            self._judge_again(incoming, None)
        return "REPLACED"

    @staticmethod
    def _judge_again(incoming: Instance, existing: Instance | None) -> None:
        for rival, rule in gates.judge(incoming, existing).removals.items():
            raise Refusal("mutex", "MUTEX_REJECTED", rule, rival, "it came meanwhile")

    def _refuse(self, refusal: Refusal, host: str) -> Result:
        if refusal.error is not None:
            self._ops.report("timer" if refusal.gate == "timer" else "effect", refusal.error, host)
        fields = (refusal.gate, refusal.code, refusal.rule, refusal.blocker, refusal.detail)
        self._ops.write("refused", host, *fields)
        return Result(refusal.code)
