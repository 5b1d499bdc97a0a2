import json

from app.tracefiles import open_trace
from buffruntime import load_project, run_scenario
from tests.support import processes
from tests.support.projects import APPLY_BURN, duel

LONG = duel(APPLY_BURN | {"every_ms": 500, "times": 4000}, {"kind": "detach", "host": "mage"})


def test_prints_the_events_in_words_up_to_the_time_asked(cli, write_project):
    status, out, _ = cli("run", write_project(duel(APPLY_BURN)), "--until", "2.5s")
    assert status == 0
    assert "Burn" in out
    assert {line.split()[0] for line in out.splitlines()} == {"0.000", "1.000", "2.000"}


def test_json_and_the_trace_file_hold_every_record_once(cli, write_project, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.cli.run._RECORDS_AT_ONCE", 7)
    path, saved = write_project(duel(APPLY_BURN, length_ms=5000)), tmp_path / "fight.bufftrace"
    out = cli("run", path, "--json", "--trace", saved).out
    records = list(run_scenario(load_project(path), "fight").trace)
    assert [json.loads(line) for line in out.splitlines()] == json.loads(
        json.dumps([each.to_data() for each in records])
    )
    assert list(open_trace(saved).trace) == records


def test_json_is_the_same_bytes_whatever_the_hash_seed_and_encoding():
    first, second = (
        processes.run(
            "run", "example:elements", "--json", PYTHONHASHSEED=seed, PYTHONIOENCODING=encoding
        )
        for seed, encoding in (("1", "utf-8"), ("2", "cp1252"))
    )
    assert first == second
    assert first[0] == 0
    assert not first[1].isascii()


def test_the_seed_decides_the_draws(cli):
    first, again, other = (
        cli("run", "example:rpg", "--json", "--seed", seed).out for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_reader_that_leaves_causes_no_traceback(write_project):
    with processes.start("run", write_project(LONG), "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_mistakes_are_named(cli, write_project):
    path = write_project(duel(APPLY_BURN))
    status, _, err = cli("run", path, "--scenario", "figth")
    assert (status, "Did you mean “fight”?" in err) == (2, True)
    assert cli("run", path, "--until", "soon").status == 2
