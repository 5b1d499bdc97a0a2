"""Pictures of the timeline and of the window, drawn with no screen."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QSettings
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from app.document import Document
from app.session import Session
from ui import theme, translations
from ui.timeline.image import timeline_image
from ui.window.workbench import Workbench

_SETTLING_S = 0.3
"""Some panels redraw on a timer."""


class Shot(NamedTuple):
    document: Document
    scenario: str
    seed: int | None
    at_ms: int | None
    buff: str | None
    dark: bool
    scale: float

    def stage(self, session: Session) -> None:
        session.play_scenario(self.scenario, self.seed)
        session.seek(self.at_ms or 0)
        session.work()
        if self.buff is not None:
            session.select_entry(self.document.find("buffs", self.buff))


def of_timeline(shot: Shot, width: int, height: int | None) -> QImage:
    translations.speak(translations.preferred())
    theme.apply("dark" if shot.dark else "light")
    session = Session(shot.document)
    shot.stage(session)
    return timeline_image(session, width, height, shot.scale)


def of_window(shot: Shot, width: int, height: int, debug: bool) -> QImage:
    """It neither reads nor changes the user's settings."""
    translations.speak(translations.preferred())
    theme.apply("dark" if shot.dark else "light")

    async def take(folder: Path) -> QImage:
        settings = QSettings(str(folder / "studio.ini"), QSettings.Format.IniFormat)
        studio = Workbench(settings, folder)
        studio.docks.layout = "debug" if debug else "design"
        studio.session.open(shot.document)
        shot.stage(studio.session)
        studio.window.setFixedSize(width, height)
        studio.show()
        for _ in range(2):  # building the panels may take up all of the first wait
            await asyncio.sleep(_SETTLING_S)
        image = QImage(studio.window.size() * shot.scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(shot.scale)
        studio.window.render(image)
        studio.close()
        settings.sync()
        await asyncio.sleep(0)
        return image

    runner = asyncio.Runner(loop_factory=lambda: QEventLoop(QApplication.instance()))
    with TemporaryDirectory() as folder, runner:
        return runner.run(take(Path(folder)))


def encoded(image: QImage, image_format: str) -> bytes:
    buffer = QBuffer()
    image.save(buffer, image_format)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
