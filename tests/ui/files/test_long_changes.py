"""Edits and saves that take long enough to get a progress dialog."""

from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog, QPushButton

from app import refactoring
from app.document import Document
from app.storage import saving
from buffruntime.simulation import ProjectChecker
from tests.support.authoring import in_editor, type_into
from tests.support.driving import PATIENCE_MS
from tests.support.grids import Sheet, retype

BUFFS = [{"id": f"b{n}", "vars": {"power": "source.attack"}} for n in range(300)]


@pytest.fixture
def document(studio):
    studio.load({"attributes": [{"id": "attack"}], "buffs": BUFFS})
    return studio.session.document


@pytest.fixture
def hold(monkeypatch):
    """Makes a function wait, on any thread but the window's, until the event is set."""
    released = Event()

    def patch(owner, name):
        function = getattr(owner, name)

        def held(*arguments):
            assert current_thread() is main_thread() or released.wait(PATIENCE_MS / 1000)
            return function(*arguments)

        monkeypatch.setattr(owner, name, held)
        return released

    yield patch
    released.set()


def rename(studio, tmp_path):
    studio.session.select_entry(studio.session.document.find("attributes", "attack"))
    studio.trigger("library.rename")
    QTest.keyClicks(studio.dialog().focusWidget(), "might")
    studio.answer("Rename")
    return lambda buffs: buffs["b299"].vars == {"power": "source.might"}


def rename_in_editor(studio, tmp_path):
    studio.session.select_entry(studio.session.document.find("attributes", "attack"))
    type_into(studio, "id", "might")
    return lambda buffs: buffs["b299"].vars == {"power": "source.might"}


def rename_var_by_leaving_its_field(studio, tmp_path):
    studio.session.select_entry(studio.session.document.find("buffs", "b0"))
    studio.press("Shift")
    field = in_editor(studio, "field:vars.power:key")
    field.setFocus()
    retype(field, "might")
    studio.press("Tab")
    return lambda buffs: buffs["b0"].vars == {"might": "source.attack"}


def rename_in_table(studio, tmp_path):
    sheet = Sheet(studio, studio.show_panel("table").view)
    sheet.click(0, "Id")
    sheet.type("first")
    return lambda buffs: "first" in buffs and "b0" not in buffs


def paste(studio, tmp_path):
    view = studio.show_panel("table").view
    view.setFocus()
    QApplication.clipboard().setText("id\tDuration\n" + "".join(f"b{n}\t2s\n" for n in range(300)))
    studio.press("Ctrl+V")
    return lambda buffs: buffs["b299"].duration_ms == 2000


def import_sheet(studio, tmp_path):
    (tmp_path / "a.csv").write_text("id,duration_ms\nb299,2000\n", encoding="utf-8")
    studio.press("Ctrl+I")
    studio.answer_file(tmp_path / "a.csv")
    return lambda buffs: buffs["b299"].duration_ms == 2000


RENAMES = [rename, rename_in_editor, rename_var_by_leaving_its_field, rename_in_table]


def start(change, studio, hold, tmp_path):
    """Returns with the change held in its check, and the progress dialog up."""
    if change is not import_sheet:
        released = hold(ProjectChecker, "check")
    is_made = change(studio, tmp_path)
    if change is import_sheet:
        studio.dialog()
        released = hold(ProjectChecker, "check")
        studio.answer("Import")
    return studio.dialog(QProgressDialog), released, is_made


@pytest.mark.parametrize("change", [*RENAMES, paste, import_sheet])
def test_a_long_edit_shows_progress_and_is_one_step(change, studio, document, hold, tmp_path):
    _, released, is_made = start(change, studio, hold, tmp_path)
    assert not document.is_modified
    released.set()
    studio.finish()
    assert is_made(document.project.buffs) and studio.window.isWindowModified()
    studio.press("Ctrl+Z")
    studio.finish()
    assert not document.is_modified


@pytest.mark.parametrize("change", [*RENAMES, paste, import_sheet])
def test_a_cancelled_edit_changes_nothing(change, studio, document, hold, tmp_path):
    dialog, released, _ = start(change, studio, hold, tmp_path)
    QTest.mouseClick(dialog.findChild(QPushButton), Qt.MouseButton.LeftButton)
    released.set()
    studio.finish()
    assert not document.is_modified and document.undo_label is None


def test_an_edit_made_meanwhile_is_not_lost(studio, document, hold, tmp_path):
    released = hold(refactoring, "rename")
    rename(studio, tmp_path)
    studio.dialog(QProgressDialog)
    refactoring.create(document, "hosts")
    released.set()
    assert "changed meanwhile" in studio.dialog(QMessageBox).text()
    assert (list(document.project.hosts), list(document.project.attributes)) == (
        ["new_host"],
        ["attack"],
    )


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_long_save_leaves_later_edits_unsaved(is_cancelled, studio, document, hold):
    released = hold(saving, "text_of")
    refactoring.create(document, "hosts")
    studio.press("Ctrl+S")
    dialog = studio.dialog(QProgressDialog)
    refactoring.create(document, "hosts")
    if is_cancelled:
        QTest.mouseClick(dialog.findChild(QPushButton), Qt.MouseButton.LeftButton)
    released.set()
    studio.finish()
    assert len(Document.open(document.path).project.hosts) == (0 if is_cancelled else 1)
    assert len(document.project.hosts) == 2 and studio.window.isWindowModified()


def test_a_taken_id_stays_in_its_field_with_the_reason(studio, document):
    studio.session.select_entry(document.find("buffs", "b0"))
    type_into(studio, "id", "b1")
    studio.finish()
    assert in_editor(studio, "field:id").text() == "b1"
    assert "already taken" in in_editor(studio, "note:id").text()
    assert not document.is_modified


def test_keys_that_come_before_the_progress_dialog_take_their_turns(studio, document, hold):
    for _ in range(3):
        refactoring.create(document, "hosts")
    released = hold(ProjectChecker, "check")
    for action in ("edit.undo", "edit.undo", "file.save", "file.save"):
        studio.trigger(action)
    studio.dialog(QProgressDialog)
    released.set()
    studio.finish()
    assert list(Document.open(document.path).project.hosts) == ["new_host"]
    assert not document.is_modified


def test_an_undo_that_an_edit_overtakes_is_refused_in_words(studio, document, hold):
    refactoring.create(document, "hosts")
    released = hold(Document, "undo")
    studio.press("Ctrl+Z")
    studio.dialog(QProgressDialog)
    refactoring.create(document, "hosts")
    released.set()
    studio.finish()
    assert "changed meanwhile" in studio.window.statusBar().currentMessage()
    assert len(document.project.hosts) == 2


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_long_reload_shows_progress_and_loses_no_edit(
    is_edited, studio, document, hold, write_project
):
    released = hold(Document, "take_in")
    write_project({"hosts": [{"id": "theirs"}]})
    studio.dialog(QProgressDialog)
    if is_edited:
        refactoring.create(document, "hosts")
    released.set()
    if is_edited:
        studio.answer("Keep mine")
    studio.finish()
    assert list(document.project.hosts) == ["new_host" if is_edited else "theirs"]
    assert studio.window.isWindowModified() == is_edited
