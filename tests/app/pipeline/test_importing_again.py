import pytest
from openpyxl import load_workbook

from app.document import Document
from app.exporting import FORMATS, Source, export
from buffruntime.text import Text
from tests.support.sheets import imported, read, reported, write_workbook

HEADER = ["id", "description", "duration_ms", "stat", "value", "icon"]
ARMOR = {"attribute": "armor", "op": "add", "value": 1}


def edit(document, name, /, **fields):
    with document.edit(Text("Edit")):
        for key, value in fields.items():
            document.set(document.find("buffs", name), (key,), value)


def changed(plan):
    return {each.id: [str(e) for e in each.changes] for each in plan.updates if each.changes}


class TestATeamsSheet:
    @pytest.fixture
    def again(self, tmp_path):
        path = tmp_path / "a.xlsx"
        rows = [["a", None, 1000, "armor", 5, "x"], ["b", "Old", 2000]]
        self.document, _ = imported(write_workbook(path, Sheet=[HEADER, *rows]))
        return lambda *rows: imported(write_workbook(path, Sheet=rows), into=self.document)[1]

    def test_it_updates_by_id_and_undoes(self, again):
        before = self.document.project
        plan = again(HEADER, ["c", None, 1], ["a", None, 1500, "armor", 5, "x"])
        assert changed(plan) == {"a": ["duration_ms: 1000 → 1500"]}
        assert (plan.absent, list(self.document.project.buffs)) == (
            [("buffs", "b")],
            ["a", "b", "c"],
        )
        self.document.undo()
        assert self.document.project == before

    def test_what_the_studio_added_stays_and_what_the_sheet_dropped_goes(self, again):
        written = self.document.get(self.document.find("buffs", "a"))
        modifiers = [*written["modifiers"], ARMOR | {"op": "percent"}]
        edit(self.document, "a", description="Mine", max_stacks=3, modifiers=modifiers)
        again(HEADER, ["a", None, -1, "speed", 5], ["b", None, 2000])
        a, b = self.document.project.buffs.values()
        assert (a.description, a.max_stacks, a.duration_ms, b.description) == (
            "Mine",
            3,
            None,
            None,
        )
        assert [(e.attribute, e.op) for e in a.modifiers] == [
            ("speed", "add"),
            ("armor", "percent"),
        ]
        assert "icon" not in a.extra

    def test_a_missing_column_or_a_bad_cell_removes_nothing(self, again):
        assert again(["id", "description"], ["a"]).updates == []
        plan = again(HEADER, ["a", None, "#REF!", "armor", "#N/A", "x"], ["b", "Old", "soon"])
        a, b = self.document.project.buffs.values()
        assert (a.duration_ms, b.duration_ms, a.modifiers[0].value) == (1000, 2000, 5)
        assert len(reported(plan)) == 3
        again(HEADER, ["a", None, 1000, "armor", "5 +* 2", "x"])
        assert self.document.project.buffs["a"].modifiers[0].value == 5


class TestTheStudiosOwnSheets:
    @pytest.fixture
    def book(self, write_project, tmp_path):
        buffs = [
            {"id": "a", "duration_ms": 1000, "max_stacks": 2, "modifiers": [ARMOR]},
            {"id": "b", "parent": "a"},
        ]
        self.document = Document.open(
            write_project({"attributes": [{"id": "armor"}], "buffs": buffs})
        )
        self.path = tmp_path / "a.xlsx"
        export(Source.of(self.document), FORMATS["xlsx"], self.path)
        return load_workbook(self.path)

    def again(self, book):
        book.save(self.path)
        return imported(self.path, into=self.document)[1]

    def cell(self, sheet, name, row=2):
        return sheet.cell(row, [cell.value for cell in sheet[1]].index(name) + 1)

    def test_edits_come_back_and_inheritance_stays(self, book):
        edit(self.document, "a", name="Added since")
        self.cell(book["buffs"], "duration_ms").value = "2.5 s"
        self.cell(book["buffs"], "max_stacks").value = None
        book["modifiers"].append(["a", "armor", "Percent", "25%"])
        book["triggers"].append(["a", None, "expired"])
        book["effects"].append(["a", None, "remove"])
        book["buffs"].insert_rows(1, 2)
        assert self.again(book).notes == []
        a, b = self.document.project.buffs.values()
        assert (a.name, b.duration_ms, b.max_stacks) == ("Added since", 2500, 1)
        assert [each.value for each in b.modifiers] == [1, 25]
        assert b.triggers[0].effects[0].kind == "remove"

    def test_mistakes_are_reported_at_their_cells(self, book):
        self.cell(book["buffs"], "max_stacks").value = "many"
        book["modifiers"].append(["a", "armour", "add", 1])
        book["modifiers"].append(["nobody", "armor", "add", 1])
        plan = self.again(book)
        assert list(reported(plan)) == ["buffs!P2", "modifiers!B3", "modifiers!row 4"]
        assert "Did you mean “armor”" in reported(plan)["modifiers!B3"]
        assert not plan.is_sound
        assert self.document.get(self.document.find("buffs", "a"), ("max_stacks",)) == 2

    def test_a_deleted_row_removes_but_a_deleted_sheet_does_not(self, book):
        book["modifiers"].delete_rows(2)
        assert list(changed(self.again(book))) == ["a"]
        self.document.undo()
        del book["modifiers"]
        assert self.again(book).updates == []

    def test_csv_saved_with_semicolons_asks_where_a_number_is_ambiguous(self, book, tmp_path):
        export(Source.of(self.document), FORMATS["csv"], tmp_path / "csv")
        modifiers = tmp_path / "csv" / "modifiers.csv"
        modifiers.write_text("of_buff;attribute;op;value\na;armor;add;1,125\n", encoding="utf-8")
        assert [each.topic for each in read(modifiers).questions] == ["decimal"]
        with modifiers.open("a", encoding="utf-8") as file:
            file.write("a;armor;multiply;0,5\n")
        buff = imported(modifiers)[0].project.buffs["a"]
        assert [each.value for each in buff.modifiers] == [1.125, 0.5]
