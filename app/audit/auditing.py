"""Runs every check."""

from collections.abc import Callable

from app.audit.findings import KINDS, Finding
from app.audit.lifetimes import Lifetime
from app.audit.loops import Loops
from app.audit.ordering import Ordering
from app.audit.routes import Routes
from app.audit.stage import Stage
from app.audit.unused import unused
from app.document import Files
from buffruntime import Project


def audit(
    project: Project, files: Files, report: Callable[[float], None] = lambda fraction: None
) -> list[Finding]:
    """All findings, dismissed ones too, for a project with no errors and the files behind it.

    `report` takes the fraction done, and may raise to cancel.
    """
    stage = Stage(project)
    routes, loops, ordering = Routes(stage), Loops(stage), Ordering(stage)
    findings = list(unused(stage, files))
    total = len(project.buffs) + len(ordering.suspects)
    for done, buff in enumerate(project.buffs.values()):
        report(done / total)
        if loop := loops.through(buff):
            findings.append(loop)
        if buff.id not in loops.found:  # a loop drowns out whatever else it does
            findings += Lifetime(stage, routes, buff).findings()
    findings += ordering.findings(lambda done: report((len(project.buffs) + done) / total))
    return sorted(findings, key=lambda finding: list(KINDS).index(finding.kind))
