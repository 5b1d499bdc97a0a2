"""Every figure's statistics at one point of the sweep."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from app.balance.figures import GROUPS, Figure
from app.balance.study import Results
from app.balance.summary import Summary
from ui.text import plain_tooltip, shown, tr
from ui.widgets.listing import LEFT, RIGHT, ROOT, Index, Role


class FigureTable(QAbstractTableModel):
    """Statistics are worked out for the rows in view."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: list[Figure] = []
        self._headings = [tr("Figure"), tr("Mean"), "±", "5%", "95%"]
        self._summaries: dict[Figure, Summary] = {}

    def show(self, results: Results, point: int, wanted: Callable[[Figure], bool]) -> None:
        self.beginResetModel()
        self._results, self._point, self._summaries = results, point, {}
        self.figures = list(filter(wanted, results.table))
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.figures)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        if role == Role.ToolTipRole and section == 2:
            return plain_tooltip(tr("The true mean is within this, with 95% confidence"))
        return self._headings[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.TextAlignmentRole:
            return _alignment(index.column())
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        figure = self.figures[index.row()]
        if figure not in self._summaries:
            self._summaries[figure] = self._results.summary(figure, self._point)
        it, spell = self._summaries[figure], figure.kind.spell
        if role == Role.ToolTipRole:
            return plain_tooltip(f"{shown(GROUPS[figure.group])}: {figure.key}\n{_told(it, spell)}")
        if not index.column():
            return shown(figure.title(self._results.project))
        margin = max(it.high - it.mean, it.mean - it.low)
        text = spell((it.mean, margin, it.p5, it.p95)[index.column() - 1])
        return text + "*" * (index.column() == 1 and 0 < it.runs < len(self._results.study.seeds))


def _told(it: Summary, spell: Callable[[float], str]) -> str:
    return tr(
        "Over the {runs:,} runs that have it: least {least}, median {median}, most {most}.",
        runs=it.runs,
        least=spell(it.least),
        median=spell(it.median),
        most=spell(it.most),
    )


def _alignment(column: int) -> Qt.AlignmentFlag:
    return RIGHT if column else LEFT
