"""The mock hosts, and the systems that the rules share."""

from collections import defaultdict, deque
from collections.abc import Collection, Mapping
from itertools import count
from math import isfinite
from types import SimpleNamespace
from typing import Any

from buffruntime.codes import Reason
from buffruntime.formula import Environment, SplitMix64
from buffruntime.formula.names import HOST_ALONE
from buffruntime.kernel import BuffSystem, Hooks, Result
from buffruntime.model import Project
from buffruntime.rules.actor import NOBODY, Actor
from buffruntime.rules.attributes import Attribute, Pool, Stat
from buffruntime.rules.blueprint import Blueprint, StatsRequired
from buffruntime.rules.combat import DUST, Combat
from buffruntime.rules.effect_lists import EffectKind
from buffruntime.rules.followers import Followers
from buffruntime.rules.links import Links
from buffruntime.rules.skillbook import Skillbook
from buffruntime.rules.suppression import Suppression
from buffruntime.rules.triggers import NO_EVENT, raise_moment
from buffruntime.timing import Clock


class World:
    def __init__(self, project: Project, system: BuffSystem, game_clock: Clock, seed: int) -> None:
        self.project = project
        self.system = system
        self.ops = system.operations
        self.game_clock = game_clock
        self.random = SplitMix64(seed)
        self.attached: dict[str, Actor] = {}
        """In order of attachment."""
        self.parties: dict[str, Actor] = {}
        """Those, and detached hosts that may still be a buff's source."""
        self.effect_kinds: dict[str, EffectKind[Any]] = {}
        self.formulas = Environment(project.language, self.parties, self._draw)
        self.followers = Followers(self.ops, self.parties)
        self.combat = Combat(system, self.attached, self.followers)
        self.links = Links(system)
        self.suppression = Suppression(system)
        self.skills = Skillbook(self)
        self.blueprint = Blueprint(project.attributes)
        self._teams: defaultdict[str, dict[str, Actor]] = defaultdict(dict)
        self._ranks = count()
        self._hooked: set[type[Hooks]] = set()
        self._departed: deque[Actor] = deque()

    def create_actor(
        self,
        key: str,
        bases: Mapping[str, float],
        tags: Collection[str] = (),
        team: str | None = None,
        lacks: Collection[str] = (),
    ) -> Actor:
        actor = Actor(self, key, next(self._ranks), tuple(tags), team)
        self.blueprint.equip(actor, bases, lacks)
        if lacks:
            self.hook_once(StatsRequired)
        return actor

    def attach(self, actor: Actor) -> Result:
        """Call it inside an operation."""
        result = self.system.attach(actor)
        if not result.ok:
            return result
        key, health = actor.key, actor.health
        actor.slot, actor.is_attached = self.system.lifecycle.hosts[key], True
        self.parties.pop(key, None)  # so that both keep the order of attachment
        self.attached[key] = self.parties[key] = actor
        if actor.team is not None:
            self._teams[actor.team][key] = actor
        self.introduce(actor)
        if health is not None and health.value - health.low.value < DUST:
            self.combat.set_alive(actor, False)
        for _, instance in sorted(self.system.lifecycle.by_source.get(key, {}).items()):
            self.system.updater.touch(instance)
        self.skills.presence_changed(actor)
        return result

    def introduce(self, actor: Actor) -> None:
        self.ops.write("introduced", actor.key, *actor.introduction())

    def detach(self, actor: Actor, reason: Reason = "HOST_DETACHED") -> None:
        """Call it inside an operation."""
        actor.is_attached = False
        del self.attached[actor.key]
        if actor.team is not None:
            del self._teams[actor.team][actor.key]
        for topic in sorted(actor.followers):  # a cycle of stats that ran through it is now broken
            self.followers.changed(actor, topic)
        self.skills.presence_changed(actor)
        self.system.detach(actor.key, reason)
        if actor.key not in self.project.hosts:
            self._forget_in_time(actor)

    def redefine(self, project: Project) -> list[tuple[str, str]]:
        """Gives every host the new attributes. Call it with no instance alive, then restore.

        Returns (host, stat) for each base that was still the old default and takes the new one.
        """
        old, self.project = self.project, project
        self.formulas = Environment(project.language, self.parties, self._draw)
        self.skills.redefine()
        self.blueprint = Blueprint(project.attributes)
        untouched = [
            (key, name)
            for key, actor in self.attached.items()
            for name, stat in actor.attributes.items()
            if isinstance(stat, Stat) and stat.base == _defined_base(old, key, name)
        ]
        for key, actor in self.parties.items():
            bases = project.hosts[key].attributes if key in project.hosts else {}
            self.blueprint.equip(actor, bases, actor.lacks)
            self.introduce(actor)
        return untouched

    def allies(self, actor: Actor) -> list[Actor]:
        team = [actor] if actor.team is None else self._teams[actor.team].values()
        return [each for each in team if each.alive and each.is_attached]

    def enemies(self, actor: Actor) -> list[Actor]:
        return [
            each
            for each in self.attached.values()
            if each.alive
            and each.key != actor.key
            and (each.team is None or each.team != actor.team)
        ]

    def set_attribute(self, attribute: Attribute, value: float) -> None:
        """Sets a stat's base or a pool's level."""
        if not isfinite(value):
            raise OverflowError(f"{attribute.id} would be too large")
        if isinstance(attribute, Pool):
            self.combat.set_pool(attribute, value)
        elif isinstance(attribute, Stat) and attribute.base != value:
            attribute.base = value
            self.ops.write("base", attribute.actor.key, attribute.id, value)
            attribute.update()

    def signal(self, actor: Actor, name: str) -> None:
        """Takes a turn off the buffs that count this signal, runs its triggers, then expires."""
        clock = actor.slot.turn_clocks.get(name)
        if clock is not None:
            clock.now += 1
        with self.ops.operation("signal", actor.key, name, None if clock is None else clock.now):
            raise_moment(actor, f"signal {name}", NO_EVENT, NOBODY)
            if clock is not None:
                clock.fire_due()

    def evaluate(self, formula: float | str, host: str) -> float:
        """With nothing in scope but the host, and no randomness."""
        compiled = self.formulas.compile(formula, f"“{formula}”", HOST_ALONE)
        if host not in self.parties:
            raise KeyError(f"{host} has never been attached")
        return compiled(SimpleNamespace(host=self.parties[host]))

    def hook_once(self, hooks: type[Hooks]) -> None:
        """For hooks on every buff, which a project pays for only once something needs them."""
        if hooks not in self._hooked:
            self._hooked.add(hooks)
            self.system.add_hooks(hooks())

    def _draw(self) -> float:
        value = self.random.draw()
        self.ops.write("draw", None, value)
        return value

    def _forget_in_time(self, actor: Actor) -> None:
        """A game's passing hosts are let go once no buff names them, a few at each departure."""
        self._departed.append(actor)
        for _ in range(min(2, len(self._departed))):
            each = self._departed.popleft()
            if self.parties.get(each.key) is not each:
                continue
            if each.key in self.system.lifecycle.by_source:
                self._departed.append(each)
            else:
                del self.parties[each.key]


def _defined_base(project: Project, key: str, name: str) -> float | None:
    own = project.hosts[key].attributes if key in project.hosts else {}
    return own.get(name, project.attributes[name].initial)
