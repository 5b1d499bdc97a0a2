"""What any document window has."""

from buffruntime.text import Text
from ui.actions import Action
from ui.window.workbench import Workbench


def install(studio: Workbench) -> None:
    session = studio.session
    studio.add_actions(
        Action(
            "edit.undo",
            "Edit",
            Text("Undo"),
            Text("Take back the last change"),
            lambda: session.document.undo(),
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
            lambda: session.document.redo(),
            "Ctrl+Shift+Z",
            "redo",
            "history",
            lambda: session.document.redo_label is not None,
        ),
    )
