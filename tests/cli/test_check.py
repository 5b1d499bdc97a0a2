from tests.support import processes
from tests.support.projects import BURN, duel


def test_lists_every_problem_with_its_file_and_line(cli, write_project, tmp_path):
    write_project(duel() | {"buffs": [BURN | {"duraton_ms": 1}, {"id": "b", "strength": "1 +"}]})
    (tmp_path / "other.buffs.json").write_text('{\n"format": 1,\n}', encoding="utf-8")
    status, out, _ = cli("check", tmp_path)
    assert status == 1
    assert "Did you mean “duration_ms”?" in out
    assert "other.buffs.json:2: error" in out
    assert "3 errors" in out


def test_warnings_alone_pass_unless_strict(cli, write_project):
    path = write_project(
        {
            "buffs": [{"id": "idle", "duration_ms": 1000, "max_stacks": 5}],
            "mutex": [{"id": "m", "incoming": "#nobody", "action": "cancel_both"}],
        }
    )
    status, out, _ = cli("check", path)
    assert (status, ": warning: " in out) == (0, True)
    assert cli("check", path, "--strict").status == 1


def test_what_is_not_there_is_bad_input(cli, tmp_path):
    assert cli("check", tmp_path / "missing").status == 2
    status, _, err = cli("check", "example:rgp")
    assert (status, "Choose from: rpg" in err) == (2, True)


def test_imports_nothing_heavy():
    status, _, err = processes.run("check", "example:rpg", python_options=["-X", "importtime"])
    imported = {line.rpartition("|")[2].strip() for line in err.decode().splitlines()}
    assert status == 0
    assert "pydantic" in imported
    assert not imported & {"PySide6", "numpy", "openpyxl"}
