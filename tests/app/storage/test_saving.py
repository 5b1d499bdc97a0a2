import codecs
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import refactoring
from app.document import ABSENT, Document
from app.storage import syncing
from app.storage.drafts import Draft, write_draft
from app.storage.examples import open_example
from app.storage.saving import SaveError, folder_for, save, save_as
from app.templates import TEMPLATES, add_template
from buffruntime.loading import SourceFile
from buffruntime.model import SECTIONS
from buffruntime.text import Text, TextError

CASE = Path(__file__).parents[2] / "cases" / "core_mutex.buffs.json"


def retime(document, buff, duration):
    with document.edit(Text("Edit")):
        document.set(document.find("buffs", buff), ("duration_ms",), duration)


def durations(document):
    return {name: buff.duration_ms for name, buff in document.project.buffs.items()}


@pytest.fixture
def put(write_project):
    """Writes the file of one buff into the project's folder."""
    return lambda buff, ms: write_project(
        {"buffs": [{"id": buff, "duration_ms": ms}]}, f"游戏/{buff}.buffs.json"
    )


@pytest.fixture
def document(put):
    put("a", 100)
    return Document.open(put("b", 200).parent)


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_run_of_edits_saves_truly_and_undoes_to_the_same_bytes(data):
    original = codecs.BOM_UTF8 + CASE.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "燃烧.buffs.json")
        path.write_bytes(original)
        document = Document.open(path)
        for _ in range(data.draw(st.integers(1, 10))):
            with suppress(TextError):
                random_edit(document, data.draw)
            if data.draw(st.booleans()):
                save(document)
                content = path.read_bytes()
                assert json.dumps(json.loads(content)) == json.dumps(document.files[0].data)
                assert content.startswith(codecs.BOM_UTF8)
                assert content.count(b"\n") == content.count(b"\r\n")
        while document.undo_label:
            document.undo()
        save(document)
        assert path.read_bytes() == original


def random_edit(document, draw):
    def one_of(choices):
        return draw(st.sampled_from(list(choices)))

    entry = one_of(address for section in SECTIONS for address, _ in document.entries(section))

    def set_key():
        with document.edit(Text("Edit"), merge_key=entry):
            key = one_of(["name", "duration_ms", "extra", "id"])
            document.set(entry, (key,), one_of([ABSENT, 7, "毒", {"k": [1, {}]}]))

    one_of(
        [
            set_key,
            document.undo,
            document.redo,
            lambda: refactoring.rename(document, entry, one_of(["x", "冰", "a b"])),
            lambda: refactoring.duplicate(document, entry),
            lambda: refactoring.delete(document, [entry]),
            lambda: refactoring.create(document, one_of(SECTIONS)),
            lambda: add_template(document, one_of(TEMPLATES.values())),
        ]
    )()


def test_only_changed_files_are_written(document):
    other = document.files[1].path
    os.utime(other, (1, 1))
    retime(document, "a", 101)
    save(document)
    assert other.stat().st_mtime == 1 and not document.is_modified
    assert durations(Document.open(document.path)) == {"a": 101, "b": 200}


def test_a_failed_save_leaves_the_file_whole_and_the_work_unsaved(document, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = {path: path.read_bytes() for path in document.path.iterdir()}
    retime(document, "a", 101)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(SaveError, match=r"a\.buffs\.json could not be saved: No space"):
        save(document)
    assert {path: path.read_bytes() for path in document.path.iterdir()} == before
    assert document.is_modified


def test_one_read_only_file_stops_the_whole_save(document):
    retime(document, "a", 101)
    retime(document, "b", 201)
    document.files[1].path.chmod(0o444)
    with pytest.raises(SaveError, match=r"b\.buffs\.json is read-only"):
        save(document)
    assert durations(Document.open(document.path)) == {"a": 100, "b": 200}


def test_a_file_that_does_not_parse_is_never_overwritten(document, tmp_path):
    broken = document.files[0].path
    retime(document, "a", 101)
    broken.write_text("<<<<<<< HEAD")
    syncing.keep_mine(document, syncing.reload(document)[1])
    with pytest.raises(SaveError, match="not overwritten"):
        save(document)
    with pytest.raises(SaveError, match="not overwritten"):
        save_as(Document.empty(), broken)
    reopened = Document.open(document.path)
    retime(reopened, "b", 201)
    save(reopened)
    save_as(reopened, tmp_path / "copy")
    assert broken.read_text() == (tmp_path / "copy" / broken.name).read_text() == "<<<<<<< HEAD"


def test_what_the_studio_does_not_understand_is_kept(write_project):
    exotic = {"id": "x", "triggers": [{"on": "applied", "effects": [{"kind": "warp", "to_x": 3}]}]}
    sections = {"plugins": ["absent"], "buffs": [exotic, {"id": "a", "extra": {"z": 1, "a": 2}}]}
    document = Document.open(path := write_project(sections))
    retime(document, "a", 5)
    save(document)
    sections["buffs"][1]["duration_ms"] = 5
    assert json.loads(path.read_bytes()) == {"format": 1, **sections}


def test_an_example_is_saved_in_a_folder_of_its_own_with_its_history(tmp_path):
    document = open_example("rpg")
    before = durations(document)
    retime(document, "poison", 1234)
    (tmp_path / "notes.txt").touch()
    save_as(document, folder_for(document, tmp_path))
    assert document.path == tmp_path / "rpg" and not document.is_modified
    assert durations(Document.open(document.path))["poison"] == 1234
    document.undo()
    save(document)
    assert durations(Document.open(document.path)) == durations(open_example("rpg")) == before
    with pytest.raises(SaveError, match="already holds a project"):
        save_as(open_example("rpg"), document.path)


def test_changed_added_and_deleted_files_are_taken_in_and_undo_leaves_them(document, put):
    retime(document, "a", 101)
    put("b", 222)
    added = put("c", 300)
    assert not syncing.reload(document)[1]
    assert durations(document) == {"a": 101, "b": 222, "c": 300}
    added.unlink()
    syncing.reload(document)
    document.undo()
    assert durations(document) == {"a": 100, "b": 222} and not document.is_modified


def test_undo_does_not_reach_back_past_a_reload_of_the_same_file(document, put):
    retime(document, "a", 101)
    save(document)
    put("a", 111)
    syncing.reload(document)
    document.undo()
    assert durations(document)["a"] == 111


def test_a_conflict_stops_a_save_until_it_is_settled(document, put):
    retime(document, "a", 101)
    put("a", 111)
    with pytest.raises(SaveError, match="Another program"):
        save(document)
    syncing.take_theirs(document, syncing.reload(document)[1])
    assert durations(document)["a"] == 111 and not document.is_modified
    document.undo()
    save(document)
    assert durations(Document.open(document.path))["a"] == 101


def test_a_project_that_has_gone_is_held_as_unsaved(put):
    document = Document.open(path := put("a", 100))
    before = path.read_bytes()
    path.unlink()
    syncing.reload(document)
    assert document.is_modified
    save(document)
    assert path.read_bytes() == before


def test_a_draft_notices_what_has_changed_since(document, put, tmp_path):
    retime(document, "a", 101)
    write_draft(document, tmp_path / "draft")
    put("a", 111)
    put("b", 222)
    restored = Draft.read(tmp_path / "draft").restore()
    assert durations(restored) == {"a": 101, "b": 222}
    assert [path.name for path in syncing.reload(restored)[1]] == ["a.buffs.json"]


def made_in_memory():
    data = [{"format": 1, "hosts": [{"id": name}]} for name in "ab"]
    return Document([SourceFile(Path(f"{n}.buffs.json"), each) for n, each in enumerate(data)])


@pytest.mark.parametrize("start", [Document.empty, made_in_memory, lambda: open_example("rpg")])
def test_a_draft_holds_all_of_a_project_with_no_place(start, tmp_path):
    document = start()
    refactoring.create(document, "buffs")
    write_draft(document, tmp_path / "draft")
    restored = Draft.read(tmp_path / "draft").restore()
    assert restored.project == document.project
    assert (restored.name, restored.path, restored.is_modified) == (document.name, None, True)
