"""Small projects for tests."""

import json
from pathlib import Path

from buffruntime import Simulation
from buffruntime.link import protocol
from buffruntime.loading import parse_file
from buffruntime.simulation import ProjectChecker

ATTRIBUTES = [
    {"id": "health", "kind": "health", "max": "max_health"},
    {"id": "max_health", "initial": 100},
    {"id": "attack", "initial": 10},
    {"id": "armor", "initial": 10},
    {"id": "mana", "kind": "pool", "max": 50, "rounding": "floor"},
]
HOSTS = [
    {"id": "hero", "team": "blue"},
    {"id": "mage", "team": "blue", "attributes": {"attack": 40}},
    {"id": "boss", "team": "red", "tags": ["elite.boss"]},
]


def checked(*buffs, installed=(), **sections):
    data = {"format": 1, "attributes": ATTRIBUTES, "hosts": HOSTS, "buffs": buffs, **sections}
    file = parse_file(Path("test.buffs.json"), json.dumps(data, indent=1))
    return ProjectChecker(installed).check([file])


def project(*buffs, **sections):
    result = checked(*buffs, **sections)
    assert [str(error) for error in result.errors] == []
    return result.project


def simulate(*buffs, seed=0, **sections):
    """The simulation gets `problems` and `events` lists."""
    problems = []
    sim = Simulation(project(*buffs, **sections), seed, on_problem=problems.append)
    sim.problems, sim.events = problems, []
    sim.subscribe(lambda event: sim.events.append(str(event)))
    return sim


def on(moment, *effects, **keys):
    return {"on": moment, "effects": list(effects), **keys}


def do(kind, **keys):
    return {"kind": kind, **keys}


def add(attribute, value, op="add"):
    return {"attribute": attribute, "op": op, "value": value}


def facts(sim, kind):
    return [record.fact for record in sim.trace if record.kind == kind]


def over_the_wire(message):
    return protocol.FROM_GAME.validate_json(protocol.encode(message))
