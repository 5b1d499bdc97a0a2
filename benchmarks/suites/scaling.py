"""How the runtime's memory and cost grow, and what a busy project costs."""

import gc
import random
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import definitions
from benchmarks import workloads
from benchmarks.harness import heading, project_of, race, ratio, report
from benchmarks.simpy_peers import Kind
from buffruntime import ScenarioRun, Simulation, load_project

OPERATIONS = 20_000
ADD = [{"attribute": "attack", "op": "add", "value": 1}]


def allocated(work: Callable[[], object]) -> int:
    gc.collect()
    tracemalloc.start()
    work()
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size


def memory() -> None:
    hosts, kinds = workloads.keys(5000), {f"b{n}": Kind(5000 + n, attack=1) for n in range(10)}
    sim = workloads.simulation(kinds, hosts, 100, record=False)
    size = allocated(lambda: [sim.apply(name, host) for name in kinds for host in hosts] and None)
    each = size / len(sim.instances())
    report("Bytes a live buff", f"{each:.0f}", "600", each <= 600)

    sim = workloads.simulation(kinds, hosts[:100], 100)
    each = allocated(partial(churn, sim, 50_000)) / len(sim.trace)
    report("Bytes a trace record", f"{each:.0f}", "100", each <= 100)

    sim = workloads.simulation(kinds, hosts[:100], 100, record=False)
    churn(sim, 10_000)
    blocks = sys.getallocatedblocks()
    churn(sim, 5_000_000)
    grown = sys.getallocatedblocks() - blocks
    report(
        "Blocks gained in ten million operations, recording off", f"{grown}", "flat", grown < 5000
    )


def churn(sim: Simulation, pairs: int) -> None:
    hosts = sim.hosts
    for number in range(pairs):
        sim.remove(sim.apply("b0", hosts[number % len(hosts)]).runtime_id)
        if not number % 100:
            sim.advance(1)
    assert sim.instances() == []


def applying(
    hosts: int = 100, live: int = 5, buffs: int = 100, rules: int = 20
) -> Callable[[], None]:
    """Applies and removes at random, beside `live` buffs a host and rules for other buffs."""
    keys, chance = workloads.keys(hosts), random.Random(1)
    definitions_: list[dict[str, Any]] = [
        {"id": f"b{n}", "duration_ms": 5000, "modifiers": ADD} for n in range(buffs)
    ]
    others = [{"id": f"other{n}", "duration_ms": 10**6 + n} for n in range(max(live, rules + 1))]
    mutex = [
        {"id": f"m{n}", "incoming": f"other{n}", "existing": "b0", "action": "reject_incoming"}
        for n in range(rules)
    ]
    sim = Simulation(
        project_of(
            attributes=[{"id": "attack"}],
            buffs=definitions_ + others,
            mutex=mutex,
            hosts=[{"id": key, "buffs": [each["id"] for each in others[:live]]} for key in keys],
        )
    )
    for each in definitions_:  # definitions are compiled on first use
        sim.remove(sim.apply(each["id"], keys[0]).runtime_id)
    plan = [(f"b{chance.randrange(buffs)}", chance.choice(keys)) for _ in range(OPERATIONS)]

    def work() -> None:
        for buff, host in plan:
            sim.remove(sim.apply(buff, host).runtime_id)
        assert len(sim.instances(keys[0])) == live

    return work


def idling(buffs: int) -> Callable[[], None]:
    hosts = workloads.keys(max(1, buffs))
    sim = workloads.simulation({"b": Kind(10**9, attack=1)}, hosts, 100)
    for host in hosts[:buffs]:
        sim.apply("b", host)

    def work() -> None:
        for _ in range(50_000):
            sim.advance(16)
        assert sim.real_ms == 800_000

    return work


def growth() -> None:
    larger = {"hosts": 1000, "live": 50, "buffs": 1000, "rules": 200}
    times = race(
        {"base": applying} | {key: partial(applying, **{key: n}) for key, n in larger.items()}
    )
    titles = {
        "hosts": "hosts",
        "live": "live buffs",
        "buffs": "definitions",
        "rules": "mutex rules",
    }
    for key, title in titles.items():
        cost = ratio(times[key], times["base"])
        report(
            f"Cost of an operation with ten times the {title}", f"{cost:.2f}×", "1.5×", cost <= 1.5
        )
    times = race({"none": partial(idling, 0), "many": partial(idling, 100_000)}, 3)
    cost = ratio(times["many"], times["none"])
    report("Idle advance with 100,000 buffs, against none", f"{cost:.2f}×", "1×", cost < 1.1)


def examples() -> None:
    """Formulas, triggers, skills and mutex rules, all busy."""
    for name, folder in definitions.EXAMPLES.items():
        project = load_project(folder)
        scenario, runs = next(iter(project.scenarios.values())), []

        def play(project: Any = project, scenario: Any = scenario, runs: Any = runs) -> None:
            runs.append(ScenarioRun(project, scenario))
            runs[-1].advance_to(runs[-1].end_ms)
            assert runs[-1].passed

        seconds = median(race({name: lambda play=play: play}, 9)[name])
        records = runs[0].trace.end
        report(
            f"The {name} example's first scenario, {records:,} records", f"{seconds * 1000:.1f} ms"
        )


def main() -> None:
    heading("Runtime: memory and growth")
    memory()
    growth()
    examples()


if __name__ == "__main__":
    main()
