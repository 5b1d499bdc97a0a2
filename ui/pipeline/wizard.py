"""The import dialog: what the columns mean, and then what would change."""

from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QStackedWidget, QVBoxLayout

from app.document import Document
from app.importing.converting import convert
from app.importing.draft import Draft
from app.importing.mapping import Mapping
from app.importing.opening import save_report
from app.importing.own_sheets import read_own
from app.importing.planning import Plan, plan_import
from app.importing.results import Question
from app.jobs import JobCancelledError, Progress
from app.sheets.grid import Sheet
from app.sheets.numbers import Mark
from app.stages import Stage
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.pipeline.mapping_page import MappingPage
from ui.pipeline.review_page import ReviewPage
from ui.text import shown, tr


class ImportWizard(QDialog):
    """`draft` is None for the studio's own sheets, which need no mapping."""

    def __init__(
        self, studio: Studio, path: Path, sheets: list[Sheet], draft: Draft | None
    ) -> None:
        super().__init__(studio.window)
        self.setWindowTitle(tr("Import {name}", name=path.name))
        self.resize(1120, 680)
        self._studio, self._path, self._sheets, self._draft = studio, path, sheets, draft
        self._decimal: Mark | None = None
        self.is_mapping_edited = False
        self.review = ReviewPage(studio.session.document.name)
        self.review.destination.activated.connect(lambda: studio.spawn(self._change_destination()))
        self.mapping = MappingPage(studio, draft) if draft else None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.review)
        if self.mapping:
            self._pages.addWidget(self.mapping)
            self.mapping.edited.connect(self._on_edit)
            self.mapping.previewed.connect(self._refresh)

        self._row = QHBoxLayout()
        self._load = self._button(tr("Load mapping…"), self._load_mapping)
        self._save = self._button(tr("Save mapping…"), self._save_mapping)
        self._report = self._button(tr("Save report…"), self._save_report)
        self._row.addStretch()
        self._back = self._button(tr("Edit mapping"), self._edit_mapping)
        self._next = self._button(tr("Next"), self._review)
        self._import = self._button(tr("Import"), self._finish)
        cancel = QPushButton(tr("Cancel"))
        cancel.setAutoDefault(False)
        cancel.clicked.connect(self.reject)
        self._row.addWidget(cancel)
        layout = QVBoxLayout(self)
        layout.addWidget(self._pages)
        layout.addLayout(self._row)

    async def start(self) -> None:
        """Sheets that leave nothing open go straight to the changes."""
        if self.mapping:
            self._pages.setCurrentWidget(self.mapping)
        try:
            await self._review()
        except JobCancelledError, TextError:
            self.deleteLater()
            raise

    def _button(self, text: str, run: Callable[[], Coroutine[Any, Any, None]]) -> QPushButton:
        button = QPushButton(text)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: self._studio.spawn(self._guarded(run)))
        self._row.addWidget(button)
        return button

    async def _guarded(self, run: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await run()
        except TextError as error:
            await dialogs.warn(self, self.windowTitle(), shown(error.text))
        except OSError as error:
            message = tr("The file cannot be written: {reason}.", reason=error.strerror)
            await dialogs.warn(self, self.windowTitle(), message)

    async def _review(self) -> None:
        parent = self if self.isVisible() else self._studio.window
        is_new = self.review.is_into_new_project
        files = (Document.empty() if is_new else self._studio.session.document).files
        mapping = self._draft and self._draft.mapping.model_copy(deep=True)

        def work(progress: Progress) -> Plan | Question:
            if mapping:
                imported = convert(self._sheets, mapping, Stage(progress, 0, 0.4))
            else:
                imported = read_own(self._sheets, Stage(progress, 0, 0.4), self._decimal)
            if imported.questions:
                return imported.questions[0]
            return plan_import(files, imported, Stage(progress, 0.4, 1))

        found = await dialogs.run_job(parent, tr("Comparing with the project…"), work)
        if isinstance(found, Plan):
            self.review.show_plan(found)
            self._pages.setCurrentWidget(self.review)
        elif not mapping:
            marks: dict[str, Mark] = {tr("Point: 1.5"): ".", tr("Comma: 1,5"): ","}
            self._decimal = await dialogs.choose(
                parent, tr("Decimal mark"), shown(found.message), marks
            )
            if self._decimal is None:
                raise JobCancelledError
            await self._review()
        self._refresh()

    async def _change_destination(self) -> None:
        """No plan is shown, or imported, beside a destination that it was not made for."""
        self.review.show_plan(Plan())
        self._refresh()
        await self._guarded(self._review)

    async def _finish(self) -> None:
        self.accept()

    async def _edit_mapping(self) -> None:
        if self.mapping:
            self._pages.setCurrentWidget(self.mapping)
            self._refresh()

    async def _load_mapping(self) -> None:
        path = await dialogs.pick_file(
            self, tr("Load mapping"), _mapping_filter(), self._path.parent
        )
        if path and self._draft and self.mapping:
            self._draft.adopt(Mapping.load(path))
            self._on_edit()
            self.mapping.rebuild()
            await self._edit_mapping()

    async def _save_mapping(self) -> None:
        start = self._path.with_suffix(".mapping.json")
        path = await dialogs.pick_save_file(
            self, tr("Save mapping"), _mapping_filter(), start, "json"
        )
        if path and self._draft:
            self._draft.mapping.save(path)

    async def _save_report(self) -> None:
        start = self._path.with_suffix(".report.csv")
        path = await dialogs.pick_save_file(self, tr("Save report"), "CSV (*.csv)", start, "csv")
        if path:
            save_report(self.review.plan.notes, path)

    def _on_edit(self) -> None:
        self.is_mapping_edited = True

    def _refresh(self) -> None:
        is_review, is_mapped = self._pages.currentWidget() is self.review, bool(self.mapping)
        for button, visible in (
            (self._load, is_mapped),
            (self._save, is_mapped),
            (self._report, is_review and bool(self.review.plan.notes)),
            (self._back, is_review and is_mapped),
            (self._next, not is_review),
            (self._import, is_review),
        ):
            button.setVisible(visible)
        self._next.setEnabled(self.mapping is not None and self.mapping.is_settled)
        self._import.setEnabled(bool(self.review.plan.updates))
        # Return confirms a field of the mapping, and must not also turn the page.
        self._import.setDefault(is_review)


def _mapping_filter() -> str:
    return f"{tr('Mappings')} (*.json)"
