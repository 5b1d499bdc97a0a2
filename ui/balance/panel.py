"""Runs studies, and acts on their results."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QToolButton, QVBoxLayout, QWidget

from app.balance import reports
from app.balance.seeking import seek
from app.balance.study import run_study
from app.balance.workers import Workers, local_workers
from app.document import differing
from app.feeds import ScenarioFeed
from app.jobs import Progress
from buffruntime.text import TextError
from ui import dialogs
from ui.balance.controls import Controls
from ui.balance.goal_dialog import GoalDialog
from ui.balance.knob_picker import knob_title
from ui.balance.results_view import ResultsView
from ui.features import Studio
from ui.text import shown, tr
from ui.widgets import EmptyState, Refresher, muted_label
from ui.widgets.job_bar import JobBar


class BalancePanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self.controls, self.job, self.view = Controls(studio.session), JobBar(), ResultsView()
        beside = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        self.controls.sweep_button.setToolButtonStyle(beside)
        for name, label in (("run", tr("Run")), ("seek", tr("Goal seek")), ("export", "")):
            action, button = studio.action(f"balance.{name}"), QToolButton(autoRaise=name != "run")
            action.setIconText(label)
            button.setDefaultAction(action)
            if label:
                button.setToolButtonStyle(beside)
            self.controls.row.addWidget(button)
        self.empty = EmptyState(
            tr("Run a scenario over many seeds to see how much its figures vary. "
               "Sweep a field to see what that field does to them."),
            tr("Run"),
            lambda: studio.trigger("balance.run"),
        )  # fmt: skip
        self._body = QStackedWidget()
        self._body.addWidget(self.empty)
        self._body.addWidget(self.view)
        self.status = muted_label()
        self.status.setWordWrap(True)
        footer = QHBoxLayout()
        footer.setContentsMargins(6, 2, 6, 2)
        footer.addWidget(self.status, 2)
        footer.addWidget(self.job, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.controls)
        layout.addWidget(self._body, 1)
        layout.addLayout(footer)
        self.view.picked.connect(self._open_run)
        self._session.document_replaced.connect(self._forget)
        Refresher(self, self._show_status, self._session.document_changed)

    async def run(self) -> None:
        try:
            results = await self._on_workers(partial(run_study, self.controls.study()))
        except TextError as error:
            await dialogs.warn(self, tr("Balance"), shown(error.text))
            return
        self.view.show_results(results)
        self._body.setCurrentWidget(self.view if results.table else self.empty)
        self._show_status()

    async def seek_goal(self) -> None:
        if self.view.results is None or self.view.results.study.scenario != self._chosen:
            await self.run()
        if (results := self.view.results) is None or not results.table:
            return
        dialog = GoalDialog(self, self._session, results, self.view.figure)
        if not await dialogs.run_dialog(dialog):
            return
        goal, document = dialog.goal, self._session.document
        field = knob_title(goal.knob, document.project)
        try:
            answer = await self._on_workers(partial(seek, self.controls.study(swept=False), goal))
            message = f"{field}\n\n{shown(answer.sentence)}"
            label = tr("Set to {value}", value=goal.knob.spell(answer.value))
            if not answer.summary.runs:
                await dialogs.tell(self, tr("Goal seek"), message)
            elif await dialogs.confirm(self, tr("Goal seek"), message, label):
                goal.knob.turn(document, answer.value)
                await self.run()
        except TextError as error:
            await dialogs.warn(self, tr("Goal seek"), shown(error.text))

    async def export(self) -> None:
        if self.view.results is None:
            await self.run()
        if (results := self.view.results) is None:
            return
        choices = {tr("Statistics (CSV)"): "statistics", tr("Every run (CSV)"): "runs"}
        title, question = tr("Export balance results"), tr("What do you want to save?")
        what = await dialogs.choose(self, title, question, choices | {tr("Chart (PNG)"): "chart"})
        if what is None:
            return
        suffix = "png" if what == "chart" else "csv"
        start, filters = Path(f"{what}.{suffix}"), f"{suffix.upper()} (*.{suffix})"
        if not (path := await dialogs.pick_save_file(self, title, filters, start, suffix)):
            return
        try:
            if what == "chart":
                self.view.chart.save(path)
            else:
                rows = reports.run_rows if what == "runs" else reports.summary_rows
                await self.job.run(
                    lambda progress: reports.write_csv(path, rows(results, progress))
                )
        except OSError as error:
            message = tr("{path} cannot be written: {why}", path=str(path), why=error.strerror)
            await dialogs.warn(self, title, message)
        else:
            self._studio.notify(tr("Saved {path}", path=str(path)))

    @property
    def _chosen(self) -> object:
        return self.controls.scenario.currentData()

    async def _on_workers[T](self, work: Callable[[Workers, Progress], T]) -> T:
        def on_every_core(progress: Progress) -> T:
            with local_workers() as workers:
                return work(workers, progress)

        return await self.job.run(on_every_core)

    def _open_run(self, point: int, run: int) -> None:
        """As it was run: with the swept values, and without any edits made since."""
        assert self.view.results is not None
        study, session = self.view.results.study, self._session
        seed = study.seeds[run]
        session.play_scenario(study.scenario, seed)
        if study.axes or differing(study.files, session.document.files):
            project = study.project_at(point)
            session.show(ScenarioFeed(project, project.scenarios[study.scenario], seed))
            message = tr("Seed {seed}, with the study's values until your next edit", seed=seed)
        else:
            message = tr("Seed {seed}", seed=seed)
        self._studio.show_panel("timeline")
        self._studio.notify(message)

    def _forget(self) -> None:
        self.job.cancel()
        self.view.results = None
        self._body.setCurrentWidget(self.empty)

    def _show_status(self) -> None:
        results, text = self.view.results, ""
        if results is not None:
            study = results.study
            name = results.project.scenarios[study.scenario].label
            seeds = {"first": study.seeds[0], "last": study.seeds[-1]}
            parts = [tr("{scenario}, seeds {first} to {last}.", scenario=name, **seeds)]
            if not results.table:
                parts.append(tr("Nothing happens in it that can be measured."))
            if mishap := reports.mishap_text(results):
                parts.append(shown(mishap))
            if differing(study.files, self._session.document.files):
                parts.append(tr("The project has changed since: run again."))
            text = " ".join(parts)
        self.status.setText(text)
