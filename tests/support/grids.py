"""Uses tables and lists as a mouse and keyboard would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.authoring import click_in_menu
from tests.support.hosts import LEFT

SHIFT = Qt.KeyboardModifier.ShiftModifier


class Sheet:
    """A column is named by its title or its number."""

    def __init__(self, studio, view):
        self.studio, self.view, self.model = studio, view, view.model()
        studio.settle()

    def number(self, column):
        count, across = self.model.columnCount(), Qt.Orientation.Horizontal
        titles = [self.model.headerData(at, across, 0) for at in range(count)]
        return column if isinstance(column, int) else titles.index(column)

    def column(self, column):
        at = self.number(column)
        return [self.model.index(row, at).data() for row in range(self.model.rowCount())]

    @property
    def rows(self):
        return list(zip(*map(self.column, range(self.model.columnCount())), strict=True))

    def click(self, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
        self.studio.window.activateWindow()
        self.studio.wait_until(lambda: QApplication.activeWindow() is self.studio.window)
        index = self.model.index(row, self.number(column))
        self.view.scrollTo(index)
        QTest.mouseClick(self.view.viewport(), LEFT, modifier, self.view.visualRect(index).center())
        self.studio.settle()

    def select(self, first, last, column):
        self.click(first, column)
        self.click(last, column, SHIFT)

    def sort_by(self, column):
        header = self.view.horizontalHeader()
        point = header.rect().center()
        point.setX(header.sectionViewportPosition(self.number(column)) + 20)
        QTest.mouseClick(header.viewport(), LEFT, pos=point)
        self.studio.settle()

    def type(self, text):
        for letter in text:
            focused = QApplication.focusWidget()
            assert focused, "nothing has the focus"
            QTest.keyClicks(focused, letter)
        self.studio.press("Return")


def click(studio, button):
    QTest.mouseClick(button, LEFT)
    studio.settle()


def retype(field, text):
    QTest.keySequence(field, "Ctrl+A")
    QTest.keyClicks(field, text)


def pick_in_popup(studio, title):
    """In the menu, or the list of a combo box, that is open."""
    studio.wait_until(QApplication.activePopupWidget)
    popup = QApplication.activePopupWidget()
    if entries := {each.text(): each for each in popup.actions()}:
        click_in_menu(studio, popup, entries[title])
        return
    box = popup.parentWidget()
    QTest.keyClick(box.view(), Qt.Key.Key_Home)
    for _ in range(box.findText(title)):
        QTest.keyClick(box.view(), Qt.Key.Key_Down)
    assert box.view().currentIndex().data() == title
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    studio.settle()
