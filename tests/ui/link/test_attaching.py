import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QToolBar

from buffruntime import Simulation, load_project, run_scenario
from buffruntime.link import open_link
from buffruntime.text import Text
from tests.runtime.building import do, on, project

pytestmark = pytest.mark.features("ui.link", "ui.files", "ui.timeline", "ui.hosts", "ui.events")

DRIP = {"id": "drip", "triggers": [on("tick", do("damage", amount=0.001), every_ms=20)]}


@pytest.fixture
def game(studio):
    sim = Simulation(project(DRIP, {"id": "ward"}))
    sim.apply("drip", "hero")
    with open_link(sim, allow_clock=True) as link:
        frames = QTimer(interval=5, timeout=lambda: sim.advance(link.poll(20)))
        frames.start()
        sim.link = link
        studio.trigger("link.attach")
        QTest.keyClicks(studio.dialog().findChild(QLineEdit), str(link.address))
        studio.answer("OK")
        studio.wait_until(
            lambda: not studio.session.is_local and studio.session.cursor.real_ms > 100
        )
        yield sim
        frames.stop()


def click(studio, name):
    action = studio.action(f"link.{name}")
    studio.wait_until(action.isEnabled)
    button = studio.window.findChild(QToolBar, "link").widgetForAction(action)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def pause(studio, game):
    click(studio, "pause")
    studio.wait_until(
        lambda: game.link.poll(20) == 0 and studio.session.cursor.real_ms == game.real_ms
    )


def test_the_window_follows_pauses_steps_and_commands_a_game(studio, game):
    session = studio.session
    pause(studio, game)
    assert session.host("hero").values["health"] == game.attribute("hero", "health") < 100
    paused_at = game.real_ms
    click(studio, "step")
    studio.wait_until(lambda: session.cursor.real_ms == paused_at + 20)
    session.act(do("apply", buff="ward", host="boss"), Text("Apply"))
    studio.wait_until(lambda: session.host("boss").instances)
    assert ([each.buff for each in game.instances("boss")], session.document.is_modified) == (
        ["ward"],
        False,
    )
    click(studio, "detach")
    studio.wait_until(lambda: game.real_ms > paused_at + 20)
    assert session.is_local


def test_the_past_can_be_looked_at_while_the_game_goes_on(studio, game):
    session = studio.session
    session.seek(40)
    later = game.real_ms + 200
    studio.wait_until(lambda: session.feed.known_ms > later)
    assert session.cursor.real_ms == 40
    click(studio, "follow")
    studio.wait_until(lambda: session.cursor.real_ms > later + 100)


def test_a_breakpoint_stops_on_its_record_and_pauses_the_game(studio, game):
    wanted = game.trace.end + 40
    studio.playback.find_stop = lambda start, end: wanted if start <= wanted < end else None
    studio.wait_until(lambda: game.link.poll(20) == 0)
    assert studio.session.cursor.end == wanted + 1


def test_an_edit_is_pushed_and_the_rest_is_saved_as_a_scenario(studio, game, tmp_path):
    session = studio.session
    click(studio, "edit")
    studio.wait_until(lambda: "drip" in session.document.project.buffs and not session.is_local)
    with session.document.edit(Text("Edit")):
        amount = ("triggers", 0, "effects", 0, "amount")
        session.document.set(session.document.find("buffs", "drip"), amount, 0.002)
    click(studio, "push")
    studio.wait_until(
        lambda: session.trace.project.buffs["drip"].triggers[0].effects[0].amount == 0.002
    )
    studio.wait_until(lambda: len(session.trace) > 10)
    pause(studio, game)
    click(studio, "replay")
    studio.answer_file(path := tmp_path / "bug.buffs.json")
    studio.wait_until(path.exists)
    run = run_scenario(load_project(path), "replay")
    assert (run.failures, run.simulation.attribute("hero", "health")) == (
        [],
        game.attribute("hero", "health"),
    )


def test_the_trace_stays_when_the_game_ends(studio, game):
    game.link.close()
    status = studio.window.findChild(QToolBar, "link").findChild(QLabel)
    studio.wait_until(lambda: status.text() == "The game has ended")
    assert studio.session.host("hero").instances
    assert not studio.action("link.pause").isEnabled()
