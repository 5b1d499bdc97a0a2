import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

import definitions
from app import refactoring
from app.document import Document
from ui.files import first_document

pytestmark = pytest.mark.features("ui.files")


def add_host(studio):
    refactoring.create(studio.session.document, "hosts")


def hosts_in(path):
    return list(Document.open(path).project.hosts)


def drafts(studio):
    return list(studio.data_folder.glob("recovery/*.json"))


def test_a_new_project_is_saved_under_a_chinese_name_and_opens_next_time(studio, tmp_path):
    add_host(studio)
    assert studio.window.isWindowModified()
    studio.press("Ctrl+S")
    studio.answer_file(tmp_path / "我的游戏")
    studio.finish()
    path = tmp_path / "我的游戏.buffs.json"
    assert hosts_in(path) == ["new_host"]
    assert "我的游戏" in studio.window.windowTitle() and not studio.window.isWindowModified()
    assert first_document(studio.settings).path == path


def test_a_typed_folder_opens_and_not_one_on_the_way_to_it(studio, write_project, tmp_path):
    folder = write_project({"buffs": []}, "games/mine/a.buffs.json").parent
    studio.press("Ctrl+Shift+O")
    dialog = studio.dialog(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.clearFocus()  # as when the list of completions has taken it
    for path in (folder.parent, folder):
        field.setText(str(path))
    dialog.accept()
    studio.finish()
    assert studio.session.document.path == folder


def test_the_first_start_is_on_a_copy_of_an_example_which_asks_where_to_go(studio, tmp_path):
    studio.session.open(first_document(studio.settings))
    add_host(studio)
    studio.press("Ctrl+S")
    studio.answer_file(tmp_path)
    studio.finish()
    assert "new_host" in hosts_in(tmp_path)
    assert "new_host" not in hosts_in(definitions.EXAMPLES[definitions.DEFAULT])


@pytest.mark.parametrize("leave", ["close", "new", "open", "recent"])
@pytest.mark.parametrize("answer", ["Save", "Don't save", "Cancel"])
def test_leaving_asks_about_unsaved_work(studio, write_project, leave, answer):
    other = studio.load(write_project({}, "other.buffs.json"))
    path = studio.load({})
    document = studio.session.document
    add_host(studio)
    if leave == "close":
        studio.window.close()
    elif leave == "recent":
        studio.trigger("file.open_recent")
        QTest.keyClicks(studio.dialog().field, "other.\b\r")
        studio.settle()
    else:
        studio.trigger(f"file.{leave}")
    if leave == "open":
        studio.answer_file(other)
    studio.answer(answer)
    studio.finish()
    has_left = studio.closed.is_set() or studio.session.document is not document
    assert has_left == (answer != "Cancel")
    assert bool(hosts_in(path)) == (answer == "Save")


def test_a_folder_with_no_project_is_reported(studio, tmp_path):
    studio.trigger("file.open_folder")
    studio.answer_file(tmp_path)
    assert "has no *.buffs.json file" in studio.dialog().text()


def test_a_read_only_file_is_reported_and_another_place_offered(studio, tmp_path):
    path = studio.load({})
    path.chmod(0o444)
    add_host(studio)
    studio.press("Ctrl+S")
    assert "read-only" in studio.dialog().text()
    studio.answer("Save as…")
    studio.answer_file(tmp_path / "copy.json")
    studio.finish()
    assert (hosts_in(path), hosts_in(tmp_path / "copy.buffs.json")) == ([], ["new_host"])


def test_changes_on_disk_arrive_by_themselves(studio, write_project):
    studio.load(write_project({}).parent)
    document = studio.session.document
    added = write_project({"hosts": [{"id": "theirs"}]}, "more/新.buffs.json")
    studio.wait_until(lambda: document.project.hosts)
    added.unlink()
    studio.wait_until(lambda: not document.project.hosts)
    assert not studio.window.isWindowModified()


@pytest.mark.parametrize(("answer", "host"), [("Keep mine", "new_host"), ("Load from disk", "x")])
def test_a_conflict_put_off_is_asked_again_on_saving(studio, write_project, answer, host):
    path = studio.load({})
    add_host(studio)
    write_project({"hosts": [{"id": "x"}]})
    studio.answer("Cancel")
    studio.press("Ctrl+S")
    studio.answer(answer)
    studio.finish()
    assert hosts_in(path) == list(studio.session.document.project.hosts) == [host]


def test_work_survives_a_kill_and_a_running_studio_is_left_alone(start_studio, write_project):
    path, first = write_project({}, "游戏.buffs.json"), start_studio()
    command = [sys.executable, "-m", "tests.ui.files.editing_studio", path, first.data_folder]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3]) as process:
        try:
            first.wait_until(lambda: drafts(first) or process.poll() is not None)
            second = start_studio()
            assert process.poll() is None and QApplication.activeModalWidget() is None
            second.window.close()
            second.wait_until(second.closed.is_set)
        finally:
            process.kill()
    assert hosts_in(path) == []
    third = start_studio()
    third.answer("Recover")
    third.finish()
    assert third.window.isWindowModified() and len(drafts(third)) == 1
    third.press("Ctrl+S")
    third.finish()
    assert hosts_in(path) == ["new_host"] and drafts(third) == []
