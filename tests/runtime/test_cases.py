from pathlib import Path

import pytest

from buffruntime import load_project, run_scenario

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.buffs.json"))
PROJECTS = {path.name: load_project(path) for path in CASES}


@pytest.mark.parametrize(
    ("file", "scenario"),
    [(file, scenario) for file, project in PROJECTS.items() for scenario in project.scenarios],
)
def test_scenario_gives_its_stated_numbers(file, scenario):
    run = run_scenario(PROJECTS[file], scenario)
    assert run.failures == []
    assert run.expectations > 0
