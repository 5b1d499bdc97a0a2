"""Stepping, breakpoints and the stream's rows."""

import pytest

from app.debugging import operations, stepping
from app.debugging.breakpoints import Breakpoint, Breakpoints
from app.debugging.criteria import Criteria
from app.debugging.inspection import lifecycle_at
from app.debugging.moments import Moment
from app.debugging.narration import Narrator
from app.debugging.stream import Filter, Stream
from app.jobs import finish
from tests.support.fights import applying, fight, hitting, seqs_of, session_of


@pytest.fixture
def session():
    steps = [applying(buff) for buff in ("thorns", "haste", "burn")]
    later = [
        applying("burn", at_ms=1500),
        hitting("hero", 5, 1700, source="boss"),
        applying("stun", "boss", 2000),
    ]
    return session_of(fight(*steps, *later, length_ms=6000))


def stops(session, point, backwards=False):
    breakpoints, found = Breakpoints(session), []
    breakpoints.set([point])
    start = session.trace.end - 1 if backwards else 0
    while (seq := finish(breakpoints.search(start, backwards))) is not None:
        found.append(seq)
        start = seq - 1 if backwards else seq + 1
    return found[::-1] if backwards else found


def test_stepping_over_and_back_over_are_inverse_among_neighbours(session):
    trace = session.trace
    for seq in range(trace.end):
        following = stepping.over(trace, seq, False)
        assert all(seq in operations.ancestors(trace, each) for each in range(seq + 1, following))
        if following < trace.end:
            assert seq not in operations.ancestors(trace, following)
            if operations.ancestors(trace, following) == operations.ancestors(trace, seq):
                assert stepping.over(trace, following, True) == seq


def test_stepping_out_of_an_application_lands_on_its_flush(session):
    trace = session.trace
    created = seqs_of(trace, "created")[0]
    assert trace[stepping.out(trace, created, False)].kind == "delivered"
    assert trace[stepping.out(trace, created, True)].kind == "apply"


def test_the_next_timer_may_lie_past_the_scenario_s_end():
    session = session_of(fight(applying("stun")))
    search = stepping.search_for(session.trace, stepping.is_timer_firing)
    seq = finish(stepping.destination(session, search, stepping.into, False))
    assert (session.trace[seq].kind, session.trace[seq].real_ms) == ("remove", 2000)
    session.seek_record(seq)
    assert finish(stepping.destination(session, search, stepping.into, False)) is None


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    ("point", "expected"),
    [
        (Breakpoint(Criteria(frozenset({"tick"}))), [("tick", 1000 * n) for n in range(1, 6)]),
        (Breakpoint(Criteria(frozenset({"tick"})), count=4), [("tick", 4000), ("tick", 5000)]),
        (Breakpoint(Criteria(frozenset({"tick"})), rule="only", count=2), [("tick", 2000)]),
        (
            Breakpoint(Criteria(frozenset({"tick"})), rule="every", count=2),
            [("tick", 2000), ("tick", 4000)],
        ),
        (Breakpoint(Criteria(frozenset({"tick"})), enabled=False), []),
        (Breakpoint(Criteria(code="STACKED")), [("changed", 1500)]),
        (Breakpoint(Criteria(reason="EXPIRED")), [("removed", 4000), ("removed", 5500)]),
        (Breakpoint(Criteria(reason="EXPIRED", buff="#control")), [("removed", 4000)]),
        (Breakpoint(Criteria(attribute="speed")), [("attribute", 0)]),
        (Breakpoint(Criteria(attribute="health", host="boss")), [("landed", 1700)]),
        (Breakpoint(formula="wounded"), [("landed", 3000)]),
        (Breakpoint(Criteria(frozenset({"tick"})), "wounded"), [("tick", 4000), ("tick", 5000)]),
        (Breakpoint(formula="host.mana > 0"), []),
    ],
)
def test_a_breakpoint_stops_on_the_same_records_either_way(session, point, expected, backwards):
    found = [session.trace[seq] for seq in stops(session, point, backwards)]
    assert [(each.kind, each.real_ms) for each in found] == expected


def test_an_instance_passes_through_every_state():
    session = session_of(
        fight(
            applying("haste"),
            applying("haste"),
            {"kind": "remove", "host": "hero", "buffs": "haste"},
        )
    )
    states = [lifecycle_at(Moment.after(session.history, record), 1) for record in session.trace]
    passed = [state for state, before in zip(states[1:], states, strict=False) if state != before]
    assert passed == ["applying", "active", "refreshing", "active", "removing", "removed"]


def rows(session, *arguments):
    stream = Stream(Narrator(session.history, session.feed.scenario), *arguments)
    finish(stream.catch_up())
    return stream


def test_a_filter_keeps_the_operations_around_its_matches(session):
    stream = rows(session, Filter(Criteria(host="boss"), "TAKES damage"))
    kinds = [session.trace[seq].kind for seq in stream.rows]
    assert kinds == ["step", "command", "hit", "trigger", "effect", "hit", "landed"]


def test_folding_hides_what_is_inside_and_revealing_brings_it_back(session):
    trace, stream = session.trace, rows(session, Filter(), True)
    assert list(stream.rows) == [record.seq for record in trace if record.cause is None]
    deep = seqs_of(trace, "effect")[0]
    stream.reveal(deep)
    assert stream.rows[stream.row_at(deep)] == deep
    assert stream.shape(deep) == (4, True, False)
    stream.toggle(operations.root_of(trace, deep))
    assert stream.rows[stream.row_at(deep)] == operations.root_of(trace, deep)
