"""The whole window, offscreen at 1400×800: starting, playing, editing and a large project."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import Contender, heading, race, ratio, report, report_time
from benchmarks.projects import fight
from benchmarks.studio import Bench, drive
from ui.graphics import use_no_screen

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
# The command itself, as on a first start, ended once the whole run has been painted. It is
# watched from where it has loaded Qt, so that its imports come in their usual order.
STUDIO = """
import os, sys
from ui import cli, graphics

def require_fonts_and_watch(require_fonts=graphics.require_fonts):
    import asyncio
    from PySide6.QtCore import QSettings
    from ui.window.workbench import Workbench

    async def leave_once_painted(studio):
        while studio.session.busy:
            await asyncio.sleep(0)
        for _ in range(3):
            await asyncio.sleep(0)
        os._exit(0 if studio.docks.docks["timeline"].content.view.picture.shapes > 200 else 1)

    def show_and_leave(studio, show=Workbench.show):
        studio.window.resize(1400, 800)
        show(studio)
        studio.spawn(leave_once_painted(studio))

    require_fonts()
    Workbench.show = show_and_leave
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])

graphics.require_fonts = require_fonts_and_watch
cli.main([])
"""


def starting(folder: Path) -> None:
    use_no_screen()
    # Both start from compiled bytecode, as anything that pip has installed does.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder), "PYTHONDONTWRITEBYTECODE": ""}

    def process(script: str) -> Contender:
        command = [sys.executable, "-c", script, str(folder)]

        def start() -> None:
            done = subprocess.run(command, env=environment, capture_output=True, timeout=60)
            assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr

        start()
        return lambda: start

    times = race({"bare": process(BARE), "studio": process(STUDIO)})
    slower = ratio(times["studio"], times["bare"])
    what = f"Start ({median(times['studio']):.2f} s) against a bare window with a plot"
    report(what, f"{slower:.2f}×", "1.5×", slower <= 1.5)


async def working(bench: Bench) -> None:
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


def main() -> None:
    heading("The window")
    with TemporaryDirectory() as folder:
        starting(Path(folder))
    drive(working)


if __name__ == "__main__":
    main()
