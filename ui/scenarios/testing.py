"""Runs every scenario, shows what was expected and what was found, and goes to a failure."""

import asyncio
from contextlib import suppress

from PySide6.QtWidgets import QProgressBar, QWidget

from app.debugging.names import clock_text
from app.document import Address
from app.jobs import JobCancelledError, Progress, in_slices
from app.scenarios.suite import Verdict, running_tests
from app.session import Selection
from buffruntime import Problem
from buffruntime.simulation import Failure
from ui.features import Studio
from ui.text import shown, tr
from ui.widgets import EmptyState, Refresher, action_button, titled_button
from ui.widgets.layouts import bar, stack
from ui.widgets.listing import Heading, Listing, Look
from ui.widgets.status import Status

_Row = tuple[Verdict, Failure | Problem | None]
_POLL_S = 0.02
_INDENT = "\u2003" * 2


class TestsPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self.verdicts: list[Verdict] = []
        self._rows: list[_Row] = []
        self._tested: object = None
        self._progress: Progress | None = None
        self._is_whole = True
        self.status = Status(muted=False)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setMaximumSize(140, 8)
        self.cancel = titled_button("stop", tr("Cancel"), tr("Stop running the tests"), self._stop)
        self.list = Listing(
            tr("Tests"),
            Heading(tr("Scenario and check")),
            Heading(tr("At"), 9),
            Heading(tr("Expected"), 16),
            Heading(tr("Actual"), 16),
        )
        self.list.chosen.connect(lambda row: studio.spawn(self._go_to(*self._rows[row])))
        self._empty = EmptyState(
            tr("Every scenario is a test. “Expect this” and “Keep as a test” give it checks.")
        )
        run = action_button(studio.action("scenario.test"))
        top = bar(run, self.status, self._bar, self.cancel, stretch=self.status)
        stack(self, top, self.list, self._empty, stretch=(self.list, self._empty))
        self._refresher = Refresher(self, self._show, self._session.document_changed, every_ms=50)
        self._session.document_replaced.connect(self._forget)

    def start(self) -> None:
        self._session.settling.emit()
        self._forget()
        self._progress = Progress()
        self._studio.spawn(self._run(self._progress))

    def _stop(self) -> None:
        if self._progress:
            self._progress.cancel()

    def _forget(self) -> None:
        self._stop()
        self.verdicts, self._progress, self._tested = [], None, None
        self._refresher.request()

    async def _run(self, progress: Progress) -> None:
        document = self._session.document
        self._tested = document.files
        job = asyncio.ensure_future(
            in_slices(running_tests(document, self.verdicts.append), progress)
        )
        try:
            while not job.done():
                self._refresher.request()
                await asyncio.wait([job], timeout=_POLL_S)
            with suppress(JobCancelledError):
                job.result()
        finally:
            job.cancel()
        if self._progress is progress:
            self._progress, self._is_whole = None, not progress.cancelled
            self._refresher.request()
            self._refresher.flush()

    def _show(self) -> None:
        self._rows = rows = [
            (verdict, detail)
            for verdict in sorted(self.verdicts, key=lambda each: each.passed)
            for detail in (None, *verdict.errors, *verdict.failures)
        ]
        self.list.show_rows(len(rows), lambda row: _looks(*rows[row]))
        self.list.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        for widget in (self._bar, self.cancel):
            widget.setVisible(self._progress is not None)
        self._bar.setValue(round(((self._progress and self._progress.fraction) or 0) * 1000))
        self.status.say(self._summary())

    def _summary(self) -> str:
        passed = sum(each.passed for each in self.verdicts)
        counts = {"passed": passed, "failed": len(self.verdicts) - passed}
        if self._progress:
            return tr("Running… {passed} passed, {failed} failed.", **counts)
        if self._tested is None:
            return ""
        if not self._is_whole:
            return tr("Cancelled after {passed} passed and {failed} failed.", **counts)
        if self._tested is not self._session.document.files:
            return tr("Before the latest edits: {passed} passed, {failed} failed.", **counts)
        if not self.verdicts:
            return tr("This project has no scenarios.")
        return tr("{passed} passed, {failed} failed.", **counts)

    async def _go_to(self, verdict: Verdict, detail: Failure | Problem | None) -> None:
        studio, session = self._studio, self._session
        detail = detail or next(iter(verdict.errors), None) or next(iter(verdict.failures), None)
        studio.playback.pause()
        address = session.document.find("scenarios", verdict.scenario)
        if address and (session.scenario_id, session.seed, session.is_local) != (
            verdict.scenario,
            None,
            True,
        ):
            session.play_scenario(verdict.scenario)
        if isinstance(detail, Problem):
            _, position, *field = detail.path if detail.path[1:] else (None, None)
            broken = (
                Address(detail.file, "scenarios", position) if isinstance(position, int) else None
            )
            session.select_entry(address or broken, tuple(field))
        elif detail is None or address is None:
            session.select_entry(address)
        else:
            await self._show_failure(address, detail)

    async def _show_failure(self, address: Address, failure: Failure) -> None:
        session = self._session
        trace = session.trace
        session.seek(failure.real_ms)
        while session.is_catching_up and session.trace is trace:
            await asyncio.sleep(_POLL_S)
        if session.trace is not trace:
            return
        is_there = self._tested is session.document.files and trace.first <= failure.seq < trace.end
        if is_there:
            session.seek_record(failure.seq)
        field = () if failure.step is None else ("steps", failure.step)
        host, seq = (trace[failure.seq].host, failure.seq) if is_there else (None, None)
        session.select(Selection(address, field, host=host, seq=seq))


def _looks(verdict: Verdict, detail: Failure | Problem | None) -> list[Look]:
    if isinstance(detail, Problem):
        return [Look(f"{_INDENT}{detail.place}: {shown(detail.message)}"), Look(), Look()]
    if detail:
        return [
            Look(_INDENT + detail.subject),
            Look(clock_text(detail.real_ms), "muted"),
            Look(tr("no problem") if detail.expected is None else detail.expected),
            Look(detail.actual, "error"),
        ]
    checks = Look(tr("Checks: {count}", count=verdict.expectations), "muted")
    if verdict.errors:
        return [
            Look(verdict.label, "error", "alert-circle"),
            Look(),
            Look(),
            Look(tr("Cannot run"), "error"),
        ]
    if verdict.failures:
        failed = Look(tr("Failed: {count}", count=len(verdict.failures)), "error")
        return [Look(verdict.label, "error", "close-circle"), Look(), checks, failed]
    if not verdict.expectations:
        return [
            Look(verdict.label, "muted", "circle-outline"),
            Look(),
            Look(tr("Expects nothing"), "muted"),
        ]
    return [Look(verdict.label, "good", "check-circle"), Look(), checks, Look(tr("Passed"), "good")]
