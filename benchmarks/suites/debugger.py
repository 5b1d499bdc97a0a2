"""Jumps to random records of a long trace, with every panel that follows the cursor on screen."""

import sys
from random import Random
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtWidgets import QApplication

from app.debugging.criteria import selection_of
from benchmarks.harness import heading, report
from benchmarks.projects import long_run
from benchmarks.studio import opened
from ui.widgets.slices import Slices
from ui.window.installed import FIRST, LAST
from ui.window.workbench import Workbench

FEATURES = [*FIRST, "ui.timeline", "ui.events", "ui.hosts", "ui.debugger", *LAST]
BEHIND_TABS = ("inspector", "flush", "breakpoints", "indices", "pool", "snapshots")
JUMPS = 100
TARGET_MS = 50


def settle(bars: list[Slices]) -> None:
    """Until every panel has done its work and been painted."""
    QApplication.processEvents()
    while any(bar.busy and bar.isVisible() for bar in bars):
        QApplication.processEvents()
    QApplication.processEvents()


def jump_times(studio: Workbench) -> list[float]:
    session, times = studio.session, []
    bars = studio.window.findChildren(Slices)
    events, why = (studio.docks.docks[name].content for name in ("events", "why"))
    session.seek_record(session.trace.end - 1)  # the panels read the trace once, in the background
    settle(bars)
    for seq in Random(0).sample(range(session.trace.end), JUMPS):
        start = perf_counter()
        session.seek_record(seq)
        session.select(selection_of(session.history, seq))
        settle(bars)
        times.append((perf_counter() - start) * 1000)
        assert events.view.rows.record(events.view.currentIndex()).seq == seq
        assert any(item.line.seq == seq for item in why.tree.lines())
    return times


def measure(studio: Workbench, records: int) -> None:
    studio.show()
    studio.docks.switch("debug")
    studio.show_panel("why")
    studio.session.show(long_run(records))
    studio.session.work()
    QApplication.processEvents()
    heading(f"Debugger: a jump to any of {len(studio.session.trace):,} records")
    for title, floated in (("The Debug layout", ()), ("Every panel at once", BEHIND_TABS)):
        for name in floated:
            studio.docks.docks[name].setFloating(True)
            studio.docks.docks[name].setGeometry(0, 0, 380, 300)
            studio.show_panel(name)
        QApplication.processEvents()
        assert all(studio.docks.docks[name].is_seen for name in floated)
        times = jump_times(studio)
        typical, slow = median(times), quantiles(times, n=20)[-1]
        report(f"{title}, 95th percentile", f"{slow:.1f} ms", f"{TARGET_MS} ms", slow <= TARGET_MS)
        report("    median", f"{typical:.1f} ms")


def main(records: int = 1_000_000) -> None:
    with opened(FEATURES) as studio:
        measure(studio, records)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
