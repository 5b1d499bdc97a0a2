"""Times contenders in turns, so that a noisy machine slows them all alike."""

import gc
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from buffruntime import Project
from buffruntime.loading import parse_file
from buffruntime.simulation import ProjectChecker

Contender = Callable[[], Callable[[], object]]
"""Sets up, untimed, and returns the work to time, which asserts its own end state."""


def race(contenders: Mapping[str, Contender], rounds: int = 5) -> dict[str, list[float]]:
    """Each contender's seconds in each round."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, set_up in contenders.items():
            work = set_up()
            gc.collect()
            start = perf_counter()
            work()
            times[name].append(perf_counter() - start)
            del work
    return times


def ratio(numerators: list[float], denominators: list[float]) -> float:
    """The median of the rounds' ratios."""
    return median(above / below for above, below in zip(numerators, denominators, strict=True))


def heading(title: str) -> None:
    print(f"\n{title}\n{'-' * len(title)}", flush=True)


def report(what: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{what:<58}{measured:>16}  {target:<14}{verdict}".rstrip(), flush=True)


def report_time(what: str, seconds: float, target_ms: int) -> None:
    report(what, f"{seconds * 1000:.0f} ms", f"{target_ms} ms", seconds * 1000 <= target_ms)


def project_of(**sections: Any) -> Project:
    file = parse_file(Path("benchmark.buffs.json"), json.dumps({"format": 1, **sections}))
    checked = ProjectChecker().check([file])
    assert not checked.errors, checked.errors[0]
    return checked.project
