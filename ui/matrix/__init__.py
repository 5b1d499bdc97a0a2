"""What happens when one buff meets another, as a matrix beside the mutex rules."""

from buffruntime.text import Text
from ui.features import Panel, Studio
lazy from ui.matrix.panel import MutexPanel


def install(studio: Studio) -> None:
    studio.add_panel(Panel("mutex", Text("Mutex"), lambda: MutexPanel(studio), "centre"))
