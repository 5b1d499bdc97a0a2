from pathlib import Path

import pytest

from app.debugging.narration import narrator_of
from buffruntime import load_project, run_scenario
from definitions import EXAMPLES

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.buffs.json"))


@pytest.fixture(scope="session", params=[*CASES, *EXAMPLES.values()], ids=lambda path: path.name)
def runs(request):
    """(run, narrator) for each scenario of one case file or example."""
    project = load_project(request.param)
    finished = [run_scenario(project, name) for name in project.scenarios]
    return [(run, narrator_of(run.trace, run.scenario)) for run in finished]
