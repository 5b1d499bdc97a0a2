import json
import os
import zipfile
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openpyxl import load_workbook

import definitions
from app.document import Document
from app.exporting import FORMATS, ExportError, Source, export
from app.exporting.schema import schema_text
from app.exporting.targets import Target
from app.jobs import JobCancelledError, Progress
from buffruntime.model.project import Vocabulary

ROOT = Path(__file__).parents[3]
SHIPPED = ROOT / "definitions" / "buffs.schema.json"
SMALL = {"buffs": [{"id": "burn"}], "scenarios": [{"id": "idle"}]}


def contents(path):
    files = sorted(each for each in path.rglob("*") if each.is_file())
    return {each.relative_to(path): each.read_bytes() for each in files}


@pytest.mark.parametrize("format", FORMATS.values(), ids=list(FORMATS))
class TestEveryFormat:
    def test_it_is_deterministic(self, format, tmp_path):
        for folder in ("one", "two"):
            source = Source.of(Document.open(definitions.EXAMPLES["cards"]))
            export(source, format, tmp_path / folder / "out")
        assert contents(tmp_path / "one") == contents(tmp_path / "two") != {}

    def test_it_refuses_errors(self, format, write_project, tmp_path):
        source = Source.of(Document.open(write_project({"buffs": [{"id": "a", "parent": "b"}]})))
        with pytest.raises(ExportError, match=r"buffs\[a\].parent"):
            export(source, format, tmp_path / "out")
        assert not (tmp_path / "out").exists()

    def test_cancelling_writes_nothing(self, format, write_project, tmp_path):
        progress = Progress()
        progress.cancel()
        with pytest.raises(JobCancelledError):
            export(Source.of(Document.open(write_project(SMALL))), format, tmp_path / "o", progress)
        assert not (tmp_path / "o").exists()

    def test_it_spares_the_project(self, format, write_project, tmp_path):
        path = write_project(SMALL)
        before = contents(tmp_path)
        with pytest.raises(ExportError):
            export(Source.of(Document.open(path)), format, path)
        assert contents(tmp_path) == before


def test_a_workbook_holds_no_time_of_writing(write_project, tmp_path):
    export(Source.of(Document.open(write_project(SMALL))), FORMATS["xlsx"], tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as archive:
        assert {each.date_time[0] for each in archive.infolist()} == {1980}
        assert archive.read("docProps/core.xml").count(b"2000-01-01") == 2


def test_an_export_never_joins_the_project(write_project):
    folder = write_project(SMALL, "game/a.buffs.json").parent
    with pytest.raises(ExportError, match="part of the project"):
        export(Source.of(Document.open(folder)), FORMATS["json"], folder / "out" / "b.buffs.json")


def test_a_failed_write_leaves_a_whole_folder_as_it_was(write_project, tmp_path, monkeypatch):
    export(Source.of(Document.open(write_project(SMALL))), FORMATS["csv"], tmp_path / "out")
    before = contents(tmp_path / "out")

    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ExportError, match="No space"):
        export(Source.of(Document.empty()), FORMATS["csv"], tmp_path / "out")
    assert contents(tmp_path / "out") == before


def test_text_too_long_for_excel_is_refused_and_not_cut(write_project, tmp_path):
    path = write_project({"buffs": [{"id": "a", "name": "x" * 40_000}]})
    with pytest.raises(ExportError, match=r"buffs!B2.*32,767"):
        export(Source.of(Document.open(path)), FORMATS["xlsx"], tmp_path / "a.xlsx")


def test_a_workbook_edited_since_its_export_is_noticed(tmp_path):
    path = tmp_path / "a.xlsx"
    assert not Target("xlsx", path).holds_other_work
    path.write_bytes(b"exported")
    target = Target("xlsx", path).stamped()
    assert not target.holds_other_work
    os.utime(path, (1, 1))
    assert target.holds_other_work


def test_the_shipped_schema_is_current():
    assert json.loads(SHIPPED.read_bytes()) == json.loads(schema_text(Vocabulary())), (
        "Run: buffstudio export example:rpg --format schema --out definitions/buffs.schema.json"
    )


def test_the_schema_accepts_the_cases_and_examples():
    validator = Draft202012Validator(json.loads(schema_text(Vocabulary())))
    paths = [*ROOT.glob("tests/cases/*.buffs.json"), *ROOT.glob("definitions/*/*.buffs.json")]
    assert len(paths) > 10
    for path in paths:
        validator.validate({"$schema": "buffs.schema.json", **json.loads(path.read_bytes())})


@pytest.mark.parametrize(
    "buff",
    [
        {"duration": 5},
        {"clock": "wall"},
        {"max_stacks": 0},
        {"triggers": [{"on": "tick", "effects": []}]},
        {"triggers": [{"on": "applied", "effects": [{"kind": "knockback", "metres": 1}]}]},
    ],
)
def test_the_schema_rejects_mistakes(buff):
    validator = Draft202012Validator(json.loads(schema_text(Vocabulary())))
    assert not validator.is_valid({"format": 1, "buffs": [{"id": "a", **buff}]})


def test_the_schema_knows_a_projects_plugins(with_plugin):
    schema = json.loads(schema_text(with_plugin.project.vocabulary))
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(with_plugin.project.to_data())


def test_a_truth_in_a_column_of_text_is_text(tmp_path):
    """LibreOffice saves a true boolean there as 1."""
    source = Source.of(Document.open(definitions.EXAMPLES["rpg"]))
    export(source, FORMATS["xlsx"], tmp_path / "a.xlsx")
    header, *rows = load_workbook(tmp_path / "a.xlsx")["steps"].values
    cells = [row[header.index("equals")] for row in rows]
    assert "false" in cells
    assert not any(isinstance(cell, bool) for cell in cells)
