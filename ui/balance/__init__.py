"""The Balance panel: a scenario over many seeds and values."""

from typing import cast

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
lazy from ui.balance.panel import BalancePanel


def install(studio: Studio) -> None:
    def raised() -> BalancePanel:
        return cast(BalancePanel, studio.show_panel("balance"))

    def has_scenario() -> bool:
        return bool(studio.session.document.project.scenarios)

    studio.add_panel(Panel("balance", Text("Balance"), lambda: BalancePanel(studio), "centre"))
    studio.add_actions(
        Action(
            "balance.run",
            "Tools",
            Text("Run balance study"),
            Text("Run the scenario over many seeds, and over the values of any swept field"),
            lambda: raised().run(),
            "Ctrl+Shift+B",
            "chart-bell-curve",
            "balance",
            has_scenario,
        ),
        Action(
            "balance.seek",
            "Tools",
            Text("Goal seek…"),
            Text("Find the value of a field at which a figure meets a target"),
            lambda: raised().seek_goal(),
            icon="target",
            group="balance",
            enabled=has_scenario,
        ),
        Action(
            "balance.export",
            "Tools",
            Text("Export balance results…"),
            Text("Save the statistics or the runs as CSV, or the chart as PNG"),
            lambda: raised().export(),
            icon="export",
            group="balance",
            enabled=has_scenario,
        ),
    )
