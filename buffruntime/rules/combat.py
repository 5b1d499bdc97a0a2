"""Damage, healing, pools and death."""

from typing import Any, Final

from buffruntime.formula import Compiled
from buffruntime.kernel import BuffSystem
from buffruntime.rules.actor import NOBODY, Actor
from buffruntime.rules.attributes import Pool
from buffruntime.rules.followers import Followers
from buffruntime.rules.frames import Action, Delivery, Frame, Happening, Origin
from buffruntime.rules.triggers import raise_moment
from buffruntime.trace.facts import HitKind

DUST: Final = 1e-9
"""Less than this much health or shield is none: 0.3 less three hits of 0.1 is dead."""

_NO_ORIGIN = Origin.of(None, ())
_MOMENTS = {
    kind: [
        f"{moment}_{kind}" for moment in ("before_deal", "before_take", "after_take", "after_deal")
    ]
    for kind in ("damage", "heal")
}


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

    def strike(
        self, kind: HitKind, amount: float | Compiled, origin: Origin, for_source: bool
    ) -> Action:
        """The action that deals the damage or healing to a frame's target."""
        formula, constant = (amount, 0.0) if callable(amount) else (None, float(amount))
        land, name = self._land, origin.id

        def action(subject: Any, frame: Frame) -> None:
            size = (constant if formula is None else formula(subject, frame)) * frame.share
            victim = frame.target
            pool = victim.health
            if pool is None or not victim.alive:
                return
            dealer = subject.source if for_source else subject.host.key
            if self.has_triggers and (victim.listeners or self._listens(dealer)):
                self._hit_with_triggers(kind, pool, Happening(origin, size), dealer)
                return
            change = land(kind, pool, size, dealer, name)
            if not victim.alive:
                self._mourn(victim, victim.deaths, dealer, Happening(origin, change))

        return action

    def hit(
        self, kind: HitKind, victim: Actor, amount: float, dealer: str | None, origin: Origin
    ) -> None:
        """One hit that no definition stands behind."""
        blow = Delivery(origin, dealer, victim)
        self.strike(kind, amount, origin, for_source=True)(blow, blow)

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
            self._mourn(actor, actor.deaths, None, Happening(_NO_ORIGIN))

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

    def _listens(self, key: str | None) -> bool:
        return key in self._attached and bool(self._attached[key].listeners)

    def _hit_with_triggers(
        self, kind: HitKind, pool: Pool, event: Happening, dealer: str | None
    ) -> None:
        ops, victim = self._ops, pool.actor
        attacker = self._attached.get(dealer or "")
        before_deal, before_take, after_take, after_deal = _MOMENTS[kind]
        event.amount = max(0.0, event.amount)
        record = (
            "hit",
            ops.cause,
            victim.key,
            kind,
            event.amount,
            dealer,
            event.origin,
            event.tags,
        )
        outer = ops.begin(record)
        try:
            if attacker is not None:
                raise_moment(attacker, before_deal, event, victim)
            raise_moment(victim, before_take, event, attacker or NOBODY)
            if event.cancelled or not victim.alive or not victim.is_attached:
                return
            event.amount = self._land(kind, pool, event.amount, dealer, event.origin)
            death = None if victim.alive else victim.deaths
            raise_moment(victim, after_take, event, attacker or NOBODY)
            if attacker is not None:
                raise_moment(attacker, after_deal, event, victim)
            if death is not None:
                self._mourn(victim, death, dealer, event)
        finally:
            ops.end(outer)

    def _land(
        self, kind: HitKind, pool: Pool, amount: float, dealer: str | None, origin: str | None
    ) -> float:
        """Changes health, and says by how much."""
        victim, level = pool.actor, pool.value
        if amount <= 0.0:
            amount = 0.0
        elif pool.rounding is not None:
            amount = pool.rounding(amount)
        change, fatal = amount, False
        if kind == "damage":
            health = level - amount
            if health - pool.low.value < DUST:
                health, fatal = pool.low.value, True
                change = max(0.0, level - health)
        else:
            health = level + amount
            if health > pool.high.value:
                health = max(level, pool.high.value)
                change = health - level
        pool.value = health
        ops = self._ops
        ops.records.append(
            ("landed", ops.cause, victim.key, kind, amount, change, health, dealer, origin)
        )
        if victim.followed or pool.bounds:
            self._followers.changed(victim, pool.id)
        if fatal:
            self.set_alive(victim, False, dealer)
        return change

    def _mourn(self, victim: Actor, death: int, dealer: str | None, event: Happening) -> None:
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
