from typing import Annotated

import typer

from app.document import Document
from app.lints import problems_of
from buffruntime import ProjectError
from ui.cli.common import FOUND_FAULTS, ProjectArgument, counted, fail, locate


def command(
    project: ProjectArgument,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """List every problem in a project, with its file and place."""
    try:
        problems = problems_of(Document.open(locate(project)))
    except ProjectError as error:
        fail(error)
    for problem in problems:
        print(problem)
    errors = sum(problem.severity == "error" for problem in problems)
    print(f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}.")
    raise typer.Exit(FOUND_FAULTS if errors or (strict and problems) else 0)
