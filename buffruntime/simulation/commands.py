"""Carries out steps. A step is the serialisable form of a command."""

from functools import cached_property
from typing import Any

from buffruntime.kernel import Result
from buffruntime.model import Step, steps
from buffruntime.simulation.mocks import MockSubscriber, plant_failure
from buffruntime.simulation.second_world import SecondWorld
from buffruntime.simulation.simulation import Simulation


class Commands:
    """Sends steps to one simulation, whatever their times, and keeps its save slots."""

    def __init__(self, simulation: Simulation) -> None:
        self.slots: dict[str, dict[str, Any]] = {}
        self._simulation = simulation

    def execute(self, step: Step) -> Result:
        """Expectations are a scenario's business: here they are an `INVALID_REQUEST`."""
        sim = self._simulation
        match step:
            case steps.ApplyStep():
                overrides = (step.stacks, step.vars or None, step.duration_ms)
                return sim.apply(step.buff, step.host, step.source, step.via, *overrides)
            case steps.RemoveStep():
                return sim.remove_matching(step.host, step.buffs, step.nth)
            case steps.RemoveBySourceStep():
                return sim.remove_by_source(step.source)
            case steps.AttachStep():
                return sim.attach(step.host)
            case steps.DetachStep():
                return sim.detach(step.host)
            case steps.HitStep():
                hit = sim.damage if step.kind == "damage" else sim.heal
                return hit(step.host, step.amount, step.source, step.tags)
            case steps.SetStep():
                return sim.set_attribute(step.host, step.attribute, step.value)
            case steps.SignalStep():
                return sim.signal(step.name, step.host)
            case steps.CastStep():
                return sim.cast(step.skill, step.source, step.host)
            case steps.RotationStep():
                return sim.set_rotation(step.source, step.host, step.skills)
            case steps.TimeScaleStep():
                return sim.set_time_scale(step.scale)
            case steps.SlotStep(kind="save"):
                self.slots[step.slot] = sim.snapshot()
                return Result("OK")
            case steps.SlotStep() if step.slot in self.slots:
                return Result(sim.restore(self.slots[step.slot]).code)
            case steps.RestoreStep():
                return Result(sim.restore(step.snapshot).code)
            case steps.AddStacksStep():
                return self._add_stacks(step)
            case steps.TransferStep():
                return self._second_world.transfer(step)
            case steps.SubscribeStep():
                sim.subscribe(MockSubscriber(step, sim, self.execute), step.name)
                return Result("OK")
            case steps.FailStep():
                return plant_failure(step, sim)
        return Result("INVALID_REQUEST")

    @cached_property
    def _second_world(self) -> SecondWorld:
        return SecondWorld(self._simulation)

    def _add_stacks(self, step: steps.AddStacksStep) -> Result:
        slot = self._simulation.system.lifecycle.hosts.get(step.host)
        if slot is None:
            return Result("HOST_NOT_FOUND")
        ids = [instance.runtime_id for instance in slot.matching(step.buffs, step.nth)]
        results = [self._simulation.add_stacks(each, step.count) for each in ids]
        return results[-1] if results else Result("INSTANCE_NOT_FOUND")
