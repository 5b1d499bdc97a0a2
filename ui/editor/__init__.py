"""The Editor panel: the form of whichever definition is selected."""

from buffruntime.text import Text
from ui.features import Panel, Studio
lazy from ui.editor.panel import EditorPanel


def install(studio: Studio) -> None:
    studio.add_panel(Panel("editor", Text("Editor"), lambda: EditorPanel(studio), "right"))
