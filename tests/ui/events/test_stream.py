import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.debugging.narration import Narrator
from app.session import Selection
from tests.support.debugging import LEFT, Events, pick
from tests.support.fights import applying, fight, seqs_of

pytestmark = pytest.mark.features("ui.events")


@pytest.fixture
def events(studio):
    studio.load(fight(applying("burn"), applying("stun", "boss", 1500), length_ms=6000))
    return Events(studio)


def test_a_record_s_line_holds_the_steps_that_it_implies(events):
    assert "burn #1 ×1 is on hero for 4 s · applying → active · queued applied" in events.lines


def test_a_click_selects_and_a_double_click_moves_the_playhead(studio, events):
    session = studio.session
    events.click("Tick 2")
    seq = seqs_of(session.trace, "tick")[1]
    selection = session.selection
    assert (selection.seq, selection.host, selection.buff, selection.runtime_id) == (
        seq,
        "hero",
        "burn",
        1,
    )
    assert session.cursor.real_ms == 0
    events.double_click("Tick 2")
    assert session.cursor == (2000, 2000, seq + 1)


def test_it_follows_the_cursor_and_what_is_selected_elsewhere(studio, events):
    session = studio.session
    studio.press("End")
    assert events.is_in_view(session.trace.end - 1)
    QTest.mouseClick(events.panel.folded, LEFT)
    assert not any(line.startswith("Delivered") for line in events.lines)
    session.select(Selection(seq=(seq := seqs_of(session.trace, "created")[0])))
    assert events.current.startswith("burn #1 ×1")
    assert events.is_in_view(seq)


def test_an_operation_folds_by_its_arrow_and_by_keys(events):
    everything = events.lines
    arrow = events.view.painter.fold_box(events.box("Step 1"), 0).center()
    QTest.mouseClick(events.view.viewport(), LEFT, pos=arrow)
    assert "Apply burn to hero" not in events.lines
    events.click("Step 1")
    QTest.keyClick(events.view, Qt.Key.Key_Right)
    assert events.lines == everything


def test_search_and_filters_narrow_it_and_outlast_an_edit(studio, events):
    studio.press("Ctrl+Shift+F")
    QTest.keyClicks(QApplication.focusWidget(), "LEFT expired")
    pick(events.panel, "events.host", "boss")
    assert [line.split(" · ")[0] for line in events.lines] == [
        "stun #2 expires on boss",
        "stun #2 has left boss",
    ]
    pick(events.panel, "events.buff", "burn")
    assert events.lines == []
    studio.session.act(applying("burn", "boss"), studio.actions[0].title)
    assert events.lines[0].startswith("burn #2 expires on boss")
    pick(events.panel, "events.buff", "haste")
    assert events.lines == []
    QTest.mouseClick(events.panel.empty.button, LEFT)
    assert len(events.lines) == len(studio.session.trace)
    next(
        each for each in events.panel.kinds.menu().actions() if each.text() == "Deliveries"
    ).trigger()
    assert not any(line.startswith("Delivered") for line in events.lines)


def test_selected_lines_copy_as_indented_text(studio, events):
    events.click("Tick 1")
    QTest.keyClick(events.view, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    studio.press("Ctrl+C")
    studio.finish()
    assert QApplication.clipboard().text().splitlines() == [
        "    1.000  Tick 1 of burn #1 on hero",
        "    1.000    hero takes 10 damage (burn), health 90",
    ]


def test_only_the_rows_on_screen_are_put_into_words(studio, monkeypatch):
    studio.load(fight(applying("stun", every_ms=3000, times=1000)))
    events, told, line = Events(studio), set(), Narrator.line
    monkeypatch.setattr(
        Narrator, "line", lambda self, record: told.add(record.seq) or line(self, record)
    )
    studio.press("End")
    assert events.is_in_view(studio.session.trace.end - 1)
    events.view.grab()
    assert len(studio.session.trace) > 8000
    assert 0 < len(told) < 200
