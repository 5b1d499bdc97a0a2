"""Small projects whose statistics and faults are known."""

from pathlib import Path

from app.document import Document
from buffruntime.loading import SourceFile

HEALTH = [
    {"id": "health", "kind": "health", "max": "max_health"},
    {"id": "max_health", "initial": 1000},
]


def ticking(every_ms, *effects, **keys):
    return {"on": "tick", "every_ms": every_ms, "effects": list(effects), **keys}


def damage(amount, **keys):
    return {"kind": "damage", "amount": amount, **keys}


def duel(buff, length_ms, **keys):
    """The mage puts one buff on the boss."""
    step = {"kind": "apply", "buff": buff["id"], "host": "boss", "source": "mage", **keys}
    return {
        "attributes": HEALTH,
        "buffs": [buff],
        "hosts": [{"id": "boss"}, {"id": "mage"}],
        "scenarios": [{"id": "duel", "length_ms": length_ms, "steps": [step]}],
    }


# Twenty chances of 25% to deal 10: binomial, with mean 50 and variance 375.
PROC = duel({"id": "proc", "triggers": [ticking(1000, damage(10), when="chance(0.25)")]}, 20_000)
# 1,000 health at 10 a tick and ten ticks a second: dead at 10 s.
BURN = duel(
    {"id": "burn", "vars": {"power": 10}, "triggers": [ticking(100, damage("vars.power"))]}, 40_000
)


def document_of(sections):
    document = Document([SourceFile(Path("game.buffs.json"), {"format": 1, **sections})])
    assert [each for each in document.problems if each.severity == "error"] == []
    return document
