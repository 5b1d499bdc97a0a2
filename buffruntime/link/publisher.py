"""The game's side of one stream: a snapshot, then deltas. It holds no records, only a position."""

from collections import deque
from typing import Any, Final

from buffruntime.link.protocol import Snapshot, state_hash
from buffruntime.simulation import Simulation
from buffruntime.simulation.present import host_state, present_state
from buffruntime.trace import WorldState
from buffruntime.trace.codec import Base, Words, batch_of, definitions_of

LONGEST_BACKLOG: Final = 1_000_000
"""A studio that is further behind than this many records starts again from the present."""
_HOSTS_HASHED = 4


class Publisher:
    def __init__(self, simulation: Simulation, run: str, allows: list[Any]) -> None:
        self._simulation = simulation
        self._run = run
        self._allows = allows
        self._version = -1
        self._seq = 0
        self._real_ms = 0
        self._unhashed: deque[str] = deque()

    @property
    def has_records(self) -> bool:
        return self._seq < self._simulation.trace.end

    @property
    def has_news(self) -> bool:
        return self.has_records or self._real_ms != self._simulation.real_ms

    @property
    def is_lost(self) -> bool:
        """Whether the next record is gone, is far behind, or belongs to older definitions."""
        trace = self._simulation.trace
        return self._seq < max(
            trace.first, trace.end - LONGEST_BACKLOG, self._simulation.defined_at
        )

    def snapshot(self, with_past: bool) -> Snapshot:
        simulation, project = self._simulation, self._simulation.project
        self._version += 1
        self._seq = self._real_ms = 0
        if from_now := not with_past or self.is_lost:
            self._seq, self._real_ms = simulation.trace.end, simulation.real_ms
        return Snapshot(
            version=self._version,
            run=self._run,
            seq=self._seq,
            real_ms=self._real_ms,
            definitions=definitions_of(project),
            words=Words.of(project.vocabulary),
            base=Base.of(present_state(simulation) if from_now else WorldState()),
            seed=simulation.seed,
            saved=simulation.snapshot() if from_now else None,
            allows=self._allows,
        )

    def delta(self) -> dict[str, Any]:
        """The data of a `Delta`, with at most one block of records."""
        simulation, trace = self._simulation, self._simulation.trace
        batch = batch_of(trace, self._seq, trace.end)
        self._version += 1
        self._seq += len(batch["records"])
        self._real_ms = batch["instants"][-1][1] if self.has_records else simulation.real_ms
        hashes = {} if self.has_records else self._hashes()
        return {
            "type": "delta",
            "version": self._version,
            "real_ms": self._real_ms,
            "hashes": hashes,
            **batch,
        }

    def _hashes(self) -> dict[str, int]:
        """A few hosts in turn, so that the cost does not grow with the world."""
        attached = self._simulation.world.attached
        if not self._unhashed:
            self._unhashed.extend(attached)
        keys = [self._unhashed.popleft() for _ in range(min(_HOSTS_HASHED, len(self._unhashed)))]
        return {key: state_hash(host_state(attached[key])) for key in keys if key in attached}
