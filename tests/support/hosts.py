"""Uses the host cards as a mouse would."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from ui.library.model import BUFF_MIME

LEFT = Qt.MouseButton.LeftButton


class Cards:
    def __init__(self, studio):
        self.studio = studio
        self.panel = studio.show_panel("hosts")
        self.view = self.panel.view

    def placed(self, host):
        self.studio.settle()
        return self.view.reveal(host)

    def lines(self, host):
        """Label → what stands beside it."""
        lines = self.placed(host).card.lines
        return {line.label: f"{line.note} {line.value}".strip() for line in lines}

    def point(self, host, label=None):
        placed = self.placed(host)
        if label is None:
            return placed.frame.topLeft() + QPoint(20, 10)
        return next(area for area, line in placed.cells if line.label == label).center()

    def click(self, host, label=None):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=self.point(host, label))

    def choose(self, host, entry, label=None):
        """Right-clicks the card, or one of its lines, and clicks that entry of the menu."""
        point, viewport = self.point(host, label), self.view.viewport()
        event = QContextMenuEvent(
            QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point)
        )
        QApplication.sendEvent(viewport, event)
        menu = QApplication.activePopupWidget()
        action = {each.text(): each for each in menu.actions()}[entry]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.studio.settle()

    def drop(self, host, buff):
        """`buff` is an id, or the mime data of a drag from elsewhere."""
        data = buff
        if isinstance(buff, str):
            data = QMimeData()
            data.setData(BUFF_MIME, buff.encode())
        point = QPointF(self.point(host))
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(
                point, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
            )
            QApplication.sendEvent(self.view.viewport(), event)
        self.studio.settle()

    def fill(self, **texts):
        """Types into the open dialog's fields, and accepts it."""
        dialog = self.studio.dialog()
        for key, text in texts.items():
            field = dialog.findChild(QLineEdit, key)
            field.selectAll()
            QTest.keyClicks(field, text)
        while popup := QApplication.activePopupWidget():
            popup.hide()
        self.studio.answer("Add step")
        return dialog
