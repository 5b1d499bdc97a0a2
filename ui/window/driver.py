"""Runs the simulation and playback in slices, between the window's events."""

import asyncio
import gc
from time import perf_counter

from app.playback import Playback
from app.session import Session

_FRAME_S = 1 / 64
_COLLECTION_THRESHOLDS = (10_000, 10, 10)
"""At Python's own, each edit of a large project would end in a full garbage collection."""
_SLICE_S = 0.012
_LONGEST_FRAME_S = 0.25
"""After a stall, such as a laptop's sleep, playback goes on from where it was."""


class Driver:
    def __init__(self, session: Session, playback: Playback) -> None:
        self._session, self._playback = session, playback
        self._wanted = asyncio.Event()
        session.work_wanted.connect(self._wake)
        playback.changed.connect(self._wake)
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        playback.changed.connect(self._put_off_full_collections)

    async def run(self) -> None:
        session, playback = self._session, self._playback
        last_frame = perf_counter()
        while True:
            if not (session.busy or playback.playing):
                self._wanted.clear()
                await self._wanted.wait()
                last_frame = perf_counter()
            try:
                if session.busy:
                    session.work(_SLICE_S)
                now = perf_counter()
                playback.advance(min(now - last_frame, _LONGEST_FRAME_S))
            except Exception as error:
                # Stop what failed, or it would fail again on every frame.
                session.busy = False
                playback.pause()
                asyncio.get_running_loop().call_exception_handler(
                    {"message": "The run failed", "exception": error}
                )
                continue
            last_frame = now
            pacing = playback.playing and not session.busy
            await asyncio.sleep(max(0, now + _FRAME_S - perf_counter()) if pacing else 0)

    def _put_off_full_collections(self) -> None:
        """With thousands of hosts, one takes as long as many frames. They wait for a pause."""
        young, middle, old = _COLLECTION_THRESHOLDS
        gc.set_threshold(young, middle, 1_000_000 if self._playback.playing else old)

    def _wake(self) -> None:
        self._wanted.set()
