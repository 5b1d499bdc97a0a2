"""The Editor panel in the whole window, among 5,000 definitions."""

import sys
from functools import partial
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from benchmarks.harness import heading, report_time
from benchmarks.projects import fight
from benchmarks.studio import Bench, drive


async def measure(bench: Bench, buffs: int) -> None:
    await bench.open(fight(hosts=4, buffs=buffs, applications=12, every_ms=1000, length_ms=10_000))
    session, panel = bench.session, bench.studio.show_panel("editor")

    def select(buff: str, *path: str | int) -> None:
        session.select_entry(session.document.find("buffs", buff), path)

    async def typing(text: str, *path: str | int) -> float:
        """The slowest key of text that is not yet valid, and so only brings suggestions."""
        await bench.until_drawn(partial(select, "b0", *path))
        box = panel.findChild(QWidget, f"field:{'.'.join(map(str, path))}")
        times = [await bench.until_drawn(partial(QTest.keyClick, box, key)) for key in text]
        assert box.text() == text
        return max(times)

    times = [await bench.until_drawn(partial(select, f"b{n}")) for n in range(9)]
    assert panel.findChild(QWidget, "field:id").text() == "b8"
    report_time("Select another buff", median(times), 100)
    report_time("A key in a picker of all buffs", await typing("b", "parent"), 50)
    amount = ("triggers", 0, "effects", 0, "amount")
    report_time("A key in a formula, with completion", await typing("host.has('b", *amount), 50)


def main(buffs: int = 5000) -> None:
    heading(f"Forms, among {buffs:,} buffs")
    drive(partial(measure, buffs=buffs))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
