"""Small projects that several tests play."""

ATTRIBUTES = [
    {"id": "health", "name": "Health", "kind": "health", "max": "max_health"},
    {"id": "max_health", "initial": 100},
    {"id": "armor", "name": "Armor", "initial": 10},
]
BURN = {
    "id": "burn",
    "name": "Burn",
    "duration_ms": 4000,
    "max_stacks": 3,
    "modifiers": [{"attribute": "armor", "op": "add", "value": "-2 * stacks"}],
    "triggers": [
        {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": "5 * stacks"}]}
    ],
}
APPLY_BURN = {"at_ms": 0, "kind": "apply", "buff": "burn", "host": "hero"}


def duel(*steps, **scenario):
    """Hero and Mage, with Burn: 5 damage a stack each second for 4 s. No steps, no scenario."""
    return {
        "attributes": ATTRIBUTES,
        "buffs": [BURN],
        "hosts": [{"id": "hero", "name": "Hero"}, {"id": "mage", "name": "Mage"}],
        "scenarios": [{"id": "fight", "steps": list(steps), **scenario}]
        if steps or scenario
        else [],
    }
