"""The window, off screen and with settings of its own."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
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
from ui import theme
from ui.graphics import start_qt
from ui.window.installed import FEATURES
from ui.window.workbench import Workbench

SIZE = 1400, 800


@contextmanager
def opened(features: Iterable[str] = FEATURES) -> Iterator[Workbench]:
    """For a suite that processes Qt's events by itself. The window is not yet shown."""
    application = start_qt(on_screen=False)
    asyncio.set_event_loop(QEventLoop(application, already_running=True))
    with _workbench(features) as studio:
        yield studio
    application.processEvents()


def drive(measure: Callable[[Bench], Awaitable[None]]) -> None:
    """Runs `measure` on the whole window, under its own event loop."""
    application = start_qt(on_screen=False)

    async def run() -> None:
        with _workbench(FEATURES) as studio:
            await measure(Bench(studio))

    with asyncio.Runner(loop_factory=lambda: QEventLoop(application)) as runner:
        runner.run(run())


@contextmanager
def _workbench(features: Iterable[str]) -> Iterator[Workbench]:
    theme.apply("light")
    with TemporaryDirectory() as folder:
        settings = QSettings(str(Path(folder, "studio.ini")), QSettings.Format.IniFormat)
        studio = Workbench(settings, Path(folder), features)
        studio.window.resize(*SIZE)
        yield studio
        studio.close()
        settings.sync()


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
    """Drives the window as a user would, and times it up to the paint."""

    def __init__(self, studio: Workbench) -> None:
        self.studio, self.path = studio, studio.data_folder / "bench.buffs.json"
        studio.show()
        self.session = self.studio.session
        self.frames = Frames(self.studio)

    async def until_drawn(self, deed: Callable[[], object]) -> float:
        """Seconds from the deed until the run is complete and the window has painted it."""
        await asyncio.sleep(0.3)
        start = perf_counter()
        deed()
        while self.session.busy:
            await asyncio.sleep(0)
        # Panels refresh on the next turn of the loop, and paint on the one after.
        for _ in range(3):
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
