"""A simulation's present state, in the shape that the reducer gives it."""

from buffruntime.kernel import Instance
from buffruntime.rules.actor import Actor
from buffruntime.rules.buff_triggers import BuffTriggers
from buffruntime.simulation.simulation import Simulation
from buffruntime.trace import HostState, InstanceState, SkillState, TriggerState, WorldState


def present_state(simulation: Simulation) -> WorldState:
    """Call it between operations."""
    hosts = {key: host_state(actor) for key, actor in simulation.world.parties.items()}
    return WorldState(hosts, simulation.scheduler.pace, simulation.system.subscriber_names)


def host_state(actor: Actor) -> HostState:
    runs = actor.caster.runs if actor.caster else {}
    return HostState(
        key=actor.key,
        attached=actor.is_attached,
        alive=actor.alive,
        **actor.introduction()._asdict(),
        instances={
            each.runtime_id: _instance_state(each) for each in actor.slot.instances.values()
        },
        turns={clock.name: clock.now for clock in actor.slot.turn_clocks.values()},
        skills={
            name: SkillState(run.phase, run.target, run.due)
            for name, run in runs.items()
            if run.phase != "idle"
        },
    )


def _instance_state(instance: Instance) -> InstanceState:
    world = instance.host.world
    suppressed_by, rule = world.suppression.cause_of(instance)
    triggers = {
        armed.trigger.position: TriggerState(
            armed.clock.name,
            armed.due,
            getattr(armed, "period", 0),
            armed.tick,
            armed.fires,
            armed.ready_at,
        )
        for effect in instance.recipe.effects
        if isinstance(effect, BuffTriggers)
        for armed in effect.armed_on(instance)
    }
    return InstanceState(
        runtime_id=instance.runtime_id,
        code="APPLIED",
        buff=instance.buff,
        source=instance.source,
        via=instance.via,
        stacks=instance.stacks,
        vars=instance.vars,
        strength=instance.strength,
        clock=instance.clock.name,
        duration=instance.duration,
        deadline=instance.deadline,
        suppressed_by=suppressed_by,
        suppressed_under=rule,
        holders=world.links.holders_of(instance.runtime_id),
        triggers=triggers,
    )
