import json

from tests.support.analysis import damage, duel, ticking

SLOW = {"id": "ember", "duration_ms": 500, "triggers": [ticking(1000, damage(1))]}


def test_findings_are_listed_and_fail_the_command(cli, write_project):
    status, out, _ = cli("audit", write_project(duel(SLOW, 0)))
    assert status == 1
    assert "starved_tick: buffs[ember]: ember never ticks: it ends after 500 ms" in out


def test_json_has_a_scenario_that_the_project_can_run(cli, write_project):
    (finding,) = json.loads(cli("audit", write_project(duel(SLOW, 0)), "--json").out)["findings"]
    assert (finding["kind"], finding["ids"], finding["hosts"]) == ("starved_tick", ["ember"], [])
    path = write_project(duel(SLOW, 0) | {"scenarios": [finding["scenario"]]})
    assert cli("run", path).status == 0


def test_an_intended_finding_passes(cli, write_project):
    path = write_project(duel(SLOW | {"intended": ["starved_tick"]}, 0))
    assert cli("audit", path)[:2] == (0, "0 findings, 1 dismissed.\n")


def test_a_project_with_errors_is_refused(cli, write_project):
    status, _, err = cli("audit", write_project(duel(SLOW | {"strategy": "nope"}, 0)))
    assert status == 1
    assert "nope" in err
