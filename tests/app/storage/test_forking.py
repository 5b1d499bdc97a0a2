"""A save is made on a fork, and the document may have moved on by the time it is adopted."""

import pytest

from app.document import Document
from app.storage import syncing
from app.storage.saving import save, save_as
from buffruntime.text import Text


@pytest.fixture
def put(write_project):
    return lambda buff, ms: write_project(
        {"buffs": [{"id": buff, "duration_ms": ms}]}, f"game/{buff}.buffs.json"
    )


@pytest.fixture
def document(put):
    put("a", 100)
    document = Document.open(put("b", 100).parent)
    retime(document, "a", 200)
    return document


def retime(document, buff, duration):
    with document.edit(Text("Edit")):
        document.set(document.find("buffs", buff), ("duration_ms",), duration)


def durations(document):
    return [buff.duration_ms for buff in document.project.buffs.values()]


def test_a_reload_during_a_save_leaves_no_conflict(document, put):
    fork = document.fork()
    put("b", 300)
    syncing.reload(document)
    save(fork)
    document.adopt(fork)
    assert not document.is_modified
    assert syncing.reload(document) == ({}, {})


def test_an_edit_during_save_as_goes_along_to_the_new_place(document, tmp_path):
    first, fork = document.path, document.fork()
    save_as(fork, tmp_path / "copy")
    retime(document, "b", 300)
    document.adopt(fork)
    assert document.path == tmp_path / "copy" and document.is_modified
    assert durations(Document.open(document.path)) == [200, 100]
    save(document)
    assert durations(Document.open(document.path)) == [200, 300]
    assert durations(Document.open(first)) == [100, 100]
    document.undo()
    document.undo()
    assert durations(document) == [100, 100]


def test_a_save_that_save_as_has_overtaken_does_not_touch_the_new_place(document, tmp_path):
    first, fork = document.path, document.fork()
    save(fork)
    save_as(document, tmp_path / "copy")
    document.adopt(fork)
    assert not document.is_modified
    save(document)
    assert durations(Document.open(first)) == [200, 100]
