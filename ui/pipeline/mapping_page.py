"""The wizard's first page: the sheet, its columns and its effects, over a live preview."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSplitter, QTabWidget, QVBoxLayout, QWidget

from app import jobs
from app.importing.converting import convert
from app.importing.draft import Draft
from app.importing.mapping import SheetChoice
from app.sheets.numbers import Mark
from buffruntime.text import TextError
from ui.features import Studio
from ui.pipeline.columns_tab import ColumnsTab
from ui.pipeline.controls import named, picker, row_number
from ui.pipeline.effects_tab import EffectsTab
from ui.pipeline.preview import Preview
from ui.text import plain_label, shown, tr
from ui.theme import icon

_PREVIEW_ROWS = 60


class MappingPage(QWidget):
    edited = Signal()
    previewed = Signal()

    def __init__(self, studio: Studio, draft: Draft) -> None:
        super().__init__()
        self._studio, self._draft = studio, draft
        self._job = jobs.Progress()
        self.is_settled = False
        """Whether the mapping leaves no question open."""
        self.preview = Preview()
        self.status, self._status_icon = plain_label(), QLabel()
        self.status.setWordWrap(True)
        self._upper: QWidget | None = None
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self.preview)
        status = QHBoxLayout()
        status.addWidget(self._status_icon)
        status.addWidget(self.status, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._splitter, 1)
        layout.addLayout(status)
        self.rebuild()
        self._splitter.setSizes([400, 200])

    def rebuild(self) -> None:
        """After another sheet, header row or mapping has been chosen."""
        draft, grid = self._draft, self._draft.grid
        name, rows = grid.sheet.name, len(grid.sheet.rows)
        marks = {tr("From the numbers"): None, tr("Point: 1.5"): ".", tr("Comma: 1,5"): ","}
        self.sheet = picker(
            named(sheet.name for sheet in draft.sheets),
            name,
            lambda chosen: self._change(lambda: draft.start_over(SheetChoice(sheet=chosen))),
        )
        self.header_row = row_number(
            grid.header_row + 1,
            rows - 1,
            lambda row: self._change(
                lambda: draft.start_over(SheetChoice(sheet=name, header_row=row))
            ),
        )
        self.first_row = row_number(
            grid.first_row + 1, rows, lambda row: self._change(lambda: draft.set_first_row(row))
        )
        self.decimal = picker(marks, draft.mapping.decimal, self._set_decimal)
        self.decimal.setMinimumContentsLength(14)
        choices = QHBoxLayout()
        for title, control in (
            (tr("Sheet"), self.sheet),
            (tr("Header row"), self.header_row),
            (tr("First row of data"), self.first_row),
            (tr("Decimal mark"), self.decimal),
        ):
            control.setAccessibleName(title)
            choices.addWidget(plain_label(title))
            choices.addWidget(control)
            choices.addSpacing(12)
        choices.addStretch()
        self.columns = ColumnsTab(draft, self._on_edit)
        self.effects = EffectsTab(draft, self._on_edit)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.columns, tr("Columns"))
        self.tabs.addTab(self.effects, tr("Effects sheet"))
        self.tabs.currentChanged.connect(self.columns.refresh)
        upper = QWidget()
        layout = QVBoxLayout(upper)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(choices)
        layout.addWidget(self.tabs)
        if self._upper:
            self._splitter.replaceWidget(0, upper)
            self._upper.deleteLater()
        else:
            self._splitter.insertWidget(0, upper)
        self._upper = upper
        self.preview.show_sheet(grid)
        self._studio.spawn(self._show_preview(is_first=True))

    def _change(self, change: Callable[[], None]) -> None:
        names = ("sheet", "header_row", "first_row")
        focused = next((name for name in names if getattr(self, name).hasFocus()), "sheet")
        change()
        self.edited.emit()
        self.rebuild()
        getattr(self, focused).setFocus()

    def _set_decimal(self, mark: Mark | None) -> None:
        self._draft.mapping.decimal = mark
        self._on_edit()

    def _on_edit(self) -> None:
        self.edited.emit()
        self._studio.spawn(self._show_preview())

    async def _show_preview(self, is_first: bool = False) -> None:
        with suppress(jobs.JobCancelledError):  # by a later edit, which is no news to the user
            await self._convert_first_rows(is_first)

    async def _convert_first_rows(self, is_first: bool) -> None:
        self._job.cancel()
        job = self._job = jobs.Progress()
        self.destroyed.connect(job.cancel)
        sheets, mapping = self._draft.sheets, self._draft.mapping.model_copy(deep=True)
        try:
            found = await jobs.in_thread(lambda p: convert(sheets, mapping, p, _PREVIEW_ROWS), job)
        except TextError as error:
            job(1)
            self._say(False, shown(error.text))
            return
        job(1)  # stops here if there has been a later edit
        self.preview.show_buffs(found)
        self.columns.show_questions(found.questions, select=is_first)
        if found.questions:
            self._say(False, shown(found.questions[0].message))
        else:
            self._say(True, tr("Rows of data: {count:,}", count=len(self._draft.grid.rows)))

    def _say(self, is_settled: bool, message: str) -> None:
        mark = icon("check-circle", "good") if is_settled else icon("help-circle", "warning")
        self._status_icon.setPixmap(mark.pixmap(16))
        self.status.setText(message)
        self.is_settled = is_settled
        self.previewed.emit()
