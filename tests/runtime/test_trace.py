import pytest

from buffruntime import Simulation
from tests.runtime.building import do, on, project

DRIP = {"id": "drip", "triggers": [on("tick", do("damage", amount=0.001), every_ms=1)]}


def dripping(**options):
    sim = Simulation(project(DRIP), **options)
    sim.apply("drip", "hero")
    return sim


def test_reads_and_idle_time_add_no_records():
    sim = Simulation(project(DRIP))
    end = sim.trace.end
    sim.advance(1000)
    sim.attribute("hero", "health")
    sim.snapshot()
    assert sim.trace.end == end


def test_records_are_found_by_number_and_by_time_across_packed_blocks():
    sim = dripping()
    sim.advance(3000)
    records = list(sim.trace)
    assert [record.seq for record in records] == list(range(sim.trace.end))
    for real_ms in (0, 1, 255, 256, 1500, 3000):
        end = sim.trace.end_at(real_ms)
        assert end == sum(record.real_ms <= real_ms for record in records)
        assert sim.trace[end - 1] == records[end - 1]
        health = sim.trace.state_at(end).hosts["hero"].values["health"]
        assert health == pytest.approx(100 - real_ms / 1000)
    assert (records[-1].kind, records[records[-1].cause].fact.number) == ("landed", 3000)


def test_dropping_old_records_keeps_a_base_state():
    sim = dripping()
    sim.trace.keep = 1000
    sim.advance(9000)
    assert 1000 <= len(sim.trace) < 6000
    with pytest.raises(IndexError):
        sim.trace[0]
    hero = sim.trace.state_at().hosts["hero"]
    assert (hero.values["health"], list(hero.instances)) == (sim.attribute("hero", "health"), [1])


def test_with_recording_off_nothing_piles_up():
    sim = dripping(record=False)
    sim.advance(9000)
    assert len(sim.trace) < 3000
    assert sim.attribute("hero", "health") == pytest.approx(91)
