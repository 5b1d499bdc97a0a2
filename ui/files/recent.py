"""The projects that were open lately, and the one to start with."""

import json
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSettings

import definitions
from app.document import Document
from app.storage.examples import open_example
from buffruntime import ProjectError

_KEY = "files/recent"
_MOST = 12


def recent_projects(settings: QSettings) -> list[Path]:
    """Newest first."""
    # As JSON, because QSettings reads a list of one back as a string.
    with suppress(TypeError, ValueError):
        return [Path(each) for each in json.loads(str(settings.value(_KEY, "[]")))]
    return []


def remember(settings: QSettings, project: Path) -> None:
    paths = dict.fromkeys(map(str, [project.absolute(), *recent_projects(settings)]))
    settings.setValue(_KEY, json.dumps(list(paths)[:_MOST]))
    settings.sync()


def first_document(settings: QSettings) -> Document:
    """The last project, or if there is none a copy of the default example."""
    for path in recent_projects(settings)[:1]:
        with suppress(ProjectError, OSError):
            return Document.open(path)
    return open_example(definitions.DEFAULT)
