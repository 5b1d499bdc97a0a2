import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QTreeWidget

from app.document import Address
from ui.library.model import BUFF_MIME
from ui.library.sections import NEW_ACTIONS

pytestmark = pytest.mark.features("ui.library", "ui.palette")
PROJECT = {
    "attributes": [{"id": "attack"}],
    "buffs": [
        {"id": "burn", "name": "<b>Burn</b>", "tags": ["debuff.fire"]},
        {"id": "毒", "name": "剧毒", "parent": "burn"},
        {"id": "broken", "duration_ms": "1 +"},
        7,
    ],
}


@pytest.fixture
def panel(studio):
    studio.load(PROJECT)
    return studio.show_panel("library")


def labels(panel):
    return [panel.model.index(row).data() for row in range(panel.model.rowCount())]


def click(studio, panel, label, modifier=Qt.KeyboardModifier.NoModifier):
    index = panel.model.index(labels(panel).index(label))
    panel.view.scrollTo(index)
    where = panel.view.visualRect(index).center()
    QTest.mouseClick(panel.view.viewport(), Qt.MouseButton.LeftButton, modifier, where)
    studio.settle()
    return index


def type_in(studio, text, *keys):
    """Into whatever has the focus in the open dialog."""
    field = studio.dialog().focusWidget()
    QTest.keyClicks(field, text)
    for key in (*keys, Qt.Key.Key_Return):
        QTest.keyClick(field, key)
    studio.settle()


@pytest.mark.features("ui.library", "ui.editor", "ui.debugger")
def test_a_click_brings_the_editor_from_behind_why(studio, panel):
    studio.show_panel("why")
    studio.settle()
    assert not studio.docks.docks["editor"].is_seen
    click(studio, panel, "剧毒")
    assert studio.docks.docks["editor"].is_seen


@pytest.mark.parametrize(
    ("query", "found"),
    [("剧", ["剧毒"]), ("#debuff", ["<b>Burn</b>", "剧毒"]), ("ＦＩＲＥ burn", ["<b>Burn</b>"])],
)
def test_search(panel, query, found):
    panel.search.setText(query)
    assert labels(panel) == ["Buffs", *found]


def test_selection_goes_both_ways(studio, panel):
    click(studio, panel, "剧毒")
    assert studio.session.selection.buff == "毒"
    panel.search.setText("no such thing")
    assert panel.no_match.isVisible()
    studio.session.select_entry(studio.session.document.find("attributes", "attack"))
    studio.settle()
    assert panel.view.currentIndex().data() == "attack"


def test_a_row_shows_its_error_as_plain_text_and_drags_its_id(studio, panel):
    assert "not a formula" in click(studio, panel, "broken").data(Qt.ItemDataRole.ToolTipRole)
    dragged = panel.model.mimeData([click(studio, panel, "剧毒")])
    assert bytes(dragged.data(BUFF_MIME).data()).decode() == "毒"


def test_a_built_in_strategy_is_copied_to_be_edited(studio, panel):
    click(studio, panel, "Strategies")
    click(studio, panel, "pandemic")
    QTest.mouseClick(panel.built_in.button, Qt.MouseButton.LeftButton)
    studio.settle()
    assert panel.view.currentIndex().data() == "my_pandemic"


def test_each_section_gets_a_valid_selected_entry(studio):
    for section, action in NEW_ACTIONS.items():
        studio.trigger(action)
        if section == "buffs":
            type_in(studio, "", Qt.Key.Key_Down)
        studio.finish()
        assert studio.session.selection.entry.section == section
    assert studio.session.document.problems == []
    assert list(studio.session.document.project.buffs) == ["damage_over_time"]


def test_rename_refuses_a_taken_id_then_follows_references_and_undoes(studio, panel):
    document = studio.session.document
    click(studio, panel, "<b>Burn</b>")
    studio.press("F2")
    type_in(studio, "broken")
    assert any("already taken" in each.text() for each in studio.dialog().findChildren(QLabel))
    type_in(studio, "2")
    studio.finish()
    assert document.get(document.find("buffs", "毒"), ("parent",)) == "broken2"
    studio.press("Ctrl+Z")
    assert not document.is_modified


def test_delete_shows_what_depends_on_it(studio, panel):
    click(studio, panel, "<b>Burn</b>")
    QTest.keyClick(panel.view, Qt.Key.Key_Delete)
    assert studio.dialog().findChild(QTreeWidget).topLevelItem(0).text(0) == "buffs[剧毒].parent"
    studio.answer("Cancel")
    assert not studio.session.document.is_modified
    click(studio, panel, "剧毒", Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(panel.view, Qt.Key.Key_Delete)
    studio.finish()
    assert labels(panel)[:3] == ["Buffs", "broken", "(no id)"]


def test_usages_lead_to_the_field(studio, panel):
    click(studio, panel, "<b>Burn</b>")
    studio.press("Shift+F12")
    type_in(studio, "")
    assert (studio.session.selection.buff, studio.session.selection.field) == ("毒", ("parent",))


def test_the_palette_goes_to_definitions_and_runs_actions(studio, panel):
    studio.press("Ctrl+P")
    type_in(studio, "atta")
    studio.press("Ctrl+Shift+P")
    type_in(studio, "dupl")
    studio.finish()
    document = studio.session.document
    assert studio.session.selection.entry == Address(document.path, "attributes", 1)
    assert list(document.project.attributes) == ["attack", "attack_2"]
    assert QApplication.activeModalWidget() is None
