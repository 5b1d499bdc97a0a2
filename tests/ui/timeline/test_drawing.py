from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from app.document import Document
from app.feeds import ScenarioFeed
from app.session import Session
from app.timeline import RowKey, Timeline
from app.timeline.rows import EXPECTATIONS, STEPS, TURNS
from buffruntime import load_project, run_scenario
from ui import theme
from ui.timeline import set_ghost
from ui.timeline.image import timeline_image
from ui.timeline.strip import TraceStrip

pytestmark = pytest.mark.features("ui.timeline")

POISON, HEALTH = RowKey("buff", "hero", "poison"), RowKey("attribute", "hero", "health")
SLAM, HERO = RowKey("skill", "boss", "slam"), RowKey("host", "hero")
CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))


def test_bars_show_stacks_the_reason_for_removal_and_refusals(hand):
    assert hand.drawn(POISON)[1:] == ["Poison", "1", "2", "expired"]
    assert hand.drawn(SLAM)[-2:] == ["close-thick", "ON_COOLDOWN"]
    assert hand.drawn(EXPECTATIONS) == ["Expectations", "check-circle"]
    assert "<b>Stun</b>" in hand.drawn(STEPS)


@pytest.mark.parametrize("refreshes_ms", [[1050], [1100, 1250, 1400]])
def test_a_stack_number_steps_aside_for_icons(open_timeline, fight, refreshes_ms):
    fight["buffs"][0]["stacks"] = 5
    steps = fight["scenarios"][0]["steps"]
    steps[1:2] = [steps[0] | {"at_ms": at_ms} for at_ms in refreshes_ms]
    hand = open_timeline(fight)
    assert hand.drawn(POISON)[2:] == ["refresh"] * len(refreshes_ms) + ["5", "expired"]
    lefts = {name: left for name, left, _ in hand.surface.picture.stamped}
    assert lefts["5"] - lefts["refresh"] in (11, 12)  # the icon's width


def test_a_bar_is_taller_with_more_stacks_and_fainter_ahead_of_the_playhead(hand):
    def column(real_ms):
        image, point = hand.surface.grab().toImage(), hand.at(POISON, real_ms)
        pixels = (image.pixelColor(point.x(), point.y() + dy) for dy in range(-13, 13))
        return [each.lightness() for each in pixels if each != theme.colors().base]

    ahead = column(1700)
    hand.session.seek(9000)
    hand.studio.settle()
    assert len(column(3300)) > len(column(1700)) == len(ahead) > 0
    assert sum(column(1700)) < sum(ahead)


def test_timers_are_those_of_the_state_at_the_playhead(hand):
    hand.click(hand.at(None, 2000))
    assert {"×1", "3.0 s"} <= set(hand.drawn(POISON))  # the refresh at 2.5 s is yet to come
    hand.click(hand.at(None, 3000))
    assert {"×2", "3.5 s"} <= set(hand.drawn(POISON))
    assert "97" in hand.drawn(HEALTH)


def test_failures_deaths_turns_and_the_time_scale_are_marked(open_timeline, fight):
    fight["scenarios"][0]["steps"] = [
        {"at_ms": 1000, "kind": "time_scale", "scale": 0.5},
        {"at_ms": 3000, "kind": "signal", "name": "turn_end"},
        {"at_ms": 4000, "kind": "damage", "host": "hero", "amount": 500},
        {"at_ms": 5000, "kind": "expect", "host": "hero", "value": "host.health", "equals": 9},
        {"at_ms": 6000, "kind": "set", "host": "hero", "attribute": "health", "value": 9},
        {"at_ms": 7500, "kind": "detach", "host": "hero"},
        {"at_ms": 9000, "kind": "load", "slot": "none"},
    ]
    hand = open_timeline(fight)
    assert {"time ×0.5", "turn_end", "problem"} <= set(hand.drawn(STEPS))
    assert hand.drawn(TURNS) == ["Turns", "Turn 1", "Turn 2"]
    assert hand.drawn(EXPECTATIONS)[1:] == ["close-circle", "got 0"]
    assert hand.drawn(HERO)[3::2] == ["died", "revived", "detached"]


@pytest.mark.parametrize(
    ("step", "word"),
    [
        ({"kind": "subscribe", "name": "spy"}, "subscribe"),
        ({"kind": "add_stacks", "host": "hero", "buffs": "poison", "count": 1}, "change stacks"),
        ({"kind": "transfer", "host": "hero"}, "host transferred"),
    ],
)
def test_rarer_steps_and_reasons_are_put_in_words(open_timeline, fight, step, word):
    fight["scenarios"][0]["steps"][1:] = [step | {"at_ms": 3000}]
    assert word in open_timeline(fight).drawn()


def test_a_ring_goes_round_its_mark_on_a_tall_row(open_timeline, fight):
    fight["buffs"][0]["max_stacks"], fight["scenarios"][0]["steps"][0]["stacks"] = 2, 2
    hand = open_timeline(fight)
    hand.drawn()
    (middle,) = (y for name, _, y in hand.surface.picture.stamped if name == "refresh")
    assert middle == hand.scene.middle(POISON)


@pytest.mark.parametrize("playhead_ms", [4900, 5000, 5100])
def test_the_length_of_a_stretch_keeps_clear_of_the_playheads_time(hand, playhead_ms):
    hand.session.seek(playhead_ms)
    hand.drag(hand.at(None, 4000), hand.at(None, 6000), modifier=Qt.KeyboardModifier.ShiftModifier)
    hand.drawn()
    overlay, ink = hand.surface.overlay, theme.colors().base
    (left, first), (next_left, _) = sorted((x, name) for name, x, y in overlay.stamped if y == 12)
    assert left + overlay.text(first, ink, "small_bold", ink).width <= next_left


def test_a_pinned_row_gives_its_own_name_before_its_hosts(hand):
    hand.choose(hand.name_of(POISON), "Pin row to the top")
    assert "Poison · hero" in hand.drawn(POISON)


def test_tooltips_explain_marks_and_bars_as_plain_text(hand):
    tick = hand.tooltip(hand.at(POISON, 3000))
    assert "At 3.000 s" in tick
    assert "2 damage" in tick
    stun = hand.tooltip(hand.at(RowKey("buff", "boss", "stun"), 5000))
    assert "boss · <b>Stun</b>" in stun
    assert "On from 4.000 s to 6.000 s" in stun


def test_a_pinned_run_shows_only_where_it_differs(hand):
    before = hand.surface.grab().toImage()
    set_ghost(hand.studio, hand.session.trace)
    hand.edit("buffs", "poison", "duration_ms", 2000)
    ghosted = hand.surface.grab().toImage()
    assert hand.tooltip(hand.at(HEALTH, 9000)).splitlines()[1:] == ["95", "91 in the pinned run"]
    hand.panel.set_ghost(None)
    hand.studio.settle()

    def strip(image, key):
        return image.copy(0, hand.scene.middle(key) - 10, image.width(), 20)

    assert strip(ghosted, POISON) != strip(hand.surface.grab().toImage(), POISON)
    assert strip(ghosted, SLAM) == strip(before, SLAM)


def test_a_pinned_run_is_drawn_on_as_it_is_read(open_timeline, fight):
    fight["attributes"][0]["initial"] = 1e6
    hand = open_timeline(crowd(fight, 1, 150))
    set_ghost(hand.studio, hand.session.trace)
    hand.edit("buffs", "poison", "duration_ms", 2000)
    whole = hand.surface.grab().toImage()
    hand.scene.ghost = ghost = Timeline(hand.scene.ghost.trace)
    ghost.catch_up(stop=lambda: True)
    for _ in range(2):
        assert hand.surface.grab().toImage() != whole
    ghost.catch_up()
    assert hand.surface.grab().toImage() == whole


def test_an_empty_project_and_a_broken_scenario_say_what_to_do(open_timeline, fight):
    drawn = open_timeline(None).drawn()
    assert any("Add a host" in each for each in drawn)
    assert "0.000" in drawn
    fight["scenarios"][0]["steps"][0]["at_ms"] = "soon"
    assert any("has errors" in each for each in open_timeline(fight).drawn())


def crowd(fight, hosts, times):
    fight["hosts"] = [{"id": f"host{n}"} for n in range(hosts)]
    step = {"kind": "apply", "buff": "poison", "every_ms": 4500, "times": times}
    fight["scenarios"][0]["steps"] = [step | {"host": host["id"]} for host in fight["hosts"]]
    return fight


@pytest.mark.parametrize(("hosts", "times"), [(2, 1500), (600, 2)])
def test_what_is_drawn_follows_the_screen_and_not_the_trace(open_timeline, fight, hosts, times):
    fight["attributes"][0]["initial"] = 1e6
    hand = open_timeline(crowd(fight, hosts, times))
    hand.panel.fit()
    assert "Poison" in hand.drawn()
    assert hand.scene.timeline.end > 15_000
    assert hand.panel.view.picture.shapes < 2000


def test_dropped_records_are_shown_as_such(open_timeline, fight):
    hand = open_timeline(crowd(fight, 2, 150))
    project = hand.session.document.project
    feed = ScenarioFeed(project, project.scenarios["fight"])
    feed.trace.keep = 600
    hand.session.show(feed)
    hand.studio.settle()
    assert f"{feed.trace.first:,} older records were dropped" in hand.drawn()


def test_a_strip_shows_the_chosen_rows_and_is_as_tall_as_they_are(qtbot, write_project, fight):
    trace = run_scenario(load_project(write_project(fight)), "fight").trace
    strip = TraceStrip(axis=False)
    qtbot.addWidget(strip)
    strip.resize(500, 10)
    strip.show_trace(trace, 10_000, lambda key: key.name == "poison")
    one_row = strip.height()
    strip.grab()
    drawn = [name for name, *_ in sorted(strip.picture.stamped, key=lambda each: each[1])]
    assert drawn[1:] == ["Poison", "1", "2", "expired"]
    strip.show_trace(trace, attributes=["speed"])
    strip.grab()
    assert {"Speed", "100", "91"} <= {name for name, *_ in strip.picture.stamped}
    assert strip.height() > 5 * one_row


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_every_case_draws_to_an_image(qapp, path):
    session = Session(Document.open(path))
    for scenario in session.document.project.scenarios:
        session.play_scenario(scenario)
        session.seek(session.feed.end_ms // 2)
        session.work()
        image = timeline_image(session, 400)
        assert image.width() == 400
        assert image.height() > 22 * len(session.history.host_keys)


def test_a_ticks_tooltip_does_not_blame_it_for_other_triggers(open_timeline, fight):
    guard = {"on": "before_take_damage", "when": "false", "effects": [{"kind": "cancel"}]}
    fight["buffs"].append({"id": "guard", "innate": True, "triggers": [guard]})
    hand = open_timeline(fight)
    assert "does not fire" not in hand.tooltip(hand.at(POISON, 3000))
    assert "does not fire" in hand.tooltip(hand.at(RowKey("buff", "hero", "guard"), 3000))


def test_a_strip_writes_on_a_curve_the_value_that_is_drawn_there(qtbot, write_project, fight):
    slow = {"attribute": "speed", "op": "add", "value": -30}
    fight["buffs"].append({"id": "slow", "duration_ms": 4000, "modifiers": [slow]})
    fight["scenarios"][0]["steps"] = [{"kind": "apply", "buff": "slow", "host": "hero"}]
    trace = run_scenario(load_project(write_project(fight)), "fight").trace
    qtbot.addWidget(strip := TraceStrip(axis=False))
    strip.resize(500, 10)
    strip.show_trace(trace, 4000, lambda key: key == ("attribute", "hero", "speed"), ["speed"])
    strip.grab()
    assert [name for name, *_ in strip.picture.stamped][1:] == ["Speed", "70", "70"]
