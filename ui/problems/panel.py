"""The list of problems, where a click leads to the cause, and their count in the status bar."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QStackedLayout,
    QTableView,
    QWidget,
)

from app.debugging.lines import Place
from app.document import Address
from app.lints import dismiss, warnings_of
from app.lints.running import RunProblem
from app.session import Selection
from buffruntime import Problem
from buffruntime.loading.problems import Severity
from buffruntime.model import SECTIONS
from ui.features import Studio
from ui.problems.model import ProblemModel
from ui.problems.source import show_source
from ui.text import tr
from ui.theme import icon
from ui.widgets import EmptyState, tool_button
from ui.widgets.entries import SEVERITY_ICONS, go_to

_A_SCREENFUL = 30


class ProblemsPanel(QWidget):
    def __init__(self, studio: Studio, model: ProblemModel) -> None:
        super().__init__()
        self._studio, self.model = studio, model
        self._wrap_soon = QTimer(self, singleShot=True, interval=0)
        self._wrap_soon.timeout.connect(self._wrap)
        view = self.view = QTableView(showGrid=False)
        view.verticalScrollBar().valueChanged.connect(lambda: self._wrap_soon.start())
        view.setModel(model)
        view.setAccessibleName(tr("Problems"))
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # a place ends in its field
        view.setTabKeyNavigation(False)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(self.fontMetrics().height() + 6)
        header = view.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._open_menu)
        view.clicked.connect(self._follow)
        view.activated.connect(self._follow)
        self.setFocusProxy(view)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(
            EmptyState(tr("No problems. Errors and warnings appear here as you edit and play."))
        )
        self._pages.addWidget(view)
        model.modelReset.connect(self._turn_page)
        model.flush()
        self._turn_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setColumnWidth(1, self.width() // 4)
        self.view.setColumnWidth(2, self.width() // 5)
        self._wrap_soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._wrap_soon.start()

    def _turn_page(self) -> None:
        self._pages.setCurrentIndex(bool(self.model.rows))
        self._wrap_soon.start()

    def _wrap(self) -> None:
        """Only the rows on screen, since there may be thousands."""
        if self.isVisible():
            first = max(0, self.view.rowAt(0))
            for row in range(first, min(first + _A_SCREENFUL, len(self.model.rows))):
                self.view.resizeRowToContents(row)

    def _open_menu(self, position: QPoint) -> None:
        index, document = self.view.indexAt(position), self._studio.session.document
        if not index.isValid():
            return
        row, menu = self.model.rows[index.row()], QMenu(self)
        text = "\t".join(index.siblingAtColumn(column).data() for column in range(3))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy"), lambda: QGuiApplication.clipboard().setText(text))
        if isinstance(row, Problem) and row in warnings_of(document):
            menu.addAction(tr("This is intended"), lambda: dismiss(document, row))
        menu.popup(self.view.viewport().mapToGlobal(position))

    def _follow(self, index: QModelIndex) -> None:
        row = self.model.rows[index.row()]
        if isinstance(row, RunProblem):
            self._go_to_run(row)
        else:
            self._go_to_source(row)

    def _go_to_source(self, problem: Problem) -> None:
        match problem.path:
            case (str(section), int(position), *field) if section in SECTIONS:
                go_to(self._studio, Address(problem.file, section, position), tuple(field))
            case _:
                self._studio.spawn(show_source(self, problem))

    def _go_to_run(self, problem: RunProblem) -> None:
        session, record = self._studio.session, problem.first
        place, scenario = Place.parse(problem.place), session.feed.scenario
        if scenario and problem.step is not None:
            place = Place("scenarios", scenario.id, ("steps", problem.step))
        entry = session.document.find(place.section, place.entry) if place else None
        field = place.field if place and entry else ()
        if entry:
            go_to(self._studio, entry, field)
        if session.trace.first <= record.seq < session.trace.end:
            session.seek_record(record.seq)
            session.select(Selection(entry, field, host=record.host, seq=record.seq))


class Counter(QWidget):
    def __init__(self, model: ProblemModel, show: Callable[[], object]) -> None:
        super().__init__()
        self._model = model
        tips: dict[Severity, str] = {"error": tr("Errors"), "warning": tr("Warnings")}
        self.buttons = {each: tool_button(SEVERITY_ICONS[each], tips[each], show) for each in tips}
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for button in self.buttons.values():
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            layout.addWidget(button)
        model.modelReset.connect(self._count)
        self._count()

    def _count(self) -> None:
        for severity, button in self.buttons.items():
            count = self._model.count(severity)
            button.setText(f"{count:,}")
            button.setIcon(icon(SEVERITY_ICONS[severity], severity if count else "muted"))
