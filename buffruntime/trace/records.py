"""Records as they are written, and as they are read."""

import re
from functools import lru_cache
from typing import Any, Final, NamedTuple

from buffruntime.trace import facts

Raw = tuple[Any, ...]
"""`(kind, cause, host, *fields)`. `cause` is a position in the same block."""
NO_CAUSE: Final = -1

FACTS: Final[dict[str, Any]] = {
    re.sub("(?<!^)(?=[A-Z])", "_", name).lower(): value
    for name, value in vars(facts).items()
    if isinstance(value, type) and issubclass(value, tuple)
}
"""Each kind's class in `facts`."""


def ticker(host: str, runtime_id: int, trigger: int) -> bytes:
    """What all the ticks of one trigger of one instance have in common."""
    return f"{runtime_id} {trigger} {host}".encode()


def spell_out(raws: list[Raw], start: int = 0) -> None:
    """Expands, in place, the shorthands for the two records that make up most of a long fight.

    They halve the cost of keeping those. A tick is `(ticker, cause, number, next_due)`. A landing
    is `((kind, amount, change, dealer, origin), cause, health)`, with its first part shared with
    others and its host that of its cause.
    """
    for position, raw in enumerate(raws[start:], start):
        if raw[0].__class__ is tuple:
            (kind, amount, change, dealer, origin), cause, health = raw
            host = raws[cause][2]
            raws[position] = ("landed", cause, host, kind, amount, change, health, dealer, origin)
        elif raw[0].__class__ is bytes:
            raws[position] = ("tick", raw[1], *_ticking(raw[0]), raw[2], raw[3])


@lru_cache(maxsize=16384)
def _ticking(name: bytes) -> tuple[str, int, int]:
    runtime_id, trigger, host = name.decode().split(" ", 2)
    return host, int(runtime_id), int(trigger)


class Record(NamedTuple):
    seq: int
    """Its position in the whole trace, from 0."""
    real_ms: int
    game_ms: int
    cause: int | None
    """The `seq` of the record that caused it. None for a command from outside, or a timer."""
    host: str | None
    kind: str
    fact: Any
    """An instance of `FACTS[kind]`."""

    def to_data(self) -> dict[str, Any]:
        """JSON data: the keys above, with the fact's fields under `fact`."""
        return self._asdict() | {"fact": self.fact._asdict()}
