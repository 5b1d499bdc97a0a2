"""One strategy's trial: its name, its timeline and what it came to."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QRadioButton, QWidget

from app.comparing.differences import BUFF_MEASURES
from app.comparing.strategies import Trial
from ui.text import plain_label, plain_menu_text, plain_tooltip, shown, tr
from ui.theme import figures_font
from ui.timeline.strip import TraceStrip
from ui.widgets import muted_label
from ui.widgets.listing import RIGHT

_LANE_PX = 28
_MEASURES = {each.key: each for each in BUFF_MEASURES}
_SHOWN = ("uptime", "mean_stacks", "damage", "healing", "refusals")


class Lane:
    def __init__(self, grid: QGridLayout, row: int) -> None:
        self.strategy = ""
        self.name = QRadioButton()
        self.name.setMaximumWidth(150)
        self.strip = TraceStrip(axis=row == 1)
        self.strip.content.widest_names = 0  # every lane is of the same buff
        self.figures = {key: plain_label() for key in _SHOWN}
        for label in self.figures.values():
            label.setFont(figures_font())
            label.setAlignment(RIGHT)
        self.widgets: list[QWidget] = [self.name, self.strip, *self.figures.values()]
        for column, widget in enumerate(self.widgets):
            grid.addWidget(widget, row, column, Qt.AlignmentFlag.AlignBottom)
            widget.setMinimumHeight(max(widget.minimumHeight(), _LANE_PX))

    def show_trial(self, trial: Trial, buff: str, is_used: bool, keys: list[str]) -> None:
        self.strategy = trial.strategy
        title = tr("{name} (in use)", name=trial.strategy) if is_used else trial.strategy
        self.name.setText(plain_menu_text(f"⚠ {title}" if trial.problem else title))
        self.name.setToolTip(
            plain_tooltip(trial.problem or tr("Show the rules of {name}", name=trial.strategy))
        )
        self.strip.show_trace(
            trial.trace, trial.end_ms, lambda key: (key.kind, key.name) == ("buff", buff)
        )
        for key, label in self.figures.items():
            label.setText(
                shown(
                    _MEASURES[key].text(
                        round(getattr(trial.figures, key), 3 if key == "uptime" else 2)
                    )
                )
            )
            label.setVisible(key in keys)
        self.name.show()
        self.strip.show()


class Lanes(QWidget):
    """Lanes are kept and used again, so that a re-run only repaints."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.lanes: list[Lane] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(6, 2, 8, 2)
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._grid.setRowStretch(1000, 1)
        self._titles: dict[str, QLabel] = {}
        for column, key in enumerate(_SHOWN, 2):
            self._titles[key] = muted_label(shown(_MEASURES[key].title))
            self._grid.addWidget(self._titles[key], 0, column, RIGHT)

    def show_trials(self, trials: list[Trial], buff: str, used: str) -> None:
        """A figure that is 0 in every trial is left out."""
        keys = [key for key in _SHOWN if any(getattr(each.figures, key) for each in trials)]
        for key, title in self._titles.items():
            title.setVisible(key in keys)
        while len(self.lanes) < len(trials):
            lane = Lane(self._grid, len(self.lanes) + 1)
            lane.name.clicked.connect(lambda _=False, lane=lane: self.picked.emit(lane.strategy))
            self.lanes.append(lane)
        for lane, trial in zip(self.lanes, trials, strict=False):
            lane.show_trial(trial, buff, trial.strategy == used, keys)
        for lane in self.lanes[len(trials) :]:
            lane.strategy = ""
            for widget in lane.widgets:
                widget.hide()

    def mark(self, strategy: str) -> None:
        for lane in self.lanes:
            if lane.strategy == strategy:
                lane.name.setChecked(True)
