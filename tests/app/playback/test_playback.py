import pytest

from app.document import Document
from app.playback import SPEEDS, Playback
from app.session import Session
from buffruntime.text import Text
from tests.support.projects import APPLY_BURN, duel


@pytest.fixture
def watch(write_project):
    def start(project):
        session = Session(Document.open(write_project(project)))
        session.work()
        return Playback(session)

    return start


def play(playback, seconds, frame=0.05):
    playback.play()
    for _ in range(round(seconds / frame)):
        playback.advance(frame)
        while playback.session.busy:
            playback.session.work()


def health(playback):
    return playback.session.host("hero").values["health"]


def test_stops_at_the_scenarios_end_and_then_goes_on(watch):
    playback = watch(duel(APPLY_BURN, length_ms=1525))
    play(playback, 10)
    assert (playback.playing, playback.session.cursor.real_ms, health(playback)) == (
        False,
        1525,
        95,
    )
    play(playback, 10)
    assert (playback.playing, health(playback)) == (True, 80)
    assert playback.session.host("hero").instances == {}


def test_a_buff_applied_with_no_scenario_can_be_watched_to_its_expiry(watch):
    playback = watch(duel())
    playback.session.act({"kind": "apply", "buff": "burn", "host": "hero"}, Text("Apply"))
    play(playback, 5)
    assert health(playback) == 80


def test_the_slowest_speed_keeps_fractions_of_a_millisecond(watch):
    playback = watch(duel(APPLY_BURN, length_ms=5000))
    playback.set_speed(0)
    play(playback, 10, frame=1 / 64)
    assert (playback.speed, playback.session.cursor.real_ms) == (0.01, 100)


@pytest.mark.parametrize("speed", [0.25, 1, 100])
@pytest.mark.parametrize("length_ms", [0, 5000])
def test_stops_on_exactly_the_record_asked_for(watch, speed, length_ms):
    playback = watch(duel(APPLY_BURN, length_ms=length_ms))
    session, seen = playback.session, []

    def second_tick(start, end):
        for record in session.trace.records(start, end):
            seen.append(record.seq)
            if record.kind == "tick" and record.fact.number == 2:
                return record.seq

    first = session.cursor.end
    playback.find_stop = second_tick
    playback.set_speed(speed)
    play(playback, 10)
    assert not playback.playing
    assert (session.cursor.real_ms, health(playback)) == (2000, 95)  # before the tick's damage
    assert seen == list(range(first, session.cursor.end))


def test_steps_visit_each_moment_both_ways_and_past_the_end(watch):
    playback = watch(duel(APPLY_BURN, length_ms=1500))
    visited = []
    for step in [playback.step_forward] * 5 + [playback.step_back] * 5:
        step()
        playback.session.work()
        visited.append(playback.session.cursor.real_ms)
    assert visited == [1000, 2000, 3000, 4000, 4000, 3000, 2000, 1000, 0, 0]


def test_speed_steps_stay_within_the_range(watch):
    playback = watch(duel())
    for change, limit in ((playback.faster, 100), (playback.slower, 0.01)):
        for _ in SPEEDS:
            change()
        assert playback.speed == limit


def test_an_edit_while_playing_keeps_the_playhead(watch):
    playback = watch(duel(APPLY_BURN, length_ms=9000))
    session = playback.session
    play(playback, 2.5)
    session.act({"kind": "damage", "host": "hero", "amount": 1}, Text("Hit"))
    session.act({"kind": "damage", "host": "hero", "amount": 2}, Text("Hit"))  # before the re-run
    playback.advance(0.05)
    session.work()
    assert (session.cursor.real_ms, health(playback)) == (2500, 87)


def test_a_cancelled_run_stays_where_it_is_until_resumed(write_project):
    session = Session(Document.open(write_project(duel(APPLY_BURN, length_ms=9000))))
    session.work(-1)
    session.cancel_work()
    session.work()
    assert (session.busy, session.feed.known_ms) == (False, 0)
    session.resume_work()
    session.work()
    assert session.feed.known_ms == 9000


def test_with_a_head_start_a_rerun_is_first_shown_whole(write_project):
    session = Session(Document.open(write_project(duel(APPLY_BURN, length_ms=9000))), 60)
    session.seek(2000)
    shown = []
    session.feed_replaced.connect(lambda: shown.append((session.feed.known_ms, session.cursor[0])))
    session.act({"kind": "detach", "host": "mage"}, Text("Detach"))
    assert shown == [(9000, 2000)]
