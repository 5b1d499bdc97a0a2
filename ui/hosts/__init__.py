"""A card for each mock host, and what can be done to one."""

from PySide6.QtWidgets import QWidget

from buffruntime.text import Text
from ui.features import Panel, Studio
from ui.hosts.deeds import Deeds


def install(studio: Studio) -> None:
    deeds = Deeds(studio)

    def build() -> QWidget:
        from ui.hosts.panel import HostsPanel

        return HostsPanel(studio, deeds)

    studio.add_actions(*deeds.actions())
    studio.add_panel(Panel("hosts", Text("Hosts"), build, "left_bottom"))
