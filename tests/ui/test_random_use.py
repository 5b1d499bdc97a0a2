"""Random use of the whole window while it plays. Any exception fails the test."""

import asyncio
import gc
import os
import random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QMenuBar, QWidget

import definitions
from app.storage.examples import open_example
from buffruntime.model import SECTIONS

ACTIONS = int(os.environ.get("RANDOM_ACTIONS", 150))
SEEDS = range(*map(int, os.environ.get("RANDOM_SEEDS", "0:2").split(":")))
KEYS = ["Delete", "Return", "Tab", "Down", "Up", "Escape", "Backspace", "Ctrl+A", "Ctrl+Z", "F2"]
TEXTS = ["0", "7", "-1", "1e9", "2s", "stacks * 2", "1 / 0", "host.", "<b>&", "#debuff", "burn"]
LEFT_ALONE = ("file.quit", "balance.", "view.language")
"""They end the window, start processes, or ask for a restart."""
WITH_FORMS = ("editor", "steps", "strategies")


class Monkey:
    def __init__(self, studio, seed):
        self.studio, self.session, self.chance = studio, studio.session, random.Random(seed)

    def act(self):
        popup = QApplication.activePopupWidget()
        dialog = QApplication.activeModalWidget()
        if isinstance(popup, QMenu):
            self.choose_from(popup)
        elif popup is not None:
            self.press(popup)
        elif dialog is not None:
            self.answer(dialog)
        else:
            moves = [self.trigger, self.trigger, self.select, self.seek, self.show_panel]
            self.chance.choice([*moves, *[lambda: self.poke(self.studio.window)] * 6])()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def trigger(self):
        names = [each.id for each in self.studio.actions if not each.id.startswith(LEFT_ALONE)]
        self.studio.trigger(self.chance.choice(names))

    def select(self):
        entries = [*self.session.document.entries(self.chance.choice(list(SECTIONS)))]
        self.session.select_entry(self.chance.choice(entries)[0] if entries else None)

    def seek(self):
        if self.chance.random() < 0.2:
            self.session.play_scenario(
                self.chance.choice([*self.session.document.project.scenarios, None])
            )
        self.session.seek(self.chance.randrange(min(self.session.feed.end_ms, 60_000) + 1))
        self.studio.playback.play()

    def show_panel(self):
        self.studio.show_panel(
            self.chance.choice(sorted(set(self.studio.docks.docks) - {"balance"}))
        )

    def poke(self, window):
        spot = QPoint(*(self.chance.randrange(size) for size in window.size().toTuple()))
        widget = window.childAt(spot)
        if widget is None or isinstance(widget, QMenuBar) or self.is_in_balance(widget):
            return
        spot = widget.mapFrom(window, spot)
        if self.chance.random() < 0.15:
            menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, widget.mapToGlobal(spot))
            # A spin box does not return until its menu has been answered.
            answering = QTimer(interval=0, timeout=self.choose_from_open_menu)
            answering.start()
            QApplication.sendEvent(widget, menu)
            answering.stop()
            return
        self.chance.choice([QTest.mouseClick] * 3 + [QTest.mouseDClick])(
            widget, Qt.MouseButton.LeftButton, pos=spot
        )
        if focused := QApplication.focusWidget():
            if self.chance.random() < 0.4:
                QTest.keyClicks(focused, self.chance.choice(TEXTS))
            self.press(QApplication.focusWidget() or window)

    def is_in_balance(self, widget):
        return self.studio.docks.docks["balance"].isAncestorOf(widget)

    def press(self, widget):
        QTest.keySequence(widget, self.chance.choice(KEYS))

    def choose_from_open_menu(self):
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            self.choose_from(menu)

    def choose_from(self, menu):
        actions = [each for each in menu.actions() if each.isEnabled() and not each.menu()]
        if actions:
            menu.setActiveAction(self.chance.choice(actions))
        QTest.keyClick(menu, Qt.Key.Key_Return if actions else Qt.Key.Key_Escape)

    def answer(self, dialog):
        if isinstance(dialog, QFileDialog) or self.chance.random() < 0.3:
            dialog.reject()
        elif self.chance.random() < 0.5:
            QTest.keyClick(dialog, Qt.Key.Key_Return)
        else:
            self.poke(dialog)

    def come_to_rest(self):
        """Closes whatever is open, and shows every panel on the default example."""
        self.studio.playback.pause()
        self.studio.wait_until(self._is_idle)
        self.session.open(open_example(definitions.DEFAULT))
        self.studio.settle()
        for name in self.studio.docks.docks:
            self.studio.show_panel(name)
            self.studio.settle()
        self.studio.wait_until(self._is_idle)
        gc.collect()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _is_idle(self):
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            top.close()
        return top is None and not self.studio.tasks


def census(studio):
    window, docks = studio.window, studio.docks.docks
    in_forms = sum(len(docks[name].findChildren(QWidget)) for name in WITH_FORMS)
    return {
        "dialogs": len(window.findChildren(QDialog)),
        "menus": len(window.findChildren(QMenu)),
        "widgets": len(window.findChildren(QWidget)) - in_forms,
        "widgets in forms": in_forms,
        "timers": len(window.findChildren(QTimer)),
        "tasks": len(asyncio.all_tasks(asyncio.get_event_loop())),
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_random_use_raises_nothing_and_leaks_nothing(studio, seed, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda url: True)
    monkey = Monkey(studio, seed)
    monkey.come_to_rest()
    before = census(studio)
    studio.session.open(
        open_example(sorted(definitions.EXAMPLES)[seed % len(definitions.EXAMPLES)])
    )
    for _ in range(ACTIONS):
        monkey.act()
    monkey.come_to_rest()
    # Forms keep the rows that they last showed, so counts may rise a little, but not with use.
    allowance = {
        "dialogs": 0,
        "menus": 2,
        "widgets": 50,
        "widgets in forms": 1500,
        "timers": 5,
        "tasks": 0,
    }
    grown = {what: count - before[what] for what, count in census(studio).items()}
    assert {what: count for what, count in grown.items() if count > allowance[what]} == {}
