"""Asks: what value of this field makes that figure so much?"""

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from app.balance.figures import Figure
from app.balance.seeking import Goal, read_target
from app.balance.study import Results
from app.session import Session
from buffruntime.text import TextError
from ui.balance.knob_picker import KnobPicker, narrow_combo
from ui.dialogs import add_buttons
from ui.text import plain_label, shown, tr


class GoalDialog(QDialog):
    """Once it is accepted, `goal` is what was asked."""

    goal: Goal

    def __init__(
        self, parent: QWidget, session: Session, results: Results, figure: Figure | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Goal seek"))
        self.setMinimumWidth(680)
        self._results = results
        # Someone who never dies yet is the likeliest subject of all.
        hosts = [each.subject for each in results.table if each.group == "hosts"]
        deaths = (Figure("hosts", host, "death_ms") for host in hosts)
        self._figures = list(dict.fromkeys((*results.table, *deaths)))
        self.figure = narrow_combo(tr("Figure"), searchable=True)
        self.figure.addItems([shown(each.title(results.project)) for each in self._figures])
        self.figure.setCurrentIndex(self._figures.index(figure) if figure else 0)
        self.target = QLineEdit()
        self.knob = KnobPicker(session, wide=True)
        self.complaint = plain_label()
        self.complaint.setWordWrap(True)
        form = QFormLayout(self)
        form.addRow(tr("Figure"), self.figure)
        form.addRow(tr("Target mean"), self.target)
        form.addRow(tr("Field to change"), self.knob)
        form.addRow(self.complaint)
        form.addRow(add_buttons(self, tr("Seek")))
        self.figure.currentIndexChanged.connect(self._hint)
        self._hint()
        self.target.setFocus()

    def _hint(self) -> None:
        figure = self._figures[self.figure.currentIndex()]
        mean = figure.kind.spell(self._results.summary(figure).mean)
        self.target.setPlaceholderText(tr("Such as {value}", value=mean))

    def accept(self) -> None:
        figure = self._figures[self.figure.currentIndex()]
        try:
            self.goal = Goal(figure, read_target(figure, self.target.text()), *self.knob.chosen())
        except TextError as error:
            self.complaint.setText(shown(error.text))
        else:
            super().accept()
