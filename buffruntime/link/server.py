"""The game's end of the link. It has no thread: all it does, it does in `poll`."""

import re
import secrets
import socket
from contextlib import suppress
from time import monotonic, sleep
from types import TracebackType
from typing import Final, Self

from buffruntime.link import protocol
from buffruntime.link.channel import Channel
from buffruntime.link.protocol import Address, Bye, Hello, LinkError, Ping, Resync, encode
from buffruntime.link.publisher import Publisher
from buffruntime.link.requests import Requests
from buffruntime.model.written import reason_of
from buffruntime.simulation import Simulation
from buffruntime.simulation.present import present_state
from buffruntime.text import Text
from buffruntime.trace import NO_CAUSE, WorldState

_ACCEPT_EVERY_S: Final = 0.05
_SENDING_S: Final = 0.004
"""How long one poll may spend on a backlog."""
_MOST_STUDIOS: Final = 4
_MOST_STRANGERS: Final = 8
_LONGEST_HELLO: Final = 4096
_MOST_REQUESTS_A_POLL: Final = 100
_MOST_UNSENT_REPLIES: Final = 2**20
_KEPT_WHILE_WATCHED: Final = 200_000


class _Studio:
    """A connection that has given the token."""

    def __init__(self, channel: Channel, publisher: Publisher, requests: Requests) -> None:
        self.channel = channel
        self.publisher = publisher
        self.requests = requests
        self.wants_snapshot = False
        self.told_at = 0.0
        self.unsent_replies = 0


class Link:
    """Made by `open_link`."""

    def __init__(self, simulation: Simulation, port: int, token: str, allows: list[str]) -> None:
        self._simulation = simulation
        self._allows = allows
        self._listener = socket.create_server(("127.0.0.1", port))
        self._listener.setblocking(False)
        self.address = Address("127.0.0.1", self._listener.getsockname()[1], token)
        self._run = secrets.token_hex(8)
        self._strangers: list[Channel] = []
        self._studios: list[_Studio] = []
        self._accept_at = 0.0
        self._spare_ms = 0.0
        self._records_for_studios = False

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        at: TracebackType | None,
    ) -> None:
        self.close()

    @property
    def is_attached(self) -> bool:
        return bool(self._studios)

    def poll(self, frame_ms: int = 0) -> int:
        """Serves the studios, and says how far to advance: `sim.advance(link.poll(frame_ms))`.

        That is `frame_ms`, unless a studio has paused, stepped or scaled the clock. Call it once
        a frame, on the simulation's thread, outside any operation.
        """
        if monotonic() >= self._accept_at:
            self._greet()
        if not self._studios:
            return frame_ms
        self._require_turn()
        for studio in list(self._studios):
            self._serve(studio)
        return self._paced(frame_ms)

    def close(self, wait_s: float = 0.0) -> None:
        """Says goodbye, having waited up to `wait_s` for the studios to get all records."""
        self._accept_at = float("inf")
        self._listener.close()
        deadline = monotonic() + wait_s
        while self._studios and self._simulation.system.state == "running":
            self.poll()
            behind = (each.publisher.has_news or each.channel.unsent for each in self._studios)
            if not any(behind) or monotonic() >= deadline:
                break
            sleep(0.001)
        for studio in list(self._studios):
            self._dismiss(studio, Bye(), deadline)
        while self._strangers:
            self._strangers.pop().close()

    def _require_turn(self) -> None:
        ops = self._simulation.system.operations
        ops.require_running()
        if ops.cause != NO_CAUSE:
            raise RuntimeError("A link cannot be polled from inside an operation")

    def _greet(self) -> None:
        self._accept_at = monotonic() + _ACCEPT_EVERY_S
        with suppress(OSError):
            for _ in range(_MOST_STRANGERS):
                self._strangers.append(Channel(self._listener.accept()[0], _LONGEST_HELLO))
        while len(self._strangers) > _MOST_STRANGERS:
            self._strangers.pop(0).close()
        for channel in list(self._strangers):
            try:
                line = channel.read_line()
                if line is None and monotonic() - channel.heard_at < protocol.SILENCE_S:
                    continue
                self._admit(channel, line or b"")
            except (OSError, ValueError) as error:
                _hang_up(channel, Bye(error=reason_of(error)))
            self._strangers.remove(channel)

    def _admit(self, channel: Channel, line: bytes) -> None:
        hello = Hello.model_validate_json(line)
        if not secrets.compare_digest(hello.token.encode(), self.address.token.encode()):
            raise LinkError(Text("The token is wrong."))
        if hello.protocol != protocol.PROTOCOL:
            raise LinkError(Text("The game speaks protocol {n}.", n=protocol.PROTOCOL))
        if len(self._studios) >= _MOST_STUDIOS:
            raise LinkError(Text("{n} studios are attached already.", n=_MOST_STUDIOS))
        self._require_turn()
        simulation = self._simulation
        publisher = Publisher(simulation, self._run, self._allows)
        channel.longest_line = protocol.LONGEST_MESSAGE
        channel.write(encode(publisher.snapshot(with_past=simulation.trace.keep > 0)))
        if not simulation.trace.keep:
            simulation.trace.restart(present_state(simulation), _KEPT_WHILE_WATCHED)
            self._records_for_studios = True
        self._studios.append(_Studio(channel, publisher, Requests(simulation, self._allows)))

    def _serve(self, studio: _Studio) -> None:
        try:
            studio.channel.flush()
            self._listen(studio)
            self._tell(studio)
        except (OSError, ValueError) as error:
            self._dismiss(studio, Bye(error=reason_of(error)))

    def _listen(self, studio: _Studio) -> None:
        channel = studio.channel
        studio.unsent_replies = min(studio.unsent_replies, channel.unsent)
        for _ in range(_MOST_REQUESTS_A_POLL):
            if (
                studio.unsent_replies > _MOST_UNSENT_REPLIES
                or (line := channel.read_line()) is None
            ):
                break
            message = protocol.FROM_STUDIO.validate_json(line)
            if isinstance(message, Resync):
                studio.wants_snapshot = True
            elif not isinstance(message, Hello | Ping):
                channel.write(reply := encode(studio.requests.answer(message)))
                studio.unsent_replies += len(reply)
                studio.told_at = 0.0
        if monotonic() - channel.heard_at > protocol.SILENCE_S:
            raise TimeoutError("the studio has fallen silent")

    def _tell(self, studio: _Studio) -> None:
        """Nothing new is made while anything is unsent, so a slow studio costs no memory."""
        channel, publisher, start = studio.channel, studio.publisher, monotonic()
        if not channel.unsent and (studio.wants_snapshot or publisher.is_lost):
            studio.wants_snapshot = False
            channel.write(encode(publisher.snapshot(with_past=False)))
        due = publisher.has_news or start - studio.told_at > protocol.HEARTBEAT_S
        while due and not channel.unsent and not publisher.is_lost:
            paused, speed = self._clock()
            channel.write(encode(publisher.delta() | {"paused": paused, "speed": speed}))
            studio.told_at = monotonic()
            due = publisher.has_records and studio.told_at - start < _SENDING_S

    def _clock(self) -> tuple[bool, float]:
        clocks = [studio.requests.clock for studio in self._studios]
        speed = next((clock.speed for clock in clocks if clock.speed != 1), 1.0)
        return any(clock.paused for clock in clocks), speed

    def _paced(self, frame_ms: int) -> int:
        for clock in (studio.requests.clock for studio in self._studios):
            if clock.step:
                clock.step = False
                until = self._simulation.scheduler.until_next_timer()
                return frame_ms if until is None else until
        paused, speed = self._clock()
        whole, self._spare_ms = divmod(self._spare_ms + (0 if paused else frame_ms * speed), 1)
        return int(whole)

    def _dismiss(self, studio: _Studio, bye: Bye, deadline: float = 0.0) -> None:
        self._studios.remove(studio)
        _hang_up(studio.channel, bye, deadline)
        studio.requests.leave()
        if self._records_for_studios and not self._studios:
            self._simulation.trace.restart(WorldState(), 0)
            self._records_for_studios = False


def _hang_up(channel: Channel, bye: Bye, deadline: float = 0.0) -> None:
    with suppress(OSError, LinkError):
        channel.write(encode(bye))
        while monotonic() < deadline:  # the studio closes first, or the last records may be lost
            channel.flush()
            if channel.read_line() is None:
                sleep(0.001)
    channel.close()


def open_link(
    simulation: Simulation,
    *,
    allow_clock: bool = False,
    allow_commands: bool = True,
    allow_definitions: bool = True,
    port: int = 0,
    token: str | None = None,
) -> Link:
    """Listens on this machine's loopback address. Give a studio `link.address`, and poll the link.

    The port and the token are random. Fix them to let a studio find the game again after a restart.
    """
    wishes = {"clock": allow_clock, "commands": allow_commands, "definitions": allow_definitions}
    if token is not None and not re.fullmatch(r"[\w-]{16,}", token, re.A):
        raise ValueError("A token is at least 16 letters, digits, - or _")
    allows = [name for name, allowed in wishes.items() if allowed]
    return Link(simulation, port, token or secrets.token_urlsafe(16), allows)
