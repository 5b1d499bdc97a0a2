"""How docks look: flat tabs, and no title that only repeats its tab."""

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QMainWindow, QTabBar, QWidget

from ui.text import plain_tooltip, tr
from ui.theme import colors, icon

_TABS = """
QTabBar::tab {{ padding: 4px 9px 3px; border: none; border-bottom: 2px solid transparent;
                color: {muted}; background: transparent; }}
QTabBar::tab:hover {{ color: {text}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
"""
_TITLE_BUTTONS = {"qt_dockwidget_floatbutton": "dock-window", "qt_dockwidget_closebutton": "close"}
"""Qt's own pictures for these are black in every theme."""


class Chrome(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._docks: list[QDockWidget] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.tidy)

    def watch(self, dock: QDockWidget) -> None:
        self._docks.append(dock)
        for signal in (dock.visibilityChanged, dock.dockLocationChanged, dock.topLevelChanged):
            signal.connect(self.tidy_soon)

    def tidy_soon(self) -> None:
        self._timer.start(0)

    def tidy(self) -> None:
        if QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._timer.start(50)  # another title bar in mid-drag would end the drag
            return
        for dock in self._docks:
            beside = self._window.tabifiedDockWidgets(dock)
            tabbed = not dock.isFloating() and any(not each.isHidden() for each in beside)
            grip = dock.titleBarWidget()
            if tabbed and not grip:
                dock.setTitleBarWidget(_Grip())
            elif grip and not tabbed:
                dock.setTitleBarWidget(None)  # type: ignore[arg-type]
                grip.deleteLater()
            for name, picture in _TITLE_BUTTONS.items():
                if button := dock.findChild(QAbstractButton, name):
                    button.setIcon(icon(picture))
        now = colors()
        style = _TABS.format(muted=now.muted.name(), text=now.text.name(), accent=now.accent.name())
        for tabs in self._window.findChildren(
            QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            if tabs.styleSheet() != style:
                tabs.setStyleSheet(style)
                tabs.setDrawBase(False)
                tabs.setElideMode(Qt.TextElideMode.ElideNone)
                tabs.setUsesScrollButtons(True)


class _Grip(QWidget):
    """Stands in for the title bar, so that the dock can still be dragged."""

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setToolTip(plain_tooltip(tr("Drag to move this panel. The View menu closes it.")))

    def sizeHint(self) -> QSize:
        return QSize(40, 7)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(QRectF(self.width() / 2 - 14, 3, 28, 2), colors().border)
