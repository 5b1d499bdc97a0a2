"""A scenario's mock subscribers and planted failures, for watching re-entrancy and rollback."""

from collections.abc import Callable

from buffruntime.codes import Code
from buffruntime.kernel import BuffEffect, Decision, EffectUse, Event, Instance, Result
from buffruntime.model import Step
from buffruntime.model.fields import labels_of
from buffruntime.model.steps import FailStep, SubscribeStep
from buffruntime.simulation.simulation import Simulation
from buffruntime.timing import Clock, Timer


class PlannedFailure(Exception):
    """An error that a scenario asked for, and so does not fail it."""


class MockSubscriber:
    def __init__(
        self, step: SubscribeStep, simulation: Simulation, execute: Callable[[Step], Result]
    ) -> None:
        self._step = step
        self._buffs = simulation.project.buffs
        self._execute = execute
        self._calls = 0

    def __call__(self, event: Event) -> None:
        step = self._step
        if self._calls == step.max_calls or not self._wants(event):
            return
        self._calls += 1
        for command in step.commands:
            self._execute(command)
        if step.raises:
            raise PlannedFailure(f"{step.name} raised on “{event}”")

    def _wants(self, event: Event) -> bool:
        step = self._step
        if step.event not in (None, event.kind) or step.host not in (None, event.host):
            return False
        buff = self._buffs.get(event.instance.buff) if event.instance else None
        return step.buffs is None or (
            buff is not None and step.buffs in labels_of(buff.tags, buff.id)
        )


def plant_failure(step: FailStep, simulation: Simulation) -> Result:
    catalog = simulation.system.catalog
    recipe = catalog.find(step.buff)
    if recipe is None:
        return Result("DEFINITION_NOT_FOUND")
    saboteur = next((each for each in recipe.effects if isinstance(each, _Saboteur)), None)
    if saboteur is None:
        saboteur = _Saboteur()
        catalog.append_effect(recipe, EffectUse("planned failure"), saboteur)
    saboteur.part = step.part
    return Result("OK")


class _Saboteur(BuffEffect):
    """A buff's last effect. It fails once itself, or slips the instance a clock that does."""

    def __init__(self) -> None:
        self.part: str | None = None

    def apply(self, instance: Instance) -> None:
        if self.part == "effect":
            self.part = None
            raise PlannedFailure("the scenario made this effect fail")
        if self.part == "timer":
            instance.clock = _FailingClock(self, instance.clock)

    def refreshed(self, instance: Instance) -> None:
        self.apply(instance)

    def restore_state(self, instance: Instance, state: object) -> None:
        """A restore is not an application."""

    def activated(self, instance: Instance, code: Code, decision: Decision | None) -> None:
        if isinstance(instance.clock, _FailingClock):  # this application set no timer
            instance.clock = instance.clock.real_one


class _FailingClock:
    def __init__(self, saboteur: _Saboteur, real_one: Clock) -> None:
        self.name = real_one.name
        self.real_one = real_one
        self._saboteur = saboteur

    @property
    def now(self) -> int:
        return self.real_one.now

    def start(self, timer: Timer, due: int) -> None:
        timer.clock, self._saboteur.part = self.real_one, None
        raise PlannedFailure("the scenario made this timer fail")

    move = start

    def cancel(self, timer: Timer) -> None:
        self.real_one.cancel(timer)
