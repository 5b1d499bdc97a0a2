import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from buffruntime import run_scenario
from buffruntime.simulation.transfers import Transfers
from tests.runtime.building import add, do, on, project, simulate

BUFFS = [
    {
        "id": "burn",
        "duration_ms": 60_000,
        "modifiers": [add("armor", "source.attack"), add("max_health", 50)],
        "triggers": [
            on("tick", do("damage", amount=1), every_ms=1000),
            on("applied", do("heal", amount=30)),
            on("removed", do("damage", amount=9)),
        ],
    },
    {
        "id": "totem",
        "triggers": [on("applied", do("apply", buff="ward", to="allies", linked=True))],
    },
    {"id": "ward"},
]
SKILLS = [{"id": "nova", "cooldown_ms": 9000}]


class Worlds:
    def __init__(self, far_buffs=BUFFS):
        self.wire, self.done = [], []
        self.near = simulate(*BUFFS, skills=SKILLS)
        self.far = simulate(*far_buffs, skills=SKILLS, hosts=[])
        self.ends = {
            name: Transfers(sim, name, self.send, lambda *outcome: self.done.append(outcome))
            for name, sim in (("near", self.near), ("far", self.far))
        }
        self.near.apply("burn", "hero", "mage")
        self.near.cast("nova", "hero", "hero")
        self.near.advance(1400)

    def send(self, message):
        self.wire.append(json.loads(json.dumps(message)))

    def deliver(self, message):
        assert self.ends[message["to"]].receive(message).ok

    def deliver_all(self):
        while self.wire:
            self.deliver(self.wire.pop(0))

    def advance(self, ms):
        self.near.advance(ms)
        self.far.advance(ms)


def assert_whole(sim):
    formulas = ["health", "armor", "remaining_ms('burn')", "cooldown_ms('nova')"]
    assert [sim.evaluate(f"host.{each}", "hero") for each in formulas] == [129, 50, 58_600, 7600]
    sim.advance(599)
    assert sim.attribute("hero", "health") == 129
    sim.advance(1)
    assert (sim.attribute("hero", "health"), sim.problems) == (128, [])


def test_a_host_moves_with_its_buffs_timers_attributes_and_cooldowns():
    worlds = Worlds()
    worlds.ends["near"].begin("hero", "far")
    worlds.advance(300)
    worlds.deliver_all()
    assert ("hero" in worlds.near.hosts, worlds.done) == (False, [("hero", "OK")])
    assert_whole(worlds.far)


def spoil_hash(worlds):
    worlds.wire[0]["luggage"]["host"]["values"]["health"] = 1


def lose_everything(worlds):
    worlds.advance(4999)
    assert worlds.ends["near"].in_flight == ["hero"]
    worlds.advance(1)


def take_the_key_after_preparing(worlds):
    worlds.deliver(worlds.wire.pop())
    worlds.far.add_host("hero")


@pytest.mark.parametrize(
    ("far_buffs", "trouble", "code"),
    [
        (BUFFS, spoil_hash, "HASH_MISMATCH"),
        (BUFFS[1:], lambda worlds: None, "DEFINITION_NOT_FOUND"),
        (BUFFS, lose_everything, "TIMED_OUT"),
        (BUFFS, take_the_key_after_preparing, "DUPLICATE_REGISTRATION"),
    ],
)
def test_a_failed_transfer_brings_the_host_back_as_it_was(far_buffs, trouble, code):
    worlds = Worlds(far_buffs)
    worlds.ends["near"].begin("hero", "far")
    trouble(worlds)
    worlds.deliver_all()
    assert (worlds.done, worlds.far.instances()) == ([("hero", code)], [])
    assert_whole(worlds.near)


def test_links_on_the_host_travel_and_those_across_hosts_end():
    worlds = Worlds()
    worlds.near.apply("totem", "hero")
    worlds.ends["near"].begin("hero", "far")
    worlds.deliver_all()
    assert worlds.near.instances() == []
    assert [each.buff for each in worlds.far.instances()] == ["burn", "totem", "ward"]
    worlds.far.remove_matching("hero", "totem")
    assert [each.buff for each in worlds.far.instances()] == ["burn"]


@pytest.mark.parametrize("garbage", [None, {}, {"kind": "commit"}, {"transfer": 2}])
def test_garbage_is_refused(garbage):
    assert Worlds().ends["far"].receive(garbage).code == "INVALID_REQUEST"


@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["deliver"] * 4 + ["replay", "drop", "wait", "move"]),
            st.integers(0, 99),
        ),
        min_size=20,
        max_size=60,
    )
)
def test_no_order_loss_or_repeat_of_messages_duplicates_or_loses_the_host(actions):
    worlds, past = Worlds(), []
    sims = {"near": worlds.near, "far": worlds.far}
    for action, number in [("move", 0), *actions]:
        homes = [name for name, sim in sims.items() if "hero" in sim.hosts]
        assert len(homes) <= 1
        if action == "move" and homes:
            worlds.ends[homes[0]].begin("hero", "far" if homes == ["near"] else "near")
        elif action == "wait":
            worlds.advance(number * 30)
        elif action == "replay" and past:
            worlds.deliver(past[number % len(past)])
        elif worlds.wire:
            past.append(worlds.wire.pop(number % len(worlds.wire)))
            if action == "deliver":
                worlds.deliver(past[-1])
    for _ in range(3):
        worlds.advance(1000)
        worlds.deliver_all()
    assert sum("hero" in sim.hosts for sim in sims.values()) == 1
    worlds.advance(9000)
    assert (worlds.wire, worlds.near.problems, worlds.far.problems) == ([], [], [])


@pytest.mark.parametrize(
    ("fault", "phases"),
    [
        (None, ["prepare", "commit", "arrive"]),
        ("lost_message", ["prepare", "commit", "arrive"]),
        ("repeated_messages", ["prepare", "commit", "arrive"]),
        ("mismatch", ["prepare", "roll_back", "prepare", "commit"]),
        ("timeout", ["prepare", "roll_back", "prepare", "commit"]),
    ],
)
def test_a_scenario_shows_a_transfer(fault, phases):
    steps = [
        do("apply", buff="burn", host="hero"),
        do("transfer", host="hero", fault=fault),
        do("transfer", host="hero", at_ms=6000),
    ]
    run = run_scenario(
        project(*BUFFS, scenarios=[{"id": "s", "steps": steps, "length_ms": 7000}]), "s"
    )
    commands = [each.fact for each in run.trace if each.kind == "command"]
    assert [each.arguments["phase"] for each in commands if each.name == "transfer"] == phases
    assert (run.failures, "hero" in run.simulation.hosts) == ([], phases[-1] == "arrive")


def test_a_receiver_that_restarts_leaves_the_host_packed_until_the_game_decides():
    worlds = Worlds()
    near = worlds.ends["near"]
    near.begin("hero", "far")
    worlds.deliver(worlds.wire.pop())
    worlds.ends["far"] = Transfers(worlds.far, "far", worlds.send)
    worlds.deliver_all()
    assert (worlds.done, near.in_flight) == ([("hero", "OUTCOME_UNKNOWN")], ["hero"])
    assert near.resolve("hero", arrived=False).ok
    assert_whole(worlds.near)


def test_a_source_has_the_values_that_came_along_not_those_of_its_last_visit():
    worlds = Worlds()
    worlds.far.add_host("mage", {"attack": 1})
    worlds.far.apply("ward", "mage", "mage")
    worlds.far.add_host("fan")
    worlds.far.apply("ward", "fan", "mage")
    worlds.far.detach("mage")
    worlds.ends["near"].begin("hero", "far")
    worlds.deliver_all()
    assert_whole(worlds.far)
