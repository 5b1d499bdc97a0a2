import typer

from ui.cli.common import FOUND_FAULTS, ProjectArgument, checked, counted


def command(project: ProjectArgument) -> None:
    """List every problem in a project, with its file and place."""
    found = checked(project)
    for problem in found.problems:
        print(problem)
    errors, warnings = len(found.errors), len(found.problems) - len(found.errors)
    print(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    raise typer.Exit(FOUND_FAULTS if errors else 0)
