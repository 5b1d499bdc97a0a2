from tests.runtime.building import facts, simulate
from tests.runtime.doubles import fail

BUFFS = [{"id": "a", "duration_ms": 100, "max_stacks": 2}, {"id": "b", "strategy": "replace"}]


def test_what_a_subscriber_causes_joins_the_same_flush():
    sim = simulate(*BUFFS)
    sim.subscribe(lambda event: str(event) == "applied hero a APPLIED" and sim.apply("b", "boss"))
    sim.apply("a", "hero")
    assert sim.events == [
        "applied hero a APPLIED",
        "applied boss b APPLIED",
        "host_changed hero",
        "host_changed boss",
    ]


def test_subscribers_see_settled_state_and_the_time_that_was_left():
    sim, seen = simulate(*BUFFS), []
    sim.apply("a", "hero")
    sim.apply("b", "hero")
    sim.advance(30)
    sim.subscribe(lambda e: e.instance and seen.append((e.instance.remaining, sim.instances())))
    sim.detach("hero")
    assert seen == [(70, []), (-1, [])]


def test_a_raising_subscriber_is_reported_and_the_others_still_hear():
    sim, heard = simulate(*BUFFS), []
    sim.subscribe(fail)
    unsubscribe = sim.subscribe(heard.append)
    sim.apply("a", "hero")
    unsubscribe()
    sim.apply("a", "hero")
    assert [event.kind for event in heard] == ["applied", "host_changed"]
    assert [problem.kind for problem in sim.problems] == ["subscriber"] * 3


def test_a_delivery_names_what_queued_it_and_causes_what_the_subscriber_does():
    sim = simulate(*BUFFS)
    sim.subscribe(lambda event: event.code == "STACKED" and sim.apply("b", "hero"), "game")
    sim.apply("a", "hero")
    sim.apply("a", "hero")
    record, chain = [each for each in sim.trace if each.kind == "created"][-1], []
    while record.cause is not None:
        record = sim.trace[record.cause]
        chain.append(record.kind)
    assert chain == ["apply", "delivered", "changed", "apply"]


def test_subscribers_that_never_stop_are_cut_and_miss_nothing(monkeypatch):
    monkeypatch.setattr("buffruntime.kernel.events.MOST_WORK", 500)
    sim = simulate(*BUFFS)
    unsubscribe = sim.subscribe(lambda event: sim.apply("b", "hero"))
    sim.apply("b", "hero")
    assert [problem.kind for problem in sim.problems] == ["runaway"]
    assert sum(event.startswith("applied") for event in sim.events) == len(facts(sim, "created"))
    unsubscribe()
    assert sim.apply("a", "hero").code == "APPLIED"
