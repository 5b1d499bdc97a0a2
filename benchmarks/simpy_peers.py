"""Buffs as a Python user would write them on SimPy. They record nothing and raise no events."""

from collections.abc import Generator
from typing import Any, NamedTuple

import simpy


class Kind(NamedTuple):
    duration: int
    attack: float = 0
    """Added for each stack."""
    max_stacks: int = 1
    period: int | None = None
    damage: float = 0


class Buff:
    def __init__(self, kind: Kind, deadline: int) -> None:
        self.kind = kind
        self.stacks = 1
        self.deadline = deadline
        self.process: Any = None


class Host:
    def __init__(self, health: float) -> None:
        self.health = health
        self.buffs: dict[str, Buff] = {}

    def attack(self) -> float:
        return 10 + sum(buff.kind.attack * buff.stacks for buff in self.buffs.values())

    def hurt(self, amount: float) -> None:
        if self.health > 0:
            self.health = max(0, self.health - amount)


class Processes:
    """A process for each buff, interrupted to refresh or remove it."""

    def __init__(self, kinds: dict[str, Kind], hosts: list[str], health: float) -> None:
        self.env = simpy.Environment()
        self.kinds = kinds
        self.hosts = {key: Host(health) for key in hosts}

    def apply(self, name: str, key: str) -> Any:
        host, kind = self.hosts[key], self.kinds[name]
        buff = host.buffs.get(name)
        if buff is None:
            buff = host.buffs[name] = Buff(kind, self.env.now + kind.duration)
            self.start(host, name, buff)
        else:
            buff.stacks = min(buff.stacks + 1, kind.max_stacks)
            buff.deadline = self.env.now + kind.duration
            self.refresh(buff)
        return host, name

    def remove(self, handle: Any) -> None:
        host, name = handle
        host.buffs.pop(name).process.interrupt("remove")

    def advance(self, ms: int) -> None:
        self.env.run(self.env.now + ms)

    def attribute(self, key: str, name: str) -> float:
        host = self.hosts[key]
        return host.attack() if name == "attack" else host.health

    def start(self, host: Host, name: str, buff: Buff) -> None:
        buff.process = self.env.process(self.live(host, name, buff))

    def refresh(self, buff: Buff) -> None:
        buff.process.interrupt("refresh")

    def live(self, host: Host, name: str, buff: Buff) -> Generator[Any]:
        env, kind = self.env, buff.kind
        next_tick = env.now + kind.period if kind.period else None
        while True:
            try:
                while next_tick is not None and next_tick <= buff.deadline:
                    yield env.timeout(next_tick - env.now)
                    host.hurt(kind.damage * buff.stacks)
                    next_tick += kind.period
                yield env.timeout(buff.deadline - env.now)
            except simpy.Interrupt as interrupt:
                if interrupt.cause == "remove":
                    return
            else:
                del host.buffs[name]
                return


class Callbacks(Processes):
    """No processes: bare timeouts whose callbacks check that they are still wanted."""

    def remove(self, handle: Any) -> None:
        host, name = handle
        del host.buffs[name]

    def refresh(self, buff: Buff) -> None:
        """The expiry callback finds the later deadline by itself."""

    def start(self, host: Host, name: str, buff: Buff) -> None:
        env, kind = self.env, buff.kind

        def expire(_: object) -> None:
            if host.buffs.get(name) is buff:
                if buff.deadline > env.now:
                    env.timeout(buff.deadline - env.now).callbacks.append(expire)
                else:
                    del host.buffs[name]

        def tick(_: object) -> None:
            if host.buffs.get(name) is buff:
                host.hurt(kind.damage * buff.stacks)
                env.timeout(kind.period).callbacks.append(tick)

        env.timeout(kind.duration).callbacks.append(expire)
        if kind.period:
            env.timeout(kind.period).callbacks.append(tick)
