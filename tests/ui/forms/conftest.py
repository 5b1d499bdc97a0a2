import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QWidget

LEFT = Qt.MouseButton.LeftButton
NAMED_KEYS = {"\t": Qt.Key.Key_Tab, "\r": Qt.Key.Key_Return}
WORLD = {
    "attributes": [
        {"id": "health", "kind": "health", "initial": 1000},
        {"id": "attack", "initial": 20},
        {"id": "armor", "initial": 10},
    ],
    "hosts": [{"id": "hero", "name": "Hero"}, {"id": "mage", "attributes": {"attack": 40}}],
}


class Designer:
    """Someone at the Editor panel, with a mouse and a keyboard."""

    def __init__(self, studio):
        self.studio, self.session = studio, studio.session
        self.panel = studio.show_panel("editor")
        self.activate()

    def activate(self):
        """With no screen, nothing gives the window back its focus when a menu closes."""
        self.studio.settle()
        self.studio.window.activateWindow()
        self.studio.wait_until(lambda: QApplication.activeWindow() is self.studio.window)

    def open(self, *buffs, **sections):
        """Loads a small world with those buffs, and selects the first."""
        self.studio.load({**WORLD, "buffs": list(buffs), **sections})
        if buffs:
            self.select("buffs", 0)

    def select(self, section, position, field=()):
        address = list(self.session.document.entries(section))[position][0]
        self.session.select_entry(address, field)
        self.studio.settle()

    @property
    def entry(self):
        return self.session.document.get(self.session.selection.entry)

    def written(self, section):
        return [raw for _, raw in self.session.document.entries(section)]

    def find(self, name):
        found = [each for each in self.panel.findChildren(QWidget, name) if each.isVisible()]
        assert len(found) <= 1
        return found[0] if found else None

    def field(self, name):
        return self.find(f"field:{name}")

    def note(self, name):
        note = self.find(f"note:{name}")
        return note.text() if note else ""

    def click(self, name, action=None):
        """Clicks a button, and then that entry of the menu that it opens."""
        QTest.mouseClick(self.find(name), LEFT)
        if action:
            menu = QApplication.activePopupWidget()
            [entry] = [each for each in menu.actions() if each.objectName() == action]
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
            self.activate()
        self.studio.settle()

    def type(self, name, text, enter=True):
        """Types over a field's text."""
        box = self.field(name)
        QTest.mouseClick(box.viewport(), LEFT)
        QTest.keySequence(box, "Ctrl+A")
        if text:
            QTest.keyClicks(box, text)
        else:
            QTest.keyClick(box, Qt.Key.Key_Backspace)
        if enter:
            QTest.keyClick(box, Qt.Key.Key_Return)
        self.studio.settle()
        return box

    def keys(self, text):
        """Types where the focus is."""
        for key in text:
            QTest.keyClick(QApplication.focusWidget(), NAMED_KEYS.get(key, key))

    def choose(self, name, label):
        combo = self.field(name)
        QTest.mouseClick(combo, LEFT)
        QTest.keyClicks(combo.view(), label)
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.activate()

    def drag(self, widget, dx=0, dy=0):
        start = widget.rect().center()
        QTest.mousePress(widget, LEFT, pos=start)
        for part in (0.5, 1):
            QTest.mouseMove(widget, start + QPoint(int(dx * part), int(dy * part)))
        QTest.mouseRelease(widget, LEFT, pos=start + QPoint(dx, dy))
        self.studio.settle()

    def suggestions(self):
        listing = QApplication.focusWidget().findChild(QListView)
        return listing.model().stringList() if listing and listing.isVisible() else []

    def wait_for_description(self, words):
        self.studio.wait_until(lambda: words in self.panel.summary.words.toPlainText())


@pytest.fixture
def designer(studio):
    return Designer(studio)
