from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app import cards as card_model
from buffruntime import Simulation
from buffruntime.text import Text
from tests.support.fights import applying, fight
from tests.support.hosts import LEFT, Cards
from tests.support.projects import APPLY_BURN, BURN, duel

pytestmark = pytest.mark.features("ui.hosts")


@pytest.fixture
def cards(studio):
    skill = {"id": "zap", "name": "Zap", "cast_ms": 500, "cooldown_ms": 2000}
    studio.load(duel(length_ms=9000) | {"skills": [skill]})
    return Cards(studio)


def steps(studio):
    document = studio.session.document
    return document.get(document.find("scenarios", studio.session.scenario_id), ("steps",))


def test_a_dropped_buff_is_a_step_at_the_playhead_from_the_chosen_source(studio, cards):
    QTest.keyClicks(cards.panel.source, "Mage")
    studio.session.seek(500)
    cards.drop("hero", "burn")
    cards.drop("hero", "burn")
    assert steps(studio) == [APPLY_BURN | {"at_ms": 500, "source": "mage"}] * 2
    studio.session.seek(1750)
    assert cards.lines("hero") == {
        "Health": "90 / 100",
        "max_health": "100",
        "Armor": "−4 6",
        "Burn": "×2 2.8 s",
    }


def test_a_refusal_is_told_at_once(studio):
    studio.load(duel(APPLY_BURN) | {"buffs": [BURN | {"strategy": "reject"}]})
    Cards(studio).drop("hero", "burn")
    assert "refused" in studio.window.statusBar().currentMessage().lower()


def test_clicks_select_a_stat_or_an_instance_with_its_definition(studio, cards):
    cards.drop("hero", "burn")
    cards.click("hero", "Armor")
    selection = studio.session.selection
    assert (selection.host, selection.attribute, selection.entry.section) == (
        "hero",
        "armor",
        "attributes",
    )
    cards.click("hero", "Burn")
    selection = studio.session.selection
    assert (selection.buff, selection.runtime_id, selection.entry.section) == ("burn", 1, "buffs")


def test_remove_takes_only_the_instance_that_was_clicked(studio):
    studio.load(duel(APPLY_BURN, APPLY_BURN) | {"buffs": [BURN | {"scope": "application"}]})
    Cards(studio).choose("hero", "Remove Burn", "Burn")
    assert list(studio.session.host("hero").instances) == [2]


def test_hit_heal_set_and_death(studio, cards):
    for entry, texts, health in (
        ("Hit…", {"amount": "30", "source": "mage"}, "70 / 100"),
        ("Heal…", {"amount": "2,5"}, "72.5 / 100"),
        ("Set attribute…", {"attribute": "HEALTH", "value": "5"}, "5 / 100"),
        ("Hit…", {"amount": "9"}, "0 / 100"),
    ):
        cards.choose("hero", entry)
        cards.fill(**texts)
        assert cards.lines("hero")["Health"] == health
    assert cards.placed("hero").card.status == "dead"


def test_a_cast_shows_and_then_its_cooldown(studio, cards):
    cards.choose("mage", "Cast skill…")
    cards.fill(host="Hero")
    assert cards.lines("mage")["Zap → Hero"] == "0.5 s"
    studio.session.seek(1000)
    assert cards.lines("mage")["Zap"] == "1.5 s"


def test_a_signal_counts_down_turns(studio):
    studio.load(duel(APPLY_BURN) | {"buffs": [{"id": "burn", "duration_turns": 3}]})
    cards = Cards(studio)
    cards.choose("hero", "Send signal…")
    cards.fill()
    assert cards.lines("hero")["burn"] == "2 turns"


def test_detach_and_attach(studio, cards):
    cards.choose("mage", "Detach host")
    cards.drop("mage", "burn")
    assert cards.placed("mage").card.status == "absent"
    cards.choose("mage", "Attach host")
    assert [step["kind"] for step in steps(studio)] == ["detach", "attach"]


@pytest.mark.parametrize(
    ("texts", "message"),
    [({"buff": "brun"}, "Did you mean"), ({"stacks": "many"}, "needs to be a number")],
)
def test_a_mistake_keeps_the_dialog_open_and_the_scenario_whole(studio, cards, texts, message):
    cards.choose("hero", "Apply buff…")
    dialog = cards.fill(**texts)
    assert (dialog.isVisible(), message in dialog.problem.text()) == (True, True)
    assert steps(studio) == []


def test_an_added_host_joins_a_scenario_that_lists_its_hosts(studio):
    studio.load(duel(hosts=["hero"]))
    cards = Cards(studio)
    QTest.mouseClick(cards.panel.add, LEFT)
    assert [cards.placed(key).card.status for key in ("mage", "new_host")] == ["absent", "alive"]
    studio.press("Ctrl+Z")
    assert not studio.session.document.is_modified


def test_a_running_game_is_sent_the_step_and_the_project_is_left_alone(studio, cards):
    project, sent = studio.session.document.project, []
    game = Simulation(project)
    game.add_host("stranger")
    feed = SimpleNamespace(
        trace=game.trace, scenario=None, known_ms=0, end_ms=0, extend=lambda *_: True
    )
    feed.title, feed.send = Text("A game"), sent.append
    studio.session.show(feed)
    cards.choose("stranger", "Hit…")
    cards.fill(amount="3")
    assert sent == [{"kind": "damage", "amount": 3, "host": "stranger"}]
    assert not studio.session.document.is_modified


def test_of_two_thousand_hosts_only_those_in_view_are_worked_out(studio, monkeypatch):
    studio.load(duel() | {"hosts": [{"id": f"h{number}"} for number in range(2000)]})
    cards, asked = Cards(studio), set()
    monkeypatch.setattr(
        "ui.hosts.view.card_of",
        lambda session, key: asked.add(key) or card_model.card_of(session, key),
    )
    cards.click("h1999")
    QTest.keyClick(cards.view, Qt.Key.Key_Up)
    assert studio.session.selection.host == "h1998"
    assert len(asked) < 40


def test_remove_offers_a_buff_that_the_host_has(studio):
    studio.load(fight(applying("haste")))
    cards = Cards(studio)
    cards.choose("hero", "Remove buff…")
    cards.fill()
    assert not studio.session.host("hero").instances
