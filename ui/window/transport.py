"""The transport: which scenario plays, how fast, and what the clocks read."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QDoubleSpinBox, QWidget

from app.playback import SPEEDS
from app.session import Session
from buffruntime.text import Text, number_text
from ui.actions import Action
from ui.text import plain_tooltip, shown, tr
from ui.theme import colors, figures_font, icon
from ui.widgets import muted_label
from ui.window.workbench import Workbench


def install(studio: Workbench) -> None:
    playback = studio.playback
    studio.add_actions(
        Action(
            "play.toggle",
            "Simulation",
            Text("Play or pause"),
            Text("Play from the playhead, or pause"),
            playback.toggle,
            "Space",
            "play",
            "transport",
        ),
        Action(
            "play.start",
            "Simulation",
            Text("Go to start"),
            Text("Move the playhead to the start"),
            playback.to_start,
            "Home",
            "skip-previous",
            "transport",
        ),
        Action(
            "play.back",
            "Simulation",
            Text("Previous event"),
            Text("Go back to the last moment at which something happened"),
            playback.step_back,
            ",",
            "step-backward",
            "transport",
        ),
        Action(
            "play.forward",
            "Simulation",
            Text("Next event"),
            Text("Go on to the next moment at which something happens"),
            playback.step_forward,
            ".",
            "step-forward",
            "transport",
        ),
        Action(
            "play.end",
            "Simulation",
            Text("Go to end"),
            Text("Move the playhead to the scenario's end"),
            playback.to_end,
            "End",
            "skip-next",
            "transport",
        ),
        Action(
            "play.slower",
            "Simulation",
            Text("Slower"),
            Text("Lower the playback speed"),
            playback.slower,
            "[",
            "speedometer-slow",
            "speed",
        ),
        Action(
            "play.faster",
            "Simulation",
            Text("Faster"),
            Text("Raise the playback speed"),
            playback.faster,
            "]",
            "speedometer",
            "speed",
        ),
    )
    Transport(studio)


class Transport(QObject):
    def __init__(self, studio: Workbench) -> None:
        super().__init__(studio.window)
        self._studio, self._session = studio, studio.session
        self._listed: list[tuple[str, str | None]] = []
        self.scenarios = QComboBox(minimumContentsLength=22)
        self.scenarios.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.scenarios.setMaxVisibleItems(24)
        self.scenarios.activated.connect(self._play_chosen)
        self.speed = QComboBox(maxVisibleItems=len(SPEEDS))
        self.speed.addItems([_times(speed) for speed in SPEEDS])
        self.speed.activated.connect(lambda row: studio.playback.set_speed(SPEEDS[row]))
        self.scale = QDoubleSpinBox(maximum=1000, decimals=3, singleStep=0.25)
        self.scale.setKeyboardTracking(False)
        self.scale.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.scale.valueChanged.connect(self._record_scale)
        self._lay_out()
        session = self._session
        for signal in (session.document_changed, session.feed_replaced):
            signal.connect(self._show_scenarios)
        session.cursor_moved.connect(self._show_scale)
        studio.playback.changed.connect(self._show_playback)
        self._show_scenarios()
        self._show_scale()
        self._show_playback()

    def _lay_out(self) -> None:
        bar = self._studio.toolbar

        def add(label: str, control: QWidget, tip: str) -> None:
            caption = muted_label(label)
            caption.setContentsMargins(8, 0, 4, 0)
            control.setAccessibleName(label)
            control.setToolTip(plain_tooltip(tip))
            bar.addWidget(caption)
            bar.addWidget(control)

        add(tr("Scenario"), self.scenarios, tr("The scenario on the timeline"))
        bar.addWidget(QWidget(minimumWidth=8))
        for name in ("start", "back", "toggle", "forward", "end"):
            bar.addAction(self._studio.action(f"play.{name}"))
        add(tr("Speed"), self.speed, tr("How fast you watch. It changes nothing in the run."))
        add(
            tr("Time scale"),
            self.scale,
            tr("How fast the game clock runs; 0 freezes it. A change becomes a step."),
        )
        bar.addWidget(Clocks(self._session))

    def _show_scenarios(self) -> None:
        session = self._session
        scenarios = session.document.project.scenarios
        listed: list[tuple[str, str | None]] = [
            (each.name or each.id, each.id) for each in scenarios.values()
        ]
        current = session.scenario_id if session.is_local else None
        if not session.is_local:
            listed.insert(
                0, (shown(session.game.title) if session.game else tr("Recorded trace"), None)
            )
        elif current is None:
            listed.insert(0, (tr("None yet"), None))
        elif current not in scenarios:
            listed.insert(0, (tr("{id} (has errors)", id=current), current))
        if listed != self._listed:
            self._listed = listed
            self.scenarios.clear()
            self.scenarios.addItems([title for title, _ in listed])
        self.scenarios.setCurrentIndex([each for _, each in listed].index(current))
        self.scale.setEnabled(session.can_act)

    def _play_chosen(self, row: int) -> None:
        if (chosen := self._listed[row][1]) is not None:
            self._session.play_scenario(chosen)

    def _show_playback(self) -> None:
        playback = self._studio.playback
        self._studio.action("play.toggle").setIcon(
            icon("pause" if playback.playing else "play", "accent")
        )
        self.speed.setPlaceholderText(_times(playback.speed))
        self.speed.setCurrentIndex(self.speed.findText(_times(playback.speed)))

    def _show_scale(self) -> None:
        session = self._session
        scale = round(float(session.history.world_at(session.cursor.end).pace.scale), 3)
        if scale != self.scale.value():
            self.scale.blockSignals(True)
            self.scale.setValue(scale)
            self.scale.blockSignals(False)

    def _record_scale(self, scale: float) -> None:
        label = Text("Set the time scale to {scale}", scale=number_text(scale))
        self._session.act({"kind": "time_scale", "scale": scale}, label)


class Clocks(QWidget):
    """Painted, since a label that changes on every frame has the whole toolbar laid out again."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._captions = (tr("Real"), tr("Game"))
        self.setFont(figures_font())
        self.setToolTip(
            plain_tooltip(tr("Seconds at the playhead. The game clock follows the time scale."))
        )
        metrics = self.fontMetrics()
        self._reading_width = metrics.horizontalAdvance("00000.000")
        self.setFixedWidth(
            sum(
                metrics.horizontalAdvance(each) + self._reading_width + 16
                for each in self._captions
            )
        )
        session.cursor_moved.connect(self._on_cursor)

    @property
    def readings(self) -> tuple[str, str]:
        cursor = self._session.cursor
        return f"{cursor.real_ms / 1000:.3f}", f"{cursor.game_ms / 1000:.3f}"

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, area = QPainter(self), self.rect().adjusted(16, 0, 0, 0)
        for caption, reading in zip(self._captions, self.readings, strict=True):
            painter.setPen(colors().muted)
            area.setLeft(painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, caption).right() + 7)
            painter.setPen(colors().text)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, reading)
            area.setLeft(area.left() + self._reading_width + 4)

    def _on_cursor(self) -> None:
        self.update()


def _times(speed: float) -> str:
    return f"{number_text(speed)}×"
