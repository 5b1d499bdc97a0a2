"""Finds a project's files and reads them as JSON."""

import json
import math
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from buffruntime.loading.positions import Positions
from buffruntime.loading.problems import Problem, ProjectError
from buffruntime.model import FORMAT
from buffruntime.text import Text, TextError

SUFFIX: Final = ".buffs.json"
LARGEST_FILE: Final = 100_000_000
MOST_ENTRIES: Final = 200_000
DEEPEST: Final = 100
"""Half of what pydantic reads, so that definitions still fit inside a trace or a message."""
TOO_DEEP: Final = Text("JSON may be nested {limit} levels deep.", limit=DEEPEST)

_STRING = r'"(?:[^"\\]|\\.)*"'
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(frozen=True)
class SourceFile:
    """A file's JSON data, or the reason why there is none."""

    path: Path
    data: dict[str, Any] | None
    text: str | None = None
    """What `data` was read from, for line numbers. None for data made or edited in memory."""
    problem: Problem | None = None


def read_files(project: Path) -> list[SourceFile]:
    """The one file, or a folder's files in path order. Raises `ProjectError` if there are none."""
    if project.is_file():
        return [read_file(project)]
    if not project.is_dir():
        raise ProjectError([Problem(project, Text("There is no such file or folder."))])
    paths = [
        path
        for path in project.rglob("*")
        # Editors and macOS leave hidden copies beside the real files.
        if path.name.lower().endswith(SUFFIX) and not path.name.startswith(".") and path.is_file()
    ]
    if not paths:
        message = Text("This folder has no *{suffix} file.", suffix=SUFFIX)
        raise ProjectError([Problem(project, message)])
    return [read_file(path) for path in sorted(paths, key=lambda path: path.parts)]


def read_file(path: Path) -> SourceFile:
    try:
        if path.stat().st_size > LARGEST_FILE:
            return _unread(path, Text("A file may have {limit} MB.", limit=LARGEST_FILE // 10**6))
        content = path.read_bytes()
        return parse_file(path, content.decode(json.detect_encoding(content)))
    except OSError as error:
        return _unread(path, Text("The file cannot be read: {reason}.", reason=error.strerror))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        return _unread(path, Text("This is not UTF-8 text. Save the file as UTF-8."), line)


def parse_file(path: Path, text: str) -> SourceFile:
    try:
        data = json.loads(
            text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite
        )
        if is_too_deep(data):
            return _unread(path, TOO_DEEP)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
        _check_envelope(data)
    except json.JSONDecodeError as error:
        return _unread(path, _explain(error), error.lineno)
    except _TokenError as error:
        return _unread(path, error.text, error.line_in(text))
    except TextError as error:
        return _unread(path, error.text, Positions(text).line(("format",)))
    except RecursionError:
        return _unread(path, TOO_DEEP)
    except UnicodeEncodeError:
        return _unread(path, Text("A \\u escape gives half of a character."))
    except ValueError:
        return _unread(path, Text("A number has too many digits."))
    return SourceFile(path, data, text)


def file_of(path: Path, data: dict[str, Any]) -> SourceFile:
    """Holds data from elsewhere to the rules of a file."""
    try:
        _check_envelope(data)  # before the work of copying it
    except TextError as error:
        return _unread(path, error.text)
    return parse_file(path, json.dumps(data))


class _TokenError(TextError):
    """A fault found in a `json` hook, which is not told its position."""

    def __init__(self, text: Text, token: str) -> None:
        super().__init__(text)
        self.token = token

    def line_in(self, text: str) -> int | None:
        """The first line on which the token is a bare value, or a key that its object has had."""
        open_objects: list[set[str]] = []
        for found in re.finditer(rf"({_STRING})(\s*:)?|[{{}}]|[-+.\w]+", text):
            if found[0] == "{":
                open_objects.append(set())
            elif found[0] == "}":
                open_objects.pop()
            elif found[2] and found[1] not in open_objects[-1]:
                open_objects[-1].add(found[1])
            elif (json.loads(found[1]) if found[2] else found[0]) == self.token:
                return text.count("\n", 0, found.start()) + 1
        return None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise _TokenError(Text("The key “{key}” stands twice in one object.", key=key), key)
    return result


def _finite(token: str) -> float:
    number = float(token)
    if not math.isfinite(number):
        raise _TokenError(Text("{token} is not a number that JSON can hold.", token=token), token)
    return number


def is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(DEEPEST):
        level = [
            *(each.values() if isinstance(each, dict) else each)
            for each in level
            if isinstance(each, (dict, list))
        ]
    return any(isinstance(each, (dict, list)) for each in level)


def _check_envelope(data: object) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise TextError(Text("A definition file is an object with “format”: {n}.", n=FORMAT))
    version = data["format"]
    if type(version) in (int, float) and version > FORMAT:
        message = Text(
            "This file has format {version}; this version reads up to {known}. Update Buff Studio.",
            version=version,
            known=FORMAT,
        )
        raise TextError(message)
    if version != FORMAT or version is True:
        raise TextError(Text("“format” needs to be the number {n}, without quotes.", n=FORMAT))
    if sum(len(entries) for entries in data.values() if isinstance(entries, list)) > MOST_ENTRIES:
        raise TextError(Text("A file may have {limit:,} entries.", limit=MOST_ENTRIES))


def _explain(error: json.JSONDecodeError) -> Text:
    rest = error.doc[error.pos :]
    if not error.doc.strip():
        return Text("The file is empty.")
    if error.msg.startswith("Illegal trailing comma"):
        return Text("Broken JSON: no comma may come before a closing bracket.")
    if rest.startswith("```"):
        return Text("Broken JSON: take out the ``` lines around it.")
    if rest.startswith(("//", "/*", "#")):
        return Text("Broken JSON: it has no comments. Use “description” or “extra”.")
    return Text("Broken JSON at column {column}: {reason}.", column=error.colno, reason=error.msg)


def _unread(path: Path, message: Text, line: int | None = None) -> SourceFile:
    return SourceFile(path, None, problem=Problem(path, message, line=line))
