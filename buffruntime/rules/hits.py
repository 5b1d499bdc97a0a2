"""Damage and healing."""

from typing import TYPE_CHECKING, Any

from buffruntime.formula import Compiled
from buffruntime.rules.actor import NOBODY, Actor
from buffruntime.rules.combat import DUST
from buffruntime.rules.frames import Delivery, Frame, Happening, Origin
from buffruntime.rules.triggers import raise_moment
from buffruntime.trace.facts import HitKind

if TYPE_CHECKING:
    from buffruntime.rules.world import World

_MOMENTS = ("before_deal", "before_take", "after_take", "after_deal")


class Hit:
    """One damage or heal effect. `deal` is its action."""

    def __init__(
        self,
        world: World,
        kind: HitKind,
        amount: float | Compiled,
        origin: Origin,
        for_source: bool,
    ) -> None:
        self._world = world
        self._combat = world.combat
        self._ops = world.ops
        self._kind = kind
        self._hurts = kind == "damage"
        self._formula: Compiled | None = amount if callable(amount) else None
        self._constant = 0.0 if callable(amount) else float(amount)
        self._origin = origin
        self._usual: tuple[HitKind, float, float, str | None, str | None] = (
            kind,
            -1,
            -1,
            None,
            None,
        )
        self._for_source = for_source
        self._moments = [f"{moment}_{kind}" for moment in _MOMENTS]

    def deal(self, subject: Any, frame: Frame, event: Happening | None = None) -> None:
        """If triggers take part, it comes here again with their `event`, just to change health."""
        victim = frame.target
        pool = victim.health
        if pool is None or not victim.alive:
            return
        dealer = subject.source if self._for_source else subject.host.key
        if event is not None:
            amount = event.amount
        else:
            formula = self._formula
            amount = (self._constant if formula is None else formula(subject, frame)) * frame.share
            if self._combat.has_triggers and (victim.listeners or self._listens(dealer)):
                self._with_triggers(Delivery(self._origin, dealer, victim, subject.host), amount)
                return

        if amount <= 0.0:
            amount = 0.0
        elif pool.rounding is not None:
            amount = pool.rounding(amount)
        level, change, fatal = pool.value, amount, False
        if self._hurts:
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
        usual = self._usual
        if amount != usual[1] or change != usual[2] or dealer is not usual[3]:
            usual = self._usual = (self._kind, amount, change, dealer, self._origin.id)
        ops.records.append((usual, ops.cause, health))  # see `spell_out`
        if victim.followed or pool.bounds:
            self._world.followers.changed(victim, pool.id)
        if event is not None:
            event.amount = change
        if fatal:
            self._combat.set_alive(victim, False, dealer)
            if event is None:
                self._combat.mourn(victim, victim.deaths, dealer, Happening(self._origin, change))

    def _listens(self, key: str | None) -> bool:
        attached = self._world.attached
        return key in attached and bool(attached[key].listeners)

    def _with_triggers(self, blow: Delivery, amount: float) -> None:
        ops, victim, dealer, event = self._ops, blow.target, blow.source, blow.event
        attacker = self._world.attached.get(dealer or "")
        before_deal, before_take, after_take, after_deal = self._moments
        event.amount = max(0.0, amount)
        fields = (self._kind, event.amount, dealer, event.origin, event.tags)
        outer = ops.begin(("hit", ops.cause, victim.key, *fields))
        try:
            if attacker is not None:
                raise_moment(attacker, before_deal, event, victim)
            raise_moment(victim, before_take, event, attacker or NOBODY)
            if event.cancelled or not victim.alive or not victim.is_attached:
                return
            self.deal(blow, blow, event)
            death = None if victim.alive else victim.deaths
            raise_moment(victim, after_take, event, attacker or NOBODY)
            if attacker is not None:
                raise_moment(attacker, after_deal, event, victim)
            if death is not None:
                self._combat.mourn(victim, death, dealer, event)
        finally:
            ops.end(outer)


def hit_once(
    world: World, kind: HitKind, victim: Actor, amount: float, dealer: str | None, origin: Origin
) -> None:
    """A hit that no definition stands behind. The operation under way must name the victim."""
    blow = Delivery(origin, dealer, victim)
    Hit(world, kind, amount, origin, for_source=True).deal(blow, blow)
