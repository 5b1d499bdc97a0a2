"""The whole window, offscreen at 1400×800: starting, playing, editing and a large project."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from qasync import QEventLoop

from app.document import Document
from benchmarks.harness import Contender, heading, race, ratio, report
from ui import theme
from ui.graphics import start_qt
from ui.window.workbench import Workbench

BARE = """
import os, pyqtgraph
from PySide6.QtWidgets import QApplication, QMainWindow
application, window, plot = QApplication([]), QMainWindow(), pyqtgraph.PlotWidget()
plot.plot([1, 3, 2])
window.setCentralWidget(plot)
window.resize(1400, 800)
window.show()
application.processEvents()
os._exit(0)
"""
# The command itself, as on a first start, ended once the whole run has been painted.
STUDIO = """
import os, sys
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication
from ui.cli import main
from ui.window.workbench import Workbench

def show_and_leave(studio, show=Workbench.show):
    studio.window.resize(1400, 800)
    show(studio)
    studio.session.work()
    QApplication.processEvents()
    os._exit(0 if studio.docks.docks["timeline"].is_seen and len(studio.session.trace) else 1)

Workbench.show = show_and_leave
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
main([])
"""


def fight(
    hosts: int, buffs: int, applications: int, every_ms: int, length_ms: int
) -> dict[str, Any]:
    """Endless damage over time, applied in turn to each host during the first second."""
    tick = {"on": "tick", "every_ms": every_ms, "effects": [{"kind": "damage", "amount": 1}]}
    steps = [
        {
            "at_ms": n * 1000 // applications,
            "kind": "apply",
            "buff": f"b{n // hosts}",
            "host": f"h{n % hosts}",
        }
        for n in range(applications)
    ]
    return {
        "format": 1,
        "attributes": [{"id": "health", "kind": "health", "max": 1_000_000}],
        "buffs": [
            {"id": f"b{n}", "name": f"Buff {n}", "tags": [f"school.s{n % 20}"], "triggers": [tick]}
            for n in range(buffs)
        ],
        "hosts": [{"id": f"h{n}"} for n in range(hosts)],
        "scenarios": [{"id": "fight", "length_ms": length_ms, "steps": steps}],
    }


class Frames(QObject):
    """When the window first painted with the playhead at each place, and when it last did."""

    def __init__(self, studio: Workbench) -> None:
        super().__init__(studio.window)
        self.times: dict[int, float] = {}
        self.latest = 0.0
        self._session = studio.session
        studio.window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self.latest = perf_counter()
            self.times.setdefault(self._session.cursor.real_ms, self.latest)
        return False


class Bench:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "bench.buffs.json"
        self.studio = Workbench(
            QSettings(str(folder / "s.ini"), QSettings.Format.IniFormat), folder
        )
        self.studio.window.resize(1400, 800)
        self.studio.show()
        self.session = self.studio.session
        self.frames = Frames(self.studio)

    async def until_drawn(self, deed: Callable[[], object]) -> float:
        """Seconds from the deed until the run is complete and the window has painted it."""
        await asyncio.sleep(0.3)
        start = perf_counter()
        deed()
        while self.session.busy:
            await asyncio.sleep(0)
        for _ in range(
            3
        ):  # panels refresh on the next turn of the loop, and paint on the one after
            await asyncio.sleep(0)
        assert self.frames.latest > start
        return perf_counter() - start

    async def open(self, project: dict[str, Any]) -> float:
        self.path.write_text(json.dumps(project, indent=2), encoding="utf-8")
        return await self.until_drawn(lambda: self.session.open(Document.open(self.path)))

    async def edits(self) -> float:
        """Types other amounts into the first buff's form."""
        address, path = (
            self.session.document.find("buffs", "b0"),
            ("triggers", 0, "effects", 0, "amount"),
        )
        await self.until_drawn(lambda: self.session.select_entry(address, path))
        name = f"field:{'.'.join(map(str, path))}"
        field = self.studio.show_panel("editor").findChild(QWidget, name)
        times = []
        for amount in range(2, 9):
            field.selectAll()
            times.append(await self.until_drawn(lambda n=amount: QTest.keyClicks(field, f"{n}\r")))
            buff = self.session.trace.project.buffs["b0"]
            assert buff.triggers[0].effects[0].amount == amount
        return median(times)

    async def searches(self) -> float:
        field = self.studio.show_panel("library").search
        keys = [*"buff 49", *[Qt.Key.Key_Backspace] * 7]
        return max([await self.until_drawn(lambda k=key: QTest.keyClick(field, k)) for key in keys])

    async def play(self, seconds: float) -> list[float]:
        """The time between frames, past the scenario's end, where it runs as it plays."""
        await self.until_drawn(self.studio.playback.to_end)
        first_ms, self.frames.times = self.session.cursor.real_ms, {}
        self.studio.playback.play()
        await asyncio.sleep(seconds)
        self.studio.playback.pause()
        assert self.session.cursor.real_ms > first_ms
        return [later - earlier for earlier, later in pairwise(self.frames.times.values())]


def report_time(what: str, seconds: float, target_ms: int) -> None:
    report(what, f"{seconds * 1000:.0f} ms", f"{target_ms} ms", seconds * 1000 <= target_ms)


def starting(folder: Path) -> None:
    # Both start from compiled bytecode, as anything that pip has installed does.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder), "PYTHONDONTWRITEBYTECODE": ""}

    def process(script: str) -> Contender:
        command = [sys.executable, "-c", script, str(folder)]
        start = partial(subprocess.run, command, env=environment, check=True, capture_output=True)
        start()
        return lambda: start

    times = race({"bare": process(BARE), "studio": process(STUDIO)})
    slower = ratio(times["studio"], times["bare"])
    what = f"Start ({median(times['studio']):.2f} s) against a bare window with a plot"
    report(what, f"{slower:.2f}×", "1.5×", slower <= 1.5)


async def working(folder: Path) -> None:
    bench = Bench(folder)
    await bench.open(fight(hosts=10, buffs=9, applications=82, every_ms=1000, length_ms=60_000))
    records = len(bench.session.trace)
    report_time(f"Edit until the re-run is drawn ({records:,} records)", await bench.edits(), 100)

    await bench.open(fight(hosts=2000, buffs=3, applications=5000, every_ms=1000, length_ms=2000))
    gaps = await bench.play(4)
    rate = len(gaps) / sum(gaps)
    report("Play 2,000 hosts with 5,000 ticking buffs", f"{rate:.0f} frames/s", "60", rate >= 60)
    report_time("    longest wait for input", max(gaps), 100)

    large = fight(hosts=4, buffs=5000, applications=12, every_ms=1000, length_ms=10_000)
    report_time("5,000 definitions: open", await bench.open(large), 2000)
    report_time("    slowest keystroke of a search", await bench.searches(), 50)
    report_time("    an edit", await bench.edits(), 100)
    bench.studio.close()


def main() -> None:
    heading("The window")
    application = start_qt(on_screen=False)
    theme.apply("light")
    with (
        TemporaryDirectory() as folder,
        asyncio.Runner(loop_factory=lambda: QEventLoop(application)) as runner,
    ):
        starting(Path(folder))
        runner.run(working(Path(folder)))


if __name__ == "__main__":
    main()
