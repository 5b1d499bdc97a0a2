"""What an author does to a project of 5,000 buffs, each with formulas of its own."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app import refactoring
from app.document import Document
from app.library import Library
from app.lints import problems_of
from app.storage.drafts import write_draft
from app.storage.layout import dumps
from app.storage.saving import save
from benchmarks.harness import heading, race, report
from benchmarks.projects import large_project
from buffruntime.text import Text


def tasks(path: Path) -> dict[str, tuple[Callable[[], object], int]]:
    """Each piece of work, with its target in milliseconds."""
    document, numbers = Document.open(path), count(6000)
    address = document.find("buffs", "40007")
    assert address and not problems_of(document)

    def open_project() -> None:
        assert not problems_of(Document.open(path))

    def edit() -> None:
        with document.edit(Text("Edit")):
            document.set(address, ("duration_ms",), next(numbers))
        assert not problems_of(document)

    def search() -> None:
        assert Library(document).search("curse 7 #debuff")["buffs"]

    def keep_draft() -> None:
        write_draft(document, path.with_name("draft"))

    def save_edit() -> None:
        assert document.is_modified
        save(document)
        assert not document.is_modified

    def find_usages() -> None:
        assert refactoring.usages(document, address) == []

    return {
        "Open, check and lint": (open_project, 2000),
        "An edit, checked and linted": (edit, 100),
        "The first keystroke of a search after an edit": (search, 50),
        "Keep a draft for recovery": (keep_draft, 100),
        "Save one edit": (save_edit, 100),
        "Find a buff's usages": (find_usages, 100),
    }


def main(size: int = 5000) -> None:
    heading(f"Authoring {size:,} definitions, without the window")
    with TemporaryDirectory() as folder:
        path = Path(folder, "large.buffs.json")
        path.write_text(dumps(large_project(size)), encoding="utf-8")
        work = tasks(path)
        times = race({title: lambda run=run: run for title, (run, _) in work.items()})
    for title, (_, target) in work.items():
        millis = median(times[title]) * 1000
        report(title, f"{millis:.0f} ms", f"{target} ms", millis <= target)


if __name__ == "__main__":
    main()
