"""Opens, saves and exports traces."""

import re
from collections.abc import Callable
from pathlib import Path

from app import tracefiles
from app.debugging.narration import Narrator
from app.jobs import Steps
from app.tracefiles import SUFFIX, Recording, RecordingFeed, TraceFileError
from app.tracefiles.chrome import write_chrome_trace
from ui import dialogs
from ui.features import Studio
from ui.finishing import run_to_end
from ui.text import shown, tr

_FOLDER = "traces/folder"


async def open_trace(studio: Studio) -> None:
    title, window = tr("Open trace"), studio.window
    filters = tr("Traces (*{suffix});;All files (*)", suffix=SUFFIX)
    if not (path := await dialogs.pick_file(window, title, filters, _folder(studio))):
        return
    try:
        recording = await dialogs.run_steps(window, title, tracefiles.read_trace(path))
    except TraceFileError as error:
        await dialogs.warn(window, title, shown(error.text))
        return
    studio.settings.setValue(_FOLDER, str(path.parent))
    studio.playback.pause()
    studio.session.show(RecordingFeed(recording))
    studio.session.seek(0)
    studio.notify(
        tr("Showing {name}. File ▸ Close trace goes back to the project.", name=path.name)
    )


async def save_trace(studio: Studio) -> None:
    def write(path: Path) -> Steps[None]:
        feed = studio.session.feed
        return tracefiles.write_trace(Recording(feed.trace, feed.scenario, feed.known_ms), path)

    await _save(studio, tr("Save trace"), tr("Traces (*{suffix})", suffix=SUFFIX), SUFFIX, write)


async def export_chrome_trace(studio: Studio) -> None:
    def write(path: Path) -> Steps[None]:
        feed = studio.session.feed
        return write_chrome_trace(
            Narrator(studio.session.history, feed.scenario), feed.known_ms, path
        )

    await _save(
        studio, tr("Export trace for Perfetto"), tr("Chrome trace JSON (*.json)"), ".json", write
    )


async def _save(
    studio: Studio, title: str, filters: str, suffix: str, write: Callable[[Path], Steps[None]]
) -> None:
    session = studio.session
    name = re.sub(r"[^\w-]+", "_", session.feed.scenario.id) if session.feed.scenario else "trace"
    start = _folder(studio) / f"{name}{suffix}"
    if not (path := await dialogs.pick_save_file(studio.window, title, filters, start, suffix)):
        return

    if session.busy:  # a run that was stopped is saved as far as it got
        await run_to_end(studio)
    try:
        await dialogs.run_steps(studio.window, title, write(path))
    except OSError as error:
        reason = error.strerror or str(error)
        await dialogs.warn(
            studio.window,
            title,
            tr("{name} cannot be written: {reason}.", name=path.name, reason=reason),
        )
        return
    studio.settings.setValue(_FOLDER, str(path.parent))
    studio.notify(tr("Saved {name}.", name=path.name))


def _folder(studio: Studio) -> Path:
    return Path(str(studio.settings.value(_FOLDER, "")))
