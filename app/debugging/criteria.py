"""Which records are meant: by a breakpoint, by the event stream's filter, or by the selection."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from app.debugging.moments import Moment
from app.history import History
from app.session import Selection
from buffruntime.trace import FACTS, NO_CAUSE, Raw

Test = Callable[[Sequence[Raw], int], bool]
"""Asked of the record at a position in a block."""


def _columns(name: str) -> dict[str, int]:
    """Where a field stands in the raw records of each kind that has it."""
    return {
        kind: 3 + fact._fields.index(name) for kind, fact in FACTS.items() if name in fact._fields
    }


_IDS: Final = _columns("runtime_id")
_BUFFS: Final = _columns("origin") | _columns("buff")
_CODES: Final = {kind: at for kind, at in _columns("code").items() if kind != "delivered"}
_OWN_AFFAIRS: Final = frozenset({"step", "command", "apply", "delivered", "signal", "skill_due"})
"""What happens in these is not about whichever instance caused them."""


@dataclass(frozen=True)
class Criteria:
    """A record must meet all that are set."""

    kinds: frozenset[str] | None = None
    host: str | None = None
    buff: str | None = None
    """An id or a `#tag`."""
    runtime_id: int | None = None
    code: str | None = None
    reason: str | None = None
    attribute: str | None = None

    @classmethod
    def of(cls, selection: Selection) -> Criteria:
        """The narrowest thing selected."""
        if selection.attribute is not None:
            return cls(host=selection.host, attribute=selection.attribute)
        if selection.runtime_id is not None:
            return cls(runtime_id=selection.runtime_id)
        return cls(host=selection.host, buff=selection.buff)

    def test(self, history: History) -> Test:
        tests: list[Test] = []
        if (kinds := self.kinds) is not None:
            tests.append(lambda raws, at: raws[at][0] in kinds)
        if self.host is not None:
            tests.append(lambda raws, at: raws[at][2] == self.host)
        if self.code is not None:
            tests.append(lambda raws, at: raws[at][_CODES.get(raws[at][0], 0)] == self.code)
        if self.reason is not None:
            tests.append(lambda raws, at: raws[at][0] == "removed" and raws[at][4] == self.reason)
        if self.attribute is not None:
            tests.append(lambda raws, at: attribute_of(history, raws[at]) == self.attribute)
        if self.runtime_id is not None:
            tests.append(lambda raws, at: instance_of(raws, at) == self.runtime_id)
        if self.buff is not None:
            labels = cache(Moment(history, 0, 0, 0).labels)
            tests.append(lambda raws, at: self.buff in labels(buff_of(history, raws, at) or ""))
        return _all_of(tests)


def _all_of(tests: list[Test]) -> Test:
    if len(tests) < 2:
        return tests[0] if tests else lambda raws, at: True
    first, rest = tests[0], _all_of(tests[1:])
    return lambda raws, at: first(raws, at) and rest(raws, at)


def instance_of(raws: Sequence[Raw], position: int) -> int | None:
    """The instance that a record names, or in whose doing it happens."""
    while position != NO_CAUSE:
        raw = raws[position]
        if raw[0] in _IDS:
            runtime_id: int | None = raw[_IDS[raw[0]]]
            return runtime_id
        if raw[0] in _OWN_AFFAIRS:
            break
        position = raw[1]
    return None


def buff_of(history: History, raws: Sequence[Raw], position: int) -> str | None:
    """As `instance_of`, for the buff; a refused application and a hit have one too."""
    while position != NO_CAUSE:
        raw = raws[position]
        if raw[0] in _IDS and (life := history.life(raw[_IDS[raw[0]]])):
            return life.buff
        if raw[0] in _BUFFS:
            name, project = raw[_BUFFS[raw[0]]], history.trace.project
            return None if name in project.skills and name not in project.buffs else name
        if raw[0] in _OWN_AFFAIRS:
            break
        position = raw[1]
    return None


def attribute_of(history: History, raw: Raw) -> str | None:
    """The attribute whose value the record changes."""
    if raw[0] == "landed" and raw[5]:
        return history.health_of(raw[2])
    return raw[3] if raw[0] == "attribute" else None


def selection_of(history: History, seq: int) -> Selection:
    """A record, with all that it is about."""
    block = history.trace.block_of(seq)
    raws, position = block.raws, seq - block.first
    raw = raws[position]
    return Selection(
        host=raw[2],
        buff=buff_of(history, raws, position),
        runtime_id=instance_of(raws, position),
        attribute=raw[3] if raw[0] == "attribute" else None,
        seq=seq,
    )
