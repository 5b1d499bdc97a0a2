import zipfile

import pytest
from openpyxl import load_workbook

from app.jobs import JobCancelledError, Progress
from app.sheets import grid
from app.sheets.encodings import EncodingError
from app.sheets.grid import SheetError
from app.sheets.reading import read_sheets
from tests.support.sheets import imported, reported, write_workbook

CLEAN = (
    'id,名称,持续时间(秒),最大层数,不可驱散,标签\n007,燃烧,1.5,3,否,"a,b"\n1002,冰冻,1200,1,是,c\n'
)
AS_SAVED = {
    "gbk": CLEAN.encode("gbk"),
    "utf-16": CLEAN.replace(",", "\t").replace('"a\tb"', "a,b").encode("utf-16"),
    "mark and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons": CLEAN.replace(",", ";").replace("1.5", "1,5").replace("1200", "1.200"),
    "title": "Buffs, second draft\n\n" + CLEAN,
    "sep line": "sep=,\n" + CLEAN,
    "empty rows and columns": ",,\n" + "".join(f",{line},\n\n" for line in CLEAN.splitlines()),
    "case and spaces": CLEAN.replace("id,", " ID , ").replace("冰冻", "\u3000冰冻 "),
    "spellings": CLEAN.replace("1200", '"1,200"').replace("1.5", "1.5 秒").replace("是", "TRUE"),
    "units row": CLEAN.replace("(秒)", "").replace("\n", "\n-,-,秒,层,-,-\n", 1),
    "formatted ids": CLEAN.replace("1002", '"1,002.0"'),
    "total": CLEAN + "合计,,1201.5\n",
}


def project_of(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    document, plan = imported(path)
    assert reported(plan) == {}
    return document.project


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_file_as_people_save_it_reads_as_a_clean_one(form, tmp_path):
    clean = project_of(tmp_path / "clean.csv", CLEAN)
    told = [(e.id, e.name, e.duration_ms, e.unremovable, e.tags) for e in clean.buffs.values()]
    assert told == [
        ("007", "燃烧", 1500, False, ["a", "b"]),
        ("1002", "冰冻", 1_200_000, True, ["c"]),
    ]
    assert project_of(tmp_path / "saved.csv", AS_SAVED[form]) == clean


def test_a_short_gbk_file_is_read_and_the_guess_is_told(tmp_path):
    (tmp_path / "a.csv").write_bytes("id,name\n1,凛冬寒风伤害\n".encode("gbk"))
    document, plan = imported(tmp_path / "a.csv")
    assert document.project.buffs["1"].name == "凛冬寒风伤害"
    assert "GB18030" in reported(plan, "info")["a"]


def names_read(tmp_path, names, encoding):
    rows = "".join(f"{at};{name};5\r\n" for at, name in enumerate(names))
    (tmp_path / "a.csv").write_bytes(f"id;name;duration_ms\r\n{rows}".encode(encoding))
    return [row[1] for row in read_sheets(tmp_path / "a.csv", Progress())[0].rows[1:]]


@pytest.mark.parametrize("name", ["燃烧", "冰冻", "护盾", "缴械"])
def test_one_name_in_gbk_is_read(name, tmp_path):
    assert names_read(tmp_path, [name], "gbk") == [name]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Stärke"]),
        ("cp1252", ["Größe", "Daño"]),
        ("cp1251", ["Яд"]),
        ("cp932", ["毒", "バリア"]),
        ("cp949", ["화상", "보호막", "기절", "빙결", "침묵", "감속"]),
        ("gbk", ["燃烧"] * 20),
        ("gbk", ["是", "否"] * 20),
    ],
)
def test_an_encoding_in_doubt_is_asked_for_rather_than_misread(encoding, names, tmp_path):
    with pytest.raises(EncodingError, match="encoding of a is not clear") as raised:
        names_read(tmp_path, names, encoding)
    answer = next(each for each, word in raised.value.samples.items() if word == names[0])
    assert [
        row[1] for row in read_sheets(tmp_path / "a.csv", Progress(), answer)[0].rows[1:]
    ] == names


@pytest.mark.parametrize("unicode", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_answer_for_one_file_of_a_folder_does_not_garble_the_others(unicode, tmp_path):
    (tmp_path / "a.csv").write_text("id,name\n1,Größe\n", encoding="cp1252")
    (tmp_path / "b.csv").write_text("id,name\n2,Stärke\n", encoding=unicode)
    sheets = read_sheets(tmp_path, Progress(), "Windows-1252")
    assert [sheet.rows[1][1] for sheet in sheets] == ["Größe", "Stärke"]


def test_the_answer_for_a_single_file_overrules_what_it_seems_to_be(tmp_path):
    (tmp_path / "a.csv").write_text("id,name\n1,燃\n", encoding="gbk")
    assert read_sheets(tmp_path / "a.csv", Progress(), "GBK")[0].rows[1][1] == "燃"


def test_an_id_that_excel_has_rounded_is_refused(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"id,name\n1.003E+03,a\n1.23457E+11,b\n")
    document, plan = imported(tmp_path / "a.csv")
    assert list(document.project.buffs) == ["1003"]
    assert "rounded" in reported(plan)["a!A3"]


def test_a_comma_without_quotes_shifts_no_value_unseen(tmp_path):
    (tmp_path / "a.csv").write_text("id,duration_ms,max_stacks\na,5,000,3\n", encoding="utf-8")
    document, plan = imported(tmp_path / "a.csv")
    assert not document.project.buffs
    assert "more cells than the header" in reported(plan)["a!A2"]


def test_a_formula_gives_its_saved_result(tmp_path):
    path = write_workbook(tmp_path / "a.xlsx", Sheet=[["id", "ms"], ["a", "=2*500"]])
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(tmp_path / "b.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(
                name,
                old.read(name)
                .replace(b"<v />", b"<v>1000</v>")
                .replace(b"<v></v>", b"<v>1000</v>"),
            )
    assert imported(tmp_path / "b.xlsx")[0].project.buffs["a"].duration_ms == 1000


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    path = write_workbook(tmp_path / "a.xlsx", Sheet=[["id", "ms"], ["a", 500], ["b"], ["c"]])
    book = load_workbook(path)
    book.active.merge_cells("B2:B3")
    book.save(path)
    assert [e.duration_ms for e in imported(path)[0].project.buffs.values()] == [500, 500, None]


def test_cells_read_as_they_are_shown(tmp_path):
    path = write_workbook(tmp_path / "a.xlsx", Sheet=[[7, 0.125]])
    book = load_workbook(path)
    book.active["A1"].number_format, book.active["B1"].number_format = "000", "0.0%"
    book.save(path)
    assert read_sheets(path, Progress())[0].rows == [["007", "12.5%"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0", "old xls"),
        (b'id,name\na,"open\nb,c\n', "line 2"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "neither text"),
        (b"id,name\n1,\x81\x8d\x98\x81 \x90 \n", "encoding"),
        ("id,name\n1,燃烧".encode()[:-1], "cut off"),
        ("id,name\n1,燃烧".encode("utf-16")[:-1], "cut off"),
    ],
)
def test_an_unreadable_file_is_named(tmp_path, content, message):
    (tmp_path / "a.xlsx").write_bytes(content)
    with pytest.raises(SheetError, match=message):
        read_sheets(tmp_path / "a.xlsx", Progress())


def test_a_workbook_is_measured_unpacked(tmp_path):
    with zipfile.ZipFile(
        tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(100_000_001))
    with pytest.raises(SheetError, match="100 MB"):
        read_sheets(tmp_path / "a.xlsx", Progress())


def test_too_many_rows_are_refused(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "<row><c><v>1</v></c></row>" * 200_011)
    with pytest.raises(SheetError, match="200,000 rows"):
        read_sheets(tmp_path / "a.xlsx", Progress())
    monkeypatch.setattr(grid, "MOST_ENTRIES", 20)
    (tmp_path / "a.csv").write_text("a,b\n" * 31, encoding="utf-8")
    with pytest.raises(SheetError, match="20 rows"):
        read_sheets(tmp_path / "a.csv", Progress())


def test_reading_can_be_cancelled(tmp_path):
    progress = Progress()
    progress.cancel()
    with pytest.raises(JobCancelledError):
        read_sheets(write_workbook(tmp_path / "a.xlsx", Sheet=[["id"]]), progress)


@pytest.mark.parametrize("names", ["影", "燃", "通眩燃"])
def test_gbk_that_passes_for_another_encoding_is_never_read_in_silence(names, tmp_path):
    rows = "".join(f"{at},{name},5000\r\n" for at, name in enumerate(names))
    (tmp_path / "a.csv").write_bytes(f"id,name,duration_ms\r\n{rows}".encode("gbk"))
    assert "Read as" in reported(imported(tmp_path / "a.csv")[1], "info")["a"]
