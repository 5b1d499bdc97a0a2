"""The Editor panel: the form of whichever definition is selected."""

from PySide6.QtWidgets import QWidget

from buffruntime.text import Text
from ui.features import Panel, Studio


def install(studio: Studio) -> None:
    def build() -> QWidget:
        from ui.editor.panel import EditorPanel

        return EditorPanel(studio)

    studio.add_panel(Panel("editor", Text("Editor"), build, "right"))
