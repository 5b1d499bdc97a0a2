"""The scenario's steps in the order in which they run, above the form of the selected one."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, Qt
from PySide6.QtWidgets import QMenu, QSplitter, QToolButton, QWidget

from app.debugging.names import Names, clock_text
from app.forms.specs import specs_of, summary_of
from app.scenarios import editing
from app.scenarios.expecting import expectations_of_step
from app.scenarios.results import StepResult, StepResults
from app.scenarios.wording import describe_step
from app.session import Selection, time_of
from buffruntime import Problem
from buffruntime.codes import SUCCESSES
from buffruntime.model import Step
from buffruntime.model.steps import STEPS, ApplyStep, CastStep
from ui.features import Studio
from ui.forms import FormView
from ui.scenarios.running import add_offers
from ui.text import plain_menu_text, plain_tooltip, shown, tr, translate
from ui.widgets import EmptyState, Refresher, action_button, titled_button, tool_button
from ui.widgets.keys import claims_key
from ui.widgets.layouts import bar, scrolling, stack
from ui.widgets.listing import Heading, Listing, Look
from ui.widgets.slices import Slices
from ui.widgets.status import Status

_Select = QItemSelectionModel.SelectionFlag
_CODES = specs_of(ApplyStep)["result"].choices | specs_of(CastStep)["result"].choices


class _StepList(Listing):
    keys: dict[str, Callable[[], object]] = {}

    def event(self, event: QEvent) -> bool:
        return claims_key(event, self.keys) or super().event(event)


class StepsPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self._order: list[int] = []
        self._results = StepResults(studio.session.trace)
        self._syncing = False
        self._slices = Slices(self, self._show_rows)
        self.list = _StepList(
            tr("Steps"), Heading(tr("At"), 7, True), Heading(tr("Step")), Heading(tr("Result"), 12)
        )
        self.list.setSelectionMode(self.list.SelectionMode.ExtendedSelection)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._open_menu)
        self.list.selectionModel().selectionChanged.connect(self._on_row_selected)
        self.list.activated.connect(lambda index: self._go_to(self._order[index.row()]))
        self._empty = EmptyState("")
        self.form = FormView(studio)
        self._area = scrolling(self.form)
        self.status = Status()
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(
            stack(QWidget(), self.list, self._empty, stretch=(self.list, self._empty))
        )
        self._lower = stack(
            QWidget(), bar(self.status, stretch=self.status), self._area, stretch=[self._area]
        )
        splitter.addWidget(self._lower)
        splitter.setSizes([320, 320])
        stack(self, self._buttons(), self._slices, splitter, stretch=[splitter])
        session = self._session
        self._steps = Refresher(
            self, self._refresh, session.document_changed, session.feed_replaced
        )
        Refresher(self, self._read_results, session.trace_grew, every_ms=100)
        Refresher(self, self._follow_selection, session.selection_changed)

    def offer_kinds(self) -> None:
        menu = self.add.menu()
        menu.popup(self.add.mapToGlobal(self.add.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    def _buttons(self) -> QWidget:
        self.add = titled_button(
            "plus", tr("Add"), tr("Add a step at the playhead"), self.offer_kinds
        )
        kinds = QMenu(self.add, toolTipsVisible=True)
        for kind, label in specs_of(Step)["kind"].hints.get("choices", {}).items():
            entry = kinds.addAction(plain_menu_text(translate(label)), partial(self._add, kind))
            entry.setToolTip(plain_tooltip(translate(summary_of(STEPS.built_in[kind]))))
        self.add.setMenu(kinds)
        self._commands: dict[str, tuple[str, str, Callable[[], object]]] = {
            "Alt+Up": ("arrow-up", tr("Run earlier"), partial(self._move, -1)),
            "Alt+Down": ("arrow-down", tr("Run later"), partial(self._move, 1)),
            "Ctrl+D": ("content-copy", tr("Duplicate"), self._duplicate),
            "Del": ("delete-outline", tr("Delete"), self._delete),
        }
        self.list.keys = {keys: run for keys, (*_, run) in self._commands.items()}
        self.list.keys["Backspace"] = self._delete
        self.buttons: dict[str, QToolButton] = {
            name: tool_button(name, f"{title}  ({keys})", run)
            for keys, (name, title, run) in self._commands.items()
        }
        gap = QWidget()
        tests = (
            action_button(self._studio.action(f"scenario.{n}"), False) for n in ("expect", "keep")
        )
        return bar(self.add, *self.buttons.values(), gap, *tests, stretch=gap)

    @property
    def _chosen(self) -> list[int]:
        return [self._order[row] for row in self.list.selected_rows]

    def _refresh(self) -> None:
        session = self._session
        self._written = editing.written_steps(session)
        self._order = editing.running_order(self._written)
        self._errors: dict[object, Problem] = {}
        address = editing.scenario_address(session)
        for problem in session.document.problems if address else ():
            if problem.severity == "error" and (problem.file, *problem.path[:3]) == (
                *(address or ()),
                "steps",
            ):
                self._errors.setdefault(problem.path[3:4], problem)
        self.add.setEnabled(session.is_local)
        self.list.setVisible(bool(self._order))
        self._empty.setVisible(not self._order)
        self._empty.set_message(
            tr("No steps yet. Add one, or drag a buff from the library onto a host.")
            if session.is_local
            else tr("A recorded or live run has no steps to edit. Choose a scenario.")
        )
        self._read_results()
        self._follow_selection()

    def _read_results(self) -> None:
        self._steps.flush()
        if self._results.trace is not self._session.trace:
            self._results = StepResults(self._session.trace)
        self._show_rows()
        if self._session.is_local:
            self._slices.run(self._results.read(), lambda _: self._show_rows())

    def _show_rows(self) -> None:
        steps, order, errors = self._written, self._order, self._errors
        names = Names(self._session.history)
        results = self._results.by_step if editing.is_running_its_scenario(self._session) else {}

        def looks(row: int) -> list[Look]:
            position = order[row]
            step = steps[position]
            time = clock_text(max(0, round(time_of(step))))
            result = _result(results.get(position), errors.get((position,)))
            return [Look(time, "muted"), Look(shown(describe_step(step, names))), result]

        self._syncing = True
        self.list.show_rows(len(order), looks)
        self._syncing = False
        position = editing.selected_step(self._session)
        is_listed = position is not None and position < len(steps)
        said = looks(order.index(position))[2] if is_listed and position is not None else Look()
        self.status.say(said.tip or said.text)

    def _follow_selection(self) -> None:
        self._steps.flush()
        session = self._session
        position = editing.selected_step(session)
        if position not in self._chosen:
            self._select([] if position is None else [position])
        self.form.show_entry(
            None if position is None else session.selection.entry, ("steps", position or 0)
        )
        self._lower.setVisible(position is not None)
        if position is not None and session.selection.field[2:] not in ((), self.form.revealed[2:]):
            self.form.reveal(session.selection.field)
        for button in self.buttons.values():
            button.setEnabled(position is not None)
        self._show_rows()

    def _select(self, positions: Iterable[int]) -> None:
        self._syncing = True
        self.list.clearSelection()
        for position in positions:
            index = self.list.model().index(self._order.index(position), 1)
            self.list.selectionModel().setCurrentIndex(index, _Select.Select | _Select.Rows)
        self._syncing = False

    def _on_row_selected(self) -> None:
        if not self._syncing and (chosen := self._chosen):
            current = self.list.currentIndex().row()
            self._announce(
                self._order[current] if current in self.list.selected_rows else chosen[0]
            )

    def _announce(self, position: int | None) -> None:
        field = () if position is None else ("steps", position)
        self._session.select(Selection(editing.scenario_address(self._session), field))

    def _go_to(self, position: int) -> None:
        self._studio.playback.pause()
        if result := self._results.by_step.get(position):
            self._session.seek_record(result.failure_seq or result.last_seq)
        else:
            self._session.seek(round(time_of(self._written[position])))

    def _change(self, edit: Callable[[], Iterable[int]]) -> None:
        """`edit` returns the positions to select afterwards."""
        self.form.settle()
        self._steps.flush()
        positions = list(edit())
        self._announce(positions[-1] if positions else None)
        self._steps.flush()
        self._select(positions)

    def _add(self, kind: str) -> None:
        self._change(lambda: [editing.add_step(self._session, kind)])
        self.list.setFocus()

    def _move(self, by: int) -> None:
        rows = self.list.selected_rows
        if len(rows) == 1 and 0 <= rows[0] + by < len(self._order):
            step, neighbour = self._order[rows[0]], self._order[rows[0] + by]
            self._change(lambda: [editing.move_step(self._session, step, neighbour)])

    def _duplicate(self) -> None:
        if chosen := self._chosen:
            self._change(lambda: editing.duplicate_steps(self._session, chosen))

    def _delete(self) -> None:
        def delete() -> list[int]:
            editing.delete_steps(self._session, set(self._chosen))
            order = editing.running_order(editing.written_steps(self._session))
            return order[rows[0] : rows[0] + 1] or order[-1:]

        if rows := self.list.selected_rows:
            self._change(delete)

    def _open_menu(self, point: QPoint) -> None:
        if not (chosen := self._chosen):
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Move the playhead here"), partial(self._go_to, chosen[0]))
        add_offers(menu, self._session, expectations_of_step(self._session, chosen[0]))
        menu.addSeparator()
        for keys, (name, title, run) in self._commands.items():
            menu.addAction(self.buttons[name].icon(), f"{title}\t{keys}", run)
        menu.popup(self.list.viewport().mapToGlobal(point))


def _result(result: StepResult | None, error: Problem | None) -> Look:
    if error:
        return Look(tr("Error"), "error", "alert-circle", shown(error.message))
    if result is None:
        return Look()
    if failure := result.failure:
        values = {"expected": failure.expected, "actual": failure.actual}
        tip = tr("Expected {expected}, got {actual}.", **values)
        return Look(failure.actual, "error", "close-circle", tip)
    codes = ", ".join(
        translate(_CODES.get(code, code)) + (f" ×{count}" if result.runs > 1 else "")
        for code, count in result.codes.items()
    )
    if result.actuals:
        tip = tr("As expected: {actual}.", actual=codes or min(result.actuals))
        return Look(codes or tr("Passed"), "good", "check-circle", tip)
    return Look(codes, "muted" if result.codes.keys() <= SUCCESSES else "warning")
