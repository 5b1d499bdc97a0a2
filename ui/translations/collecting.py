"""Finds the English that the window can show."""

import ast
from collections.abc import Iterator
from pathlib import Path

from app.forms.specs import model_words

ROOT = Path(__file__).parents[2]
_PACKAGES = ("buffruntime", "app", "ui")
_CALLS = ("Text", "tr", "translate")
REASONS = {
    "invalid syntax",
    "invalid syntax. Perhaps you forgot a comma",
    "invalid decimal literal",
    "'(' was never closed",
    "unmatched ')'",
    "expected 'else' after 'if' expression",
    "unterminated string literal (detected at line 1)",
    "Expecting value",
    "Expecting ',' delimiter",
    "Expecting ':' delimiter",
    "Expecting property name enclosed in double quotes",
    "Extra data",
    "Permission denied",
    "No such file or directory",
    "No space left on device",
    "Read-only file system",
    "division by zero",
    "the result is not a number",
    "the result is too large, or not a number",
    "it is unremovable",
}
"""What Python, the system and traces most often give as a message's `reason`."""


def sources() -> set[str]:
    files = (file for package in _PACKAGES for file in (ROOT / package).rglob("*.py"))
    found = {*written_in(file.read_text(encoding="utf-8")) for file in files}
    return found | model_words() | REASONS


def written_in(code: str) -> Iterator[str]:
    """The literal first argument of each `Text`, `tr` and `translate`."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in _CALLS and text:
                yield text
