"""An import in the window, from picking the file to the one undoable edit."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.document import Document
from app.importing.draft import Draft
from app.importing.mapping import Mapping
from app.importing.opening import open_sheets
from app.importing.own_sheets import is_own
from app.importing.suggesting import suggest
from app.jobs import JobCancelledError, Progress
from app.reading import parse_model
from app.sheets.encodings import EncodingError
from app.sheets.grid import Sheet
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.files import open_document
from ui.pipeline.remembering import settings_key
from ui.pipeline.wizard import ImportWizard
from ui.text import shown, tr

_LAST_FILE = "imports/last"


async def run_import(studio: Studio, from_folder: bool) -> None:
    window, settings, title = studio.window, studio.settings, tr("Import")
    last = Path(str(settings.value(_LAST_FILE, Path.home())))
    if from_folder:
        path = await dialogs.pick_folder(window, title, last.parent)
    else:
        filters = f"{tr('Spreadsheets')} (*.xlsx *.xlsm *.csv *.tsv *.txt);;{tr('All files')} (*)"
        path = await dialogs.pick_file(window, title, filters, last)
    if path is None:
        return
    settings.setValue(_LAST_FILE, str(path))
    key = settings_key("mappings", path)
    try:
        sheets, draft = await _read(window, path, str(settings.value(key, "")))
        wizard = ImportWizard(studio, path, sheets, draft)
        await wizard.start()
    except TextError as error:
        await dialogs.warn(window, title, shown(error.text))
        return
    accepted = await dialogs.run_dialog(wizard)
    if draft and (accepted or wizard.is_mapping_edited):
        settings.setValue(key, draft.mapping.text())
    if not accepted:
        return
    plan, updates = wizard.review.plan, wizard.review.ticked()
    is_new = wizard.review.is_into_new_project
    document = Document.empty(path.stem) if is_new else studio.session.document
    try:
        await dialogs.run_change(
            window, tr("Importing…"), document, lambda fork, _: plan.apply(fork, updates)
        )
    except TextError as error:
        await dialogs.warn(window, title, shown(error.text))
        return
    if is_new and not await open_document(studio, document):
        return
    if first := next((each for each in updates if each.section == "buffs"), None):
        studio.session.select_entry(document.find(*first[:2]))
    studio.notify(tr("Definitions imported from {name}: {n:,}", name=path.name, n=len(updates)))


async def _read(
    window: QWidget, path: Path, remembered: str, encoding: str | None = None
) -> tuple[list[Sheet], Draft | None]:
    def read(progress: Progress) -> tuple[list[Sheet], Draft | None]:
        sheets = open_sheets(path, progress, encoding)
        return sheets, None if is_own(sheets) else _draft(sheets, remembered)

    try:
        return await dialogs.run_job(window, tr("Reading {name}…", name=path.name), read)
    except EncodingError as error:
        if not error.samples:
            raise
        question = tr("{message} Which of these reads right?", message=error.text)
        choices = {f"{word} ({name})": name for name, word in error.samples.items()}
    if encoding := await dialogs.choose(window, tr("Import"), question, choices):
        return await _read(window, path, remembered, encoding)
    raise JobCancelledError


def _draft(sheets: list[Sheet], remembered: str) -> Draft:
    """With the mapping that this file had last time, while that still fits."""
    with suppress(TextError):
        return Draft(sheets, parse_model(Mapping, remembered, ""))
    return Draft(sheets, suggest(sheets))
