import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from app.importing.mapping import Mapping
from tests.support.grids import retype
from tests.support.sheets import team_sheets, write_workbook
from ui.pipeline.wizard import ImportWizard

pytestmark = pytest.mark.features("ui.pipeline")
LEFT = Qt.MouseButton.LeftButton


def start_import(studio, path):
    studio.press("Ctrl+I")
    studio.answer_file(path)
    return studio.dialog(ImportWizard)


def choose(box, label):
    """With the arrow keys."""
    wanted = next(at for at in range(box.count()) if box.itemText(at).startswith(label))
    QTest.keyClick(box, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    QTest.keyClick(box.view(), Qt.Key.Key_Home)
    for _ in range(wanted):
        QTest.keyClick(box.view(), Qt.Key.Key_Down)
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def click_row(view, start):
    (item,) = view.findItems(start, Qt.MatchFlag.MatchStartsWith)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(item).center())
    return item


def finish(studio, wizard):
    studio.wait_until(lambda: wizard.mapping.is_settled)
    studio.answer("Next")
    studio.wait_until(wizard.review.isVisible)
    studio.answer("Import")
    studio.finish()
    return studio.session.document.project.buffs


def test_import_a_teams_workbook_and_read_what_was_not_understood(studio, tmp_path):
    sheets = team_sheets(600)
    sheets["buff"][100][3] = "#REF!"
    wizard = start_import(studio, write_workbook(tmp_path / "team.xlsx", **sheets))
    assert wizard.review.summary.text() == "600 added, 0 changed, 0 unchanged."
    notes = wizard.review.notes.view
    error = click_row(notes, "The cell holds an error")
    assert [error.child(0).text(column) for column in (0, 2)] == ["buff!D101", "#REF!"]
    unmapped = click_row(notes, "No rule says")
    assert "删除技能" in unmapped.text(2)

    studio.answer("Import")
    studio.finish()
    buffs = studio.session.document.project.buffs
    assert (len(buffs), buffs["20599"].duration_ms, buffs["20001"].name) == (600, 1599, "护盾")
    studio.press("Ctrl+Z")
    assert not studio.session.document.project.buffs


def test_the_wizard_asks_previews_and_remembers(studio, tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("id,duration,cap,mode\nburn,4,3,1\naura,0,1,2\n", encoding="utf-8")
    wizard = start_import(studio, path)
    page, columns = wizard.mapping, wizard.mapping.columns
    studio.wait_until(lambda: "seconds or milliseconds" in page.status.text())
    choose(columns.controls["unit"], "Seconds")
    studio.wait_until(lambda: "endless" in page.status.text())
    QTest.keyClicks(columns.controls["endless"], "0")
    click_row(columns.list, "cap")
    choose(columns.controls["field"], "Stack limit")
    click_row(columns.list, "mode")
    choose(columns.controls["field"], "On re-apply")
    choose(columns.controls["values"].cellWidget(0, 1), "replace")
    choose(columns.controls["values"].cellWidget(1, 1), "A separate")

    def previewed():
        return [page.preview.buffs.topLevelItem(1).text(column) for column in (2, 4)]

    studio.wait_until(lambda: previewed() == ["endless", "scope application"])
    studio.answer("Save mapping…")
    studio.answer_file(tmp_path / "a.mapping.json")
    burn = finish(studio, wizard)["burn"]
    assert (burn.duration_ms, burn.max_stacks, burn.strategy) == (4000, 3, "replace")
    assert Mapping.load(tmp_path / "a.mapping.json").rule_for("duration_ms").unit == "s"

    path.write_text("id,duration,cap,mode\nburn,5,3,1\naura,0,2,2\n", encoding="utf-8")
    review = start_import(studio, path).review
    burn, aura = (review.changes.topLevelItem(0).child(row) for row in range(2))
    assert [burn.child(0).text(column) for column in range(3)] == ["duration_ms", "4000", "5000"]
    review.changes.setCurrentItem(aura)
    QTest.keyClick(review.changes, Qt.Key.Key_Space)
    studio.answer("Import")
    studio.finish()
    buffs = studio.session.document.project.buffs
    assert (buffs["burn"].duration_ms, buffs["aura"].max_stacks) == (5000, 1)


def test_effects_are_mapped_by_kind(studio, tmp_path):
    wizard = start_import(studio, write_workbook(tmp_path / "team.xlsx", **team_sheets()))
    studio.answer("Edit mapping")
    bar, effects = wizard.mapping.tabs.tabBar(), wizard.mapping.effects
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(1).center())
    click_row(effects.kinds, "添加属性")
    choose(effects.controls["does"], "Changes a stat")
    choose(effects.controls["target"], "eff_arg1")
    choose(effects.controls["value"], "eff_arg2")
    QTest.keyClicks(effects.stats.cellWidget(0, 1), "attack")
    click_row(effects.kinds, "吸收伤害")
    choose(effects.controls["does"], "Shields")
    choose(effects.controls["value"], "eff_arg1")
    retype(effects.controls["scale"], "0.0001")
    QTest.keyClicks(effects.controls["of"], "host.max_health")
    buffs = finish(studio, wizard)
    assert [(e.attribute, e.value) for e in buffs["20000"].modifiers] == [("attack", 15)]
    assert buffs["20001"].vars == {"shield": "0.3 * host.max_health"}


def test_another_sheet_and_header_row_can_be_chosen(studio, tmp_path):
    rows = [["x", "y"], ["ref", "wait"], ["a", "2s"]]
    path = write_workbook(tmp_path / "a.xlsx", first=[["id", "name"], ["z", "Z"]], second=rows)
    wizard = start_import(studio, path)
    studio.answer("Edit mapping")
    choose(wizard.mapping.sheet, "second")
    QTest.keyClick(wizard.mapping.header_row, Qt.Key.Key_Up)
    studio.wait_until(lambda: "The headings are: ref, wait" in wizard.mapping.status.text())
    choose(wizard.mapping.columns.controls["field"], "Id")
    assert list(finish(studio, wizard)) == ["a"]


def test_an_import_can_make_a_new_project(studio, tmp_path):
    studio.load({"buffs": [{"id": "old"}]})
    wizard = start_import(studio, write_workbook(tmp_path / "team.xlsx", **team_sheets()))
    choose(wizard.review.destination, "A new project")
    studio.wait_until(lambda: wizard.review.plan.updates and not wizard.review.plan.absent)
    studio.answer("Import")
    studio.finish()
    document = studio.session.document
    assert (document.name, len(document.project.buffs), document.is_modified) == ("team", 3, True)


def test_an_unreadable_file_is_explained(studio, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"PK\x03\x04")
    studio.press("Ctrl+I")
    studio.answer_file(tmp_path / "a.xlsx")
    assert "damaged" in studio.dialog(QMessageBox).text()


def test_an_encoding_in_doubt_is_chosen_by_how_a_word_reads(studio, tmp_path):
    rows = "".join(f"{at},燃烧\n" for at in range(20))
    (tmp_path / "a.csv").write_bytes(f"id,name\n{rows}".encode("gbk"))
    studio.press("Ctrl+I")
    studio.answer_file(tmp_path / "a.csv")
    studio.answer("燃烧 (GBK)")
    studio.dialog(ImportWizard)
    studio.answer("Import")
    studio.finish()
    assert studio.session.document.project.buffs["19"].name == "燃烧"
