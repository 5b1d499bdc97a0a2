"""Gives a running simulation edited definitions."""

from buffruntime.kernel import RestoreReport
from buffruntime.model import Project
from buffruntime.simulation.built_in import register_definitions, withdraw_definitions
from buffruntime.simulation.simulation import Simulation
from buffruntime.trace.codec import definitions_of


def redefine(simulation: Simulation, project: Project) -> RestoreReport:
    """Saves, swaps the definitions and restores, as one operation that runs no triggers.

    Instances keep their ids, stacks, vars, payloads and time left, and follow the new modifiers
    and triggers. One whose buff is gone, or no longer fits beside the others, is dropped and
    reported. The project must use the plugins that the simulation began with.
    """
    system, world = simulation.system, simulation.world
    ops, lifecycle = system.operations, system.lifecycle
    if not ops.accepts_commands():
        return RestoreReport("SYSTEM_NOT_RUNNING")
    if project.plugins != simulation.project.plugins:
        raise ValueError("A running simulation cannot change its plugins")
    snapshot = simulation.snapshot()
    payloads = {key: each.payload for key, each in lifecycle.by_id.items()}
    with ops.operation("command", None, "define", {"definitions": definitions_of(project)}):
        with ops.as_one_change(), ops.refusing_commands():
            lifecycle.tear_down_all(lifecycle.by_id.values(), "SUPERSEDED_BY_RESTORE")
            ops.deferred.clear()  # they are about attributes that are being replaced
            withdraw_definitions(world)
            rebased = world.redefine(project)
            register_definitions(world)
        simulation.trace.project = project
        simulation.defined_at = ops.trace.end
        for key, name in rebased:
            snapshot["state"]["hosts"].get(key, {"values": {}})["values"].pop(name, None)
        report = system.snapshots.restore(snapshot, edited=True)
        for runtime_id in report.restored:
            if runtime_id in lifecycle.by_id:
                lifecycle.by_id[runtime_id].payload = payloads[runtime_id]
    return report
