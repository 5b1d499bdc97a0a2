"""Stays attached to a game: connects, reconnects, keeps its mirror sound, and sends requests."""

import asyncio
from contextlib import suppress
from itertools import count
from math import inf
from time import monotonic
from typing import Final, Literal

from psygnal import Signal

from buffruntime.link import Address, LinkError, protocol
from buffruntime.link.mirror import Mirror
from buffruntime.link.protocol import Bye, Delta, Hello, Ping, Reply, Request, Resync, Snapshot
from buffruntime.model.written import Written, reason_of
from buffruntime.text import Text

Status = Literal["connecting", "live", "reconnecting", "ended"]
_RETRY_S: Final = 0.25
_GONE: Final = Text("The game is not connected.")


class LinkClient:
    mirror_replaced = Signal()
    """A snapshot has come, so `mirror` is another."""
    mirror_grew = Signal()

    def __init__(self, address: Address) -> None:
        self.address = address
        self.status: Status = "connecting"
        self.mirror: Mirror | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[Reply]] = {}
        self._resyncing = False

    async def run(self, patience_s: float = inf, first_patience_s: float = 3) -> None:
        """Until the game ends in good order.

        Raises `LinkError` if the game refuses, or does not answer for that many seconds.
        """
        give_up_at = monotonic() + first_patience_s
        try:
            while True:
                with suppress(OSError, EOFError):
                    await self._attach(give_up_at)
                    return
                if self.status == "live":
                    self.status = "reconnecting"
                    give_up_at = monotonic() + patience_s
                if monotonic() >= give_up_at:
                    raise LinkError(Text("No game answers at {place}.", place=self.address.place))
                await asyncio.sleep(_RETRY_S)
        finally:
            self.status = "ended"

    async def ask(self, request: Request) -> Reply:
        """Raises `LinkError` if the connection ends first; the game may or may not have done it."""
        if self.status != "live":
            raise LinkError(_GONE)
        number = next(self._ids)
        self._send(request.model_copy(update={"id": number}))
        self._replies[number] = asyncio.get_running_loop().create_future()
        try:
            return await self._replies[number]
        finally:
            del self._replies[number]

    async def _attach(self, give_up_at: float) -> None:
        host, port, token = self.address
        reader, writer = await asyncio.open_connection(host, port, limit=protocol.LONGEST_MESSAGE)
        self._writer = writer
        self._send(Hello(token=token))
        heartbeat = asyncio.ensure_future(self._keep_alive())
        try:
            # A game that has been reached may be standing at a breakpoint of its own.
            wait_s = max(give_up_at - monotonic(), 2 * protocol.SILENCE_S)
            line = await asyncio.wait_for(_line(reader), None if wait_s == inf else wait_s)
            while self._take(line):
                await asyncio.sleep(0)  # a backlog must not starve the window
                line = await _line(reader)
        finally:
            heartbeat.cancel()
            writer.close()
            self._writer = None
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_exception(LinkError(_GONE))

    def _take(self, line: bytes) -> bool:
        """Says whether more will come."""
        try:
            message = protocol.FROM_GAME.validate_json(line)
            mirror = Mirror(message) if isinstance(message, Snapshot) else self.mirror
        except (TypeError, ValueError) as error:
            text = Text(
                "The game sent what this version cannot read: {reason}.", reason=reason_of(error)
            )
            raise LinkError(text) from None
        match message:
            case Snapshot():
                self.mirror, self._resyncing = mirror, False
                self.mirror_replaced.emit()
                self.status = "live"
            case Delta() if mirror is not None:
                mirror.receive(message)
                if mirror.is_broken:
                    self._resync()
                self.mirror_grew.emit()
            case Reply() if message.id in self._replies and not self._replies[message.id].done():
                self._replies[message.id].set_result(message)
            case Bye(error=str(reason)):
                if self.status == "live":
                    raise ConnectionAbortedError(reason)
                raise LinkError(Text("The game refused the link. {reason}", reason=reason))
        return not isinstance(message, Bye)

    async def _keep_alive(self) -> None:
        had_gap = False
        while True:
            await asyncio.sleep(protocol.HEARTBEAT_S)
            has_gap = self.mirror is not None and self.mirror.has_gap
            if had_gap and has_gap:
                self._resync()
            had_gap = has_gap
            self._send(Ping())

    def _resync(self) -> None:
        if not self._resyncing:
            self._resyncing = True
            self._send(Resync())

    def _send(self, message: Written) -> None:
        if self._writer is not None and not self._writer.is_closing():
            self._writer.write(protocol.encode(message))


async def _line(reader: asyncio.StreamReader) -> bytes:
    try:
        return await reader.readuntil()
    except asyncio.LimitOverrunError:
        raise LinkError(protocol.TOO_LONG) from None
