"""The problems as a table that keeps itself up to date."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from app.debugging import wording
from app.debugging.names import Names
from app.lints import problems_of
from app.lints.running import RunProblem, RunProblems
from buffruntime import Problem
from buffruntime.loading.problems import Severity
from buffruntime.model.walking import place_text
from buffruntime.text import Text
from ui.features import Studio
from ui.text import plain_tooltip, shown, tr
from ui.theme import colors, icon
from ui.widgets import Refresher
from ui.widgets.entries import SEVERITY_ICONS
from ui.widgets.listing import ROOT, Index, Role


class ProblemModel(QAbstractTableModel):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        session = self._session = studio.session
        self.rows: list[Problem | RunProblem] = []
        self._written: list[Problem] | None = None
        self._run = RunProblems(session.trace)
        self._ran: list[RunProblem] = []
        self._refresher = Refresher(
            studio.window, self._refresh, session.feed_replaced, session.trace_grew, every_ms=50
        )
        session.document_changed.connect(self._on_edit)

    def count(self, severity: Severity) -> int:
        return sum(_severity(row) == severity for row in self.rows)

    def flush(self) -> None:
        self._refresher.flush()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 3

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Problem"), tr("Place"), tr("File or time"))[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, column = self.rows[index.row()], index.column()
        match role:
            case Role.DisplayRole:
                return self._cells(row)[column]
            case Role.ToolTipRole:
                return plain_tooltip("\n".join(filter(None, self._cells(row))))
            case Role.DecorationRole if column == 0:
                return icon(SEVERITY_ICONS[_severity(row)], _severity(row))
            case Role.ForegroundRole if column:
                return colors().muted
        return None

    def _cells(self, row: Problem | RunProblem) -> tuple[str, str, str]:
        if isinstance(row, Problem):
            file = f"{row.file.name}:{row.line}" if row.line else row.file.name
            return shown(row.message), row.place, file
        place, scenario = row.place or row.first.host or "", self._session.feed.scenario
        message = row.message
        if scenario and row.step is not None and row.step < len(scenario.steps):
            place = place_text("scenarios", scenario.id, ("steps", row.step))
            step = scenario.steps[row.step]
            check = wording.command(Names(self._session.history), step.kind, dict(step))
            message = Text("{what}: {message}", what=check, message=message)
        repeats = f"  ×{row.times:,}" if row.times > 1 else ""
        time = tr("at {seconds:.3f} s", seconds=row.first.real_ms / 1000)
        return shown(message), place, time + repeats

    def _on_edit(self) -> None:
        self._written = None
        self._refresher.request()

    def _refresh(self) -> None:
        if self._run.trace is not self._session.trace:
            self._run = RunProblems(self._session.trace)
        if not self._run.catch_up():
            self._refresher.request()
        ran = [replace(each) for each in self._run.found]
        if self._written is not None and ran == self._ran:
            return
        if self._written is None:
            self._written = problems_of(self._session.document)
        self._ran = ran
        self.beginResetModel()
        self.rows = sorted([*self._written, *ran], key=lambda row: _severity(row) != "error")
        self.endResetModel()


def _severity(row: Problem | RunProblem) -> Severity:
    return row.severity if isinstance(row, Problem) else "error"
