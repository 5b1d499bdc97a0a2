"""The Timeline panel: the view, its buttons and scroll bar, and the figures of a stretch."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QMenu, QScrollBar, QToolButton, QWidget

from buffruntime.trace import Trace
from ui.features import Studio
from ui.text import tr
from ui.timeline.director import Director
from ui.timeline.menus import fill_curve_menu
from ui.timeline.scene import AXIS_HEIGHT
from ui.timeline.view import TimelineView
from ui.widgets import Refresher, tool_button
lazy from ui.timeline.figures import StretchFigures

_BUTTON = QSize(24, AXIS_HEIGHT - 4)


class TimelinePanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, session = studio, studio.session
        self.director = Director(session, studio.playback)
        self.view = TimelineView(studio, self.director)
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical)
        self.scroll_bar.setSingleStep(24)
        self.scroll_bar.valueChanged.connect(self.director.scroll_to)
        self.figures: StretchFigures | None = None
        self.curves = tool_button("chart-line-variant", tr("Choose the attributes to draw"))
        self._add_buttons()
        self._layout = layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.view, 0, 0)
        layout.addWidget(self.scroll_bar, 0, 1)
        self.setFocusProxy(self.view)
        self.view.installEventFilter(self)
        self.director.changed.connect(self._redraw)
        self.director.modes_changed.connect(self._show_modes)
        self._refresher = Refresher(
            self,
            self.director.refresh,
            *(session.feed_replaced, session.trace_grew, session.cursor_moved),
            *(session.selection_changed, self.director.behind),
        )

    def set_ghost(self, trace: Trace | None) -> None:
        """Draws an earlier run, dashed, wherever it differs from the present one."""
        self.director.set_ghost(trace)

    def fit(self) -> None:
        self._catch_up()
        self.director.fit()

    def show_range(self, start_ms: int, end_ms: int) -> None:
        self._catch_up()
        self.director.show_range(start_ms, end_ms)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._refresher.request()
        return False

    def _catch_up(self) -> None:
        self.director.refresh(at_once=True)
        self.director.scene.timeline.catch_up()
        self.director.refresh()

    def _add_buttons(self) -> None:
        """They stand in the corner above the rows' names."""
        menu = QMenu(self.curves)
        menu.aboutToShow.connect(lambda: fill_curve_menu(menu, self.director))
        self.curves.setMenu(menu)
        self.curves.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.curves.setStyleSheet("QToolButton::menu-indicator { image: none }")
        buttons = [QToolButton(autoRaise=True) for _ in range(4)]
        for button, name in zip(buttons, ("fit", "follow", "collapse", "measure"), strict=True):
            button.setDefaultAction(self._studio.action(f"timeline.{name}"))
        corner = QWidget(self.view)
        corner.setAutoFillBackground(True)  # opaque, so it is not painted again with every frame
        corner.setCursor(Qt.CursorShape.ArrowCursor)  # or it would keep the axis's
        row = QHBoxLayout(corner)
        row.setContentsMargins(3, 2, 0, 0)
        row.setSpacing(1)
        for button in (*buttons, self.curves):
            button.setFixedSize(_BUTTON)
            button.setIconSize(QSize(15, 15))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(button)
        corner.adjustSize()

    def _redraw(self) -> None:
        scene = self.director.scene
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(0, scene.most_scroll)
            self.scroll_bar.setPageStep(scene.bottom - scene.split)
            self.scroll_bar.setValue(scene.scroll)
        self.scroll_bar.setVisible(scene.most_scroll > 0)
        if scene.stretch and self.figures is None:
            self.figures = StretchFigures(self.director)
            self._layout.addWidget(self.figures, 1, 0, 1, 2)
        if self.figures:
            self.figures.refresh()
        self.view.update()

    def _show_modes(self) -> None:
        self._studio.refresh_actions()
