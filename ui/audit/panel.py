"""The list of findings, with a preview of the one selected. While seen, it follows edits."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QSplitter,
    QStackedWidget,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.audit import KINDS, Finding, audit, keep_scenario, set_dismissed
from app.audit.stage import Take
from app.document import Files
from app.feeds import ScenarioFeed
from app.jobs import JobCancelledError
from buffruntime import Project
from ui.features import Studio
from ui.text import plain_label, plain_tooltip, shown, tr
from ui.theme import colors, icon
from ui.timeline.strip import TraceStrip
from ui.widgets import EmptyState, Refresher, muted_label
from ui.widgets.job_bar import JobBar
from ui.widgets.layouts import column, line, scrolling

_SENTENCE_COLUMN, _PLAY_COLUMN = 2, 3


class AuditPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self._findings: list[Finding] = []
        self._listed: list[Finding] = []
        self._audited: Files | None = None
        self._project = Project()
        self.job, self.count = JobBar(), muted_label()
        self.with_dismissed = QCheckBox(tr("Show intended"))
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setHeaderLabels([tr("Kind"), tr("In"), tr("Finding"), ""])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(_SENTENCE_COLUMN, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Interactive)
        self.sentence, self.strip = plain_label(), TraceStrip()
        self.sentence.setWordWrap(True)
        self.empty = EmptyState("")
        self._body = QStackedWidget()
        self._lay_out()

        self.with_dismissed.toggled.connect(self._fill)
        self.list.currentItemChanged.connect(self._preview)
        self.list.itemClicked.connect(self._on_click)
        self.list.itemActivated.connect(self.play)
        self._session.document_replaced.connect(self._forget)
        self._refresher = Refresher(
            self, self._catch_up, self._session.document_changed, every_ms=300
        )
        self._fill()

    @property
    def finding(self) -> Finding | None:
        row = self.list.currentIndex().row()
        return self._listed[row] if 0 <= row < len(self._listed) else None

    @property
    def is_dismissed(self) -> bool:
        return self.finding is not None and self.finding.is_dismissed(
            self._session.document.project
        )

    async def run(self) -> None:
        document = self._session.document
        project, files = document.project, document.files
        self._fill()
        if self._has_errors:
            self.job.cancel()
            return
        self._findings = await self.job.run(partial(audit, project, files))
        self._project, self._audited = project, files
        self._fill()

    def play(self) -> None:
        if finding := self.finding:
            self._session.show(ScenarioFeed(finding.staged(self._project), finding.scenario))
            self._session.seek(finding.scenario.end_ms)
            self._studio.show_panel("timeline")
            self._studio.notify(shown(finding.message))

    def keep(self) -> None:
        if finding := self.finding:
            address = keep_scenario(self._session.document, finding)
            self._session.play_scenario(self._session.document.get(address, ("id",)))
            self._studio.show_panel("timeline")

    def toggle_dismissed(self) -> None:
        if finding := self.finding:
            set_dismissed(self._session.document, finding, not self.is_dismissed)
            self._fill()

    def hideEvent(self, event: QHideEvent) -> None:
        self.job.cancel()
        self._refresher.request()

    @property
    def _has_errors(self) -> bool:
        return any(each.severity == "error" for each in self._session.document.problems)

    def _catch_up(self) -> None:
        if self._audited is not self._session.document.files:
            self._studio.spawn(self._run_unasked())
        else:
            self._fill()

    async def _run_unasked(self) -> None:
        with suppress(JobCancelledError):  # nobody asked for it, so nobody is told
            await self.run()

    def _forget(self) -> None:
        self.job.cancel()
        self._findings, self._audited = [], None
        self._fill()

    def _fill(self) -> None:
        project, before = self._session.document.project, self.finding
        row = self.list.currentIndex().row()
        open_ones = [each for each in self._findings if not each.is_dismissed(project)]
        self.list.blockSignals(True)
        self.list.clear()
        self._listed = self._findings if self.with_dismissed.isChecked() else open_ones
        self.list.addTopLevelItems(
            [_item(each, each.is_dismissed(project)) for each in self._listed]
        )
        same = (at for at, it in enumerate(self._listed) if before and _is_same(it, before))
        if item := self.list.topLevelItem(next(same, max(0, min(row, len(self._listed) - 1)))):
            self.list.setCurrentItem(item)
        self.list.blockSignals(False)
        self._preview()
        is_current = self._audited is self._session.document.files
        counts = {"open": len(open_ones), "intended": len(self._findings) - len(open_ones)}
        self.count.setText(
            tr("Findings: {open:,}. Intended: {intended:,}.", **counts)
            if is_current
            else tr("Not yet audited as it is now.")
        )
        if self._has_errors:
            self.empty.set_message(
                tr("Fix the errors in the Problems panel, and the audit will run.")
            )
        elif is_current:
            self.empty.set_message(tr("No design faults found. The audit follows your edits."))
        else:
            self.empty.set_message(tr("Findings appear here when the audit is done."))
        self._body.setCurrentIndex(bool(self._listed) and not self._has_errors)

    def _preview(self) -> None:
        self._studio.refresh_actions()
        if (finding := self.finding) and self.isVisible():
            self.sentence.setText(shown(finding.message))
            # A runaway takes seconds, and all of it happens at one instant.
            self.strip.setVisible(finding.kind != "trigger_loop")
            if finding.kind != "trigger_loop":
                take = Take(finding.staged(self._project), finding.scenario)
                self.strip.show_trace(take.run.trace, take.end_ms)

    def _on_click(self, item: QTreeWidgetItem, column: int) -> None:
        if finding := self.finding:
            self._session.select_entry(self._session.document.find(*finding.causes[0]))
        if column == _PLAY_COLUMN:
            self.play()

    def _lay_out(self) -> None:
        top, buttons = line(spacing=8), line()
        top.setContentsMargins(6, 4, 6, 4)
        top.addWidget(self._button("audit.run", tr("Audit")))
        top.addWidget(self.count, 2)
        top.addWidget(self.job, 1)
        top.addWidget(self.with_dismissed)
        buttons.addWidget(self._button("audit.show", tr("Show on timeline")))
        buttons.addWidget(self._button("audit.keep", tr("Keep scenario")))
        buttons.addWidget(self._button("audit.dismiss", tr("Intended")))
        buttons.addStretch()
        detail = QWidget()
        inside = QVBoxLayout(detail)
        inside.addWidget(self.sentence)
        inside.addLayout(buttons)
        inside.addWidget(self.strip)
        inside.addStretch()
        split = QSplitter(Qt.Orientation.Vertical)
        split.addWidget(self.list)
        split.addWidget(scrolling(detail))
        split.setSizes([1000, 1200])
        self._body.addWidget(self.empty)
        self._body.addWidget(split)
        layout = column(self, 0)
        layout.addLayout(top)
        layout.addWidget(self._body, 1)

    def _button(self, action_id: str, label: str) -> QToolButton:
        button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._studio.action(action_id).setIconText(label)
        button.setDefaultAction(self._studio.action(action_id))
        return button


def _item(finding: Finding, is_dismissed: bool) -> QTreeWidgetItem:
    place = finding.causes[0].id
    item = QTreeWidgetItem([shown(KINDS[finding.kind]), place, shown(finding.message), ""])
    item.setIcon(0, icon("check", "muted") if is_dismissed else icon("alert-outline", "warning"))
    item.setToolTip(_SENTENCE_COLUMN, plain_tooltip(shown(finding.message)))
    item.setIcon(_PLAY_COLUMN, icon("play-box-outline", "accent"))
    item.setToolTip(_PLAY_COLUMN, plain_tooltip(tr("Show on timeline")))
    if is_dismissed:
        item.setForeground(_SENTENCE_COLUMN, colors().muted)
    return item


def _is_same(one: Finding, other: Finding) -> bool:
    return (one.kind, one.causes) == (other.kind, other.causes)
