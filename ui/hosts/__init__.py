"""A card for each mock host, and what can be done to one."""

from buffruntime.text import Text
from ui.features import Panel, Studio
from ui.hosts.deeds import Deeds
lazy from ui.hosts.panel import HostsPanel


def install(studio: Studio) -> None:
    deeds = Deeds(studio)

    studio.add_actions(*deeds.actions())
    studio.add_panel(
        Panel("hosts", Text("Hosts"), lambda: HostsPanel(studio, deeds), "left_bottom")
    )
