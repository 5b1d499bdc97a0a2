"""Balance on one core against two, and the audit of a large project."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from app.audit import audit
from app.balance.figures import Figure
from app.balance.study import Study, run_study
from app.balance.workers import cores, local_workers
from app.document import Document
from benchmarks.harness import heading, race, ratio, report
from buffruntime.loading import SourceFile
from definitions import EXAMPLES

ACTIONS = ("remove_existing", "keep_stronger", "suppress_weaker", "reject_incoming")


def balance(runs: int, size: int) -> Callable[[], None]:
    study = Study(Document.open(EXAMPLES["rpg"]).files, "boss_fight", range(runs))

    def work() -> None:
        with local_workers(size) as workers:
            results = run_study(study, workers)
        assert results.summary(Figure("hosts", "boss", "death_ms")).runs > 0.9 * runs

    return work


def large_project(size: int) -> dict[str, Any]:
    """Each buff ticks, has a skill and belongs to a family of ten with a mutex rule.

    Half stack, one in five applies another, and one in fifty ends before its first tick.
    """
    buffs, skills = [], []
    for n in range(size):
        damage = {"kind": "damage", "amount": "source.attack * stacks"}
        triggers = [{"on": "tick", "every_ms": 1000 if n % 50 else 9000, "effects": [damage]}]
        if n % 5 == 1:
            sequel = {"kind": "apply", "buff": f"buff_{(n + 11) % size}"}
            triggers.append({"on": "expired", "effects": [sequel]})
        buff = {"id": f"buff_{n}", "tags": [f"family.f{n // 10}"], "triggers": triggers}
        modifier = {"attribute": "attack", "op": "percent", "value": 5}
        buffs.append(
            buff
            | {"duration_ms": 4000, "max_stacks": 3 if n % 2 else 1, "strength": n % 3}
            | {"modifiers": [modifier]}
        )
        effects = [{"kind": "apply", "buff": buff["id"]}]
        skills.append(
            {"id": f"skill_{n}", "cooldown_ms": 3000 if n % 2 else 6000, "effects": effects}
        )
    return {
        "format": 1,
        "attributes": [
            {"id": "health", "kind": "health", "max": 500},
            {"id": "attack", "initial": 10},
        ],
        "buffs": buffs,
        "skills": skills,
        "mutex": [
            {"id": f"rule_{n}", "incoming": f"#family.f{n}", "action": ACTIONS[n % len(ACTIONS)]}
            for n in range(size // 10)
        ],
    }


def auditing(size: int) -> Callable[[], None]:
    document = Document([SourceFile(Path("large.buffs.json"), large_project(size))])
    assert not document.problems, document.problems[0]

    def work() -> None:
        kinds = [finding.kind for finding in audit(document.project, document.files)]
        assert kinds.count("starved_tick") == size // 50
        assert kinds.count("order_dependent") == size // 10

    return work


def main(runs: int = 600, buffs: int = 1000, rounds: int = 3) -> None:
    heading("Balance and audit")
    if cores() < 2:
        report("Balance on two cores", "needs two")
    else:
        times = race({str(size): partial(balance, runs, size) for size in (1, 2)}, rounds)
        speed, rate = ratio(times["1"], times["2"]), runs / median(times["2"])
        report(
            f"{runs:,} boss fights, two cores against one", f"{speed:.2f}×", "1.7×", speed >= 1.7
        )
        report("    on two, counting the workers' start", f"{rate:,.0f} a second")
    seconds = median(race({"audit": partial(auditing, buffs)}, rounds)["audit"])
    report(f"Audit {buffs:,} buffs with a skill each", f"{seconds:.1f} s", "10 s", seconds <= 10)


if __name__ == "__main__":
    main()
