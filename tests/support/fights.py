"""A small project for the debugger's tests, with a buff for each thing that it explains."""

from pathlib import Path

from app.document import Document
from app.session import Session
from buffruntime.loading import SourceFile


def on(moment, *effects, **keys):
    return {"on": moment, "effects": list(effects), **keys}


def modifier(attribute, op, value):
    return {"modifiers": [{"attribute": attribute, "op": op, "value": value}]}


def applying(buff, host="hero", at_ms=0, **keys):
    return {"at_ms": at_ms, "kind": "apply", "buff": buff, "host": host, **keys}


def hitting(host, amount, at_ms=0, **keys):
    return {"at_ms": at_ms, "kind": "damage", "host": host, "amount": amount, **keys}


def fight(*steps, **scenario):
    burning = on("tick", {"kind": "damage", "amount": "10 * stacks"}, every_ms=1000)
    draining = {"kind": "heal", "amount": "event.amount / 2"}
    pricking = {"kind": "damage", "to": "other", "amount": 5}
    doubling = {"kind": "set_amount", "value": "event.amount * 2"}
    return {
        "attributes": [
            {"id": "health", "kind": "health", "max": "max_health"},
            {"id": "max_health", "initial": 100},
            {"id": "speed", "initial": 100.1, "min": 20},
        ],
        "formulas": [{"id": "wounded", "value": "host.health < 0.5 * host.max_health"}],
        "buffs": [
            {"id": "burn", "duration_ms": 4000, "max_stacks": 3, "triggers": [burning]},
            {"id": "boots", "tags": ["pace"], **modifier("speed", "add", 19.9)},
            {"id": "haste", "tags": ["pace"], **modifier("speed", "percent", 50)},
            {"id": "slow", "tags": ["pace"], **modifier("speed", "multiply", 0.7)},
            {"id": "stun", "tags": ["control"], "duration_ms": 2000},
            {"id": "immunity"},
            {
                "id": "cleanse",
                "instant": True,
                "triggers": [on("applied", {"kind": "remove", "buffs": "#control"})],
            },
            {
                "id": "shield",
                "vars": {"left": 12},
                "triggers": [on("before_take_damage", {"kind": "absorb", "name": "left"})],
            },
            {"id": "thorns", "triggers": [on("after_take_damage", pricking, cooldown_ms=500)]},
            {"id": "lifesteal", "triggers": [on("after_deal_damage", draining)]},
            {"id": "fury", "triggers": [on("before_deal_damage", doubling, when="wounded")]},
        ],
        "mutex": [
            {
                "id": "immune",
                "incoming": "#control",
                "existing": "immunity",
                "action": "reject_incoming",
            }
        ],
        "hosts": [{"id": "hero"}, {"id": "boss"}],
        "scenarios": [{"id": "fight", "steps": list(steps), **scenario}],
    }


def session_of(sections):
    """Run to its end, with the cursor at time 0."""
    session = Session(Document([SourceFile(Path("game.buffs.json"), {"format": 1, **sections})]))
    assert not [each for each in session.document.problems if each.severity == "error"]
    session.work()
    return session


def seqs_of(trace, kind):
    return [record.seq for record in trace if record.kind == kind]


def outline(lines):
    """{text: value} for every line of a tree."""
    found = {}
    for line in lines:
        found |= {str(line.text): str(line.value or ""), **outline(line.parts)}
    return found
