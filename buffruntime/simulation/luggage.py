"""One host with all that is on it, packed for another world."""

import hashlib
import json
from typing import Any

from buffruntime.codes import Code
from buffruntime.kernel.snapshots import SavedInstance, save_instance
from buffruntime.model.written import Written
from buffruntime.rules.saved_hosts import SavedHost, SavedHosts, save_host
from buffruntime.rules.skillbook import SavedCaster, save_caster
from buffruntime.simulation.simulation import Simulation


class Luggage(Written):
    key: str
    team: str | None
    tags: list[str]
    lacks: list[str]
    host: SavedHost
    instances: list[SavedInstance]
    links: list[tuple[int, list[int]]]
    skills: SavedCaster | None
    sources: dict[str, SavedHost]
    """The last values of the other hosts that its buffs came from."""


def pack(simulation: Simulation, key: str) -> dict[str, Any]:
    """JSON data in the shape of `Luggage`."""
    world = simulation.world
    actor = world.attached[key]
    instances = list(actor.slot.instances.values())
    links = ([each.runtime_id, list(world.links.holders_of(each.runtime_id))] for each in instances)
    sources = {each.source for each in instances} & world.parties.keys() - {key}
    return {
        "key": key,
        "team": actor.team,
        "tags": list(actor.tags),
        "lacks": list(actor.lacks),
        "host": save_host(actor),
        "instances": [save_instance(each) for each in instances],
        "links": [link for link in links if link[1]],
        "skills": save_caster(actor.caster) if actor.caster else None,
        "sources": {
            name: save_host(world.parties[name], as_departed=True)
            for name in sorted(filter(None, sources))
        },
    }


def hash_of(data: dict[str, Any]) -> str:
    """The same after any JSON library has carried the data, even one that writes 5.0 as 5."""
    doubles = json.loads(json.dumps(data), parse_int=float)
    return hashlib.sha256(json.dumps(doubles, sort_keys=True).encode()).hexdigest()


def obstacle(simulation: Simulation, luggage: Luggage) -> Code | None:
    """Why the host could not come into this world whole."""
    project, catalog = simulation.project, simulation.system.catalog
    if luggage.key in simulation.world.attached:
        return "DUPLICATE_REGISTRATION"
    skills = luggage.skills or SavedCaster(runs={}, rotation=None)
    recipes = [(each, catalog.find(each.buff)) for each in luggage.instances]
    if not all(recipe and each.fits(recipe) for each, recipe in recipes) or not (
        project.attributes.keys() >= luggage.host.values.keys()
        and project.skills.keys()
        >= {*skills.runs, *(skills.rotation.skills if skills.rotation else ())}
    ):
        return "DEFINITION_NOT_FOUND"
    buffs = [project.buffs[each.buff] for each in luggage.instances if each.buff in project.buffs]
    if any(modifier.attribute in luggage.lacks for buff in buffs for modifier in buff.modifiers):
        return "EFFECT_APPLY_FAILED"
    marks = [*simulation.system.snapshots.marks(each) for each in luggage.instances]
    return "DUPLICATE_IN_SNAPSHOT" if len(set(marks)) < len(marks) else None


def unpack(simulation: Simulation, luggage: Luggage, coming_home: bool) -> None:
    """Attaches the host as it was, running no triggers. Call it inside an operation.

    Abroad its instances get new ids, and those that hosts left behind were keeping up end.
    """
    system, world = simulation.system, simulation.world
    ops, lifecycle, hosts = system.operations, system.lifecycle, SavedHosts(world)
    with ops.as_one_change():
        for key, source in luggage.sources.items():
            if key not in world.attached:
                hosts.restore_departed(key, source)
        actor = world.create_actor(luggage.key, {}, luggage.tags, luggage.team, luggage.lacks)
        world.attach(actor)
        hosts.restore_host(actor, luggage.host)
        ids = {}
        for saved in luggage.instances:
            if not coming_home or saved.runtime_id in lifecycle.by_id:
                ids[saved.runtime_id] = lifecycle.last_id = lifecycle.last_id + 1
            runtime_id = ids.setdefault(saved.runtime_id, saved.runtime_id)
            if code := system.snapshots.rebuild_instance(
                saved.model_copy(update={"runtime_id": runtime_id})
            ):
                ops.report("snapshot", f"{saved.buff} did not arrive: {code}", luggage.key)
        if luggage.skills is not None:
            world.skills.restore_caster(luggage.key, luggage.skills)
    world.links.relink(
        [
            (ids[linked], [ids.get(each, each) for each in holders if coming_home or each in ids])
            for linked, holders in luggage.links
            if linked in ids
        ]
    )
