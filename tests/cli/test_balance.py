import csv
import json
import sys

import pytest

from tests.support.analysis import BURN


def test_a_sweep_as_json_csv_and_png(cli, write_project, tmp_path, qapp):
    files = [
        "--csv",
        tmp_path / "a.csv",
        "--runs-csv",
        tmp_path / "b.csv",
        "--png",
        tmp_path / "c.png",
    ]
    sweep = ["--sweep", "buffs[burn].vars.power=1,10,20", "--runs", 2, "--workers", 1]
    status, out, _ = cli("balance", write_project(BURN), *sweep, "--json", *files)
    points = json.loads(out)["points"]
    assert status == 0
    assert points[1]["values"] == {"buffs[burn].vars.power": 10}
    assert [each["figures"]["hosts[boss].death_ms"]["mean"] for each in points] == [
        None,
        10_000,
        5000,
    ]

    def rows(name):
        return list(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines()))

    deaths = [row for row in rows("a.csv") if row["figure"] == "hosts[boss].death_ms"]
    assert [row["runs"] for row in deaths] == ["0", "2", "2"]
    assert [row["hosts[boss].death_ms"] for row in rows("b.csv")][1:3] == ["", "10000.0"]
    assert (tmp_path / "c.png").read_bytes().startswith(b"\x89PNG")


def test_the_table_can_be_narrowed(cli, write_project):
    out = cli("balance", write_project(BURN), "--figure", "hosts.boss.death_ms", "--workers", 1).out
    assert len(out.splitlines()) == 3
    assert "10 s to 10 s" in out


def test_goal_seek(cli, write_project):
    goal = ["--sweep", "buffs.burn.triggers[0].every_ms", "--goal", "hosts[boss].death_ms=30s"]
    status, out, _ = cli("balance", write_project(BURN), *goal, "--runs", 1, "--workers", 1)
    assert (status, out) == (0, "buffs[burn].triggers[0].every_ms: At 300 ms the mean is 30 s.\n")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--sweep", "buffs[brun].duration_ms=1:2"], "Did you mean “burn”"),
        (["--sweep", "buffs[burn].power=1:2"], "buffs[burn].vars.power = 10"),
        (["--sweep", "buffs[burn].vars.power=a:b"], "“a” is not a number"),
        (["--sweep", "buffs[burn].vars.power=1:2:1000"], "from 2 to 100 steps"),
        (["--sweep", "buffs[burn].stacks", "--sweep", "buffs.burn.stacks"], "two different"),
        (["--figure", "hosts[boss].uptime"], "death_ms, died"),
        (["--goal", "hosts[boss].death_ms=3s"], "with one --sweep"),
        (["--runs", 10**30], "1,000,000 runs"),
        (["--scenario", "dual"], "Did you mean “duel”"),
    ],
)
def test_mistakes_are_named(cli, write_project, arguments, complaint):
    status, _, err = cli("balance", write_project(BURN), *arguments)
    assert status == 2
    assert complaint in err


def test_a_cluster_without_dask_says_what_to_install(cli, write_project, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = cli("balance", write_project(BURN), "--cluster", "never-contacted")
    assert status == 2
    assert "buffstudio[dask]" in err
