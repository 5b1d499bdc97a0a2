import pytest

from app.storage import saving
from buffruntime import load_project


@pytest.fixture
def run(cli, tmp_path):
    def run(text, *options):
        (tmp_path / "a.csv").write_text(text, encoding="utf-8")
        return cli("import", tmp_path / "a.csv", "--out", tmp_path / "game", *options)

    return run


def duration(tmp_path):
    return load_project(tmp_path / "game").buffs["burn"].duration_ms


def test_a_question_stops_it_and_the_answer_can_be_saved(run, tmp_path):
    sheet, mapping = "id,duration\nburn,4\naura,0\n", tmp_path / "a.json"
    asked = run(sheet)
    assert (asked.status, (tmp_path / "game").exists()) == (2, False)
    assert "seconds or milliseconds?" in asked.err
    assert run(sheet, "--unit", "s", "--endless", "0", "--save-mapping", mapping).status == 0
    assert duration(tmp_path) == 4000
    assert "0 added, 0 changed, 2 unchanged" in run(sheet, "--mapping", mapping).out


def test_an_update_is_shown_before_it_is_made(run, tmp_path):
    run("id,ms\nburn,4000\n")
    shown = run("id,ms\nburn,5000\n")
    assert (shown.status, duration(tmp_path)) == (1, 4000)
    assert "duration_ms: 4000 → 5000" in shown.out
    assert (run("id,ms\nburn,5000\n", "--yes").status, duration(tmp_path)) == (0, 5000)


@pytest.mark.parametrize(("limit", "value"), [("MOST_ENTRIES", 2), ("LARGEST_FILE", 120)])
def test_no_project_is_written_that_is_too_large_to_open(limit, value, run, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, limit, value)
    many = "id,ms\nburn,5000\na,1000\nb,1000\n"
    refused = run(many)
    assert (refused.status, "over the limit" in refused.err) == (2, True)
    assert not (tmp_path / "game").exists()
    assert run("id,ms\nburn,4000\n").status == 0
    assert "over the limit" in run(many, "--yes").err
    assert duration(tmp_path) == 4000


def test_a_cell_nested_too_deeply_to_open_again_is_not_imported(run, tmp_path):
    def sheet(levels):
        return 'id,ms,extra\nburn,4000,"{""a"": ' + "[" * levels + "]" * levels + '}"\n'

    refused = run(sheet(97))
    assert (refused.status, "100 levels" in refused.err) == (2, True)
    assert not (tmp_path / "game").exists()
    assert (run(sheet(96)).status, duration(tmp_path)) == (0, 4000)


def test_a_wrong_cell_is_reported(run, tmp_path):
    found = run("id,ms,max_stacks\nburn,4000,lots\n", "--report", tmp_path / "report.csv")
    assert (found.status, "a!C2  lots" in found.out, duration(tmp_path)) == (1, True, 4000)
    assert "error,a!C2,lots," in (tmp_path / "report.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ("{", "Invalid JSON"),
        ('{"columns": [{"column": "id", "field": "idd"}]}', "Did you mean “id”"),
        ('{"columns": [{"column": "ids", "field": "id"}]}', "no column “ids”"),
    ],
)
def test_a_wrong_mapping_is_explained(run, tmp_path, mapping, message):
    (tmp_path / "a.json").write_text(mapping, encoding="utf-8")
    found = run("id,name\na,b\n", "--mapping", tmp_path / "a.json")
    assert (found.status, message in found.err) == (2, True)


@pytest.mark.parametrize("text", ["", "id,name\n"])
def test_an_empty_sheet_makes_no_project(run, tmp_path, text):
    assert (run(text).status, (tmp_path / "game").exists()) == (2, False)


def test_an_encoding_in_doubt_is_asked_for(cli, tmp_path):
    (tmp_path / "a.csv").write_bytes("id;name\nmight;Stärke\n".encode("cp1252"))
    command = "import", tmp_path / "a.csv", "--out", tmp_path / "game"
    asked = cli(*command)
    assert asked.status == 2
    assert "--encoding Windows-1252  reads “Stärke”" in asked.err
    assert "No encoding is called" in cli(*command, "--encoding", "western").err
    assert "is not utf-8" in cli(*command, "--encoding", "utf-8").err
    assert cli(*command, "--encoding", "Windows-1252").status == 0
    assert load_project(tmp_path / "game").buffs["might"].name == "Stärke"
