"""Waits, with progress, for the rest of the scenario on show."""

from app.jobs import Steps
from app.session import Session
from ui import dialogs
from ui.features import Studio
from ui.text import tr

_SLICE_S = 0.01


async def run_to_end(studio: Studio) -> None:
    await dialogs.run_steps(studio.window, tr("Running the scenario"), _finishing(studio.session))


def _finishing(session: Session) -> Steps[None]:
    while session.is_local and session.feed.known_ms < session.feed.end_ms:
        session.look_ahead(session.feed.end_ms)
        session.work(_SLICE_S)
        if not session.busy:
            return
        yield session.feed.known_ms / session.feed.end_ms
