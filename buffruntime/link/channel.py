"""Lines over a socket that never blocks."""

import socket
from contextlib import suppress
from time import monotonic
from typing import Final

from buffruntime.link.protocol import TOO_LONG, LinkError

_READ_AT_ONCE: Final = 2**20


class Channel:
    """Its methods raise `OSError` once the other end has gone."""

    def __init__(self, connection: socket.socket, longest_line: int) -> None:
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.longest_line = longest_line
        self.heard_at = monotonic()
        self._socket = connection
        self._incoming = bytearray()
        self._searched = 0
        self._outgoing = bytearray()

    @property
    def unsent(self) -> int:
        return len(self._outgoing)

    def read_line(self) -> bytes | None:
        """The next whole line, if it has come. Raises `LinkError` if it is too long."""
        end = self._incoming.find(b"\n", self._searched)
        if end < 0:
            self._searched = len(self._incoming)
            self._receive()
            end = self._incoming.find(b"\n", self._searched)
        if (len(self._incoming) if end < 0 else end) > self.longest_line:
            raise LinkError(TOO_LONG)
        if end < 0:
            return None
        line = bytes(self._incoming[:end])
        del self._incoming[: end + 1]
        self._searched = 0
        return line

    def write(self, line: bytes) -> None:
        self._outgoing += line
        self.flush()

    def flush(self) -> None:
        """Sends as much as the socket takes now."""
        with suppress(BlockingIOError):
            while self._outgoing:
                del self._outgoing[: self._socket.send(self._outgoing)]

    def close(self) -> None:
        # Closing with input unread would reset the connection, and could discard our last words.
        with suppress(OSError):
            self._socket.recv(_READ_AT_ONCE)
        self._socket.close()

    def _receive(self) -> None:
        with suppress(BlockingIOError):
            data = self._socket.recv(_READ_AT_ONCE)
            if not data:
                raise ConnectionResetError("the other end has closed the connection")
            self._incoming += data
            self.heard_at = monotonic()
