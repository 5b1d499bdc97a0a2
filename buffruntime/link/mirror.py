"""The studio's side of one stream: rebuilds the game's trace, whatever order deltas come in."""

from typing import Final

from buffruntime.link.protocol import Delta, Snapshot, state_hash
from buffruntime.trace import HostState, Trace
from buffruntime.trace.codec import Appender, project_of

_MOST_WAITING: Final = 64


class Mirror:
    """Lasts until the next snapshot. Raises `ValueError` or `TypeError` on unsound definitions."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        project = project_of(snapshot.definitions, snapshot.words)
        self.trace = Trace(project, first=snapshot.seq, base=snapshot.base.state())
        self.real_ms = snapshot.real_ms
        self.paused = False
        self.speed = 1.0
        self.is_broken = False
        """A delta is missing for good, or the state has gone wrong: ask for a fresh snapshot."""
        self._appender = Appender(self.trace)
        self._version = snapshot.version
        self._waiting: dict[int, Delta] = {}

    @property
    def has_gap(self) -> bool:
        """Whether early deltas are waiting for one that has not come."""
        return bool(self._waiting)

    @property
    def hosts(self) -> dict[str, HostState]:
        """As they are after the newest record."""
        return self._appender.state.hosts

    def receive(self, delta: Delta) -> None:
        if self.is_broken or delta.version <= self._version:
            return
        self._waiting[delta.version] = delta
        while not self.is_broken and (due := self._waiting.pop(self._version + 1, None)):
            self._version += 1
            self.is_broken = not self._apply(due)
        self.is_broken |= len(self._waiting) > _MOST_WAITING

    def _apply(self, delta: Delta) -> bool:
        try:
            self._appender.add(delta)
            hosts = self.hosts
            sound = all(state_hash(hosts[key]) == hashed for key, hashed in delta.hashes.items())
        except KeyError, OverflowError, ValueError:
            return False
        self.real_ms = max(self.real_ms, delta.real_ms, self._appender.real_ms)
        self.paused, self.speed = delta.paused, delta.speed
        return sound
