"""What happens when one buff meets another, as a matrix beside the mutex rules."""

from PySide6.QtWidgets import QWidget

from buffruntime.text import Text
from ui.features import Panel, Studio


def install(studio: Studio) -> None:
    def build() -> QWidget:
        from ui.matrix.panel import MutexPanel

        return MutexPanel(studio)

    studio.add_panel(Panel("mutex", Text("Mutex"), build, "centre"))
