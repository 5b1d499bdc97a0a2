import json
from xml.etree import ElementTree

import pytest

from tests.support.processes import CASES
from tests.support.projects import APPLY_BURN, duel


@pytest.mark.parametrize("case", sorted(CASES.glob("*.buffs.json")), ids=lambda path: path.name)
def test_passes_a_case_and_fails_when_an_expected_number_is_altered(cli, write_project, case):
    assert cli("test", case).status == 0
    data = json.loads(case.read_text(encoding="utf-8"))
    steps = [step for scenario in data["scenarios"] for step in scenario["steps"]]
    step = next(each for each in steps if type(each.get("equals")) is int)
    step["equals"] += 1
    status, out, _ = cli("test", write_project(data))
    assert status == 1
    assert f"expected {step['equals']}, got {step['equals'] - 1}" in out
    assert out.endswith("1 failed.\n")


def test_junit_names_each_scenario_and_its_failure(cli, write_project, tmp_path):
    expect = {"at_ms": 4000, "kind": "expect", "host": "hero", "value": "host.health", "equals": 81}
    project = duel(APPLY_BURN, expect)
    project["scenarios"].append({"id": "<好> & fine", "steps": [expect | {"equals": 100}]})
    report = tmp_path / "reports" / "junit.xml"
    assert cli("test", write_project(project), "--junit", report).status == 1
    suite = ElementTree.parse(report).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    failing, passing = suite
    assert "expected 81, got 80" in failing.find("failure").text
    assert (passing.get("name"), list(passing)) == ("<好> & fine", [])


def test_nothing_to_test_is_not_a_pass(cli, write_project):
    status, _, err = cli("test", write_project(duel()))
    assert (status, err) == (2, "The project has no scenario.\n")


def test_a_project_with_errors_is_not_run(cli, write_project):
    status, out, err = cli("test", write_project(duel(APPLY_BURN | {"buff": "brun"})))
    assert (status, out) == (1, "")
    assert "Did you mean “burn”?" in err


def test_a_report_that_cannot_be_written_is_named(cli, write_project, tmp_path):
    status, _, err = cli("test", write_project(duel(APPLY_BURN)), "--junit", tmp_path)
    assert status == 2
    assert err.startswith(f"{tmp_path}: cannot be written")
