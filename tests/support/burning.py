"""One burn on one hero, for tests that change a number and look at what follows."""


def burning(amount=10, name="burn"):
    tick = {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": amount}]}
    steps = [
        {"at_ms": 0, "kind": "apply", "buff": name, "host": "hero"},
        {"at_ms": 2000, "kind": "expect", "host": "hero", "value": "host.health", "equals": 80},
    ]
    return {
        "attributes": [{"id": "health", "kind": "health", "max": 100}],
        "buffs": [{"id": name, "duration_ms": 2000, "triggers": [tick]}],
        "hosts": [{"id": "hero"}],
        "scenarios": [{"id": "fight", "steps": steps}, {"id": "idle"}],
    }
