"""Runs a project's scenarios as tests, in pieces short enough for a window."""

from collections.abc import Callable
from typing import NamedTuple

from app.document import Document
from app.jobs import Steps
from app.scenarios.pacing import take_on
from buffruntime import Problem, ScenarioRun
from buffruntime.simulation import Failure


class Verdict(NamedTuple):
    scenario: str
    label: str
    expectations: int = 0
    failures: tuple[Failure, ...] = ()
    errors: tuple[Problem, ...] = ()
    """What is wrong with a scenario that cannot run."""

    @property
    def passed(self) -> bool:
        return not self.failures and not self.errors


def running_tests(document: Document, report: Callable[[Verdict], None]) -> Steps[None]:
    """Tests the project as it is at the first piece. A scenario with errors fails."""
    project = document.project
    broken: dict[str, list[Problem]] = {}
    for problem in document.problems:
        if problem.severity == "error" and problem.path[:1] == ("scenarios",):
            broken.setdefault(problem.entry_id or problem.place, []).append(problem)
    for name, errors in broken.items():
        report(Verdict(name, name, errors=tuple(errors)))
    for number, scenario in enumerate(project.scenarios.values()):
        run = ScenarioRun(project, scenario, record=False)
        while not take_on(run, run.end_ms):
            yield (number + run.simulation.real_ms / (run.end_ms or 1)) / len(project.scenarios)
        report(Verdict(scenario.id, scenario.label, run.expectations, tuple(run.failures)))
        yield (number + 1) / len(project.scenarios)
