"""Records as they are written, and as they are read."""

import re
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
