import copy
import json

import pytest

from tests.runtime.building import add, do, on, simulate
from tests.runtime.doubles import Game, fail

BURN = {
    "id": "burn",
    "duration_ms": 1000,
    "vars": {"power": "source.attack"},
    "modifiers": [add("armor", "source.attack")],
    "triggers": [on("tick", do("damage", amount="random(0, 9)"), every_ms=300)],
}
BUFFS = [BURN, {"id": "ward", "triggers": [on("applied", do("damage", amount=1))]}]


@pytest.fixture
def sim():
    sim = simulate(*BUFFS)
    sim.apply("burn", "hero", "mage")
    sim.apply("ward", "boss")
    sim.set_time_scale(0.7)
    sim.advance(501)
    return sim


def test_a_fresh_simulation_goes_on_exactly_as_the_saved_one(sim):
    sim.detach("mage")
    fresh = simulate(*BUFFS, seed=99)
    fresh.detach("mage")
    assert fresh.restore(json.loads(json.dumps(sim.snapshot()))) == ("RESTORED", (1, 2), ())
    assert fresh.attribute("hero", "armor") == 50
    for _ in range(100):
        sim.advance(11)
        fresh.advance(11)
        assert fresh.snapshot() == sim.snapshot()
    assert fresh.apply("ward", "hero").runtime_id == 3


def spoil(path, value):
    def change(snapshot):
        for step in path[:-1]:
            snapshot = snapshot[step]
        snapshot[path[-1]] = value

    return change


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (spoil(("instances", 1, "runtime_id"), 1), "DUPLICATE_IN_SNAPSHOT"),
        (
            lambda s: s["instances"].append(s["instances"][0] | {"runtime_id": 7}),
            "DUPLICATE_IN_SNAPSHOT",
        ),
        (spoil(("instances", 0, "runtime_id"), 0), "INVALID_IN_SNAPSHOT"),
        (spoil(("instances", 0, "stacks"), 0), "INVALID_IN_SNAPSHOT"),
        (spoil(("instances", 0, "remaining"), []), "INVALID_IN_SNAPSHOT"),
        (spoil(("instances", 0, "vars", "power"), float("inf")), "INVALID_IN_SNAPSHOT"),
        (spoil(("state", "clock", "scale"), "-1"), "INVALID_IN_SNAPSHOT"),
        (spoil(("state", "hosts", "hero"), 5), "INVALID_IN_SNAPSHOT"),
        (spoil(("snapshot",), 2), "INVALID_IN_SNAPSHOT"),
        (dict.clear, "INVALID_IN_SNAPSHOT"),
    ],
)
def test_a_contradictory_snapshot_is_refused_whole(sim, change, code):
    before = sim.snapshot()
    spoilt = copy.deepcopy(before)
    change(spoilt)
    sim.events.clear()
    assert sim.restore(spoilt).code == code
    assert (sim.snapshot(), sim.events) == (before, [])


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("buff", "gone", "DEFINITION_NOT_FOUND"),
        ("host", "gone", "HOST_NOT_FOUND"),
        ("remaining", [-1], "RESTORE_FAILED"),
        ("effects", {"triggers": [{"on": 5}]}, "RESTORE_FAILED"),
    ],
)
def test_an_entry_that_cannot_come_back_is_skipped_and_reported(sim, key, value, code):
    snapshot = sim.snapshot()
    snapshot["instances"][0][key] = value
    report = sim.restore(snapshot)
    assert (report.restored, [error for error, _ in report.errors]) == ((2,), [code])
    assert sim.attribute("hero", "armor") == 10
    assert sim.attribute("boss", "health") == 99  # its `applied` trigger did not run again


def test_a_games_effects_get_their_state_back_and_the_payload_is_not_saved():
    game = Game()
    game.system.apply("rage", "hero", payload=object())
    game.system.apply("ward", "hero")
    snapshot = json.loads(json.dumps(game.system.snapshot()))
    game.forget()
    game.script["w.restore w"] = fail
    assert game.system.restore(snapshot).restored == (1,)
    assert game.log[4:] == ["a.restore a", "b.restore b", "c.restore c"]
    assert game.system.instance(1).payload is None
