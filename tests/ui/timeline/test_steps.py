import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from app.session import Selection
from app.timeline import RowKey
from app.timeline.rows import EXPECTATIONS, STEPS
from buffruntime.text import Text

pytestmark = pytest.mark.features("ui.timeline")

POISON = RowKey("buff", "hero", "poison")
TIMES = [1000, 2500, 4000, 5000, 7000, 8000]


def test_dragging_a_step_replays_the_fight_and_undoes_at_once(hand):
    hand.drag(*(hand.at(STEPS, real_ms) for real_ms in (2500, 3000, 6000)), release=False)
    assert hand.drawn(POISON)[2:] == ["1", "expired", "1", "expired"]
    hand.release(hand.at(STEPS, 6000))
    assert hand.times_of_steps[1] == 6000
    assert "close-circle" in hand.drawn(EXPECTATIONS)
    hand.press("Ctrl+Z")
    assert hand.times_of_steps == TIMES
    assert hand.session.document.undo_label is None


def test_escape_gives_up_a_drag_and_keeps_earlier_edits(hand):
    hand.edit("buffs", "poison", "max_stacks", 4)
    hand.drag(hand.at(STEPS, 2500), hand.at(STEPS, 3500), release=False)
    hand.press("Esc")
    hand.release(hand.at(STEPS, 3500))
    assert hand.times_of_steps == TIMES
    assert str(hand.session.document.undo_label) == "Edit"


def test_no_menu_opens_in_the_middle_of_a_drag(hand):
    hand.drag(hand.at(STEPS, 2500), hand.at(STEPS, 3500), release=False)
    hand.ask_for_menu(hand.at(STEPS, 3500))
    menu = QApplication.activePopupWidget()
    hand.release(hand.at(STEPS, 3500))
    assert menu is None
    assert hand.times_of_steps[1] == 3500


def test_a_step_stays_put_once_the_button_was_let_go_over_a_dialog(hand):
    hand.drag(hand.at(STEPS, 2500), hand.at(STEPS, 3500), release=False)
    spot, none = QPointF(hand.at(STEPS, 6000)), Qt.MouseButton.NoButton
    passing = QMouseEvent(
        QEvent.Type.MouseMove, spot, spot, none, none, Qt.KeyboardModifier.NoModifier
    )
    QApplication.sendEvent(hand.surface, passing)
    hand.release(spot.toPoint())
    assert hand.times_of_steps[1] == 3500


def test_a_repeat_moves_its_whole_step_and_a_check_of_events_goes_along(open_timeline, fight):
    steps = fight["scenarios"][0]["steps"]
    steps[:] = [
        steps[0] | {"every_ms": 2000, "times": 3},
        {"at_ms": 1000, "kind": "expect_events", "events": []},
    ]
    hand = open_timeline(fight)
    hand.drag(hand.at(STEPS, 5000), hand.at(STEPS, 6000))
    assert hand.times_of_steps == [2000, 2000]


def test_a_click_leads_to_the_step_and_keys_nudge_and_delete_it(hand):
    hand.click(hand.at(STEPS, 4000))
    assert hand.session.selection.entry == hand.session.document.find("scenarios", "fight")
    assert hand.session.selection.field == ("steps", 2)
    hand.press("Shift+Right")
    assert 4000 < hand.times_of_steps[2] <= 4100
    hand.press("Del")
    hand.press("Del")
    assert hand.times_of_steps == [1000, 2500, 5000, 7000, 8000]


def test_clicks_go_through_the_steps_at_one_instant(open_timeline, fight):
    fight["scenarios"][0]["steps"][1]["at_ms"] = 1000
    hand = open_timeline(fight)
    assert "2 steps" in hand.drawn(STEPS)
    hand.click(hand.at(STEPS, 1000))
    hand.click(hand.at(STEPS, 1000))
    hand.drag(hand.at(STEPS, 1000), hand.at(STEPS, 2000))
    assert hand.times_of_steps[:2] == [1000, 2000]


def test_a_step_selected_elsewhere_is_brought_into_view(hand):
    hand.panel.show_range(0, 1000)
    hand.session.select(Selection(hand.session.document.find("scenarios", "fight"), ("steps", 5)))
    hand.studio.settle()
    assert "check-circle" in hand.drawn(EXPECTATIONS)


def test_the_context_menu_expects_a_value_at_the_playhead(hand):
    hand.click(hand.at(None, 3000))
    hand.choose(hand.at(POISON, 3400), "Expect Poison ×2 on hero")
    assert hand.times_of_steps == sorted([*TIMES, 3000])
    assert hand.drawn(EXPECTATIONS).count("check-circle") == 2


def test_the_view_stays_when_the_first_action_makes_a_scenario(open_timeline, fight):
    hand = open_timeline(fight | {"scenarios": []})
    hand.click(hand.at(None, 2000))
    before = hand.scene.view.span_ms
    hand.session.act({"kind": "apply", "buff": "poison", "host": "hero"}, Text("Apply"))
    hand.studio.settle()
    assert "4.0 s" in hand.drawn(POISON)
    assert hand.scene.view.span_ms == before
