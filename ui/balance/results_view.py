"""A study's results: the table of figures beside the chart of the one selected."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from app.balance.figures import Figure
from app.balance.study import Results
from app.balance.summary import nearest_run
from ui.balance.chart import Chart, setting_text
from ui.balance.figure_table import FigureTable
from ui.balance.knob_picker import narrow_combo
from ui.text import plain_tooltip, shown, tr
from ui.theme import figures_font
from ui.widgets import muted_label, search_field


class ResultsView(QSplitter):
    picked = Signal(int, int)
    """A point of the sweep, and a run at it."""

    def __init__(self) -> None:
        super().__init__()
        self.results: Results | None = None
        self.figure: Figure | None = None
        self.search = search_field(tr("Find a figure"))
        self.point = narrow_combo(tr("The values that the table is for"))
        self.view = narrow_combo(tr("Chart"))
        self.view.addItems([tr("Whole sweep"), tr("Histogram")])
        self._figures = FigureTable()
        self.table = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.table.setModel(self._figures)
        self.table.setAlternatingRowColors(True)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # names differ at both ends
        self.table.setFont(figures_font())
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(40)
        header.setResizeContentsPrecision(60)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.chart = Chart()
        self.note = muted_label()
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.open_button = self._open_button()
        self.addWidget(_stacked([self.search, self.point], self.table))
        self.addWidget(_stacked([self.view, self.open_button], self.chart, self.note))
        self.setSizes([1100, 1000])

        self.search.textChanged.connect(self._fill_table)
        self.point.activated.connect(self._fill_table)
        self.view.activated.connect(self._draw)
        self.table.selectionModel().currentRowChanged.connect(self._follow_row)
        self.chart.picked.connect(self.picked)

    def show_results(self, results: Results) -> None:
        self.results, settings = results, results.study.settings
        if self.figure not in results.table:
            varied = (
                each for each, values in results.table.items() if values.min() != values.max()
            )
            self.figure = next(varied, next(iter(results.table), None))
        self.point.clear()
        self.point.addItems([setting_text(results, point) for point in range(len(settings))])
        distances = [sum(abs(knob.value - value) for knob, value in each) for each in settings]
        self.point.setCurrentIndex(distances.index(min(distances)))
        self.point.setVisible(bool(results.study.axes))
        self.view.setEnabled(bool(results.study.axes))
        self.view.setCurrentIndex(0 if results.study.axes else 1)
        self._fill_table()

    def _open_button(self) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setText(tr("Open run"))
        button.setToolTip(
            plain_tooltip(tr("Open a run on the timeline, or click one on the chart"))
        )
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(button)
        for title, rank in (
            (tr("Lowest"), "least"),
            (tr("Median"), "median"),
            (tr("Highest"), "most"),
        ):
            menu.addAction(title, partial(self._open, rank))
        button.setMenu(menu)
        return button

    def _open(self, rank: str) -> None:
        if self.results and self.figure:
            point = self.point.currentIndex()
            value = getattr(self.results.summary(self.figure, point), rank)
            self.picked.emit(point, nearest_run(self.results.values(self.figure)[point], value))

    def _fill_table(self) -> None:
        if (results := self.results) is None:
            return
        words = self.search.text().casefold().split()

        def wanted(figure: Figure) -> bool:
            text = f"{shown(figure.title(results.project))} {figure.key}".casefold()
            return all(word in text for word in words)

        self._figures.show(results, self.point.currentIndex(), wanted)
        if figures := self._figures.figures:
            row = figures.index(self.figure) if self.figure in figures else 0
            self.table.setCurrentIndex(self._figures.index(row, 0))
        else:
            self._draw()

    def _follow_row(self) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            self.figure = self._figures.figures[row]
            self._draw()

    def _draw(self) -> None:
        if (results := self.results) is None or (figure := self.figure) is None:
            return
        is_sweep = self.view.currentIndex() == 0
        point = self.point.currentIndex()
        self.chart.draw(results, figure, None if is_sweep else point)
        points = range(len(results.study.settings)) if is_sweep else [point]
        summaries = [results.summary(figure, each) for each in points]
        if any(each.runs < len(results.study.seeds) for each in summaries):
            self.note.setText(tr("* or ▲: only over the runs that have this figure."))
        elif all(each.least == each.most for each in summaries) and len(results.study.seeds) > 1:
            self.note.setText(tr("The same with every seed."))
        else:
            self.note.setText(tr("Click any mark to open its run. ◆ is an outlier."))


def _stacked(above: list[QWidget], body: QWidget, *below: QWidget) -> QWidget:
    widget, row = QWidget(), QHBoxLayout()
    row.setContentsMargins(6, 0, 6, 0)
    for each in above:
        row.addWidget(each, 0 if isinstance(each, QToolButton) else 1)
    layout = QVBoxLayout(widget)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    layout.addLayout(row)
    layout.addWidget(body, 1)
    for each in below:
        layout.addWidget(each)
    return widget
