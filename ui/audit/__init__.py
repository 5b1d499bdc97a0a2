"""The Audit panel: design faults, each with a scenario that shows it."""

from typing import cast

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
lazy from ui.audit.panel import AuditPanel


def install(studio: Studio) -> None:
    built: list[AuditPanel] = []

    def build() -> AuditPanel:
        built.append(AuditPanel(studio))
        return built[0]

    def raised() -> AuditPanel:
        return cast(AuditPanel, studio.show_panel("audit"))

    def has_finding() -> bool:
        return any(panel.finding for panel in built)

    studio.add_panel(Panel("audit", Text("Audit"), build, "centre"))
    studio.add_actions(
        Action(
            "audit.run",
            "Tools",
            Text("Audit project"),
            Text("Look for design faults, by reading the definitions and by trying them out"),
            lambda: raised().run(),
            "Ctrl+Shift+A",
            "magnify-scan",
            "audit",
        ),
        Action(
            "audit.show",
            "Tools",
            Text("Show finding on timeline"),
            Text("Play the scenario that shows the selected finding"),
            lambda: raised().play(),
            icon="play-box-outline",
            group="audit",
            enabled=has_finding,
        ),
        Action(
            "audit.keep",
            "Tools",
            Text("Keep finding's scenario"),
            Text("Add the scenario to the project, where it follows your edits"),
            lambda: raised().keep(),
            icon="content-save-plus-outline",
            group="audit",
            enabled=has_finding,
        ),
        Action(
            "audit.dismiss",
            "Tools",
            Text("Finding is intended"),
            Text("Dismiss the selected finding in the project's files, or bring it back"),
            lambda: raised().toggle_dismissed(),
            icon="check",
            group="audit",
            enabled=has_finding,
            checked=lambda: any(panel.is_dismissed for panel in built),
        ),
    )
