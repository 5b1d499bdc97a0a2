"""Valid projects that use the whole rule language at random."""

import random
from typing import get_args

from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.model.mutex import MutexAction
from buffruntime.model.triggers import EVENT_MOMENTS, HIT_MOMENTS, LIFECYCLE_MOMENTS
from tests.runtime.building import HOSTS, add, do, on, project

BUFFS = [f"b{number}" for number in range(6)]
SKILLS = ["s0", "s1"]
HOST_KEYS = [host["id"] for host in HOSTS]
SELECTORS = [*BUFFS, "#red", "#red.dark", "#blue"]
MOMENTS = [
    *sorted(LIFECYCLE_MOMENTS) * 3,
    *sorted(EVENT_MOMENTS),
    *["tick"] * 6,
    *["delay", "signal", "becomes"] * 3,
]


def random_project(seed):
    return _Maker(seed).project()


class _Maker:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.pick = self.chance.choice

    def maybe(self, share, **keys):
        return {key: value for key, value in keys.items() if self.chance.random() < share}

    def some(self, make, most):
        return [make() for _ in range(self.chance.randint(0, most))]

    def project(self):
        rules = [self.strategy_rule() for _ in range(2)]
        mutex = [
            {"id": f"m{n}", "incoming": self.pick(SELECTORS), **rule}
            for n, rule in enumerate(self.some(self.mutex, 4))
        ]
        return project(
            *map(self.buff, BUFFS),
            strategies=[{"id": "own", "rules": rules}],
            mutex=mutex,
            skills=[self.skill(name) for name in SKILLS],
        )

    def strategy_rule(self):
        return {
            "action": self.pick(["stack", "refresh", "replace"]),
            "duration": self.pick(["keep", "reset", "extend", "longest", "pandemic"]),
            **self.maybe(0.4, when="incoming.strength >= strength", restart_tick=True),
            **self.maybe(0.3, recapture=False, extend_ms=40),
        }

    def mutex(self):
        return {
            "action": self.pick(get_args(MutexAction)),
            **self.maybe(0.7, existing=self.pick(SELECTORS)),
            **self.maybe(0.2, both_ways=True, same_source=True),
        }

    def buff(self, name):
        durations = [{}, {"duration_ms": 100}, {"duration_ms": "random(20, 300)"}]
        durations += [{"duration_ms": 250, "max_duration_ms": 300}, {"duration_turns": 2}]
        return {
            "id": name,
            "tags": self.some(lambda: self.pick(["red", "red.dark", "blue"]), 2),
            "vars": {"power": self.pick([5, "source.attack / 3", "random(1, 9)"])},
            "strength": self.pick([0, 1, "vars.power"]),
            "max_stacks": self.pick([1, 3, 4]),
            "scope": self.pick(["host", "host", "source", "application"]),
            "expiry": self.pick(["all", "one_stack", "per_stack"]),
            "strategy": self.pick([*BUILT_IN_STRATEGIES, "own", "own"]),
            "modifiers": self.some(self.modifier, 2),
            "triggers": self.some(self.trigger, 3),
            "apply_when": "host.count('#red') + host.count('" + name + "') < 5",
            **self.pick(durations),
            **self.maybe(0.1, instant=True, innate=True, unremovable=True, clock="real"),
        }

    def modifier(self):
        attribute = self.pick(["attack", "armor", "max_health"])
        values = [3, -0.7, "0.1 * stacks", "vars.power", "source.attack / 7", "host.count('#red')"]
        values += ["source.armor / 9", "2 if source.alive else 1", "1 + host.casting"]
        values += ["host.health / 30", "host.mana / 9"] if attribute != "max_health" else [-30]
        op = self.pick(["add", "add", "percent", "multiply", "replace"])
        return add(attribute, self.pick(values), op if attribute != "max_health" else "add")

    def trigger(self):
        moment = self.pick(MOMENTS)
        conditions = ["host.health < 70", "stacks > 1", "host.has('#blue')", "source.attack > 12"]
        keys = self.maybe(0.2, when=self.pick([*conditions, "chance(0.5)"]), cooldown_ms=60)
        keys |= self.maybe(0.2, max_fires=2, priority=self.pick([-1, 1]))
        if moment == "tick":
            keys["every_ms"] = self.pick([30, 50, "90 / stacks"])
            keys |= self.maybe(0.3, tick_on_apply=True, partial_tick=True)
        keys |= {
            "delay": {"after_ms": self.pick([1, 70])},
            "signal": {"name": "turn_end"},
            "becomes": {"when": self.pick(conditions)},
        }.get(moment, {})
        return on(moment, self.effect(moment), *self.some(lambda: self.effect(moment), 1), **keys)

    def effect(self, moment=None):
        applied = do("apply", buff=self.pick(BUFFS), **self.maybe(0.2, stacks=2))
        effects = [
            do("damage", amount=self.pick([4, 30, "target.attack / 3"])),
            do("damage", amount=7),
            do("heal", amount=6),
            do("revive", health=40),
            do("change", attribute=self.pick(["mana", "armor"]), by=self.pick([-3.5, 2])),
            applied,
            do("remove", buffs=self.pick(SELECTORS), **self.maybe(0.5, limit=1)),
            do("add_stacks", buffs=self.pick(SELECTORS), count=self.pick([-1, 2])),
            do("cooldown", skills=self.pick(SKILLS), by_ms=self.pick([-50, 20])),
            do("interrupt", priority=1),
            do("signal", name="turn_end"),
        ]
        if moment is not None:
            effects += [applied | {"linked": True}, do("remove"), do("add_stacks", count=-1)]
            effects.append(do("set_var", name="power", value="(vars.power + 1) % 9"))
        if moment in HIT_MOMENTS and moment.startswith("before"):
            effects += [do("set_amount", value="event.amount / 2"), do("tag_event", tag="red")] * 2
        if moment == "before_take_damage":
            effects += [do("absorb", name="power")] * 6
        if moment in ("before_receive_buff", "before_deal_damage"):
            effects += [do("cancel")] * 4
        to = self.pick(["source", "other", "allies", "enemies"])
        targets = {"order_by": "target.health", "count": 1}
        return self.pick(effects) | self.maybe(0.3, to=to) | self.maybe(0.1, targets=targets)

    def skill(self, name):
        return {
            "id": name,
            "cast_ms": self.pick([0, 40]),
            "cooldown_ms": self.pick([30, 150]),
            "priority": self.pick([0, 2]),
            "blocked_by": self.some(lambda: self.pick(SELECTORS), 1),
            "effects": self.some(self.effect, 2),
        }
