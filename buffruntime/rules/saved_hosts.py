"""Hosts' attributes and deaths in snapshots."""

from typing import Any

from pydantic import TypeAdapter

from buffruntime.model.written import Written
from buffruntime.rules.actor import Actor
from buffruntime.rules.attributes import Pool, Stat
from buffruntime.rules.followers import CUTS
from buffruntime.rules.world import World


class SavedHost(Written):
    attached: bool
    alive: bool
    values: dict[str, float]
    """Stats' bases and pools' levels; for a detached host, its last values."""


def save_host(actor: Actor, as_departed: bool = False) -> dict[str, Any]:
    """JSON data in the shape of `SavedHost`."""
    attached = actor.is_attached and not as_departed
    values = {
        name: each.base if isinstance(each, Stat) and attached else each.value
        for name, each in actor.attributes.items()
    }
    return {"attached": attached, "alive": actor.alive, "values": values}


class SavedHosts:
    def __init__(self, world: World) -> None:
        self._world = world

    def capture(self) -> Any:
        return {key: save_host(actor) for key, actor in sorted(self._world.parties.items())}

    def parse(self, data: Any) -> Any:
        return TypeAdapter(dict[str, SavedHost]).validate_python(data)

    def restore(self, parsed: dict[str, SavedHost]) -> None:
        for key, saved in parsed.items():
            actor = self._world.attached.get(key)
            if actor is None and not saved.attached:
                self.restore_departed(key, saved)
            elif actor is not None and saved.attached:
                self.restore_host(actor, saved)

    def restore_host(self, actor: Actor, saved: SavedHost) -> None:
        world = self._world
        world.combat.set_alive(actor, saved.alive)
        for name, attribute in actor.attributes.items():
            value = saved.values.get(name)
            if value is not None and isinstance(attribute, Stat):
                world.set_attribute(attribute, value)
            elif value is not None and isinstance(attribute, Pool):
                # The buffs that raise its maximum are not back yet.
                world.ops.defer((CUTS, actor.rank, attribute.rank), attribute.cut, lossy=True)
                if value != attribute.value:
                    attribute.value = value
                    world.ops.write("attribute", actor.key, name, value)
                    world.followers.changed(actor, name)

    def restore_departed(self, key: str, saved: SavedHost) -> None:
        world = self._world
        actor = world.parties.get(key) or world.create_actor(key, {})
        world.parties[key] = actor
        for name, attribute in actor.attributes.items():
            attribute.value = saved.values.get(name, attribute.value)
        world.introduce(actor)
        for topic in sorted(actor.followers):
            world.followers.changed(actor, topic)
        world.combat.set_alive(actor, saved.alive)
