import subprocess
import sys

from buffruntime import load_project


def test_the_json_export_is_a_project_with_inheritance_resolved(cli, write_project, tmp_path):
    path = write_project({"buffs": [{"id": "a", "max_stacks": 3}, {"id": "b", "parent": "a"}]})
    out = tmp_path / "out" / "game.buffs.json"
    assert cli("export", path, "--format", "json", "--out", out).status == 0
    assert load_project(out) == load_project(path)
    assert out.read_text(encoding="utf-8").count('"max_stacks": 3') == 2


def test_refusals(cli, write_project, tmp_path):
    out = tmp_path / "out"
    broken = cli("export", write_project({"buffs": [{"id": "a", "stack": 1}]}), "--out", out)
    assert (broken.status, "stack" in broken.err) == (1, True)
    unknown = cli("export", "example:rpg", "--format", "xls", "--out", out)
    assert (unknown.status, "“xlsx”" in unknown.err) == (2, True)
    idle = cli("export", write_project({}), "--format", "vectors", "--out", out)
    assert (idle.status, "has none" in idle.err, out.exists()) == (2, True, False)


def test_a_format_loads_its_libraries_only_when_used():
    code = "import sys, ui.cli.export; print({'openpyxl', 'chardet', 'PySide6'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
