"""Spoilt input gives a result or a message: never a traceback, a hang or half a change."""

import json
import os
import random
from pathlib import Path

import pytest

from buffruntime import ScenarioRun, Simulation
from buffruntime.formula import (
    Environment,
    FormulaError,
    FormulaSyntaxError,
    Language,
    SplitMix64,
)
from buffruntime.formula.names import HOST_ALONE
from buffruntime.link import protocol
from buffruntime.link.mirror import Mirror
from buffruntime.link.publisher import Publisher
from buffruntime.link.requests import Requests
from buffruntime.loading import parse_file
from buffruntime.simulation import ProjectChecker
from buffruntime.simulation.transfers import Transfers
from tests.runtime.random_projects import BUFFS, HOST_KEYS, SKILLS, random_project
from tests.support.spoiling import spoilt

ROUNDS = int(os.environ.get("ABUSE_ROUNDS", 60))
CASES = [
    json.loads(each.read_bytes()) for each in sorted(Path(__file__).parents[1].glob("cases/*"))
]
WORDS = "1 0 .5 1e308 9**9 - + * / // % ** < == and or not if else ( ) , . ' \" [ ] : = # \\ \n"
WORDS += " host health has stacks min pick round floor clamp true 'a' lambda 攻 \0 \ud800 _ 0x"


@pytest.fixture(autouse=True)
def short_runaways(monkeypatch):
    monkeypatch.setattr("buffruntime.kernel.operations.MOST_WORK", 300)
    monkeypatch.setattr("buffruntime.simulation.scenarios.MOST_RECORDS", 5000)


@pytest.fixture
def chance():
    return random.Random(7)


def raise_faults(problem):
    """A formula may fail and a chain may be cut; our own code may not raise."""
    if problem.error is not None and problem.kind != "snapshot":
        raise problem.error


def busy(seed):
    sim = Simulation(random_project(seed), on_problem=raise_faults)
    for host in HOST_KEYS:
        for buff in BUFFS:
            sim.apply(buff, host, "mage")
    sim.set_rotation("mage", "boss", SKILLS)
    sim.advance(15)
    return sim


def assert_goes_on(sim):
    sim.advance(200)
    sim.signal("turn_end")
    assert sim.restore(json.loads(json.dumps(sim.snapshot(), allow_nan=False))).code == "RESTORED"


def test_formulas(chance):
    formulas = Environment(Language(frozenset({"health"})), {}, SplitMix64(0).draw)
    outcomes = set()
    for _ in range(ROUNDS * 40):
        text = chance.choice(["", " "]).join(
            chance.choices(WORDS.split(" "), k=chance.randint(1, 7))
        )
        try:
            outcomes.add(type(formulas.compile(text, "here", HOST_ALONE)(None)))
        except FormulaSyntaxError as error:
            assert 0 <= error.span[0] <= error.span[1] <= len(text) + 1
            outcomes.add(FormulaSyntaxError)
        except FormulaError:
            pass
    assert outcomes == {float, FormulaSyntaxError}


def test_projects_are_checked_and_their_valid_parts_run(chance):
    faulty = 0
    for _ in range(ROUNDS * 3):
        text = json.dumps(spoilt(chance.choice(CASES), chance))
        checked = ProjectChecker().check([parse_file(Path("a.buffs.json"), text)])
        faulty += bool([str(problem) for problem in checked.errors])
        for scenario in checked.project.scenarios.values():
            run = ScenarioRun(checked.project, scenario)
            run.advance_to(run.end_ms)
            problems = (each.fact for each in run.trace if each.kind == "problem")
            assert [each for each in problems if each.kind in ("effect", "hook", "timer")] == []
    assert 0 < faulty < ROUNDS * 3


def test_snapshots(chance):
    codes = set()
    for number in range(ROUNDS):
        sim = busy(number % 20)
        before = sim.snapshot()
        codes.add(code := sim.restore(spoilt(before, chance)).code)
        assert code == "RESTORED" or sim.snapshot() == before
        assert_goes_on(sim)
    assert codes >= {"RESTORED", "INVALID_IN_SNAPSHOT"}


def test_requests_from_a_studio(chance):
    steps = [step for case in CASES for each in case["scenarios"] for step in each["steps"]]
    codes = set()
    for number in range(ROUNDS):
        sim = busy(number % 20)
        requests = Requests(sim, ["clock", "commands", "definitions"])
        message = chance.choice(
            [
                {"type": "command", "step": chance.choice(steps)},
                {"type": "definitions", "definitions": random_project(number % 7).to_data()},
            ]
        )
        try:
            request = protocol.FROM_STUDIO.validate_json(json.dumps(spoilt(message, chance)))
        except ValueError:
            continue
        codes.add(requests.answer(request).code)
        assert_goes_on(sim)
    assert codes >= {"OK", "INVALID_REQUEST"}


def test_messages_from_a_game(chance):
    broken = 0
    for number in range(ROUNDS):
        sim = busy(number % 20)
        publisher = Publisher(sim, "run", [])
        messages = [json.loads(protocol.encode(publisher.snapshot(with_past=False)))]
        sim.advance(40)
        messages.append(json.loads(protocol.encode(publisher.delta())))
        messages[number % 2] = spoilt(messages[number % 2], chance)
        try:
            snapshot, delta = (protocol.FROM_GAME.validate_json(json.dumps(m)) for m in messages)
            mirror = Mirror(snapshot)
        except TypeError, ValueError:
            continue
        mirror.receive(delta)
        broken += mirror.is_broken
        assert len(list(mirror.trace)) in (0, len(delta.records))
    assert broken


def test_transfer_messages(chance):
    for number in range(ROUNDS):
        near, wire = busy(number % 20), []
        far = Simulation(near.project, hosts=[], on_problem=raise_faults)
        ends = {"a": Transfers(near, "a", wire.append), "b": Transfers(far, "b", wire.append)}
        ends["a"].begin("hero", "b")
        ends["b"].receive(spoilt(wire.pop(), chance))
        for _ in range(7):
            while wire:
                message = wire.pop(0)
                ends.get(message["to"], ends["a"]).receive(message)
            near.advance(1000 if ends["a"].in_flight else 0)
        assert ("hero" in near.hosts) != ("hero" in far.hosts)
