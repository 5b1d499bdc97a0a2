"""The state at any record of a trace, rebuilt from a host's keyframe and its records since."""

import pickle
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from operator import itemgetter
from typing import Final, NamedTuple

from buffruntime.trace import HostState, Raw, Trace, WorldState
from buffruntime.trace.state import HOST_REDUCERS

_KEYFRAME_EVERY: Final = 64
_MILESTONES: Final = frozenset({"created", "changed", "suppressed", "remove", "removed", "armed"})


class Life(NamedTuple):
    """One runtime id's story. A restored instance keeps its id, and so goes on with it."""

    buff: str
    host: str
    milestones: list[int]
    """Its `created`, `changed`, `suppressed`, `remove` and `removed` records."""
    armings: list[int]
    """Its `armed` records."""


class _Segment(NamedTuple):
    """A host's own copy of its records, so that a jump does not unpack the whole trace."""

    keyframe: bytes
    packed: bytes


def _packed(data: object) -> bytes:
    return pickle.dumps(data, pickle.HIGHEST_PROTOCOL)


class _HostHistory:
    def __init__(self, start: HostState) -> None:
        self.seqs = array("q")
        """The records that change this host."""
        self.segments: list[_Segment] = []
        self.tail_keyframe = _packed(start)
        self.tail: list[Raw] = []
        self.newest = start.copy()
        self._shown = start.copy()
        self._shown_count = 0
        self._unpacked: tuple[_Segment | None, list[Raw]] = (None, [])

    def seal(self) -> None:
        self.segments.append(_Segment(self.tail_keyframe, _packed(self.tail)))
        self.tail_keyframe, self.tail = _packed(self.newest), []

    def segment(self, number: int) -> tuple[bytes, list[Raw]]:
        if number == len(self.segments):
            return self.tail_keyframe, self.tail
        segment = self.segments[number]
        if self._unpacked[0] is not segment:
            self._unpacked = segment, pickle.loads(segment.packed)
        return segment.keyframe, self._unpacked[1]

    def state_at(self, end: int) -> HostState:
        count = bisect_left(self.seqs, end)
        if count != self._shown_count:
            number, wanted = divmod(count, _KEYFRAME_EVERY)
            keyframe, raws = self.segment(number)
            done = self._shown_count - number * _KEYFRAME_EVERY
            if not 0 <= done <= wanted:
                self._shown, done = pickle.loads(keyframe), 0
            for raw in raws[done:wanted]:
                HOST_REDUCERS[raw[0]](self._shown, *raw[3:])
            self._shown_count = count
        return self._shown

    def forget_before(self, seq: int) -> None:
        if segments := bisect_left(self.seqs, seq) // _KEYFRAME_EVERY:
            del self.segments[:segments], self.seqs[: segments * _KEYFRAME_EVERY]
            self._shown_count = -1


class History:
    """Positions are given as `end`: the state is that after all records before this `seq`."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._read: int
        self._start_from_base()

    @property
    def host_keys(self) -> list[str]:
        """Every host that has appeared so far, in order."""
        return list(self._hosts)

    def catch_up(self) -> None:
        """Reads the records that are new."""
        if self._read < self.trace.first:
            self._start_from_base()
        elif self.trace.first - self._oldest > self.trace.keep // 4:
            self._forget_dropped()
        hosts = self._hosts
        for block in self.trace.blocks(self._read):
            start = max(self._read, block.first)
            for seq, raw in enumerate(block.raws[start - block.first :], start):
                kind = raw[0]
                if reduce := HOST_REDUCERS.get(kind):
                    host = hosts.get(raw[2])
                    if host is None:
                        host = hosts[raw[2]] = _HostHistory(HostState(raw[2]))
                    reduce(host.newest, *raw[3:])
                    host.seqs.append(seq)
                    host.tail.append(raw)
                    if len(host.tail) == _KEYFRAME_EVERY:
                        host.seal()
                    if kind in _MILESTONES:
                        self._mark(seq, raw)
                elif kind == "command" and raw[3] in ("rotation", "transfer"):
                    owner = str(raw[4].get("source", raw[2]))
                    self.errands.setdefault((raw[3], owner), []).append(seq)
                elif kind == "scaled" or kind == "subscribed":
                    world = self._worlds[-1][1].copy()
                    world.apply(raw)
                    self._worlds.append((seq + 1, world))
        self._read = self.trace.end

    def host_at(self, key: str, end: int) -> HostState:
        """Valid until the next call for this host: `copy` it to keep it."""
        host = self._hosts.get(key)
        return HostState(key) if host is None else host.state_at(end)

    def world_at(self, end: int) -> WorldState:
        """The time scale and the subscribers. Its `hosts` are empty: use `host_at`."""
        return self._worlds[self._world_number(end)][1]

    def health_of(self, key: str) -> str | None:
        """The name of the host's health pool."""
        return self._hosts[key].newest.health if key in self._hosts else None

    def life(self, runtime_id: int | None) -> Life | None:
        """None for an id that never became active, such as one that was rolled back."""
        return self._lives.get(runtime_id or 0)

    def changes_before(self, key: str, end: int) -> Iterator[tuple[int, Raw]]:
        """(seq, raw) for the kept records that changed the host, newest first."""
        if host := self._hosts.get(key):
            for count in reversed(range(bisect_left(host.seqs, end))):
                if host.seqs[count] < self.trace.first:
                    return
                number, position = divmod(count, _KEYFRAME_EVERY)
                yield host.seqs[count], host.segment(number)[1][position]

    def _world_number(self, end: int) -> int:
        return max(0, bisect_right(self._worlds, end, key=itemgetter(0)) - 1)

    def _mark(self, seq: int, raw: Raw) -> None:
        life = self._lives.get(raw[3])
        if life is None and raw[0] == "created":
            life = self._lives[raw[3]] = Life(raw[5], raw[2], [], [])
        if life is not None:
            (life.armings if raw[0] == "armed" else life.milestones).append(seq)

    def _start_from_base(self) -> None:
        base = self.trace.base
        self._hosts = {key: _HostHistory(host) for key, host in base.hosts.items()}
        self._worlds = [(0, WorldState({}, base.pace, base.subscribers))]
        self._lives = {
            runtime_id: Life(instance.buff, key, [], [])
            for key, host in base.hosts.items()
            for runtime_id, instance in host.instances.items()
        }
        self.errands: dict[tuple[str, str], list[int]] = {}
        """By name and host, the commands that go on by timers: rotations and transfers."""
        self._read = self._oldest = self.trace.first

    def _forget_dropped(self) -> None:
        self._oldest = first = self.trace.first
        for host in self._hosts.values():
            host.forget_before(first)
        living = {*host.instances for host in self.trace.base.hosts.values()}
        self._lives = {
            runtime_id: life
            for runtime_id, life in self._lives.items()
            if runtime_id in living or (life.milestones and life.milestones[-1] >= first)
        }
        stories = (
            seqs for life in self._lives.values() for seqs in (life.milestones, life.armings)
        )
        for seqs in (*stories, *self.errands.values()):
            del seqs[: bisect_left(seqs, first)]
        del self._worlds[: self._world_number(first)]
