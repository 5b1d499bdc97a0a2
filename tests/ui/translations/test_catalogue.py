import json
import re
import shutil

import pytest
import typer
from PySide6.QtCore import QTranslator
from typer.testing import CliRunner

from ui.text import CONTEXT
from ui.translations import FOLDER, catalogue
from ui.translations.__main__ import update
from ui.translations.collecting import sources, written_in

PATH = FOLDER / "zh_CN.ts"
MESSAGES = catalogue.read(PATH)
ADVICE = "Run `python -m ui.translations`: see docs/translating.md."


def compiled(path, wanted):
    translator = QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    return {source: translator.translate(CONTEXT, source) or "" for source in wanted}


def test_the_catalogue_is_current():
    assert not sources() ^ MESSAGES.keys(), ADVICE


def test_the_catalogue_is_complete():
    assert not [source for source, text in MESSAGES.items() if not text], ADVICE


def test_the_compiled_file_matches_the_catalogue():
    assert compiled(PATH, MESSAGES) == MESSAGES, ADVICE


def test_translations_keep_their_placeholders():
    assert not [s for s, text in MESSAGES.items() if text and not catalogue.fits(s, text)]


@pytest.mark.parametrize(
    ("english", "chinese"),
    [("hosts?", "宿主"), ("mutex", "互斥"), ("snapshots?", "快照"), ("playhead", "播放头")],
)
def test_a_term_has_one_translation(english, chinese):
    # Not in a placeholder or a sample of code; and a possessive may be left to the context.
    term = re.compile(rf"(?<![{{`\w]){english}(?![.\[\w}}'])", re.IGNORECASE)
    having = {source: text for source, text in MESSAGES.items() if text and term.search(source)}
    assert having
    assert not [source for source, text in having.items() if chinese not in text]


@pytest.mark.parametrize("wrong", ["{n} 个", "{count:,} 个", "个", "{n:,} {", "{n!r:,}"])
def test_a_changed_placeholder_does_not_fit(wrong):
    assert catalogue.fits("{n:,} of {all}", "{all} 中的 {n:,}")
    assert not catalogue.fits("{n:,} things", wrong)


def test_only_literal_templates_are_collected():
    code = 'tr("One {x}", x=Text("Two " "lines")); Text(name); print("No"); painter.translate("No")'
    assert set(written_in(code)) == {"One {x}", "Two lines"}


def test_topping_up_keeps_what_is_translated_and_drops_what_is_gone(tmp_path, monkeypatch):
    monkeypatch.setattr("ui.translations.__main__.sources", lambda: {"Host", "<New> {n}\n"})
    path, filled = shutil.copyfile(PATH, tmp_path / PATH.name), tmp_path / "filled.json"
    command = typer.Typer()
    command.command()(update)

    def run(*arguments):
        return CliRunner().invoke(command, [*map(str, arguments), "--catalogue", str(path)])

    assert json.loads(run().output) == {"<New> {n}\n": ""}
    filled.write_text(json.dumps({"<New> {n}\n": "{m}"}))
    assert "placeholders" in run(filled).output
    filled.write_text(json.dumps({"<New> {n}\n": "<新> {n}\n"}))
    assert json.loads(run(filled).output) == {}
    expected = {"Host": "宿主", "<New> {n}\n": "<新> {n}\n"}
    assert catalogue.read(path) == compiled(path, expected) == expected
