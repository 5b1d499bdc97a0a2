"""From a fight in the window to the file that the game reads."""

from difflib import ndiff

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from buffruntime import load_project
from tests.support.authoring import pick_from_menu_bar, type_into
from tests.support.burning import burning
from tests.support.hosts import Cards

pytestmark = pytest.mark.features("ui.files", "ui.pipeline", "ui.hosts", "ui.editor", "ui.debugger")


def edited_lines(before, path):
    lines = ndiff(before.splitlines(), path.read_text(encoding="utf-8").splitlines())
    return [" ".join(line.split()) for line in lines if line[0] in "+-"]


def test_save_mid_fight_load_export_and_see_one_edit_as_one_line(studio, tmp_path):
    sections = burning()
    del sections["scenarios"][0]["steps"][1]
    sections["scenarios"][0]["length_ms"] = 4000
    path, target = studio.load(sections), tmp_path / "out" / "game.buffs.json"
    cards, session = Cards(studio), studio.session

    def state():
        hero = session.host("hero")
        return session.cursor.real_ms, hero.values["health"], len(hero.instances)

    studio.press("Home")
    studio.press(".")
    assert state() == (1000, 90, 1)
    pick_from_menu_bar(studio, "Debug", "debug.save_snapshot")
    studio.finish()
    studio.press("End")
    assert state() == (4000, 80, 0)
    pick_from_menu_bar(studio, "Debug", "debug.load_snapshot")
    studio.finish()
    assert state() == (4000, 90, 1)

    studio.press("Ctrl+S")
    studio.finish()
    studio.press("Ctrl+Shift+E")
    field = studio.dialog().focusWidget()
    QTest.keyClicks(field, str(target))
    QTest.keyClick(field, Qt.Key.Key_Return)
    studio.finish()
    assert load_project(target) == session.document.project

    before = {each: each.read_text(encoding="utf-8") for each in (path, target)}
    cards.click("hero", "burn")
    type_into(studio, "duration_ms", "3 s")
    for keys in ("Ctrl+S", "Ctrl+E"):
        studio.press(keys)
        studio.finish()
    for file, text in before.items():
        assert edited_lines(text, file) == ['- "duration_ms": 2000,', '+ "duration_ms": 3000,']
