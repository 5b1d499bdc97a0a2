"""Every way in, on a small and a large fight in which all kinds of rule are busy. No targets."""

import json
import os
import random
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.harness import heading, report
from benchmarks.projects import brawl
from benchmarks.studio import Bench, drive
from buffruntime import load_project, run_scenario
from buffruntime.text import Text

SIZES = (4, 100)
COMMANDS = (
    "check old.buffs.json",
    "test old.buffs.json",
    "run old.buffs.json",
    "run old.buffs.json --json",
    "run old.buffs.json --trace brawl.bufftrace",
    "render old.buffs.json --out brawl.png",
    "export old.buffs.json --format xlsx --out brawl.xlsx",
    "import brawl.xlsx --out imported",
    "export old.buffs.json --format vectors --out vectors.json",
    "diff old.buffs.json new.buffs.json",
    "balance old.buffs.json --runs 10",
    "audit old.buffs.json",
)


def report_row(what: str, seconds: list[float]) -> None:
    report(what, "".join(f"{each * 1000:>9,.0f} ms" for each in seconds))


def write_projects(folder: Path, hosts: int) -> Path:
    data = brawl(hosts, length_ms=60_000)
    folder.mkdir()
    (folder / "old.buffs.json").write_text(json.dumps(data), encoding="utf-8")
    data["buffs"][0]["duration_ms"] += 1000
    (folder / "new.buffs.json").write_text(json.dumps(data), encoding="utf-8")
    return folder


def in_python(folder: Path) -> float:
    start = perf_counter()
    run = run_scenario(load_project(folder / "old.buffs.json"), "brawl")
    assert run.simulation.real_ms == 60_000
    return perf_counter() - start


def on_command_line(command: str, folder: Path) -> float:
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    words = [sys.executable, "-m", "ui.cli", *command.split()]
    start = perf_counter()
    done = subprocess.run(words, cwd=folder, env=environment, capture_output=True)
    # `diff` and `audit` say by their status that they have found something.
    assert done.returncode <= command.startswith(("diff", "audit")), done.stderr
    assert b"Traceback" not in done.stderr, done.stderr
    return perf_counter() - start


async def in_window(bench: Bench, hosts: int) -> dict[str, float]:
    session = bench.session
    times = {"open": await bench.open(brawl(hosts, length_ms=60_000))}

    def edit() -> None:
        with session.document.edit(Text("Edit")):
            session.document.set(session.document.find("buffs", "poison"), ("max_stacks",), 4)

    times["edit"] = await bench.until_drawn(edit)
    seqs = random.Random(1).sample(range(session.trace.end), 9)
    jumps = [await bench.until_drawn(partial(session.seek_record, seq)) for seq in seqs]
    gaps = await bench.play(3)
    return times | {"jump": median(jumps), "a frame": mean(gaps), "the longest frame": max(gaps)}


async def report_window(bench: Bench) -> None:
    for layout in ("design", "debug"):
        bench.studio.docks.switch(layout)
        sizes = [await in_window(bench, hosts) for hosts in SIZES]
        for what in sizes[0]:
            report_row(f"Window, {layout}: {what}", [times[what] for times in sizes])


def main() -> None:
    heading(f"A minute's brawl of {SIZES[0]} hosts, and of {SIZES[1]}")
    with TemporaryDirectory() as root:
        folders = [write_projects(Path(root, str(hosts)), hosts) for hosts in SIZES]
        report_row("Python: load and run", list(map(in_python, folders)))
        for command in COMMANDS:
            report_row(command, [on_command_line(command, folder) for folder in folders])
    drive(report_window)


if __name__ == "__main__":
    main()
