"""The top of the panel: what to run, how often, and what to sweep."""

from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from app.balance.study import MOST_RUNS, MOST_STEPS, Axis, Study
from app.session import Session
from buffruntime.text import Text, TextError
from ui.balance.knob_picker import KnobPicker, narrow_combo
from ui.text import plain_label, plain_tooltip, tr
from ui.widgets import Refresher, tool_button


class Sweep(KnobPicker):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.steps = QSpinBox(minimum=2, maximum=MOST_STEPS, value=5, prefix="× ")
        self.steps.setToolTip(plain_tooltip(tr("How many values")))
        self.drop_button = tool_button("close", tr("Do not sweep this field"))
        self.row.addWidget(self.steps)
        self.row.addWidget(self.drop_button)

    def axis(self) -> Axis:
        return Axis.spread(*self.chosen(), self.steps.value())


class Controls(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._followed: str | None = None
        self.sweeps: list[Sweep] = []
        self.scenario = narrow_combo(tr("Scenario"))
        self.runs = QSpinBox(minimum=1, maximum=MOST_RUNS, value=100)
        self.runs.setToolTip(plain_tooltip(tr("How many seeds, from the scenario's own on")))
        self.sweep_button = tool_button("plus", tr("Try a field over a range"), self._add_sweep)
        self.sweep_button.setText(tr("Sweep"))
        self.row = QHBoxLayout()
        for widget in (self.scenario, plain_label(tr("Runs")), self.runs, self.sweep_button):
            self.row.addWidget(widget)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(6, 4, 6, 4)
        self._layout.setSpacing(4)
        self._layout.addLayout(self.row)
        self._refreshers = (
            Refresher(self, self._list_scenarios, session.document_changed, session.feed_replaced),
            Refresher(self, self._list_knobs, session.document_changed),
        )

    def study(self, swept: bool = True) -> Study:
        """Raises `TextError`."""
        for refresher in self._refreshers:
            refresher.flush()
        document = self._session.document
        scenario = document.project.scenarios.get(self.scenario.currentData())
        if scenario is None:
            raise TextError(Text("Add a scenario first: balance runs it over many seeds."))
        seeds = range(scenario.seed, scenario.seed + self.runs.value())
        axes = tuple(sweep.axis() for sweep in self.sweeps if swept)
        return Study(document.files, scenario.id, seeds, axes)

    def _list_scenarios(self) -> None:
        """Follows the scenario that is playing, whenever that is another."""
        playing, chosen = self._session.scenario_id, self.scenario.currentData()
        chosen, self._followed = chosen if playing == self._followed else playing, playing
        self.scenario.clear()
        for scenario in self._session.document.project.scenarios.values():
            self.scenario.addItem(scenario.label, scenario.id)
        self.scenario.setCurrentIndex(max(0, self.scenario.findData(chosen)))

    def _list_knobs(self) -> None:
        for sweep in self.sweeps:
            sweep.follow_project()

    def _add_sweep(self) -> None:
        sweep = Sweep(self._session)
        sweep.drop_button.clicked.connect(lambda: self._drop(sweep))
        self.sweeps.append(sweep)
        self._layout.addWidget(sweep)
        self.sweep_button.setEnabled(len(self.sweeps) < 2)

    def _drop(self, sweep: Sweep) -> None:
        self.sweeps.remove(sweep)
        sweep.deleteLater()
        self.sweep_button.setEnabled(True)
