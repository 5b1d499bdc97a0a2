"""Undo and redo, named after the change that they would take back or make again."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from app.document import Document
from buffruntime.text import Text
from ui import dialogs
from ui.actions import Action
from ui.features import Studio
from ui.text import plain_menu_text, tr


def install(studio: Studio) -> None:
    Undoing(studio)


class Undoing(QObject):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio = studio
        session = studio.session
        studio.add_actions(
            Action(
                "edit.undo",
                "Edit",
                Text("Undo"),
                Text("Take back the last change"),
                self._undo,
                "Ctrl+Z",
                "undo",
                "history",
                lambda: session.document.undo_label is not None,
            ),
            Action(
                "edit.redo",
                "Edit",
                Text("Redo"),
                Text("Make the change again"),
                self._redo,
                "Ctrl+Shift+Z",
                "redo",
                "history",
                lambda: session.document.redo_label is not None,
            ),
        )
        redo = studio.action("edit.redo")
        redo.setShortcuts([redo.shortcut(), QKeySequence("Ctrl+Y")])
        session.document_changed.connect(self._retitle)

    async def _undo(self) -> None:
        await dialogs.earlier_changes(self._studio.session.document)
        if label := self._studio.session.document.undo_label:
            await self._run(tr("Undo"), Document.undo)
            self._studio.notify(tr("Undone: {change}", change=label))

    async def _redo(self) -> None:
        await dialogs.earlier_changes(self._studio.session.document)
        if label := self._studio.session.document.redo_label:
            await self._run(tr("Redo"), Document.redo)
            self._studio.notify(tr("Redone: {change}", change=label))

    async def _run(self, title: str, move: Callable[[Document], object]) -> None:
        """Taking back an import, say, has thousands of definitions checked again."""
        window, document = self._studio.window, self._studio.session.document
        await dialogs.run_change(window, title, document, lambda fork, _: move(fork))

    def _retitle(self) -> None:
        undo, redo = (
            self._studio.session.document.undo_label,
            self._studio.session.document.redo_label,
        )
        for action_id, title in (
            ("edit.undo", tr("Undo: {change}", change=undo) if undo else tr("Undo")),
            ("edit.redo", tr("Redo: {change}", change=redo) if redo else tr("Redo")),
        ):
            self._studio.action(action_id).setText(plain_menu_text(title))
