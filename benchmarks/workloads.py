"""The five runtime workloads, each written once for any engine with `Simulation`'s calls."""

import random
from collections.abc import Callable
from typing import Any

from benchmarks.harness import project_of
from benchmarks.simpy_peers import Kind
from buffruntime import Simulation

Engine = Callable[[dict[str, Kind], list[str], float], Any]
Work = Callable[[], None]
HEALTH = 1e6


def simulation(
    kinds: dict[str, Kind], hosts: list[str], health: float, **options: Any
) -> Simulation:
    project = project_of(
        attributes=[
            {"id": "health", "kind": "health", "max": "max_health"},
            {"id": "max_health", "initial": health},
            {"id": "attack", "initial": 10},
        ],
        buffs=[_definition(name, kind) for name, kind in kinds.items()],
    )
    sim = Simulation(project, **options)
    for key in hosts:
        sim.add_host(key)
    return sim


def _definition(name: str, kind: Kind) -> dict[str, Any]:
    def per_stack(amount: float) -> float | str:
        return f"{amount} * stacks" if kind.max_stacks > 1 else amount

    buff: dict[str, Any] = {"id": name, "duration_ms": kind.duration, "max_stacks": kind.max_stacks}
    if kind.attack:
        buff["modifiers"] = [{"attribute": "attack", "op": "add", "value": per_stack(kind.attack)}]
    if kind.period:
        effects = [{"kind": "damage", "amount": per_stack(kind.damage)}]
        buff["triggers"] = [{"on": "tick", "every_ms": kind.period, "effects": effects}]
    return buff


def keys(count: int) -> list[str]:
    return [f"host{number}" for number in range(count)]


def apply_and_remove(engine: Engine, rounds: int = 100) -> Work:
    hosts = keys(1000)
    world = engine({"might": Kind(5000, attack=5)}, hosts, HEALTH)
    is_ours = isinstance(world, Simulation)

    def work() -> None:
        for _ in range(rounds):
            handles = [world.apply("might", host) for host in hosts]
            world.advance(1)
            assert world.attribute(hosts[-1], "attack") == 15
            for handle in handles:
                world.remove(handle.runtime_id if is_ours else handle)
            world.advance(1)
        assert all(world.attribute(host, "attack") == 10 for host in hosts)

    return work


def reapply(engine: Engine, rounds: int = 100) -> Work:
    hosts = keys(1000)
    world = engine({"rage": Kind(5000, attack=2, max_stacks=5)}, hosts, HEALTH)
    for host in hosts:
        world.apply("rage", host)
    world.advance(1)

    def work() -> None:
        for _ in range(rounds):
            for host in hosts:
                world.apply("rage", host)
            world.advance(100)
        assert all(world.attribute(host, "attack") == 20 for host in hosts)

    return work


def ticks(engine: Engine, seconds: int = 60) -> Work:
    hosts = keys(10_000)
    world = engine({"burn": Kind(100_000, period=1000, damage=3)}, hosts, HEALTH)
    for phase in range(1000):
        for host in hosts[phase::1000]:
            world.apply("burn", host)
        world.advance(1)

    def work() -> None:
        for _ in range(seconds * 50):
            world.advance(20)
        # Only the first phase has a tick at the very end, where SimPy stops just short.
        assert all(
            world.attribute(host, "health") == HEALTH - 3 * seconds for host in hosts[1:1000]
        )

    return work


def apply_and_expire(engine: Engine, count: int = 100_000, shuffled: bool = True) -> Work:
    hosts, chance = keys(count // 10), random.Random(1)
    kinds = {f"buff{n}": Kind(chance.randint(1000, 10_000), attack=1) for n in range(1000)}
    world = engine(kinds, hosts, HEALTH)
    plan = [(name, host) for host in hosts for name in chance.sample(list(kinds), 10)]
    if shuffled:
        chance.shuffle(plan)

    def work() -> None:
        for name, host in plan:
            world.apply(name, host)
        assert world.attribute(hosts[0], "attack") == 20
        world.advance(10_001)
        assert all(world.attribute(host, "attack") == 10 for host in hosts)

    return work


def read_stat(engine: Engine, reads: int = 500_000) -> Work:
    kinds = {f"buff{n}": Kind(5000, attack=n + 1) for n in range(10)}
    world = engine(kinds, ["hero"], HEALTH)
    for name in kinds:
        world.apply(name, "hero")

    def work() -> None:
        total = 0.0
        for _ in range(reads):
            total += world.attribute("hero", "attack")
        assert total == 65 * reads

    return work
