"""The runtime beside SimPy, through `Simulation`."""

import sys
from functools import partial
from statistics import median

from benchmarks import workloads
from benchmarks.harness import heading, race, ratio, report
from benchmarks.simpy_peers import Callbacks, Kind, Processes
from buffruntime import Simulation

WORKLOADS = [
    ("Apply, then remove", workloads.apply_and_remove, 100_000, 2.5),
    ("Re-apply", workloads.reapply, 100_000, 5),
    ("Damage ticks", workloads.ticks, 600_000, 2),
    ("Apply 100,000 at random, let them expire", workloads.apply_and_expire, 100_000, 2),
    ("The same, host by host", partial(workloads.apply_and_expire, shuffled=False), 100_000, 2),
    ("Read a stat under ten modifiers", workloads.read_stat, 500_000, 4),
]


def subscribed(kinds: dict[str, Kind], hosts: list[str], health: float) -> Simulation:
    simulation = workloads.simulation(kinds, hosts, health)
    simulation.subscribe(lambda event: None)
    return simulation


ENGINES: dict[str, workloads.Engine] = {
    "SimPy": Processes,
    "ours": workloads.simulation,
    "recording off": partial(workloads.simulation, record=False),
    "one subscriber": subscribed,
    "callbacks": Callbacks,
}


def main(rounds: int = 3) -> None:
    """The figures that have no target are those of the first round alone."""
    heading("Runtime: times as fast as SimPy with a process per buff")
    for title, workload, operations, target in WORKLOADS:
        contenders = {name: partial(workload, engine) for name, engine in ENGINES.items()}
        first = race(contenders, 1)
        later = race({name: contenders[name] for name in ("SimPy", "ours")}, rounds - 1)
        times = {name: first[name] + later[name] for name in later}
        speed = ratio(times["SimPy"], times["ours"])
        micros = median(times["ours"]) / operations * 1e6
        report(f"{title} ({micros:.2f} µs each)", f"{speed:.2f}×", f"{target}×", speed >= target)
        for variant in ("recording off", "one subscriber"):
            report(f"    {variant}", f"{ratio(first['SimPy'], first[variant]):.2f}×")
        report("    against bare callbacks", f"{ratio(first['callbacks'], first['ours']):.2f}×")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
