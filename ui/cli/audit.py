import json
from typing import Annotated

import typer

from ui.cli.common import FOUND_FAULTS, ProjectArgument, counted, document_of, load
from ui.cli.progress import progress_bar
lazy from app.audit import audit


def command(
    project: ProjectArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with scenarios.")] = False,
) -> None:
    """Find design faults, each with a scenario that shows it."""
    load(project)  # exits if it has errors
    document = document_of(project)
    with progress_bar("Auditing") as progress:
        everything = audit(document.project, document.files, progress)
    findings = [each for each in everything if not each.is_dismissed(document.project)]
    dismissed = len(everything) - len(findings)
    if as_json:
        data = {"findings": [each.to_data() for each in findings], "dismissed": dismissed}
        print(json.dumps(data, indent=2, ensure_ascii=False))
    else:
        for finding in findings:
            section, name = finding.causes[0]
            print(f"{finding.kind}: {section}[{name}]: {finding.message}")
        print(f"{counted(len(findings), 'finding')}, {dismissed:,} dismissed.")
        if findings:
            print('If one is meant, list its kind in that entry: "intended": ["KIND"].')
    raise typer.Exit(FOUND_FAULTS if findings else 0)
