"""The table and the mutex matrix among 5,000 buffs, in the window."""

import asyncio
import sys
from functools import partial
from statistics import median
from time import perf_counter

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from benchmarks.harness import heading, report_time
from benchmarks.projects import large_project
from benchmarks.studio import Bench, drive


async def table(bench: Bench, size: int) -> None:
    studio = bench.studio
    report_time("Open the table", await bench.until_drawn(lambda: studio.show_panel("table")), 2000)
    panel = studio.show_panel("table")
    view, document = panel.view, bench.session.document
    duration = view.buffs.index(7, 3)
    view.setCurrentIndex(duration)
    edits = [partial(view.entered_text.emit, duration, f"{n} s") for n in range(6, 11)]
    report_time("Edit a cell", median([await bench.until_drawn(each) for each in edits]), 100)
    assert document.project.buffs["40007"].duration_ms == 10_000

    keys = [partial(QTest.keyClicks, panel.filter, key) for key in "curse 4"]
    report_time("A keystroke of the filter", max([await bench.until_drawn(k) for k in keys]), 50)
    assert 0 < len(view.buffs.rows) <= size
    panel.filter.clear()

    view.setCurrentIndex(view.buffs.index(0, 3))
    QGuiApplication.clipboard().setText("".join(f"{n + 1} ms\n" for n in range(size)))
    start = perf_counter()
    panel.paste()
    await asyncio.gather(*studio.tasks)
    report_time(f"Paste {size:,} rows", perf_counter() - start, 5000)
    assert document.project.buffs[str(40000 + size - 1)].duration_ms == size


async def matrix(bench: Bench) -> None:
    studio = bench.studio
    report_time(
        "Open the matrix", await bench.until_drawn(lambda: studio.show_panel("mutex")), 2000
    )
    panel = studio.show_panel("mutex")
    panel.show_pair(("40000", "40020"))
    edits = [partial(panel.action.activated.emit, choice) for choice in (2, 3, 4, 5, 1)]
    report_time("Change a rule", median([await bench.until_drawn(each) for each in edits]), 100)
    assert panel.model.meeting(("40000", "40020")).result == "refused"


async def measure(bench: Bench, size: int) -> None:
    rules = [
        {"id": f"school{n}", "incoming": f"#debuff.school{n}", "action": "keep_stronger"}
        for n in range(20)
    ]
    await bench.open(large_project(size) | {"mutex": rules})
    await table(bench, size)
    await matrix(bench)


def main(size: int = 5000) -> None:
    heading(f"The table and the mutex matrix, among {size:,} buffs")
    drive(partial(measure, size=size))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
