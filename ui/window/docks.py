"""Panels as docks, in two layouts that are each remembered."""

from typing import Final, Literal

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QVBoxLayout, QWidget

from ui.features import Panel
from ui.text import shown
from ui.window.chrome import Chrome
from ui.window.installed import IN_FRONT_WHEN_DEBUGGING

Layout = Literal["design", "debug"]
_Area = Qt.DockWidgetArea
_AREAS: Final = {
    "left_top": _Area.LeftDockWidgetArea,
    "left_bottom": _Area.LeftDockWidgetArea,
    "centre": _Area.TopDockWidgetArea,
    "bottom": _Area.BottomDockWidgetArea,
    "beside_bottom": _Area.BottomDockWidgetArea,
    "right": _Area.RightDockWidgetArea,
}
_WIDTHS: Final = {
    "left_top": 0.19,
    "left_bottom": 0.19,
    "right": 0.27,
    "bottom": 0.42,
    "beside_bottom": 0.38,
}
_HEIGHTS: Final = {
    "design": {"left_top": 0.38, "left_bottom": 0.5, "centre": 0.6, "bottom": 0.28},
    "debug": {"left_top": 0.38, "left_bottom": 0.5, "centre": 0.49, "right": 0.49, "bottom": 0.39},
}


class Dock(QDockWidget):
    """Builds its panel when it is first seen."""

    def __init__(self, panel: Panel, window: QMainWindow) -> None:
        super().__init__(shown(panel.title), window)
        self.setObjectName(panel.id)
        self.panel = panel
        self._content: QWidget | None = None
        holder = QWidget()
        self._slot = QVBoxLayout(holder)
        self._slot.setContentsMargins(0, 0, 0, 0)
        self.setWidget(holder)
        self.visibilityChanged.connect(self.reveal)

    @property
    def content(self) -> QWidget:
        if self._content is None:
            self._content = self.panel.build()
            self._slot.addWidget(self._content)
        return self._content

    @property
    def is_seen(self) -> bool:
        return self._content is not None and self._content.isVisible()

    def reveal(self, seen: bool) -> None:
        # Qt counts a tab behind another as visible, and its panel would go on working.
        if seen or self._content:
            self.content.setVisible(seen)


class Docks:
    def __init__(self, window: QMainWindow, settings: QSettings) -> None:
        self.docks: dict[str, Dock] = {}
        self.layout: Layout = "debug" if settings.value("window/layout") == "debug" else "design"
        self._window, self._settings = window, settings
        self.chrome = Chrome(window)
        # The middle has no height, but takes up the width that the sides leave.
        window.setCentralWidget(QWidget(maximumHeight=0))
        window.setDockNestingEnabled(True)
        window.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.setDocumentMode(True)
        for corner in (Qt.Corner.TopLeftCorner, Qt.Corner.BottomLeftCorner):
            window.setCorner(corner, _Area.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.TopRightCorner, _Area.RightDockWidgetArea)

    def add(self, panel: Panel) -> None:
        dock = self.docks[panel.id] = Dock(panel, self._window)
        self.chrome.watch(dock)

    def show(self, panel_id: str) -> QWidget:
        dock = self.docks[panel_id]
        dock.show()
        dock.raise_()
        dock.reveal(True)
        return dock.content

    def toggle(self, panel_id: str) -> None:
        dock = self.docks[panel_id]
        if dock.is_seen:
            dock.close()
        else:
            self.show(panel_id)

    def switch(self, layout: Layout) -> None:
        self.save()
        self.layout = layout
        self.restore()

    def save(self) -> None:
        self._end_drag()
        self._settings.setValue("window/layout", self.layout)
        self._settings.setValue(f"window/{self.layout}", self._window.saveState())

    def restore(self) -> None:
        self.reset()  # gives a place to panels that the saved layout does not know
        saved = self._settings.value(f"window/{self.layout}")
        if isinstance(saved, QByteArray):
            self._window.restoreState(saved)
        self.chrome.tidy()

    def reset(self) -> None:
        window = self._window
        for dock in self.docks.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        # Debugging needs a wide strip below, for the event stream and the flush side by side.
        debugging = self.layout == "debug"
        below = _Area.BottomDockWidgetArea if debugging else _Area.RightDockWidgetArea
        window.setCorner(Qt.Corner.BottomRightCorner, below)
        groups: dict[str, list[Dock]] = {name: [] for name in _AREAS}
        for dock in self.docks.values():
            aside = debugging and dock.panel.area == "bottom" and dock.panel.layouts == ("debug",)
            groups["beside_bottom" if aside else dock.panel.area].append(dock)
        fronts = {name: front for name in groups if (front := self._stack(name, groups[name]))}
        for shares, whole, direction in (
            (_WIDTHS, window.width(), Qt.Orientation.Horizontal),
            (_HEIGHTS[self.layout], window.height(), Qt.Orientation.Vertical),
        ):
            areas = [area for area in shares if area in fronts]
            sizes = [round(shares[area] * whole) for area in areas]
            window.resizeDocks([fronts[area] for area in areas], sizes, direction)

    def _end_drag(self) -> None:
        """Qt crashes if the window is destroyed while a dock is being dragged."""
        dragged = QWidget.mouseGrabber()
        if isinstance(dragged, Dock):
            dragged.close()  # the only public way to abort a drag
            dragged.show()

    def _stack(self, area: str, docks: list[Dock]) -> Dock | None:
        """Makes them tabs of one another, and returns the one in front."""
        if self.layout == "debug":
            docks = sorted(docks, key=lambda dock: dock.panel.id not in IN_FRONT_WHEN_DEBUGGING)
        for dock in docks[:1]:
            self._window.addDockWidget(_AREAS[area], dock)
        for dock in docks[1:]:
            self._window.tabifyDockWidget(docks[0], dock)
        opened = [dock for dock in docks if self.layout in dock.panel.layouts]
        front = next(iter(opened), None)
        for dock in opened:
            dock.show()
        if front:
            front.raise_()
        return front
