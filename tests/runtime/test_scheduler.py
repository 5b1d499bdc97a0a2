import gc
import weakref

import pytest

from buffruntime.timing import Scheduler
from tests.runtime.building import do, facts, on, simulate
from tests.runtime.doubles import fail


@pytest.fixture
def scheduler():
    return Scheduler()


def test_each_timer_fires_at_its_own_moment(scheduler):
    fired = []
    scheduler.delay(25, lambda: fired.append(("once", scheduler.real.now)))
    repeating = scheduler.repeat(10, lambda: fired.append(("again", scheduler.real.now)))
    scheduler.advance(30)
    assert fired == [("again", 10), ("again", 20), ("once", 25), ("again", 30)]
    assert repeating.remaining_ms == 10
    repeating.cancel()
    scheduler.advance(100)
    assert (len(fired), repeating.remaining_ms) == (4, None)


def test_the_game_clock_keeps_its_remainder_exactly(scheduler):
    scheduler.set_scale(0.1)
    for _ in range(29):
        scheduler.advance(1)
    assert scheduler.game.now == 2
    scheduler.set_scale(0.05)
    scheduler.advance(1)
    assert scheduler.game.now == 2
    scheduler.advance(1)
    assert scheduler.game.now == 3


def test_a_fast_game_clock_keeps_order_and_phase(scheduler):
    fired = []
    scheduler.set_scale(10)
    scheduler.repeat(3, lambda: fired.append(scheduler.game.now))
    scheduler.delay(1, lambda: fired.append("real"), "real")
    scheduler.advance(2)
    assert fired == [3, 6, 9, "real", 12, 15, 18]


def test_a_timer_cancelled_or_moved_by_its_neighbour_does_not_fire(scheduler):
    fired = []
    scheduler.delay(5, lambda: (cancelled.cancel(), moved.restart(3)))
    cancelled = scheduler.delay(5, lambda: fired.append("cancelled"))
    moved = scheduler.delay(5, lambda: fired.append(scheduler.real.now))
    scheduler.advance(20)
    assert fired == [8]


def test_cancelled_timers_are_reclaimed_while_time_stands_still(scheduler):
    def callback():
        pass

    alive = weakref.ref(callback)
    for delay in range(1000):
        scheduler.delay(delay, callback).cancel()
    del callback
    gc.collect()
    assert (alive(), len(scheduler.game)) == (None, 0)


def test_throttle_and_debounce(scheduler):
    throttled, debounced = [], []
    throttle = scheduler.throttle(100, lambda: throttled.append(scheduler.real.now))
    debounce = scheduler.debounce(100, lambda: debounced.append(scheduler.real.now))
    for _ in range(6):
        throttle()
        debounce()
        scheduler.advance(50)
    scheduler.advance(500)
    assert (throttled, debounced) == ([0, 100, 200], [350])


def test_a_raising_callback_is_reported_and_the_rest_fire():
    sim = simulate({"id": "a"})
    sim.scheduler.delay(5, fail)
    sim.scheduler.delay(5, lambda: sim.apply("a", "hero"))
    sim.advance(5)
    assert [problem.kind for problem in sim.problems] == ["timer"]
    assert sim.events == ["applied hero a APPLIED", "host_changed hero"]


def test_timers_that_never_let_time_move_are_cut(monkeypatch):
    for module in ("clock", "scheduler"):
        monkeypatch.setattr(f"buffruntime.timing.{module}.MOST_AT_ONCE", 200)
    again = on("delay", do("apply", buff="a"), after_ms=0)
    sim = simulate({"id": "a", "strategy": "replace", "triggers": [again]})
    sim.apply("a", "hero")
    sim.advance(10)
    assert ([problem.kind for problem in sim.problems], sim.real_ms) == (["runaway"], 10)
    assert len(sim.instances()) == 1


def test_ticks_go_by_priority_then_age_and_before_expiries():
    def ticking(name, priority, clock="game"):
        tick = on("tick", do("damage", amount=1), every_ms=10, priority=priority)
        return {"id": name, "duration_ms": 10, "clock": clock, "triggers": [tick]}

    sim = simulate(ticking("old", 0), ticking("new", 0, "real"), ticking("urgent", -1))
    for name in ("old", "new", "urgent"):
        sim.apply(name, "hero")
    sim.advance(10)
    order = [(r.kind, r.fact.runtime_id) for r in sim.trace if r.kind in ("tick", "remove")]
    assert order == [("tick", 3), ("tick", 1), ("tick", 2)] + [("remove", n) for n in (1, 2, 3)]
    assert [fact.origin for fact in facts(sim, "landed")] == ["urgent", "old", "new"]


@pytest.mark.parametrize("ms", [-1, 1.5])
def test_time_is_whole_and_goes_forwards(scheduler, ms):
    with pytest.raises((TypeError, ValueError)):
        scheduler.advance(ms)


def test_time_cannot_be_advanced_from_a_subscriber():
    sim = simulate({"id": "a"})
    sim.subscribe(lambda event: sim.advance(5))
    sim.apply("a", "hero")
    assert (sim.real_ms, type(sim.problems[0].error)) == (0, RuntimeError)
