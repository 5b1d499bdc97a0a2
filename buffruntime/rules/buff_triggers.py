"""A buff's triggers as a kernel effect: arms them, runs those of its own lifecycle, saves them."""

from operator import attrgetter
from typing import Any

from buffruntime.codes import SILENT_REASONS, Code, Reason
from buffruntime.kernel import BuffEffect, Decision, Hooks, Instance
from buffruntime.model import Buff, Trigger
from buffruntime.model.triggers import (
    EVENT_MOMENTS,
    HIT_MOMENTS,
    SOURCE_MOMENTS,
    DelayTrigger,
    SignalTrigger,
    TickTrigger,
)
from buffruntime.model.written import Unsigned, Written
from buffruntime.rules.actor import NOBODY
from buffruntime.rules.effect_lists import EffectList, EffectSite
from buffruntime.rules.frames import Happening, Origin
from buffruntime.rules.triggers import Armed, Becomes, CompiledTrigger, Delay, Tick, raise_moment
from buffruntime.rules.world import World

_ARMED_AS: dict[str, type[Armed]] = {"tick": Tick, "delay": Delay, "becomes": Becomes}


class SavedTrigger(Written):
    on: str
    fires: Unsigned
    cooldown: Unsigned
    ticks: Unsigned
    period: Unsigned
    remaining: Unsigned | None
    holds: bool


class BuffTriggers(BuffEffect):
    def __init__(self, world: World, buff: Buff) -> None:
        triggers = [_compile(world, buff, at, each) for at, each in enumerate(buff.triggers)]
        self._triggers = sorted(triggers, key=lambda each: each.model.priority or 0)
        self._ops = world.ops
        self._moments = {each.on for each in buff.triggers}
        self._armed: dict[Instance, list[Armed]] = {}
        self._restoring: dict[Instance, dict[int, SavedTrigger]] = {}
        self._kinds = [each.on for each in buff.triggers]
        if self._moments & HIT_MOMENTS:
            world.combat.has_triggers = True
        if "before_receive_buff" in self._moments:
            world.hook_once(_BeforeReceiving)
        if self._moments & {"after_receive_buff", "after_apply_buff"}:
            world.hook_once(_AfterReceiving)

    def armed_on(self, instance: Instance) -> list[Armed]:
        return self._armed.get(instance, [])

    def activated(self, instance: Instance, code: Code, decision: Decision | None) -> None:
        if instance in self._armed:
            self._changed(instance, code, decision)
            return
        saved = self._restoring.pop(instance, {})
        armed = self._arm(instance, saved)
        if code == "RESTORED":
            for each in armed:
                if isinstance(each, Becomes) and each.trigger.position not in saved:
                    each.holds = True  # new since the save: it waits until it next turns true
            return
        stacks = instance.stacks
        self._run(instance, "applied")
        if stacks > 1:
            self._run(instance, "stacked")
        for each in armed:
            model = each.trigger.model
            if (
                isinstance(each, Tick)
                and getattr(model, "tick_on_apply", False)
                and instance.exists
            ):
                each.tick_now()

    def values_changed(self, instance: Instance) -> None:
        if "becomes" in self._moments and instance.exists:
            for each in self._armed.get(instance, ()):
                if isinstance(each, Becomes):
                    each.rewire()

    def set_active(self, instance: Instance, active: bool) -> None:
        for each in self._armed.get(instance, ()):
            if isinstance(each, Becomes):
                each.input_changed()

    def expiring(self, instance: Instance) -> None:
        for each in self._armed.get(instance, ()):
            if isinstance(each, Tick) and getattr(each.trigger.model, "partial_tick", False):
                each.tick_partly()
        self._run(instance, "expired")

    def revert(self, instance: Instance) -> None:
        self._restoring.pop(instance, None)
        listeners = instance.host.listeners
        for each in self._armed.get(instance, ()):
            each.stop()
            if moment := each.trigger.moment:
                listeners[moment] = tuple(other for other in listeners[moment] if other is not each)
                if not listeners[moment]:
                    del listeners[moment]

    def removed(self, instance: Instance, reason: Reason) -> None:
        if reason not in SILENT_REASONS and "removed" in self._moments:
            self._ops.settle(lossy=True)  # or a cut that came later would swallow their damage
            self._run(instance, "removed")
        self._armed.pop(instance, None)

    def capture_state(self, instance: Instance) -> Any:
        armed = sorted(self._armed.get(instance, ()), key=attrgetter("trigger.position"))
        return [
            {
                "on": each.trigger.model.on,
                "fires": each.fires,
                "cooldown": max(0, each.ready_at - each.clock.now),
                "ticks": each.tick,
                "period": 0 if each.due is None else getattr(each, "period", 0),
                "remaining": None if each.due is None else each.due - each.clock.now,
                "holds": getattr(each, "holds", False),
            }
            for each in armed
        ]

    def restore_state(self, instance: Instance, state: Any) -> None:
        """Matched by kind and then by order, since the definition may have been edited."""
        saved = [SavedTrigger.model_validate(each) for each in state or ()]
        by_kind = {kind: [each for each in saved if each.on == kind] for kind in self._moments}
        self._restoring[instance] = {
            position: by_kind[kind].pop(0)
            for position, kind in enumerate(self._kinds)
            if by_kind[kind]
        }

    def _arm(self, instance: Instance, saved: dict[int, SavedTrigger]) -> list[Armed]:
        armed = self._armed[instance] = [each.make(each, instance) for each in self._triggers]
        listeners = instance.host.listeners
        for each in armed:
            state = saved.get(each.trigger.position)
            if state is not None:
                each.fires, each.tick = state.fires, state.ticks
                each.ready_at = state.cooldown and each.clock.now + state.cooldown
                each.record_counters()
            each.start(state)
            if moment := each.trigger.moment:
                together = (*listeners.get(moment, ()), each)
                listeners[moment] = tuple(sorted(together, key=attrgetter("order")))
        return armed

    def _changed(self, instance: Instance, code: Code, decision: Decision | None) -> None:
        for each in self._armed[instance]:
            if isinstance(each, Becomes):
                each.input_changed()
            if decision is not None and decision.restart_tick and isinstance(each, Tick):
                each.restart()
            if decision is not None and decision.recapture and each.fires:
                each.fires = 0
                each.record_counters()
        if code != "UNSTACKED":
            self._run(instance, "stacked" if code == "STACKED" else "refreshed")

    def _run(self, instance: Instance, moment: str) -> None:
        if moment in self._moments:
            for each in self._armed.get(instance, ()):
                wanted = moment == "removed" or instance.state != "removed"
                if wanted and each.trigger.model.on == moment:
                    each.run()


def _compile(world: World, buff: Buff, position: int, model: Trigger) -> CompiledTrigger:
    path = ("triggers", position)
    site = EffectSite(world, buff, path, model, for_source=model.on in SOURCE_MOMENTS)
    effects = EffectList(site, model.effects)
    interval, key = None, "every_ms" if isinstance(model, TickTrigger) else "after_ms"
    if isinstance(model, TickTrigger | DelayTrigger):
        interval = site.formula(key)
    moment = model.on if model.on in EVENT_MOMENTS else None
    gated = model.when is not None or model.max_fires or model.cooldown_ms
    return CompiledTrigger(
        model=model,
        position=position,
        ops=world.ops,
        make=_ARMED_AS.get(model.on, Armed),
        moment=f"signal {model.name}" if isinstance(model, SignalTrigger) else moment,
        when=site.optional_formula("when"),
        effects=effects.run,
        lone_effect=None if gated else effects.lone_action,
        interval=interval,
        interval_varies=isinstance(getattr(model, key, None), str),
        condition=world.formulas.parse(model.when or 0) if model.on == "becomes" else None,
    )


def _happening(instance: Instance, stacks: int) -> Happening:
    recipe = instance.recipe
    return Happening(Origin(recipe.id, recipe.definition.tags, recipe.labels), float(stacks))


class _BeforeReceiving(Hooks):
    def before_apply(self, incoming: Instance) -> bool:
        if "before_receive_buff" not in incoming.host.listeners:
            return True
        event = _happening(incoming, incoming.stacks)
        applier = incoming.host.world.attached.get(incoming.source, NOBODY)
        raise_moment(incoming.host, "before_receive_buff", event, applier)
        return not event.cancelled


class _AfterReceiving(Hooks):
    def after_apply(self, instance: Instance, source: str | None, stacks: int) -> None:
        host = instance.host
        applier = host.world.attached.get(source)
        if "after_receive_buff" in host.listeners:
            raise_moment(
                host, "after_receive_buff", _happening(instance, stacks), applier or NOBODY
            )
        if applier is not None and "after_apply_buff" in applier.listeners:
            raise_moment(applier, "after_apply_buff", _happening(instance, stacks), host)
