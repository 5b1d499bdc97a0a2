"""Progress on a terminal. It leaves no trace, and shows nothing in a pipe."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

lazy from rich import console, progress

from app.jobs import Progress


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    with progress.Progress(console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=1)

        class Shown(Progress):
            def __call__(self, fraction: float) -> None:
                bar.update(task, completed=fraction)

        yield Shown()
