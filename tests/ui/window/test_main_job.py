"""The whole window, by mouse and keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QPushButton

from buffruntime import load_project, run_scenario
from tests.support.authoring import add, drag_from_library, new_buff, pick_from_menu_bar, type_into
from tests.support.hosts import LEFT, Cards
from tests.support.projects import ATTRIBUTES
from ui import files


def play_until(studio, real_ms):
    studio.press("Space")
    studio.wait_until(lambda: studio.session.cursor.real_ms >= real_ms)
    studio.press("Space")
    assert not studio.playback.playing


def test_author_apply_watch_and_export(studio, tmp_path):
    studio.load({"attributes": ATTRIBUTES})
    new_buff(studio, "Poison")
    type_into(studio, "duration_ms", "3 s")
    type_into(studio, "max_stacks", "5")
    add(studio, "triggers", "tick")
    add(studio, "triggers.0.effects", "damage")
    type_into(studio, "triggers.0.effects.0.amount", "4 * stacks")
    new_buff(studio, "Antidote")
    pick_from_menu_bar(studio, "Edit", "library.new_mutex")
    type_into(studio, "incoming", "poison")
    type_into(studio, "existing", "antidote")
    type_into(studio, "action", "Refuse")
    assert studio.session.document.problems == []

    cards = Cards(studio)
    QTest.mouseClick(cards.panel.add, LEFT)
    studio.settle()
    type_into(studio, "id", "wolf")
    cards.drop("wolf", drag_from_library(studio, "Poison"))
    cards.drop("wolf", drag_from_library(studio, "Poison"))
    cards.choose("wolf", "Apply buff…")
    cards.fill(buff="poison")
    assert cards.lines("wolf")["Poison"] == "×3 3.0 s"

    for _ in range(4):
        studio.press("]")
    studio.press("Space")
    studio.wait_until(lambda: not studio.playback.playing)
    assert studio.session.cursor.real_ms == 3000
    assert "Poison" not in cards.lines("wolf")
    assert cards.lines("wolf")["Health"] == "64 / 100"
    studio.press("Home")
    studio.press(".")
    assert (cards.lines("wolf")["Poison"], cards.lines("wolf")["Health"]) == (
        "×3 2.0 s",
        "88 / 100",
    )

    cards.drop("wolf", drag_from_library(studio, "Antidote"))
    cards.drop("wolf", drag_from_library(studio, "Poison"))
    assert cards.lines("wolf")["Poison"] == "×3 2.0 s"
    assert "Antidote #2 is in the way" in studio.window.statusBar().currentMessage()

    exported = tmp_path / "export" / "game.buffs.json"
    studio.press("Ctrl+Shift+E")
    QTest.keyClicks(studio.dialog().focusWidget(), f"{exported}\r")
    studio.finish()
    project = load_project(exported)
    assert project == studio.session.document.project
    run = run_scenario(project, "scratch")
    run.advance_to(3000)
    assert run.simulation.attribute("wolf", "health") == 64


def test_at_a_first_start_one_key_shows_a_poison_ticking(studio):
    session = studio.session
    session.open(files.first_document(studio.settings))
    studio.settle()
    assert studio.docks.docks["timeline"].is_seen
    tick = next(
        each for each in session.trace if each.kind == "landed" and each.fact.origin == "poison"
    )
    assert tick.real_ms < 10_000
    cards = Cards(studio)
    before = cards.lines(tick.host)["Health"]
    for _ in range(2):
        studio.press("]")
    play_until(studio, tick.real_ms)
    while session.cursor.real_ms > tick.real_ms:
        studio.press(",")
    assert "Poison" in cards.lines(tick.host)
    assert cards.lines(tick.host)["Health"] != before


def test_every_panel_opens_on_an_empty_a_broken_and_a_full_project(studio):
    broken = {
        "buffs": [{"id": 5}, {"id": "a", "strategy": "none"}],
        "hosts": [[]],
        "scenarios": [{}],
    }
    for load in (
        lambda: None,
        lambda: studio.load(broken),
        lambda: studio.session.open(files.first_document(studio.settings)),
    ):
        load()
        for name in studio.docks.docks:
            panel = studio.show_panel(name)
            studio.settle()
            assert panel.isVisible()
            assert studio.window.width() <= 1366, f"{name} is too wide for a laptop"


def test_no_two_actions_share_a_key_and_each_has_a_tip(studio):
    keys = [key.toString() for each in studio.actions for key in studio.action(each.id).shortcuts()]
    assert sorted(keys) == sorted(set(keys))
    assert "" not in keys
    assert all(str(each.tip) for each in studio.actions)


def test_the_manuals_way_from_nothing_to_a_ticking_buff(studio):
    cards = Cards(studio)
    QTest.mouseClick(cards.panel.findChild(QPushButton), LEFT)
    studio.press("Ctrl+B")
    dialog = studio.dialog()
    QTest.keyClicks(dialog.findChild(QListWidget), "Damage")
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    studio.finish()
    (buff,) = studio.session.document.project.buffs.values()
    cards.drop("new_host", drag_from_library(studio, buff.label))
    before = studio.session.host("new_host").values["health"]
    studio.press(".")
    assert studio.session.host("new_host").values["health"] < before
