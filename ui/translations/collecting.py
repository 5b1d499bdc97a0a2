"""Finds the English that the window can show."""

import ast
from collections.abc import Iterator
from pathlib import Path

from app.forms.specs import model_words

ROOT = Path(__file__).parents[2]
_PACKAGES = ("buffruntime", "app", "ui")
_CALLS = ("Text", "tr", "translate")


def sources() -> set[str]:
    files = (file for package in _PACKAGES for file in (ROOT / package).rglob("*.py"))
    found = {text for file in files for text in written_in(file.read_text(encoding="utf-8"))}
    return found | model_words()


def written_in(code: str) -> Iterator[str]:
    """The literal first argument of each `Text`, `tr` and `translate`."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in _CALLS and text:
                yield text
