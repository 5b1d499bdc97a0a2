import json
import random

import pytest

from app.jobs import finish
from app.link.replay import SCENARIO, replay_of
from buffruntime import Simulation, load_project, run_scenario
from buffruntime.link.mirror import Mirror
from buffruntime.link.publisher import Publisher
from tests.runtime.building import over_the_wire, project
from tests.runtime.random_projects import BUFFS, SKILLS, random_project


def play(sim, chance):
    for _ in range(25):
        host, other, buff = chance.choice(sim.hosts), chance.choice(sim.hosts), chance.choice(BUFFS)
        ids = [each.runtime_id for each in sim.instances()] or [0]
        command, *arguments = chance.choice(
            [
                *[(sim.apply, buff, host, other)] * 4,
                (sim.apply, "unknown", host),
                (sim.remove, chance.choice(ids)),
                (sim.add_stacks, chance.choice(ids), chance.choice([-1, 1])),
                (sim.damage, host, 12.5, other, ["red"]),
                (sim.cast, chance.choice(SKILLS), other, host),
                (sim.signal, "turn_end"),
                (sim.set_time_scale, 0.7),
                (sim.add_host, f"wolf{sim.real_ms}", {"attack": 3}),
            ]
        )
        command(*arguments)
        sim.advance(chance.randint(1, 40))


def watched(sim, with_past, action):
    publisher = Publisher(sim, "run", [])
    mirror = Mirror(over_the_wire(publisher.snapshot(with_past)))
    action()
    while publisher.has_news:
        mirror.receive(over_the_wire(publisher.delta()))
    return mirror


@pytest.mark.parametrize("with_past", [True, False])
@pytest.mark.parametrize("seed", range(12))
def test_what_a_game_did_replays_the_same(tmp_path, monkeypatch, seed, with_past):
    monkeypatch.setattr("buffruntime.kernel.operations.MOST_WORK", 300)
    chance = random.Random(seed)
    sim = Simulation(random_project(seed), seed, on_problem=lambda problem: None)
    play(sim, chance)
    replay = finish(replay_of(watched(sim, with_past, lambda: play(sim, chance))))
    assert replay.difference is None
    (path := tmp_path / "bug.buffs.json").write_text(json.dumps(replay.data), encoding="utf-8")
    again = run_scenario(load_project(path), SCENARIO).simulation
    assert again.snapshot()["state"] == sim.snapshot()["state"]
    assert again.snapshot()["instances"] == sim.snapshot()["instances"]


def test_a_replay_that_ends_otherwise_says_so():
    sim = Simulation(project())

    def cheat():
        with sim.system.operations.operation("callback", None, "cheat"):
            sim.world.set_attribute(sim.world.attached["boss"].attributes["armor"], 99)

    assert "boss" in str(finish(replay_of(watched(sim, True, cheat))).difference)
