import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QCheckBox,
    QLabel,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
    QPushButton,
    QWidget,
)

from buffruntime.text import Text
from tests.support.projects import APPLY_BURN, duel
from ui import dialogs, theme
from ui.actions import Action
from ui.features import Panel
from ui.widgets import Refresher
from ui.window.crashes import CrashReporter

pytestmark = pytest.mark.features("ui.hosts")


def test_undo_and_redo_name_the_change(studio):
    studio.load(duel(APPLY_BURN))
    assert not studio.action("edit.undo").isEnabled()
    studio.session.act({"kind": "detach", "host": "hero"}, Text("Detach <b>R&D"))
    assert studio.action("edit.undo").text() == "Undo: Detach <b>R&&D"
    studio.press("Ctrl+Z")
    assert studio.session.host("hero").attached
    studio.press("Ctrl+Y")
    assert not studio.session.host("hero").attached


def test_a_panel_is_built_when_first_seen_and_rests_behind_another(studio):
    refreshed = []

    def build():
        label = QLabel()
        Refresher(
            label,
            lambda: refreshed.append(studio.session.cursor.real_ms),
            studio.session.cursor_moved,
        )
        return label

    studio.add_panel(Panel("second", Text("Second"), build, "left_bottom"))
    studio.trigger("view.reset")
    studio.settle()
    assert refreshed == []
    for panel, times in (("second", (1, 2)), ("hosts", (3, 4))):
        studio.show_panel(panel)
        studio.settle()
        for time in times:
            studio.session.seek(time)
            studio.session.work()
        studio.settle()
    studio.show_panel("second")
    assert refreshed == [0, 2, 4]


def test_each_layout_and_the_theme_are_remembered(start_studio):
    first = start_studio()
    first.press("Ctrl+2")
    first.window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, first.docks.docks["hosts"])
    first.trigger("view.theme.dark")
    assert theme.colors().is_dark
    first.press("Ctrl+1")
    first.trigger("view.panel.hosts")
    first.window.close()
    first.finish()
    second = start_studio()
    hosts = second.docks.docks["hosts"]
    assert (hosts.isVisible(), second.action("view.theme.dark").isChecked()) == (False, True)
    second.press("Ctrl+2")
    assert hosts.isVisible()
    assert second.window.dockWidgetArea(hosts) == Qt.DockWidgetArea.RightDockWidgetArea


def test_closing_ends_a_dock_s_drag_which_would_crash_qt(studio):
    dock = studio.docks.docks["hosts"]
    title = QPoint(60, 8)
    QTest.mousePress(dock, Qt.MouseButton.LeftButton, pos=title)
    QTest.mouseMove(dock, title + QPoint(200, 100))
    assert QWidget.mouseGrabber() is dock
    studio.close()
    assert QWidget.mouseGrabber() is None
    QTest.mouseRelease(dock, Qt.MouseButton.LeftButton)


def test_the_window_stays_open_until_its_guard_agrees(studio):
    studio.guard_close(lambda: dialogs.confirm(studio.window, "Close", "Sure?", "Yes"))
    for answer, stays in (("Cancel", True), ("Yes", False)):
        studio.window.close()
        studio.answer(answer)
        studio.finish()
        assert studio.window.isVisible() == stays


def test_space_ticks_a_focused_box_rather_than_playing(studio):
    studio.add_panel(Panel("box", Text("Box"), QCheckBox, "right"))
    studio.trigger("view.reset")
    box = studio.show_panel("box")
    studio.press("Shift")
    box.setFocus()
    studio.press("Space")
    assert (box.isChecked(), studio.playback.playing) == (True, False)


def test_a_long_job_shows_progress_and_can_be_cancelled(studio):
    def endless(progress):
        while True:
            progress(0.25)
            threading.Event().wait(0.01)

    studio.add_actions(
        Action(
            "job",
            "Tools",
            Text("Job"),
            Text("Tip"),
            lambda: dialogs.run_job(studio.window, "Job", endless),
        )
    )
    studio.trigger("job")
    dialog = studio.dialog(QProgressDialog)
    studio.wait_until(lambda: dialog.value() == 250)
    QTest.mouseClick(dialog.findChild(QPushButton), Qt.MouseButton.LeftButton)
    studio.finish()
    assert studio.window.statusBar().currentMessage() == "Cancelled."


def test_a_fault_is_reported_once_and_the_work_is_kept(studio):
    studio.load(duel(APPLY_BURN))
    studio.session.act({"kind": "detach", "host": "hero"}, Text("Detach"))
    reporter = CrashReporter(studio)
    for attempt in range(2):
        try:
            raise ZeroDivisionError("a fault")
        except ZeroDivisionError as error:
            reporter.report(error)
        if attempt == 0:
            assert "ZeroDivisionError: a fault" in studio.dialog(QMessageBox).detailedText()
            studio.answer("OK")
        studio.finish()
    assert studio.window.isVisible()
    assert studio.session.document.is_modified


def test_a_dialog_opens_on_its_first_field(studio):
    first, second = QLineEdit(), QLineEdit()
    dialog = dialogs.with_buttons(studio.window, "Title", "OK", QLabel("Words"), first, second)
    studio.spawn(dialogs.run_dialog(dialog))
    studio.wait_until(dialog.isActiveWindow)
    assert first.hasFocus()
