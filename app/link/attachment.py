"""A live game in the session: shows its trace, follows its newest moment, and steers it."""

import asyncio
from collections.abc import Callable
from typing import Any, Final

from psygnal import Signal

from app.link.client import LinkClient
from app.playback import Playback
from app.session import Cursor
from buffruntime import Project
from buffruntime.codes import SUCCESSES
from buffruntime.link import Address, LinkError
from buffruntime.link.mirror import Mirror
from buffruntime.link.protocol import Command, Push, Reply, Request, SetClock
from buffruntime.text import Text
from buffruntime.trace.codec import definitions_of

_FRAME_S: Final = 1 / 40


class LiveFeed:
    scenario = None
    title = Text("Live game")

    def __init__(self, mirror: Mirror, send: Callable[[dict[str, Any]], None]) -> None:
        self.mirror = mirror
        self.trace = mirror.trace
        self.known_ms = self.end_ms = mirror.real_ms
        self.send = send

    def extend(self, real_ms: int, stop: Callable[[], bool]) -> bool:
        self.known_ms = self.end_ms = self.mirror.real_ms
        return True


class Attachment:
    changed = Signal()
    """The status, the game's clock or `is_following` is another."""
    refused = Signal(Text)
    """A request that nobody awaits did not succeed."""

    def __init__(self, playback: Playback, address: Address) -> None:
        self.client = LinkClient(address)
        self.feed: LiveFeed | None = None
        self._playback = playback
        self._session = playback.session
        self._shown_end = 0
        self._followed_to: Cursor | None = None
        self._stopped_at: int | None = None
        """The cursor's `end` at a breakpoint, which may well be the newest record."""
        self._described: object = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_shown(self) -> bool:
        return self._session.feed is self.feed

    @property
    def is_following(self) -> bool:
        """Whether the cursor is at the game's newest moment, and so moves with it."""
        cursor, feed = self._session.cursor, self._session.feed
        at_the_end = cursor.real_ms >= feed.known_ms and cursor.end >= self._shown_end
        stopped = cursor.end == self._stopped_at
        return self.is_shown and not stopped and (at_the_end or cursor == self._followed_to)

    @property
    def clock(self) -> tuple[bool, float]:
        """Whether the game is paused, and its speed."""
        mirror = self.client.mirror
        return (mirror.paused, mirror.speed) if mirror else (False, 1.0)

    def allows(self, what: str) -> bool:
        mirror = self.client.mirror
        return (
            self.client.status == "live" and mirror is not None and what in mirror.snapshot.allows
        )

    async def run(self) -> None:
        """Until the game ends or this is cancelled. Raises `LinkError`, as `LinkClient.run`."""
        link = asyncio.ensure_future(self.client.run())
        try:
            while not link.done():
                await asyncio.wait([link], timeout=_FRAME_S)
                self._show_news()
            await link
        finally:
            for task in (link, *self._tasks):
                task.cancel()

    def follow(self) -> None:
        """Shows the game, at its newest moment."""
        if self.feed is not None:
            if not self.is_shown:
                self._session.show(self.feed)
            self._playback.pause()
            self._stopped_at = None
            self._session.work()
            self._session.seek(self.feed.known_ms)
            self._shown_end = self.feed.trace.end

    def set_clock(self, paused: bool, speed: float | None = None, step: bool = False) -> None:
        self._request(SetClock(paused=paused, speed=speed or self.clock[1], step=step))

    async def push(self, project: Project) -> Reply:
        return await self.client.ask(Push(definitions=definitions_of(project)))

    def _show_news(self) -> None:
        mirror, feed = self.client.mirror, self.feed
        if mirror is not None and (feed is None or feed.mirror is not mirror):
            wanted = feed is None or self.is_shown
            self.feed = LiveFeed(mirror, lambda step: self._request(Command(step=step)))
            if wanted:
                self.follow()
        elif feed is not None and self.is_shown:
            self._catch_up(feed)
        described = (self.client.status, self.clock, self.is_following)
        if described != self._described:
            self._described = described
            self.changed.emit()

    def _catch_up(self, feed: LiveFeed) -> None:
        session, playback = self._session, self._playback
        self._followed_to = session.cursor if self.is_following else None
        if (feed.mirror.real_ms, feed.trace.end) != (feed.known_ms, self._shown_end):
            session.work()
            self._shown_end = feed.trace.end
        if self._followed_to is None:
            return
        cursor, end = self._followed_to, self._shown_end
        self._followed_to = session.cursor
        if (cursor.real_ms, cursor.end) == (feed.known_ms, end):
            return
        if playback.is_ready and not playback.is_ready(end):
            return
        seq = playback.find_stop(cursor.end, end) if playback.find_stop else None
        if seq is None:
            session.seek(feed.known_ms)
            return
        self._followed_to, self._stopped_at = None, seq + 1
        session.seek_record(seq)
        playback.stopped_on.emit(seq)
        if self.allows("clock"):
            self.set_clock(paused=True)

    def _request(self, request: Request) -> None:
        async def ask() -> None:
            try:
                reply = await self.client.ask(request)
            except LinkError as error:
                self.refused.emit(error.text)
            else:
                if reply.code not in SUCCESSES:
                    self.refused.emit(Text("The game answered {code}.", code=reply.code))

        task = asyncio.ensure_future(ask())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
