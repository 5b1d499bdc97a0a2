"""Runs the window's exports, and remembers each project's targets."""

import json
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from app.document import Document
from app.exporting import FORMATS, ExportError, Source, export
from app.exporting.targets import Target
from ui import dialogs
from ui.features import Studio
from ui.pipeline.export_dialog import ExportDialog
from ui.pipeline.remembering import settings_key
from ui.text import shown, tr


class Exports:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        # A project with no place yet has no key in the settings.
        self._recent: WeakKeyDictionary[Document, list[Target]] = WeakKeyDictionary()

    async def choose(self) -> None:
        if await self._is_sound():
            document = self._studio.session.document
            dialog = ExportDialog(self._studio, self._recall(document))
            if await dialogs.run_dialog(dialog):
                await self._export(dialog.targets())

    async def repeat(self) -> None:
        targets = self._recall(self._studio.session.document)
        if not targets:
            await self.choose()
        elif await self._is_sound():
            await self._export(targets)

    async def _is_sound(self) -> bool:
        await dialogs.earlier_changes(self._studio.session.document)
        errors = Source.of(self._studio.session.document).errors
        if errors:
            message = tr("A project with errors is not exported. The Problems panel lists them.")
            details = "\n".join(f"{each.place}: {shown(each.message)}" for each in errors[:200])
            await dialogs.warn(self._studio.window, tr("Export"), message, details)
        return not errors

    async def _export(self, targets: list[Target]) -> None:
        window, document = self._studio.window, self._studio.session.document
        if taken := [str(each.path) for each in targets if each.holds_other_work]:
            message = tr(
                "What is here now did not come from the last export, and would be replaced:"
                "\n\n{paths}",
                paths="\n".join(taken),
            )
            if not await dialogs.confirm(window, tr("Export"), message, tr("Replace")):
                return
        source, targets = Source.of(document), list(targets)
        try:
            for position, target in enumerate(targets):
                title = tr("Exporting {name}…", name=target.path.name)
                work = partial(export, source, FORMATS[target.format], target.path)
                await dialogs.run_job(window, title, work)
                targets[position] = target.stamped()
        except ExportError as error:
            await dialogs.warn(window, tr("Export"), shown(error.text))
        else:
            paths = ", ".join(str(each.path) for each in targets)
            self._studio.notify(tr("Exported to {paths}", paths=paths))
        finally:
            self._remember(document, targets)

    def _recall(self, document: Document) -> list[Target]:
        if document in self._recent or document.path is None:
            return self._recent.get(document, [])
        try:
            rows = json.loads(
                str(self._studio.settings.value(settings_key("exports", document.path), "[]"))
            )
            return [
                Target(name, Path(path), stamp) for name, path, stamp in rows if name in FORMATS
            ]
        except ValueError, TypeError:
            return []

    def _remember(self, document: Document, targets: list[Target]) -> None:
        self._recent[document] = targets
        if document.path:
            rows = [(each.format, str(each.path), each.stamp) for each in targets]
            self._studio.settings.setValue(settings_key("exports", document.path), json.dumps(rows))
