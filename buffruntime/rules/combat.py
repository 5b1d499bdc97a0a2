"""Pools, death and revival."""

from typing import Final

from buffruntime.kernel import BuffSystem
from buffruntime.rules.actor import NOBODY, Actor
from buffruntime.rules.attributes import Pool
from buffruntime.rules.followers import Followers
from buffruntime.rules.frames import Happening, Origin
from buffruntime.rules.triggers import raise_moment

DUST: Final = 1e-9
"""Less than this much health or shield is none: 0.3 less three hits of 0.1 is dead."""

_NO_ORIGIN = Origin.of(None, ())


class Combat:
    def __init__(
        self, system: BuffSystem, attached: dict[str, Actor], followers: Followers
    ) -> None:
        self._ops = system.operations
        self._lifecycle = system.lifecycle
        self._attached = attached
        self._followers = followers
        self.has_triggers = False
        """Whether any trigger on damage or healing has been compiled."""

    def set_pool(self, pool: Pool, level: float) -> None:
        """Within its bounds. Health at its minimum kills."""
        actor, is_health = pool.actor, pool is pool.actor.health
        level = pool.clamp(level) if actor.alive or not is_health else pool.low.read()
        if level != pool.value:
            pool.value = level
            self._ops.write("attribute", actor.key, pool.id, level)
            self._followers.changed(actor, pool.id)
        if is_health and actor.alive and level - pool.low.value < DUST:
            self.set_alive(actor, False)
            self.mourn(actor, actor.deaths, None, Happening(_NO_ORIGIN))

    def revive(self, actor: Actor, health: float) -> None:
        pool = actor.health
        if pool is not None and not actor.alive and pool.clamp(health) - pool.low.value >= DUST:
            self.set_alive(actor, True)
            self.set_pool(pool, health)

    def set_alive(self, actor: Actor, alive: bool, killer: str | None = None) -> None:
        """Runs no triggers."""
        if actor.alive == alive:
            return
        actor.alive, actor.slot.dead = alive, not alive
        if alive:
            self._ops.write("revived", actor.key)
        else:
            actor.deaths += 1
            self._ops.write("died", actor.key, killer)
        self._followers.changed(actor, ".alive")
        actor.world.skills.presence_changed(actor)

    def mourn(self, victim: Actor, death: int, dealer: str | None, event: Happening) -> None:
        """What follows the host's nth death, unless it is revived meanwhile."""
        killer = self._attached.get(dealer or "")
        raise_moment(victim, "died", event, killer or NOBODY)
        if victim.alive or victim.deaths != death:
            return
        if killer is not None:
            raise_moment(killer, "killed", event, victim)
        if not victim.alive:
            instances = victim.slot.instances.values()
            mortal = [each for each in instances if not each.recipe.definition.survives_death]
            self._lifecycle.tear_down_all(mortal, "HOST_DIED")
