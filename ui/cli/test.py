from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from app.junit import Verdict, junit_xml
from buffruntime import ScenarioRun
from ui.cli.common import FOUND_FAULTS, ProjectArgument, counted, load, scenario_of, write_file


def command(
    project: ProjectArgument,
    scenario: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this one. May be repeated.")
    ] = None,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")
    ] = None,
) -> None:
    """Run every scenario and check what it expects."""
    loaded = load(project)
    scenario_of(loaded, None)  # a test of nothing must not pass
    verdicts = []
    for each in [scenario_of(loaded, name) for name in scenario or loaded.scenarios]:
        start = perf_counter()
        run = ScenarioRun(loaded, each, record=False)
        run.advance_to(run.end_ms)
        verdicts.append(Verdict(each.id, run.expectations, run.failures, perf_counter() - start))
        typer.secho(
            "ok    " if run.passed else "FAIL  ", fg="green" if run.passed else "red", nl=False
        )
        print(f"{each.id} ({counted(run.expectations, 'expectation')})")
        for failure in run.failures:
            print(f"      {failure}")
    failed = sum(bool(verdict.failures) for verdict in verdicts)
    print(
        f"{counted(len(verdicts), 'scenario')}: {len(verdicts) - failed} passed, {failed} failed."
    )
    if junit:
        write_file(junit, junit_xml(project, verdicts))
    raise typer.Exit(FOUND_FAULTS if failed else 0)
