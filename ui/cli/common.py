"""What commands share: naming and loading a project, and the exit statuses."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Final, NoReturn

import typer

import definitions
from app.atomic import replacing
from app.document import Document
from app.durations import DurationError, parse_duration
from app.storage.examples import open_example
from buffruntime import Project, ProjectError, check_project
from buffruntime.loading import Checked
from buffruntime.model import Scenario
from buffruntime.text import Text, suggesting

FOUND_FAULTS: Final = 1
"""The project has problems, or expectations failed."""
BAD_INPUT: Final = 2
"""Wrong usage, or input that cannot be read."""
EXAMPLE: Final = "example:"

PROJECT_HELP: Final = "A *.buffs.json file, a folder of them, or example:NAME."
ProjectArgument = Annotated[str, typer.Argument(metavar="PROJECT", help=PROJECT_HELP)]
ScenarioOption = Annotated[
    str | None, typer.Option("--scenario", metavar="ID", help="The first one, if not given.")
]
SeedOption = Annotated[int | None, typer.Option("--seed", help="In place of the scenario's own.")]


def milliseconds(text: str) -> int:
    try:
        if (ms := parse_duration(text)) < 0:
            raise typer.BadParameter("A time cannot be negative.")
    except DurationError as error:
        raise typer.BadParameter(str(error)) from None
    return ms


UntilOption = Annotated[
    int | None,
    typer.Option(
        parser=milliseconds, metavar="TIME", help="Such as 30s, in place of the scenario's end."
    ),
]


def fail(message: object, status: int = BAD_INPUT) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)


def locate(project: str) -> Path:
    """The path that a PROJECT argument names."""
    if not project.startswith(EXAMPLE):
        return Path(project)
    name = project.removeprefix(EXAMPLE)
    if name not in definitions.EXAMPLES:
        fail(unknown("example", name, definitions.EXAMPLES))
    return Path(definitions.EXAMPLES[name])


def checked(project: str) -> Checked:
    """Whatever its problems. Exits if nothing is there."""
    try:
        return check_project(locate(project))
    except ProjectError as error:
        fail(error)


def document_of(project: str) -> Document:
    """For the window, whatever its problems. An example opens as a copy that has no place yet."""
    try:
        path = locate(project).absolute()
        if project.startswith(EXAMPLE):
            return open_example(project.removeprefix(EXAMPLE))
        return Document.open(path)
    except ProjectError as error:
        fail(error)


def load(project: str) -> Project:
    """Exits, listing the errors, if it has any."""
    found = checked(project)
    if found.errors:
        fail(ProjectError(found.errors), FOUND_FAULTS)
    return found.project


def scenario_of(project: Project, scenario_id: str | None) -> Scenario:
    if not project.scenarios:
        fail("The project has no scenario.")
    if scenario_id is None:
        return next(iter(project.scenarios.values()))
    if scenario_id not in project.scenarios:
        fail(unknown("scenario", scenario_id, project.scenarios))
    return project.scenarios[scenario_id]


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folder, and exits if that or the block cannot write."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        fail(f"{path}: cannot be written: {error.strerror}.")


def write_file(path: Path, content: bytes) -> None:
    with writing(path), replacing(path) as file:
        file.write(content)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that there is no such thing, and what there is."""
    names = list(known)
    message = suggesting(Text("There is no {what} “{name}”.", what=what, name=name), name, names)
    return f"{message} Choose from: {', '.join(names[:30])}{', …' if names[30:] else '.'}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
