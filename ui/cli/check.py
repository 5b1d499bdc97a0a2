from typing import Annotated

import typer

from ui.cli.common import FOUND_FAULTS, ProjectArgument, checked, counted


def command(
    project: ProjectArgument,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """List every problem in a project, with its file and place."""
    found = checked(project)
    problems = found.problems
    for problem in problems:
        print(problem)
    errors = len(found.errors)
    print(f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}.")
    raise typer.Exit(FOUND_FAULTS if errors or (strict and problems) else 0)
