"""The live link: its cost to an unwatched game, and whether the window keeps up with a busy one."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from app.link.attachment import Attachment
from benchmarks import workloads
from benchmarks.harness import heading, race, ratio, report
from benchmarks.simpy_peers import Kind
from benchmarks.studio import Bench, drive
from buffruntime.link import Address, open_link

HOSTS, PERIOD_MS, SECONDS = 1000, 100, 10
"""A tick is two records, so this makes 20,000 a second."""


def frames(linked: bool) -> Callable[[], None]:
    """A light game, 1,000 ticks a second, in which the link's share is at its largest."""
    hosts = workloads.keys(HOSTS)
    sim = workloads.simulation({"burn": Kind(10**9, period=1000, damage=1)}, hosts, 1e9)
    for host in hosts:
        sim.apply("burn", host)
        sim.advance(1)
    link = open_link(sim)

    def work() -> None:
        for _ in range(5000):
            sim.advance(link.poll(20) if linked else 20)
        link.close()
        assert sim.attribute(hosts[1], "health") == 1e9 - 100

    return work


def busy_project(folder: Path) -> Path:
    hosts = workloads.keys(HOSTS)
    tick = {"on": "tick", "every_ms": PERIOD_MS, "effects": [{"kind": "damage", "amount": 1}]}
    steps = [
        {"at_ms": number % PERIOD_MS, "kind": "apply", "buff": "burn", "host": host}
        for number, host in enumerate(hosts)
    ]
    data = {
        "format": 1,
        "attributes": [{"id": "health", "kind": "health", "max": 1000}],
        "buffs": [{"id": "burn", "triggers": [tick]}],
        "hosts": [{"id": host} for host in hosts],
        "scenarios": [{"id": "busy", "length_ms": SECONDS * 1000, "steps": steps}],
    }
    (path := folder / "busy.buffs.json").write_text(json.dumps(data), encoding="utf-8")
    return path


async def follow(address: Address, bench: Bench) -> None:
    """In the whole window. The game runs in real time, so any lag shows in its clock."""
    attachment = Attachment(bench.studio.playback, address)
    watching = asyncio.ensure_future(attachment.run())
    while attachment.feed is None:
        await asyncio.sleep(0.001)
    start, lags = perf_counter(), []
    while not watching.done():
        await asyncio.sleep(0.05)
        lags.append((perf_counter() - start) * 1000 - bench.session.cursor.real_ms)
    await watching
    lags = [each - min(lags) for each in lags]  # the game began a little before `start`
    assert bench.session.cursor[::2] == (SECONDS * 1000, bench.session.trace.end)
    rate = len(bench.session.trace) / SECONDS
    report(
        "Records a second followed live",
        f"{rate:,.0f}",
        "20,000",
        rate >= 20_000 and lags[-1] < 500,
    )
    report(
        "    the playhead's lag: median, and at the end", f"{median(lags):.0f}, {lags[-1]:.0f} ms"
    )


def main() -> None:
    heading("Live link")
    times = race({"plain": partial(frames, False), "linked": partial(frames, True)}, 21)
    cost = (ratio(times["linked"], times["plain"]) - 1) * 100
    report("An unattached link's cost to a game", f"{cost:+.1f}%", "2%", cost < 2)
    with TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "ui.cli",
            "serve",
            str(busy_project(Path(folder))),
            "--wait",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout is not None
            address = Address.parse(game.stdout.readline())
            drive(partial(follow, address))


if __name__ == "__main__":
    main()
