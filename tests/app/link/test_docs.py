import json
import re
from pathlib import Path

from buffruntime.link import protocol

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "link.md").read_text(encoding="utf-8")


def snippets(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_game_loop_and_the_transfer_run(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    game = {}
    for snippet, names in zip(snippets("python"), (game, {}), strict=True):
        exec(snippet.replace("30_000", "3"), names)
    assert game["sim"].real_ms == 60
    assert re.fullmatch(r"buff://127.0.0.1:\d+/\S+\nmage OK\n", capsys.readouterr().out)


def test_the_sample_delta_is_one_and_every_key_is_documented():
    assert protocol.Delta.model_validate(json.loads(snippets("json")[0])).version == 7
    for model in (*protocol.FromGame.__args__, *protocol.FromStudio.__args__):
        row = re.search(
            rf"^\| `{model.model_fields['type'].default}` \|(.*?)\|", PAGE, re.MULTILINE
        )
        assert set(re.findall(r"`(\w+)", row[1])) == set(model.model_fields) - {"type"}
