"""Uses the event stream and the debugger's panels as a mouse would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from ui.debugger.line_tree import LineTree

LEFT = Qt.MouseButton.LeftButton


def double_click(widget, point):
    QTest.mouseClick(widget, LEFT, pos=point)
    QTest.mouseDClick(widget, LEFT, pos=point)


def pick(dialog, name, label):
    """Goes through a drop-down list with the keyboard."""
    box = dialog.findChild(QComboBox, name)
    distance = box.findText(label) - box.currentIndex()
    for _ in range(abs(distance)):
        QTest.keyClick(box, Qt.Key.Key_Down if distance > 0 else Qt.Key.Key_Up)
    assert box.currentText() == label


class Events:
    def __init__(self, studio):
        self.studio = studio
        self.panel = studio.show_panel("events")
        self.view = self.panel.view

    @property
    def lines(self):
        self.studio.settle()
        self.studio.wait_until(lambda: not self.panel.slices.busy)
        return [self.view.rows.index(row).data() for row in range(self.view.rows.rowCount())]

    @property
    def current(self):
        """The selected line, up to what it implies."""
        self.studio.settle()
        return self.view.currentIndex().data().split(" · ")[0]

    def is_in_view(self, seq):
        self.studio.settle()
        self.studio.wait_until(lambda: not self.panel.slices.busy)
        index = self.view.rows.index(self.view.rows.stream.row_at(seq))
        return self.view.viewport().rect().contains(self.view.visualRect(index).center())

    def box(self, start):
        """Scrolls to the first line that starts so."""
        row = next(row for row, line in enumerate(self.lines) if line.startswith(start))
        self.view.scrollTo(self.view.rows.index(row))
        return self.view.visualRect(self.view.rows.index(row))

    def click(self, start):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=self.box(start).center())
        self.studio.settle()

    def double_click(self, start):
        double_click(self.view.viewport(), self.box(start).center())
        self.studio.settle()


class Lines:
    """One of the panels that show a tree of lines. It is not raised: see `open`."""

    def __init__(self, studio, panel_id):
        self.studio = studio
        self.panel = studio.docks.docks[panel_id].content

    @classmethod
    def open(cls, studio, panel_id):
        studio.show_panel(panel_id)
        return cls(studio, panel_id)

    @property
    def items(self):
        self.studio.settle()
        assert self.panel.isVisible()
        self.studio.wait_until(lambda: not self.panel.slices.busy)
        trees = (tree for tree in self.panel.findChildren(LineTree) if tree.isVisible())
        return [item for tree in trees for item in tree.lines()]

    @property
    def values(self):
        return {item.words: item.value for item in self.items}

    def under(self, heading):
        return [item.words for item in self.items if item.key[0] == heading and item.depth]

    def double_click(self, words):
        item = next(each for each in self.items if each.words == words)
        tree = item.treeWidget()
        tree.scrollToItem(item)
        box = tree.visualItemRect(item)
        double_click(tree.viewport(), box.adjusted(0, 0, -box.width() // 2, 0).center())
        self.studio.settle()
