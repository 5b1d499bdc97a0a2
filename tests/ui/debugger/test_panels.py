import json

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMessageBox, QPushButton

from app.document import Document
from app.session import Selection
from tests.support.debugging import Events, Lines, pick
from tests.support.fights import applying, fight, hitting, seqs_of
from ui.debugger import control

pytestmark = pytest.mark.features("ui.events", "ui.debugger")
HERO = "the last and least of the seven sons of the old miller by the sea"
PANELS = (
    "events",
    "why",
    "inspector",
    "flush",
    "breakpoints",
    "timers",
    "indices",
    "pool",
    "snapshots",
)


@pytest.fixture
def burning(studio):
    steps = (applying("burn", source="boss"), applying("stun", "boss", 1500))
    return studio.load(fight(*steps, length_ms=6000))


def here(studio):
    record = studio.session.trace[studio.session.cursor.end - 1]
    return record.kind, record.real_ms


def new_breakpoint(studio, formula="", **labels):
    studio.press("Shift+F9")
    dialog = studio.dialog()
    for name, label in labels.items():
        pick(dialog, name, label)
    QTest.keyClicks(dialog.findChild(QLineEdit, "formula"), formula)
    studio.answer("OK")


def test_every_panel_and_key_survives_an_empty_and_a_broken_project(studio):
    for sections in (
        {},
        {"buffs": [{"id": 5}], "scenarios": [{"id": "a", "steps": [{"kind": "x"}]}]},
    ):
        studio.load(sections)
        for panel in PANELS:
            assert not studio.show_panel(panel).grab().isNull()
        for keys in ("F4", "F6", "F7", "F10", "F11", "Shift+F11", "Ctrl+F10", "Ctrl+F11"):
            studio.press(keys)
        assert studio.window.statusBar().currentMessage() == "There is nothing earlier to stop on."


def test_the_debug_layout_adds_the_programmers_panels(studio):
    def opened():
        return {name for name in PANELS if not studio.docks.docks[name].isHidden()}

    before = opened()
    studio.press("Ctrl+2")
    assert opened() - before == {"flush", "timers", "indices", "pool", "snapshots"}


def test_keys_go_to_the_next_timer_delivery_and_event_of_the_selection(studio, burning):
    for keys, expected in (
        ("F7", ("tick", 1000)),
        ("F6", ("delivered", 1500)),
        ("Ctrl+F7", ("tick", 1000)),
    ):
        studio.press(keys)
        assert here(studio) == expected
    studio.session.select(Selection(host="hero", attribute="health"))
    for keys, real_ms in (("F8", 1000), ("F8", 2000), ("Ctrl+F8", 1000)):
        studio.press(keys)
        assert here(studio) == ("landed", real_ms)


def test_the_inspector_timers_and_indices_show_the_state_at_the_cursor(studio, burning):
    studio.session.seek(1700)
    timers = Lines.open(studio, "timers")
    assert list(timers.values.items())[1:] == [
        ("Tick of burn #1 on hero", "in 300 ms"),
        ("Expiry of stun #2 on boss", "in 1.8 s"),
        ("Expiry of burn #1 on hero", "in 2.3 s"),
    ]
    timers.double_click("Tick of burn #1 on hero")
    studio.session.select(Selection(runtime_id=1))
    inspector = Lines.open(studio, "inspector")
    assert [inspector.values[key] for key in ("Stacks", "Time left", "Source")] == [
        "1 of 3",
        "2.3 s",
        "boss",
    ]
    indices = Lines.open(studio, "indices")
    assert (indices.under("By host"), indices.under("By source")) == (["hero", "boss"], ["boss"])
    QTest.keyClicks(indices.panel.search, "stun")
    assert indices.under("By id") == ["stun #2 on boss"]
    assert Lines.open(studio, "pool").values["In use"] == "2"
    studio.session.seek(6000)
    assert "Last values" in inspector.values
    assert inspector.panel.diagram.inspection.state == "removed"


@pytest.mark.parametrize("speed", [0.01, 1, 100])
def test_playback_stops_on_exactly_the_record_at_any_speed(studio, burning, speed):
    new_breakpoint(studio, "host.health < 75", host="hero")
    playback = studio.playback
    playback.set_speed(speed)
    playback.play()
    while playback.playing:
        playback.advance(0.7)
    assert studio.session.cursor.end - 1 == seqs_of(studio.session.trace, "landed")[2]
    assert "hit 1" in studio.window.statusBar().currentMessage()


def test_continue_goes_both_ways_and_counts_hits(studio, burning, monkeypatch):
    monkeypatch.setattr(control, "_AT_ONCE_S", 0)  # as if every search were long
    new_breakpoint(studio, kind="Tick")
    for keys, real_ms in (("F5", 1000), ("F5", 2000), ("F5", 3000), ("Ctrl+F5", 2000)):
        studio.press(keys)
        studio.finish()
        assert here(studio) == ("tick", real_ms)
    table = studio.show_panel("breakpoints").table
    studio.wait_until(lambda: table.topLevelItem(0).text(2) == "2 of 4")
    table.setFocus()
    QTest.keyClick(table, Qt.Key.Key_Select)
    assert not studio.action("debug.continue").isEnabled()
    studio.settle()
    studio.press("Del")
    assert not table.isVisible()


def test_a_breakpoint_that_is_off_stays_off_when_it_is_edited(studio, burning):
    new_breakpoint(studio, kind="Tick")
    table = studio.show_panel("breakpoints").table
    for key in (Qt.Key.Key_Select, Qt.Key.Key_Enter):
        QTest.keyClick(table, key)
        studio.settle()
    pick(studio.dialog(), "host", "hero")
    studio.answer("OK")
    item = table.topLevelItem(0)
    assert ("hero" in item.text(0), item.checkState(0)) == (True, Qt.CheckState.Unchecked)


def test_a_bad_formula_keeps_the_dialog_open_and_says_why(studio, burning):
    studio.press("Shift+F9")
    dialog = studio.dialog()
    QTest.keyClicks(dialog.findChild(QLineEdit, "formula"), "host.helth < 1")
    assert not next(
        each for each in dialog.findChildren(QPushButton) if each.text() == "OK"
    ).isEnabled()
    studio.answer("Cancel")


def test_f9_breaks_on_events_like_the_selected_one_and_is_remembered(studio, burning, start_studio):
    Events(studio).click("stun #2 has left")
    studio.press("F9")
    studio.close()
    again = start_studio()
    again.load(burning)
    again.press("F5")
    assert here(again) == ("removed", 3500)


def test_a_mock_subscriber_s_call_joins_the_flush_and_its_error_stops_nothing(studio, burning):
    studio.session.seek(1000)
    studio.trigger("debug.subscriber")
    dialog = studio.dialog()
    for name, label in {"command": "Apply a buff", "buff": "haste", "target": "hero"}.items():
        pick(dialog, name, label)
    QTest.keyClick(dialog.findChild(QCheckBox), Qt.Key.Key_Space)
    studio.answer("Add")
    flush = Lines(studio, "flush")
    studio.press("F6")
    assert flush.under("Waiting in the queue") == [
        "host_changed, boss",
        "Because it gained stun #2",
    ]
    for keys in ("F6", "F10"):
        studio.press(keys)
    assert flush.values["Apply haste to hero"] == "APPLIED"
    assert "Added by the subscriber mock 1" in flush.values
    assert any(line.startswith("A subscriber failed") for line in flush.values)
    studio.session.seek(1500)
    assert [
        item.words for item in flush.items if item.key[0] == "Delivered" and item.depth == 1
    ] == [
        "applied, stun #2 on boss",
        "applied, haste #3 on hero",
        "host_changed, boss",
        "host_changed, hero",
    ]


@pytest.fixture
def reacting(studio):
    listening = {"kind": "subscribe", "event": "removed", "max_calls": 1}
    steps = (
        listening
        | {
            "name": "the quest log",
            "commands": [{"kind": "apply", "buff": "haste", "host": "hero"}],
        },
        listening | {"name": "the achievements", "raises": True},
        applying("stun"),
    )
    sections = fight(*steps)
    sections["hosts"][0]["name"] = HERO
    studio.load(sections)
    studio.press("Ctrl+2")
    return Lines.open(studio, "flush")


def test_shift_f6_skips_the_deliveries_at_which_nothing_happens(studio, reacting):
    for keys, subscriber in (
        ("Shift+F6", "the quest log"),
        ("Shift+F6", "the achievements"),
        ("Ctrl+Shift+F6", "the quest log"),
    ):
        studio.press(keys)
        delivery = f"Delivered to {subscriber}: removed, stun #1 on {HERO}"
        current = [item.words for item in reacting.items if item.line.mark == "current"]
        assert sorted(current) == [delivery, f"To {subscriber}"]
    reacting.double_click("the achievements")
    assert studio.session.selection.field == ("steps", 1)


def test_a_long_value_does_not_squeeze_its_line_into_a_ribbon(studio, reacting):
    studio.press("Shift+F6")
    studio.press("Shift+F6")
    event = next(item for item in reacting.items if item.key[0] == "Delivered" and item.depth)
    tree = reacting.panel.deliveries
    assert event.value == "to scenario, the quest log, the achievements"
    box, metrics = tree.visualItemRect(event), tree.fontMetrics()
    room = QRect(0, 0, box.width() - 40, 1000)
    both = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, f"{event.words}\n{event.value}")
    assert box.height() <= both.height() + metrics.height()


def test_the_top_of_a_deep_stack_stays_in_view(studio):
    steps = (applying("thorns"), applying("shield", "boss"), hitting("hero", 5, 1, source="boss"))
    studio.load(fight(*steps))
    studio.press("Ctrl+2")
    flush = Lines.open(studio, "flush")
    tree = flush.panel.tree
    tree.setFixedHeight(100)
    studio.session.seek_record(seqs_of(studio.session.trace, "amount")[0])
    top = next(item for item in flush.items if item.line.mark == "current")
    assert tree.viewport().rect().contains(tree.visualItemRect(top).center())


def test_the_inspector_finds_an_instance_of_the_buff_picked_in_the_library(studio):
    studio.load(fight(applying("stun", "boss"), hitting("hero", 5, 100)))
    studio.session.seek(200)
    studio.session.select_entry(studio.session.document.find("buffs", "stun"))
    assert Lines.open(studio, "inspector").values["Time left"] == "1.8 s"


def test_why_gives_a_duration_its_unit(studio, burning):
    Events(studio).click("stun #2 ×1 is on boss")
    assert Lines.open(studio, "why").values["Duration"] == "2 s"


def test_a_planted_failure_stops_on_its_rollback_and_is_one_undo(studio, burning):
    studio.session.seek(1000)
    studio.trigger("debug.failure")
    pick(studio.dialog(), "buff", "haste")
    studio.answer("Add")
    studio.finish()
    assert here(studio) == ("rolled_back", 1000)
    assert studio.session.host("hero").values["speed"] > 150
    assert Lines(studio, "why").values["The effects"] == "EFFECT_APPLY_FAILED"
    studio.press("F11")
    assert studio.session.host("hero").values["speed"] == 100.1
    studio.press("Ctrl+Z")
    assert len(studio.session.feed.scenario.steps) == 2


def test_a_restore_s_report_says_what_came_back(studio, burning):
    for real_ms, action in ((1000, "debug.save_snapshot"), (2000, "debug.load_snapshot")):
        studio.session.seek(real_ms)
        studio.trigger(action)
        studio.finish()
    values = Lines(studio, "snapshots").values
    assert (values["Rebuilt"], values["Superseded"]) == ("1", "2")
    assert values["burn #1 ×1 is on hero for 3 s"] == "RESTORED"


def test_a_saved_trace_opens_without_its_project(studio, burning, tmp_path):
    before = Events(studio).lines
    for action, name in (("trace.save", "run"), ("trace.chrome", "run.json")):
        studio.trigger(action)
        studio.answer_file(tmp_path / name)
        studio.finish()
    assert json.loads((tmp_path / "run.json").read_text(encoding="utf-8"))["traceEvents"]
    studio.session.open(Document.empty())
    studio.trigger("trace.open")
    studio.answer_file(tmp_path / "run.bufftrace")
    studio.finish()
    events = Events(studio)
    assert events.lines == before
    events.click("hero takes 10")
    why = Lines.open(studio, "why")
    why.double_click("Starts at: 10 * stacks")
    assert "not defined in the open project" in studio.window.statusBar().currentMessage()
    studio.trigger("trace.close")
    assert studio.session.is_local


def test_a_foreign_file_gets_a_message_and_changes_nothing(studio, burning):
    trace = studio.session.trace
    studio.trigger("trace.open")
    studio.answer_file(burning)
    assert studio.dialog(QMessageBox).text() == "game.buffs.json is not a Buff Studio trace."
    studio.answer("OK")
    assert studio.session.trace is trace
