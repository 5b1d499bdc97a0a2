"""The `json` format: all that a game needs, in one file that is itself a project."""

from app.exporting.formats import Source
from app.jobs import Progress
from app.storage.layout import dumps


def render(source: Source, progress: Progress) -> bytes:
    return dumps(source.project.to_data()).encode()
