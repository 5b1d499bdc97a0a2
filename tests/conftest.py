import json
import os
from typing import NamedTuple

import pytest

from ui.cli import main
from ui.graphics import GraphicsError, require_qt, use_no_screen

os.environ["BUFFSTUDIO_LANGUAGE"] = "en"
if not os.environ.get("BUFFSTUDIO_SHOW_TESTS"):
    use_no_screen()


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Before pytest-qt, which would end in a traceback."""
    try:
        require_qt()
    except GraphicsError as error:
        raise pytest.UsageError(str(error)) from None


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def write_project(tmp_path):
    """Writes a project's sections to a file under `tmp_path`, and returns its path."""

    def write(sections, name="game.buffs.json"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"format": 1, **sections}, indent=2, ensure_ascii=False)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(each) for each in arguments])
        return Outcome(ended.value.code or 0, *capsys.readouterr())

    return run
