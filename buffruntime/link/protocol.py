"""The link's messages: one JSON object a line, and never anything but data."""

import re
import struct
import zlib
from typing import Annotated, Any, Final, Literal, NamedTuple, Self

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from buffruntime.model.written import Written
from buffruntime.text import Text, TextError
from buffruntime.trace import HostState
from buffruntime.trace.codec import Base, Batch, Natural, Words

PROTOCOL: Final = 1
LONGEST_MESSAGE: Final = 64_000_000
TOO_LONG: Final = Text("A link message may have {limit} MB.", limit=LONGEST_MESSAGE // 10**6)
HEARTBEAT_S: Final = 0.5
SILENCE_S: Final = 5.0
"""A studio that has said nothing for this long is taken to be gone."""


class LinkError(TextError):
    """An address, a message or a refusal that ends an attempt to use the link."""


class Address(NamedTuple):
    host: str
    port: int
    token: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `LinkError`. Only this machine's own addresses are taken."""
        found = re.fullmatch(r"(?:buff://)?([^/]+):(\d{1,5})/([\w-]+)/?", text.strip(), re.I | re.A)
        if not found or not 0 < int(found[2]) < 65536:
            raise LinkError(Text("A game's address looks like buff://127.0.0.1:PORT/TOKEN."))
        if found[1].lower() not in ("127.0.0.1", "localhost"):
            raise LinkError(
                Text("A link stays on one machine. Forward the game's port to 127.0.0.1.")
            )
        return cls("127.0.0.1", int(found[2]), found[3])

    @property
    def place(self) -> str:
        """Without the token, so that it can be shown."""
        return f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"buff://{self.place}/{self.token}"


# From the studio.


class Hello(Written):
    type: Literal["hello"] = "hello"
    protocol: int = PROTOCOL
    token: str


class Ping(Written):
    type: Literal["ping"] = "ping"


class Resync(Written):
    """Asks for a fresh snapshot."""

    type: Literal["resync"] = "resync"


class Request(Written):
    id: Natural = 0
    """The `Reply` repeats it."""


class SetClock(Request):
    type: Literal["clock"] = "clock"
    paused: bool
    speed: Annotated[float, Field(ge=0.01, le=100)] = 1
    step: bool = False
    """Run on to the next timer, although paused."""


class Command(Request):
    type: Literal["command"] = "command"
    step: dict[str, Any]


class Push(Request):
    type: Literal["definitions"] = "definitions"
    definitions: dict[str, Any]


# From the game.


class Snapshot(Written):
    """Where the records that follow begin: at the game's very start if it can, or else now."""

    type: Literal["snapshot"] = "snapshot"
    protocol: int = PROTOCOL
    version: Natural
    run: str
    """The same for as long as records keep their numbers."""
    seq: Natural
    real_ms: Natural
    definitions: dict[str, Any]
    words: Words = Words()
    base: Base
    seed: int = 0
    saved: dict[str, Any] | None = None
    """The runtime's own snapshot at `seq`, unless that is 0, so that a replay can start there."""
    allows: list[Literal["clock", "commands", "definitions"]] = []


class Delta(Batch):
    type: Literal["delta"] = "delta"
    version: Natural
    real_ms: Natural
    """No later record has an earlier time."""
    hashes: dict[str, int] = {}
    """`state_hash` of some hosts, after these records."""
    paused: bool = False
    speed: float = 1


class Reply(Written):
    type: Literal["reply"] = "reply"
    id: Natural
    code: str
    """A result code; or `NOT_ALLOWED`."""
    problems: list[str] = []


class Bye(Written):
    """The last message. Without `error`, the game has ended in good order."""

    type: Literal["bye"] = "bye"
    error: str | None = None


FromStudio = Hello | Ping | Resync | SetClock | Command | Push
FromGame = Snapshot | Delta | Reply | Bye
FROM_STUDIO: Final[TypeAdapter[FromStudio]] = TypeAdapter(
    Annotated[FromStudio, Field(discriminator="type")]
)
FROM_GAME: Final[TypeAdapter[FromGame]] = TypeAdapter(
    Annotated[FromGame, Field(discriminator="type")]
)


def encode(message: Written | dict[str, Any]) -> bytes:
    line = to_json(message)
    if len(line) > LONGEST_MESSAGE:
        raise LinkError(TOO_LONG)
    return line + b"\n"


def state_hash(host: HostState) -> int:
    """CRC-32 of big-endian doubles: alive; the attributes by name; each instance by id."""
    numbers = [float(host.alive), *(value + 0.0 for _, value in sorted(host.values.items()))]
    for runtime_id, instance in sorted(host.instances.items()):
        numbers += (runtime_id, instance.stacks, *instance.deadlines)
    return zlib.crc32(struct.pack(f">{len(numbers)}d", *numbers))
