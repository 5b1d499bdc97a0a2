import json
import re
import sys
import tomllib
from pathlib import Path

import pytest

from app.document import Document
from app.forms.entries import EntryForm
from app.lints import lint
from buffruntime import check_project, run_scenario
from buffruntime.loading import SourceFile
from docs import reference

ROOT = Path(__file__).parents[2]
PLUGIN = ROOT / "docs" / "examples" / "buildup"


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def snippets(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


START, *SECTIONS = page("cookbook").split("\n## ")
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS}


@pytest.mark.parametrize("recipe", RECIPES)
def test_recipe_gives_its_numbers(recipe):
    data = {}
    for snippet in snippets(START + RECIPES[recipe], "json"):
        data |= json.loads(snippet)
    document = Document([SourceFile(Path("recipe.buffs.json"), data)])
    assert document.problems == []
    assert list(lint(document.files, document.project)) == []
    run = run_scenario(document.project, *document.project.scenarios)
    assert run.failures == []
    assert run.expectations > 0


def test_embedding_guide_runs(monkeypatch, caplog):
    monkeypatch.chdir(ROOT / "definitions")
    code = "\n".join(snippets(page("embedding"), "python"))
    assert "assert" in code
    exec(compile(code, "embedding.md", "exec"), {"__name__": "__main__"})
    assert caplog.records == []


def test_format_reference_is_current():
    assert page("format") == reference.page(), "Run: python -m docs.reference"


@pytest.fixture
def installed_plugin(tmp_path, monkeypatch):
    """What pip would leave behind, from the example's own pyproject.toml."""
    project = tomllib.loads((PLUGIN / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ((group, points),) = project["entry-points"].items()
    info = tmp_path / "buildup-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: buildup\nVersion: 1.0\n", encoding="utf-8")
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(PLUGIN)
    yield
    sys.modules.pop("buildup", None)


def test_example_plugin_is_found_and_passes_its_scenarios(installed_plugin, cli):
    assert check_project(PLUGIN).problems == []
    assert cli("test", PLUGIN).status == 0


def test_example_plugin_gets_a_form(installed_plugin):
    document = Document.open(PLUGIN)
    effect = EntryForm(document, document.find("skills", "serrated_cut")).at(("effects", 0))
    assert effect.child("amount").spec.help == "Out of 100."


def test_example_plugin_reaches_balance_workers(installed_plugin, cli):
    out = cli("balance", PLUGIN, "--runs", 2, "--workers", 1, "--json").out
    assert json.loads(out)["points"][0]["figures"]["buffs[bleed].applications"]["mean"] == 2


def test_plugin_guide_quotes_the_example_and_runs(installed_plugin, monkeypatch):
    *quoted, own = snippets(page("plugins"), "python")
    source = (PLUGIN / "buildup.py").read_text(encoding="utf-8")
    assert [
        each for snippet in quoted for each in snippet.split("\n\n\n") if each not in source
    ] == []
    (entry_point,) = snippets(page("plugins"), "toml")
    assert entry_point in (PLUGIN / "pyproject.toml").read_text(encoding="utf-8")
    monkeypatch.chdir(PLUGIN)
    exec(compile(own, "plugins.md", "exec"), {})
