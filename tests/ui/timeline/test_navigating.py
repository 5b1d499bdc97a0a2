import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from app.session import Selection
from app.timeline import RowKey

pytestmark = pytest.mark.features("ui.timeline")

POISON, STUN = RowKey("buff", "hero", "poison"), RowKey("buff", "boss", "stun")
HERO, SPEED = RowKey("host", "hero"), RowKey("attribute", "boss", "speed")


def seen(hand):
    return hand.scene.view.start_ms, hand.scene.view.end_ms


def test_the_wheel_zooms_at_the_pointer_a_drag_pans_and_f_fits(hand):
    whole, pointer = seen(hand), hand.at(HERO, 6000)
    hand.wheel(pointer, 4)
    assert hand.scene.view.span_ms < 4000
    assert abs(hand.scene.x(6000) - pointer.x()) <= 2
    hand.drag(pointer, pointer - QPoint(100, 0))
    assert abs(hand.scene.x(6000) - (pointer.x() - 100)) <= 2
    assert hand.session.cursor.real_ms == 0
    hand.press("F")
    assert seen(hand) == whole


def test_the_overview_moves_the_view(hand):
    hand.panel.show_range(0, 2000)
    hand.click(QPoint(round(hand.scene.overview.x(7000)), hand.scene.height - 8))
    assert sum(seen(hand)) / 2 == pytest.approx(7000, abs=20)


def test_scrubbing_seeks_and_clings_to_events(hand):
    hand.drag(hand.at(None, 500), hand.at(None, 1500), hand.at(None, 2500) + QPoint(2, 0))
    assert hand.session.cursor.real_ms == 2500
    assert hand.session.host("hero").instances[1].stacks == 2
    hand.drag(hand.at(HERO, 2500), hand.at(HERO, 6000))
    assert hand.session.cursor.real_ms == 6000


def test_the_view_follows_playback_until_the_user_moves_it(hand):
    def play(seconds):
        hand.studio.playback.advance(seconds / hand.studio.playback.speed)
        hand.studio.settle()

    hand.panel.show_range(0, 2000)
    hand.studio.playback.set_speed(0.01)
    hand.studio.playback.play()
    play(4)
    assert seen(hand)[0] < hand.session.cursor.real_ms < seen(hand)[1]
    hand.press("Left")
    moved = seen(hand)
    play(3)
    assert seen(hand) == moved
    assert not hand.studio.action("timeline.follow").isChecked()
    hand.press("Shift+F")
    assert seen(hand)[0] < hand.session.cursor.real_ms < seen(hand)[1]


def test_the_view_and_the_order_of_rows_survive_a_rerun(open_timeline, fight):
    steps = fight["scenarios"][0]["steps"]
    steps[2]["host"] = "hero"
    hand = open_timeline(fight)
    hand.wheel(hand.at(HERO, 3000), 3)
    before = seen(hand), hand.rows
    hand.edit("scenarios", "fight", "steps", [steps[2] | {"at_ms": 0}, *steps[:2], *steps[3:]])
    assert hand.scene.timeline.trace is hand.session.trace
    assert (seen(hand), hand.rows) == before


def test_a_click_selects_the_record_its_instance_and_its_definition(hand):
    hand.click(hand.at(POISON, 3000))
    selection = hand.session.selection
    assert (selection.host, selection.buff, selection.runtime_id) == ("hero", "poison", 1)
    assert selection.entry == hand.session.document.find("buffs", "poison")
    assert hand.session.trace[selection.seq].fact.number == 2
    assert [link.record.kind for link in hand.scene.causes[-2:]] == ["apply", "step"]
    hand.drawn()
    with_arrows = hand.panel.view.overlay.shapes
    hand.press("Esc")
    hand.drawn()
    assert hand.session.selection.seq is None
    assert hand.panel.view.overlay.shapes < with_arrows


def test_a_record_selected_elsewhere_is_brought_into_view(open_timeline, fight):
    fight["hosts"][1:1] = [{"id": f"extra{n}"} for n in range(40)]
    hand = open_timeline(fight)
    hand.panel.show_range(0, 1000)
    refusal = next(each for each in hand.session.trace if each.kind == "cast_refused")
    assert "ON_COOLDOWN" not in hand.drawn()
    hand.session.select_in_run(Selection(host="boss", seq=refusal.seq))
    hand.studio.settle()
    assert "ON_COOLDOWN" in hand.drawn()
    hand.session.select_entry(hand.session.document.find("buffs", "poison"))
    hand.studio.settle()
    assert "Poison" in hand.drawn(POISON)


def test_rows_collapse_and_pin_by_mouse_and_keys(hand):
    hand.click(hand.name_of(HERO, x=10))
    assert POISON not in hand.rows
    hand.press("Down")
    hand.press("Return")
    hand.press("Down")
    assert hand.session.selection.buff == "poison"
    hand.click(hand.name_of(STUN))
    hand.press("P")
    assert hand.rows.index(STUN) < hand.rows.index(HERO)
    hand.choose(hand.name_of(STUN), "Unpin row")
    assert hand.rows.index(STUN) > hand.rows.index(HERO)


def test_curves_are_chosen_from_a_menu(hand):
    assert SPEED not in hand.rows
    hand.choose(hand.name_of(HERO), "Curves", "Speed")
    hand.click(hand.at(None, 5000))
    assert "70" in hand.drawn(SPEED)
    hand.choose(hand.name_of(SPEED), "Hide curve")
    assert SPEED not in hand.rows


def test_a_stretch_shows_uptime_stacks_and_damage(hand):
    shift = Qt.KeyboardModifier.ShiftModifier
    hand.drag(hand.at(HERO, 8000), hand.at(HERO, 2000), modifier=shift)
    assert "75% up · ×1.9 mean · 9 damage" in hand.drawn(POISON)
    assert hand.panel.figures.label.text() == "Damage from 2.000 s to 8.000 s: Poison 9"
    hand.panel.figures.copy.click()
    assert "hero\tPoison\t0.75\t1.888889\t9\t0" in QApplication.clipboard().text()
    hand.press("Esc")
    assert not hand.panel.figures.isVisible()


def test_a_hosts_name_stays_in_sight_while_its_rows_scroll(open_timeline, fight):
    fight["buffs"] += [{"id": f"aura{n}"} for n in range(60)]
    fight["hosts"][0]["buffs"] = [f"aura{n}" for n in range(60)]
    hand = open_timeline(fight)
    hand.wheel(hand.name_of(HERO), -5)
    assert "aura0" not in hand.drawn()
    assert "hero" in hand.drawn(HERO)
    hand.click(hand.name_of(HERO, x=10))
    assert POISON not in hand.rows
    assert "boss" in hand.drawn()
