import csv
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

import definitions
from app.document import Document
from app.exporting import FORMATS, Source, export
from buffruntime import load_project
from buffruntime.loading import SourceFile
from tests.runtime.random_projects import random_project
from tests.support.sheets import imported

ROUND_TRIPS = ["json", "xlsx", "csv"]
CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))
TRAPS = [
    *("007", "1e3", "1-2", "=1+1", "+a", "-b", "@c", "'=d", "'tis", "TRUE", "null", "[]", "5"),
    *("a,b", "a;b", 'say "x"', "json:1", "_x000D_", "燃烧", "1,5", "12345678901234567890", "MAR1"),
]
TEXTS = st.sampled_from([*TRAPS, "", " a ", "a\r\nb", "a\nb", "#N/A", "\t=x"]) | st.text(max_size=8)
NUMBERS = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
DATA = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=3,
)
CHILDREN = st.lists(
    st.fixed_dictionaries(
        {"id": st.sampled_from(TRAPS)},
        optional={
            "parent": st.sampled_from(["b0", "b1"]),
            "name": TEXTS,
            "description": st.none() | TEXTS,
            "extra": st.dictionaries(TEXTS, DATA, max_size=3),
            "tags": st.lists(st.sampled_from(["a,b", "007", "red.dark", "[x", "=y"]), max_size=2),
            "modifiers": st.just([]),
            "strength": st.floats(-1e20, 1e20) | st.sampled_from(["5", "-2 * 3", " 1", True]),
            "max_duration_ms": st.none() | st.integers(1, 2**53),
        },
    ),
    max_size=5,
    unique_by=lambda buff: buff["id"],
)


def through(format, document, folder):
    target = folder / f"out{FORMATS[format].suffix or ''}"
    export(Source.of(document), FORMATS[format], target)
    if format == "json":
        return load_project(target)
    copy, plan = imported(target)
    assert plan.notes == []
    return copy.project


@settings(
    max_examples=20,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(seed=st.integers(0, 10_000), children=CHILDREN)
def test_a_random_project_comes_back_equal(tmp_path_factory, seed, children):
    data = random_project(seed).to_data()
    data["buffs"] += children
    document = Document([SourceFile(Path("random.buffs.json"), data)])
    for format in ROUND_TRIPS:
        copy = through(format, document, tmp_path_factory.mktemp(format))
        assert copy == document.project
        assert list(copy.buffs) == list(document.project.buffs)
        for name, buff in copy.buffs.items():  # where 1 and true would pass as equal
            truths = [
                json.dumps(e.extra).count("true") for e in (buff, document.project.buffs[name])
            ]
            assert truths[0] == truths[1]


@pytest.mark.parametrize("path", [*CASES, *definitions.EXAMPLES.values()], ids=lambda p: p.name)
def test_every_case_and_example_comes_back_equal(path, tmp_path):
    document = Document.open(path)
    assert through("csv", document, tmp_path) == document.project
    assert imported(tmp_path / "out", into=document)[1].updates == []


@pytest.mark.parametrize("format", ROUND_TRIPS)
def test_a_plugins_effects_come_back(with_plugin, format, tmp_path):
    assert through(format, with_plugin, tmp_path) == with_plugin.project


@pytest.fixture
def trapped(write_project):
    buffs = [{"id": text, "name": text, "extra": {text: text}} for text in TRAPS]
    return Document.open(write_project({"buffs": buffs}))


def test_no_text_becomes_a_formula_or_a_number_in_a_workbook(trapped, tmp_path):
    assert through("xlsx", trapped, tmp_path) == trapped.project
    book = load_workbook(tmp_path / "out.xlsx")
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type in "fe"]
    assert [cell.value for cell in book["buffs"]["A"][1:5]] == ["007", "1e3", "1-2", "=1+1"]


def test_csv_is_safe_to_open_in_chinese_excel(trapped, tmp_path):
    assert through("csv", trapped, tmp_path) == trapped.project
    content = (tmp_path / "out" / "buffs.csv").read_bytes()
    rows = list(csv.reader(content.decode("utf-8-sig").splitlines()))
    assert content.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in rows[1:5]] == ["'007", "'1e3", "'1-2", "'=1+1"]
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_a_workbook_is_made_to_be_edited(tmp_path):
    through("xlsx", Document.open(definitions.EXAMPLES["rpg"]), tmp_path)
    book = load_workbook(tmp_path / "out.xlsx")
    modifiers = book["modifiers"]
    assert [cell.value for cell in modifiers[1]] == ["of_buff", "attribute", "op", "value"]
    assert modifiers.freeze_panes == "B2"
    (ops,) = (e for e in modifiers.data_validations.dataValidation if "C2" in e.sqref)
    sheet, cells = ops.formula1.split("!")
    offered = [cell.value for (cell,) in book[sheet][cells.replace("$", "")]]
    assert offered == ["add", "percent", "multiply", "replace"]
