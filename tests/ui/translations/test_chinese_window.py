import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.authoring import in_editor, pick_from_menu_bar
from tests.support.on_screen import hovered, readable
from tests.support.processes import ROOT
from ui import translations

START_ON_A_CHINESE_DESKTOP = """
import sys
from PySide6.QtCore import QLocale, QSettings
from ui.graphics import start_qt
from ui.window import launch

def look(studio):
    assert studio.menu("File").title() == "文件(&F)"
    studio.close()

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
QLocale.setDefault(QLocale("zh_CN"))
launch.run(start_qt(on_screen=False), None, look)
print("seen")
"""


@pytest.fixture(autouse=True)
def desktop(qapp, monkeypatch):
    """Sets the system's language, as the window sees it."""
    monkeypatch.delenv(translations.OVERRIDE, raising=False)
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(QLocale.system())
    translations.speak(translations.ENGLISH)


@pytest.fixture
def chinese(desktop, start_studio):
    desktop("zh_CN")
    translations.speak(translations.preferred())
    return start_studio()


def fight(mark=""):
    """Every section, with ids and names that hold no English."""
    tick = {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": 5}]}
    slow = {"attribute": "速度", "op": "add", "value": -1}
    steps = [
        {"at_ms": 0, "kind": "apply", "buff": "毒", "host": "甲", "source": "乙"},
        {"at_ms": 500, "kind": "cast", "skill": "斩", "host": "甲", "source": "乙"},
        {"at_ms": 1500, "kind": "apply", "buff": "盾", "host": "甲"},
        {"at_ms": 4000, "kind": "expect", "host": "甲", "value": "1", "equals": 2},
    ]
    sections = {
        "attributes": [{"id": "生命", "kind": "health", "initial": 100}, {"id": "速度"}],
        "buffs": [
            {"id": "毒", "duration_ms": 3000, "triggers": [tick], "modifiers": [slow]},
            {"id": "盾", "parent": "毒"},
        ],
        "mutex": [{"id": "斥", "incoming": "盾", "existing": "毒", "action": "reject_incoming"}],
        "skills": [{"id": "斩", "cast_ms": 900, "cooldown_ms": 5000}],
        "hosts": [{"id": "甲"}, {"id": "乙"}],
        "scenarios": [{"id": "战", "steps": steps}],
    }
    for entries in sections.values():
        for entry in entries:
            entry["name"] = entry["description"] = f"{mark}{entry['id']}名"
    return sections


def compose(studio, field, spelling, text):
    """Types as an input method does: the spelling is on show until the text takes its place."""
    field.setFocus()
    QTest.keySequence(field, "Ctrl+A")
    assert field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    for end in range(len(spelling)):
        QApplication.sendEvent(field, QInputMethodEvent(spelling[: end + 1], []))
        studio.settle()
    chosen = QInputMethodEvent()
    chosen.setCommitString(text)
    QApplication.sendEvent(field, chosen)
    studio.settle()


def wait_for(studio, panel, words):
    widget = studio.show_panel(panel)
    studio.wait_until(lambda: any(words in text for text in readable(widget)))


def everything_on_show(studio):
    """Panel → its text, part-way through the fight and after the tests have run."""
    session = studio.session
    studio.trigger("compare.pin")
    studio.trigger("scenario.test")
    studio.finish()
    session.seek(1200)
    session.select_entry(session.document.find("buffs", "毒"))
    texts = {}
    for name in studio.docks.docks:
        panel = studio.show_panel(name)
        studio.settle()
        texts[name] = readable(panel) | hovered(panel)
    return texts | {"window": readable(studio.window)}


@pytest.mark.parametrize(
    ("system", "saved", "override", "expected"),
    [
        ("zh_CN", "system", "", "zh_CN"),
        ("zh_SG", "system", "", "zh_CN"),
        ("de_DE", "system", "", "en"),
        ("zh_CN", "en", "", "en"),
        ("en_US", "zh_CN", "", "zh_CN"),
        ("zh_CN", "zh_CN", "en", "en"),
        ("en_US", "en", "zh", "zh_CN"),
        ("zh_CN", "system", "nonsense", "zh_CN"),
    ],
)
@pytest.mark.features()
def test_the_environment_beats_the_menu_which_beats_the_system(
    studio, desktop, monkeypatch, system, saved, override, expected
):
    desktop(system)
    monkeypatch.setenv(translations.OVERRIDE, override)
    studio.trigger(f"view.language.{saved}")
    studio.answer("OK")
    assert studio.action(f"view.language.{saved}").isChecked()
    assert translations.preferred(studio.settings) == expected


def test_problems_descriptions_and_qts_own_buttons_are_in_chinese(chinese):
    project = fight()
    project["buffs"].append({"id": "坏", "duration_ms": "host.速渡"})
    chinese.load(project)
    pick_from_menu_bar(chinese, "View", "palette.definitions")
    compose(chinese, field := chinese.dialog().findChild(QLineEdit), "du", "毒名")
    QTest.keyClick(field, Qt.Key.Key_Return)
    wait_for(chinese, "editor", "每 1 s：对宿主造成 5 点伤害。")
    wait_for(chinese, "problems", "没有名为“速渡”的属性。")
    pick_from_menu_bar(chinese, "Help", "help.about")
    chinese.answer("确定")


def test_an_input_method_types_names_and_formulas_which_save_as_written(chinese, write_project):
    path = chinese.load(write_project(fight(), "战斗/毒.buffs.json"))
    document = chinese.session.document
    chinese.session.select_entry(document.find("buffs", "毒"))
    chinese.settle()
    for key, spelling, text in (
        ("name", "judu", "剧毒"),
        ("duration_ms", "miao", "５秒"),
        ("triggers.0.effects.0.amount", "sudu", "host.速度"),
    ):
        compose(chinese, field := in_editor(chinese, f"field:{key}"), spelling, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
    chinese.press("Ctrl+S")
    chinese.finish()
    saved = path.read_text(encoding="utf-8")
    assert all(each in saved for each in ('"剧毒"', '"duration_ms": 5000', '"host.速度"'))


@pytest.mark.parametrize(
    ("panel", "typed", "kept", "dropped"),
    [
        ("library", "盾名", "盾名", "毒名"),
        ("table", "盾名", "盾名", "毒名"),
        ("events", "点伤害", "甲名 受到 5 点伤害", "被打断|已挂载"),
    ],
)
def test_search_finds_chinese(chinese, panel, typed, kept, dropped):
    chinese.load(fight())
    widget = chinese.show_panel(panel)

    def shows(pattern):
        return any(re.match(f"(甲名 )?({pattern})", text) for text in readable(widget))

    chinese.wait_until(lambda: shows(dropped))
    compose(chinese, widget.findChild(QLineEdit), "pinyin", typed)
    chinese.wait_until(lambda: shows(kept) and not shows(dropped))


def test_no_panel_shows_an_english_phrase(chinese):
    chinese.load(fight())
    texts = set().union(*everything_on_show(chinese).values())
    assert {"文件", "时间轴", "宿主", "层数上限"} <= texts
    assert not [text for text in texts if re.search(r"[A-Za-z]{2} [a-z]{2,} [a-z]{2}", text)]


def test_a_name_that_looks_like_markup_is_plain_text_everywhere(studio):
    mark = "<b>✪</b>&amp;"
    studio.load(fight(mark))
    texts = everything_on_show(studio)
    naming = {panel for panel in texts if any(mark in text for text in texts[panel])}
    assert naming >= {"library", "hosts", "editor", "timeline", "table", "mutex", "events", "steps"}
    for panel, found in texts.items():
        whole = (text for text in found if "…" not in text)
        assert not [text for text in whole if "✪" in text.replace(mark, "")], panel


def test_render_obeys_the_environment(cli, write_project, tmp_path, monkeypatch):
    def picture(language):
        monkeypatch.setenv(translations.OVERRIDE, language)
        assert cli("render", write_project(fight()), "--out", tmp_path / "a.png").status == 0
        return (tmp_path / "a.png").read_bytes()

    assert picture("en") != picture("zh_CN")
    assert picture("en") == picture("en_GB")


def test_the_real_entry_point_follows_the_system(tmp_path):
    command = [sys.executable, "-c", START_ON_A_CHINESE_DESKTOP, tmp_path]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, check=True, timeout=120)
    assert ended.stdout.strip() == b"seen"


def test_keys_are_the_same_though_qt_translates_their_names(start_studio):
    def keys(language):
        translations.speak(language)
        studio = start_studio()
        return {each.id: studio.action(each.id).shortcut().toString() for each in studio.actions}

    assert keys("zh_CN") == keys("en")


def test_a_reason_that_python_gives_is_in_chinese_too(chinese):
    chinese.load({"buffs": [{"id": "坏", "duration_ms": "1 +"}]})
    wait_for(chinese, "problems", "这不是有效的公式：语法错误。")
