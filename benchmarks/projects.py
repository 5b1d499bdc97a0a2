"""The projects that several suites work on."""

from typing import Any

import definitions
from app.feeds import ScenarioFeed
from benchmarks.harness import project_of
from buffruntime import Project, load_project

HOSTS, BUFFS = 10, 6


def large_project(size: int) -> dict[str, Any]:
    def buff(number: int) -> dict[str, Any]:
        hit = {"kind": "damage", "amount": "vars.power * stacks"}
        return {
            "id": str(40000 + number),
            "name": f"Curse {number} of the {number % 97} winds",
            "tags": [f"debuff.school{number % 20}"],
            "duration_ms": 5000,
            "max_stacks": 3,
            "vars": {"power": f"source.attack * {number + 1} / 1000"},
            "triggers": [{"on": "tick", "every_ms": 1000, "effects": [hit]}],
        }

    attributes = [{"id": "health", "kind": "health", "max": 100}, {"id": "attack", "initial": 9}]
    return {"format": 1, "attributes": attributes, "buffs": [buff(each) for each in range(size)]}


def fight(
    hosts: int, buffs: int, applications: int, every_ms: int, length_ms: int
) -> dict[str, Any]:
    """Endless damage over time, applied in turn to each host during the first second."""
    tick = {"on": "tick", "every_ms": every_ms, "effects": [{"kind": "damage", "amount": 1}]}
    steps = [
        {
            "at_ms": n * 1000 // applications,
            "kind": "apply",
            "buff": f"b{n // hosts}",
            "host": f"h{n % hosts}",
        }
        for n in range(applications)
    ]
    return {
        "format": 1,
        "attributes": [{"id": "health", "kind": "health", "max": 1_000_000}],
        "buffs": [
            {"id": f"b{n}", "name": f"Buff {n}", "tags": [f"school.s{n % 20}"], "triggers": [tick]}
            for n in range(buffs)
        ],
        "hosts": [{"id": f"h{n}"} for n in range(hosts)],
        "scenarios": [{"id": "fight", "length_ms": length_ms, "steps": steps}],
    }


def brawl(hosts: int, length_ms: int) -> dict[str, Any]:
    """The `rpg` example's rules in a ring of hosts, each of which casts all it can at the next.

    Formulas, triggers, skills and mutex rules are all busy, and nobody dies.
    """
    data = load_project(definitions.EXAMPLES["rpg"]).to_data()
    skills = sorted(data["skills"], key=lambda skill: -skill.get("cooldown_ms", 0))
    haste = {"incoming": "#boon.speed", "existing": "#debuff.slow", "action": "suppress_existing"}
    steps = [
        {"at_ms": n * 7919 % 3000, "kind": "rotation", "source": f"h{n}"}
        | {"host": f"h{(n + 1) % hosts}", "skills": [skill["id"] for skill in skills]}
        for n in range(hosts)
    ]
    return data | {
        "mutex": [*data["mutex"], {"id": "haste_beats_slow", **haste}],
        "hosts": [
            {"id": f"h{n}", "team": f"t{n // 4}", "buffs": ["critical_strikes", "temper"]}
            | {"attributes": {"max_health": 1e7, "crit_chance": 30, "speed": 200 + n % 50 * 4}}
            for n in range(hosts)
        ],
        "scenarios": [{"id": "brawl", "length_ms": length_ms, "steps": steps}],
    }


def long_run(records: int) -> ScenarioFeed:
    """Buffs that stack, tick, expire and come back, out of step with each other."""
    tick = {"on": "tick", "every_ms": 900, "effects": [{"kind": "damage", "amount": "stacks"}]}
    buffs = [
        {"id": f"buff{n}", "duration_ms": "random(600, 2000)", "max_stacks": 5}
        | {"triggers": [tick] if n % 2 else []}
        for n in range(BUFFS)
    ]
    steps = [
        {"at_ms": 37 * host, "kind": "apply", "buff": f"buff{n}", "host": f"host{host}"}
        | {"every_ms": 1100 + 70 * n, "times": 16_000}
        for host in range(HOSTS)
        for n in range(BUFFS)
    ]
    project = project_of(
        attributes=[{"id": "health", "kind": "health", "initial": 1e6}],
        buffs=buffs,
        hosts=[{"id": f"host{n}"} for n in range(HOSTS)],
        scenarios=[{"id": "fight", "length_ms": 24_000_000, "steps": steps}],
    )
    return _played(project, records)


def ticking_run(records: int) -> ScenarioFeed:
    """Damage over time, in which every record draws something: a tick, or a step of a curve."""
    return _played(project_of(**fight(HOSTS, BUFFS, HOSTS * BUFFS, 900, 24_000_000)), records)


def _played(project: Project, records: int) -> ScenarioFeed:
    feed = ScenarioFeed(project, project.scenarios["fight"])
    feed.extend(feed.end_ms, lambda: feed.trace.end >= records)
    feed.end_ms = feed.known_ms
    assert records <= len(feed.trace) < 2 * records
    return feed
