"""A designer's questions, put with mouse and keyboard alone."""

import pytest

from tests.support.authoring import add, new_buff, pick_from_menu_bar, type_into
from tests.support.debugging import Events, Lines
from tests.support.fights import applying, fight
from tests.support.hosts import Cards

pytestmark = pytest.mark.features("ui.editor", "ui.events", "ui.hosts", "ui.debugger")


def selected_field(studio):
    selection = studio.session.selection
    assert studio.docks.docks["editor"].is_seen
    return studio.session.document.get(selection.entry, ("id",)), *selection.field


def test_piled_up_modifiers_show_their_arithmetic_and_leave_the_exact_base(studio):
    studio.load(fight())
    cards = Cards(studio)
    for buff in ("slow", "haste", "boots"):
        cards.drop("hero", buff)

    cards.click("hero", "speed")
    why = Lines(studio, "why")
    assert list(why.values.items())[:7] == [
        ("speed of hero", "126"),
        ("Base", "100.1"),
        ("boots #3", "+19.9"),
        ("haste #2", "+50%"),
        ("slow #1", "× 0.7"),
        ("(100.1 + 19.9) × (1 + 50%) × 0.7", "126"),
        ("Result", "126"),
    ]
    assert why.under("Latest changes") == [
        "To 126: Apply boots to hero",
        "To 105.105: Apply haste to hero",
        "To 70.07: Apply slow to hero",
    ]
    why.double_click("haste #2")
    assert selected_field(studio) == ("haste", "modifiers", 0, "value")

    cards.choose("hero", "Remove buff…")
    cards.fill(buffs="#pace")
    cards.click("hero", "speed")
    assert why.under("speed of hero") == ["Base", "Result"]
    assert studio.session.host("hero").values["speed"] == 100.1


@pytest.mark.features("ui.library", "ui.editor", "ui.events", "ui.hosts", "ui.debugger")
def test_a_refused_stun_names_its_gate_its_rule_and_the_immunity(studio):
    studio.load({"hosts": [{"id": "hero"}]})
    new_buff(studio, "stun")
    type_into(studio, "tags", "control")
    new_buff(studio, "immunity")
    new_buff(studio, "cleanse")
    add(studio, "triggers", "applied")
    add(studio, "triggers.0.effects", "remove")
    type_into(studio, "triggers.0.effects.0.buffs", "#control")
    pick_from_menu_bar(studio, "Edit", "library.new_mutex")
    for field, text in {
        "id": "immune",
        "incoming": "#control",
        "existing": "immunity",
        "action": "Refuse",
    }.items():
        type_into(studio, field, text)

    cards, events = Cards(studio), Events(studio)
    for buff in ("stun", "cleanse", "immunity", "stun"):
        cards.drop("hero", buff)
    assert "stun" not in cards.lines("hero")

    events.click("stun #1 has left")
    studio.press("F4")
    why = Lines(studio, "why")
    assert "Because an effect removed it" in why.values
    assert "Apply cleanse to hero" in why.under("Causes, back to the start")

    events.click("Refused")
    marks = {item.words: item.line.mark for item in why.items}
    assert [
        marks[gate] for gate in ("The host", "The condition", "Mutex rules", "Not reached")
    ] == ["passed", "passed", "failed", "skipped"]
    assert why.values["Mutex rules"] == "MUTEX_REJECTED"
    assert "In the way: immunity #3" in why.values
    why.double_click("Rule: immune")
    assert selected_field(studio) == ("immune", "action")

    studio.show_panel("why")
    assert why.values["Mutex rules"] == "MUTEX_REJECTED"

    # The question outlives edits, and follows the application when it is no longer refused.
    studio.show_panel("editor")
    type_into(studio, "existing", "cleanse")
    studio.show_panel("why")
    assert "In the way: immunity #3" not in why.values
    assert any("stun" in words for words in why.values)
    studio.session.document.undo()
    studio.finish()
    assert why.values["Mutex rules"] == "MUTEX_REJECTED"


def test_shield_thorns_and_lifesteal_go_one_event_at_a_time_forwards_and_back(studio):
    studio.load(fight())
    cards, events, session = Cards(studio), Events(studio), studio.session
    for host, buff in (("hero", "shield"), ("hero", "thorns"), ("boss", "lifesteal")):
        cards.drop(host, buff)
    cards.choose("hero", "Hit…")
    cards.fill(amount="20", source="boss")

    def seen():
        hero, boss = session.host("hero"), session.host("boss")
        return events.current, hero.values["health"], boss.values["health"], len(hero.instances)

    events.double_click("20 damage is on its way")
    story = [seen()]
    while not story[-1][0].startswith("boss is healed"):
        studio.press("F11")
        story.append(seen())
    changes = [now for now, before in zip(story[1:], story, strict=False) if now[1:] != before[1:]]
    assert changes == [
        ("shield #1 has left hero", 100, 100, 1),
        ("hero takes 8 damage (boss), health 92", 92, 100, 1),
        ("boss takes 5 damage (hero, thorns), health 95", 92, 95, 1),
        ("boss is healed by 4 (boss, lifesteal), health 99", 92, 99, 1),
    ]
    assert cards.lines("boss")["health"].startswith("99")

    for expected in reversed(story[:-1]):
        studio.press("Ctrl+F11")
        assert seen() == expected
    assert "shield" in cards.lines("hero")

    for keys, line in (
        ("F11", "Before taking damage: shield"),
        ("F10", "hero takes 8"),
        ("F10", "After taking damage: thorns"),
        ("Ctrl+F10", "hero takes 8"),
        ("Ctrl+Shift+F11", "20 damage is on its way"),
        ("Shift+F11", "Delivered to scenario: removed"),
    ):
        studio.press(keys)
        assert events.current.startswith(line)


def test_a_stat_s_explanation_follows_the_playhead(studio):
    studio.load(fight(applying("haste", at_ms=1000)))
    Cards(studio).click("hero", "speed")
    why = Lines(studio, "why")
    assert why.values["Result"] == "100.1"
    studio.press("End")
    assert why.values["Result"] == "150.15"
