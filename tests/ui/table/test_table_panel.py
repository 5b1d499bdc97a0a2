import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.table import rows as table_rows
from tests.support.grids import Sheet, retype
from tests.support.projects import APPLY_BURN, BURN, duel
from ui.table.series import SeriesForm
from ui.widgets.grid import INVALID

pytestmark = pytest.mark.features("ui.table", "ui.timeline", "ui.library", "ui.files")
OTHERS = [
    {"id": "chill", "tags": ["debuff"], "duration_ms": 9000},
    {"id": "haste", "duration_ms": 2000},
    {"id": "stun", "name": "<b>Stun</b>", "tags": ["debuff"], "duration_ms": 1000},
]


@pytest.fixture
def sheet(studio):
    studio.load(duel(APPLY_BURN) | {"buffs": [BURN, *OTHERS]})
    return Sheet(studio, studio.show_panel("table").view)


def durations(studio):
    return [each.duration_ms for each in studio.session.document.project.buffs.values()]


def test_ten_levels_are_made_edited_together_renamed_and_undone(studio):
    path = studio.load(duel(APPLY_BURN))
    written, session = path.read_bytes(), studio.session
    sheet = Sheet(studio, studio.show_panel("table").view)
    sheet.click(0)
    studio.press("Ctrl+L")
    form = studio.dialog().findChild(SeriesForm)
    retype(form.last, "-20 * stacks")
    studio.answer("Make levels")
    studio.finish()
    assert sheet.column("Id") == ["burn", *(f"burn_{level}" for level in range(1, 11))]
    assert sheet.column("vars.armor")[1:] == [str(2 * level) for level in range(1, 11)]

    sheet.select(1, 10, "Duration")
    sheet.type("6.5s")
    assert durations(studio) == [4000] + [6500] * 10

    sheet.click(0, "Id")
    sheet.type("fire")
    assert set(sheet.column("Based on")[1:]) == {"fire"}
    assert session.feed.scenario.steps[0].buff == "fire"
    assert session.document.problems == []

    for _ in range(3):
        studio.press("Ctrl+Z")
    assert sheet.column("Id") == ["burn"]
    assert not session.document.is_modified
    studio.press("Ctrl+S")
    studio.finish()
    assert path.read_bytes() == written


def test_a_paste_under_a_sort_and_a_filter_goes_to_the_rows_on_show(studio, sheet):
    QTest.keyClicks(studio.show_panel("table").filter, "#debuff")
    sheet.sort_by("Duration")
    assert sheet.column("Id") == ["stun", "chill"]
    sheet.click(0, "Duration")
    QGuiApplication.clipboard().setText("30 s\r\n250ms\r\n")
    studio.press("Ctrl+V")
    assert durations(studio) == [4000, 250, 2000, 30_000]
    assert sheet.column("Id") == ["stun", "chill"]
    studio.press("Ctrl+Z")
    assert not studio.session.document.is_modified


def test_a_paste_that_is_not_understood_names_its_cell(studio, sheet):
    sheet.click(0, "Duration")
    QGuiApplication.clipboard().setText("1s\nlong\n")
    studio.press("Ctrl+V")
    assert "chill, Duration, “long”" in studio.dialog().text()
    assert not studio.session.document.is_modified


def test_copying_with_titles_guards_formulas(studio, sheet):
    sheet.click(0, "armor: Add")
    studio.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == "Id\tarmor: Add\nburn\t'-2 * stacks"


def test_fill_down_fill_a_series_and_reset(studio, sheet):
    sheet.select(0, 3, "Duration")
    studio.press("Ctrl+D")
    assert durations(studio) == [4000] * 4
    studio.trigger("table.fill_series")
    retype(studio.dialog().findChild(SeriesForm).last, "1s")
    studio.answer("Fill")
    studio.finish()
    assert durations(studio) == [4000, 3000, 2000, 1000]
    studio.press("Del")
    assert durations(studio) == [None] * 4


def test_inherited_and_invalid_cells_are_marked_by_more_than_colour(studio):
    studio.load(duel() | {"buffs": [BURN, {"id": "heir", "parent": "burn", "max_stacks": 0}, 7]})
    sheet = Sheet(studio, studio.show_panel("table").view)
    duration, limit = (sheet.model.index(1, sheet.number(n)) for n in ("Duration", "Stack limit"))
    assert duration.data(Qt.ItemDataRole.FontRole).italic()
    assert (duration.data(INVALID), limit.data(INVALID)) == (False, True)
    sheet.click(1, "Stack limit")
    sheet.type("2")
    assert "heir" in studio.session.document.project.buffs


def test_selecting_a_buff_elsewhere_lifts_the_filter_that_hides_it(studio):
    studio.load({"buffs": [{"id": "burn"}, {"id": "chill"}]})
    panel = studio.show_panel("table")
    QTest.keyClicks(panel.filter, "burn")
    studio.session.select_entry(studio.session.document.find("buffs", "chill"))
    studio.settle()
    assert (panel.filter.text(), panel.view.currentIndex().data()) == ("", "chill")


def test_opening_a_cell_and_leaving_it_changes_nothing(studio, sheet):
    sheet.select(0, 3, "Duration")
    studio.press("F2")
    studio.press("Return")
    assert not studio.session.document.is_modified


def test_an_edit_among_many_rows_reads_one_row_again(studio, monkeypatch):
    studio.load({"buffs": [{"id": f"b{n}", "duration_ms": 1000} for n in range(300)]})
    sheet = Sheet(studio, studio.show_panel("table").view)
    read, places_in = [], table_rows.places_in
    monkeypatch.setattr(table_rows, "places_in", lambda raw: read.append(raw) or places_in(raw))
    sheet.click(5, "Duration")
    sheet.type("2s")
    assert {each.get("id") for each in read} - {None} == {"b5"}
    sheet.select(0, 299, "Duration")
    sheet.type("3s")
    studio.finish()
    assert set(durations(studio)) == {3000}
