import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QTextDocument, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from buffruntime.text import Text

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def fight():
    tick = {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": "stacks"}]}
    poison = {"kind": "apply", "buff": "poison", "host": "hero"}
    slow = {"attribute": "speed", "op": "add", "value": -30}
    return {
        "attributes": [
            {"id": "health", "kind": "health", "initial": 100},
            {"id": "speed", "name": "Speed", "initial": 100},
        ],
        "buffs": [
            {"id": "poison", "name": "Poison", "duration_ms": 4000, "max_stacks": 5}
            | {"triggers": [tick]},
            {"id": "stun", "name": "<b>Stun</b>", "duration_ms": 2000, "modifiers": [slow]},
        ],
        "skills": [{"id": "slam", "cast_ms": 1000, "cooldown_ms": 3000}],
        "hosts": [{"id": "hero"}, {"id": "boss"}],
        "scenarios": [
            {
                "id": "fight",
                "length_ms": 10_000,
                "steps": [
                    {"at_ms": 1000, **poison},
                    {"at_ms": 2500, **poison},
                    {"at_ms": 4000, "kind": "apply", "buff": "stun", "host": "boss"},
                    {"at_ms": 5000, "kind": "cast", "skill": "slam", "source": "boss"}
                    | {"host": "hero"},
                    {"at_ms": 7000, "kind": "cast", "skill": "slam", "source": "boss"}
                    | {"host": "hero"},
                    {"at_ms": 8000, "kind": "expect", "host": "hero", "value": "host.health"}
                    | {"equals": 91},
                ],
            }
        ],
    }


class Hand:
    """Works the timeline with mouse and keyboard, and reads what is drawn."""

    def __init__(self, studio):
        self.studio, self.session = studio, studio.session
        self.panel = studio.show_panel("timeline")
        self.scene, self.surface = self.panel.director.scene, self.panel.view
        studio.settle()

    def at(self, key, real_ms, lane=0):
        """With no key, on the axis."""
        return QPoint(self.scene.x(real_ms), 10 if key is None else self.scene.middle(key, lane))

    def name_of(self, key, x=60):
        return QPoint(x, self.scene.middle(key))

    def click(self, point):
        QTest.mouseClick(self.surface, LEFT, NO_KEY, point)
        self.studio.settle()

    def drag(self, start, *through, modifier=NO_KEY, release=True):
        QTest.mousePress(self.surface, LEFT, modifier, start)
        for point in through:
            QTest.mouseMove(self.surface, point)
            self.studio.settle()
        if release:
            self.release(through[-1])

    def release(self, point):
        QTest.mouseRelease(self.surface, LEFT, NO_KEY, point)
        self.studio.settle()

    def wheel(self, point, notches):
        spot, turn, phase = QPointF(point), QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(
            spot, spot, QPoint(), turn, Qt.MouseButton.NoButton, NO_KEY, phase, False
        )
        QApplication.sendEvent(self.surface, event)
        self.studio.settle()

    def press(self, keys):
        self.panel.setFocus()
        self.studio.press(keys)

    def choose(self, point, *titles):
        """From the context menu."""
        self.ask_for_menu(point)
        self.choose_in_open_menu(*titles)

    def ask_for_menu(self, point):
        reason, spot = QContextMenuEvent.Reason.Mouse, self.surface.mapToGlobal(point)
        QApplication.sendEvent(self.surface, QContextMenuEvent(reason, point, spot))

    def choose_in_open_menu(self, *titles):
        for title in titles:
            menu = QApplication.activePopupWidget()
            entries = {each.text(): each for each in menu.actions()}
            menu.setActiveAction(entries[title])
            if QApplication.activePopupWidget() is menu:
                QTest.keyClick(menu, Qt.Key.Key_Return)
        self.studio.settle()

    def tooltip(self, point):
        QApplication.sendEvent(self.surface, QHelpEvent(QHelpEvent.Type.ToolTip, point, point))
        page = QTextDocument()
        page.setHtml(QToolTip.text())
        QToolTip.hideText()
        return page.toPlainText()

    def edit(self, section, entry, field, value):
        document = self.session.document
        with document.edit(Text("Edit")):
            document.set(document.find(section, entry), (field,), value)
        self.studio.settle()

    def drawn(self, key=None):
        """The words and icons on the screen, or in one row, from left to right."""
        self.surface.grab()
        item = self.panel.view
        stamps = sorted(item.picture.stamped + item.overlay.stamped, key=lambda each: each[1])
        return [name for name, _, y in stamps if key is None or self._row_at(y) == key]

    def _row_at(self, y):
        found = self.scene.line_at(y)
        return found and found[0].row.key

    @property
    def rows(self):
        return [line.row.key for line in self.scene.fixed.lines + self.scene.scrolling.lines]

    @property
    def times_of_steps(self):
        return [step.at_ms for step in self.session.feed.scenario.steps]


@pytest.fixture
def open_timeline(studio):
    def opened(project):
        if project:
            studio.load(project)
        return Hand(studio)

    return opened


@pytest.fixture
def hand(open_timeline, fight):
    return open_timeline(fight)
