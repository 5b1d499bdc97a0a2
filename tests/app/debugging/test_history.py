import random

import pytest

from app.history import History
from buffruntime import Simulation
from tests.support.fights import fight, session_of


def burning(simulation, seconds):
    for _ in range(seconds):
        simulation.apply("burn", "hero", "boss")
        simulation.apply("stun", "boss")
        simulation.advance(1000)
        simulation.heal("hero", 100)


@pytest.fixture
def simulation():
    return Simulation(session_of(fight()).document.project)


def test_any_jump_gives_the_state_that_reading_from_the_start_does(simulation):
    burning(simulation, 100)
    trace, history = simulation.trace, History(simulation.trace)
    history.catch_up()
    for end in [*random.Random(1).choices(range(8, trace.end), k=60), trace.end]:
        for key, host in trace.state_at(end).hosts.items():
            assert history.host_at(key, end) == host


@pytest.mark.parametrize("seconds_between_readings", [10, 300])
def test_it_keeps_up_with_a_trace_that_drops_its_oldest(simulation, seconds_between_readings):
    trace, history = simulation.trace, History(simulation.trace)
    trace.keep = 600
    for _ in range(600 // seconds_between_readings):
        burning(simulation, seconds_between_readings)
        history.catch_up()
    assert trace.first > 2000
    for end in range(trace.first, trace.end, 37):
        assert history.host_at("hero", end) == trace.state_at(end).hosts["hero"]
    assert history.life(1).buff == "burn"
    assert min(seq for seq, _ in history.changes_before("hero", trace.end)) >= trace.first
