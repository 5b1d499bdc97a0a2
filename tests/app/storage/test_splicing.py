import difflib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.document import ABSENT, Document, replaced
from app.storage.layout import dumps
from app.storage.saving import save
from app.storage.splicing import splice
from buffruntime.text import Text

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.json"))
STYLES = {
    "ours": dumps,
    "indented": lambda data: json.dumps(data, indent=4),
    "windows": lambda data: json.dumps(data, indent="\t", ensure_ascii=False).replace("\n", "\r\n"),
    "minified": lambda data: json.dumps(data, separators=(",", ":")),
    "airy": lambda data: " " + json.dumps(data, indent=1, separators=(" ,", " : ")) + "\n\n",
}
WORDS = st.sampled_from(["id", "a", "b", "燃烧", 'q"', ", :", "", "\n", "\u2028"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, -2.5, 1e300]) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)
OBJECTS = st.dictionaries(WORDS, VALUES, max_size=4)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key), value[key]
            yield from paths_in(value[key], (*path, key))


def diff(before, after):
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(OBJECTS, OBJECTS, st.sampled_from(list(STYLES)), st.data())
def test_spliced_text_parses_to_the_edited_data(old, other, style, data):
    text, new = STYLES[style](old), old
    for _ in range(data.draw(st.integers(1, 3))):
        if places := list(paths_in(new)):
            path, value = data.draw(st.sampled_from(places))
            edits = [ABSENT, other, data.draw(VALUES)]
            if isinstance(value, list):
                edits += [value[::-1], [other, *value], [*value, *value]]
            if isinstance(value, dict):
                edits += [dict(reversed(value.items())), other | value]
            new = replaced(new, path, data.draw(st.sampled_from(edits)))
    for wanted in (new, other):
        assert json.dumps(json.loads(splice(text, old, wanted))) == json.dumps(wanted)
    assert splice(text, old, json.loads(text)) == text


@pytest.mark.parametrize("style", ["as written", "ours", "indented", "windows"])
@pytest.mark.parametrize("case", CASES, ids=lambda path: path.name)
def test_one_edit_is_one_line(case, style):
    text = case.read_text(encoding="utf-8")
    old = json.loads(text)
    text = STYLES[style](old) if style in STYLES else text
    leaves = [path for path, value in paths_in(old) if not isinstance(value, dict | list)]
    for path in leaves[1 :: len(leaves) // 6]:
        gone, come = diff(text, splice(text, old, replaced(old, path, 98765)))
        assert "98765" in come and "98765" not in gone


@pytest.mark.parametrize(
    ("new", "text"),
    [
        ({"a": 1.0, "b": [3, 1, 2]}, '{ "a" : 1.00,\n  "b" : [3,  1,  2] }'),
        ({"c": 1.0, "b": [1, 2]}, '{ "c" : 1.00,\n  "b" : [1,  2] }'),
        ({"b": [1, 2]}, '{ "b" : [1,  2] }'),
        ({"a": True, "b": []}, '{ "a" : true,\n  "b" : [] }'),
    ],
)
def test_spacing_and_the_spelling_of_numbers_stay(new, text):
    before = '{ "a" : 1.00,\n  "b" : [1,  2] }'
    assert splice(before, json.loads(before), new) == text


def test_a_new_key_and_a_deleted_entry_touch_only_their_own_lines(write_project):
    path = write_project({"buffs": [{"id": "a", "max_stacks": 2}, {"id": "b"}, {"id": "c"}]})
    before, document = path.read_text(), Document.open(path)
    with document.edit(Text("Edit")):
        document.set(document.find("buffs", "a"), ("name",), "A")
        document.set(document.find("buffs", "b"), (), ABSENT)
    save(document)
    changes = sorted(line[0] + line[1:].strip() for line in diff(before, path.read_text()))
    assert changes == ['+"name": "A",', '-"id": "b"', "-{", "-},"]


def test_steps_added_one_by_one_end_up_a_line_each():
    old = {"format": 1, "scenarios": [{"id": "s"}]}
    text = dumps(old)
    for count in range(1, 12):
        steps = [{"at_ms": at, "kind": "signal", "name": "turn_end"} for at in range(count)]
        new = replaced(old, ("scenarios", 0, "steps"), steps)
        text, old = splice(text, old, new), new
    assert sum("at_ms" in line for line in text.splitlines()) == 11
