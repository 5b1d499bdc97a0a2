"""The state at any record of a trace, rebuilt from a host's keyframe and its records since."""

from array import array
from bisect import bisect_left, bisect_right
from operator import itemgetter

from buffruntime.trace import HostState, Trace, WorldState
from buffruntime.trace.state import HOST_REDUCERS

_KEYFRAME_EVERY = 128


class _HostHistory:
    def __init__(self, start: HostState) -> None:
        self.seqs = array("q")
        """The records that change this host."""
        self.keyframes = [start.copy()]
        """The nth is the state after n × `_KEYFRAME_EVERY` of them."""
        self.newest = start.copy()
        self.shown = start.copy()
        self.shown_count = 0


class History:
    """Positions are given as `end`: the state is that after all records before this `seq`."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._hosts = {key: _HostHistory(host) for key, host in trace.base.hosts.items()}
        self._worlds = [(0, WorldState({}, trace.base.pace, trace.base.subscribers))]
        self._read = trace.first

    @property
    def host_keys(self) -> list[str]:
        """Every host that has appeared so far, in order."""
        return list(self._hosts)

    def catch_up(self) -> None:
        """Reads the records that are new."""
        hosts = self._hosts
        for block in self.trace.blocks(self._read):
            start = max(self._read, block.first)
            for seq, raw in enumerate(block.raws[start - block.first :], start):
                if reduce := HOST_REDUCERS.get(raw[0]):
                    host = hosts.get(raw[2])
                    if host is None:
                        host = hosts[raw[2]] = _HostHistory(HostState(raw[2]))
                    reduce(host.newest, *raw[3:])
                    host.seqs.append(seq)
                    if not len(host.seqs) % _KEYFRAME_EVERY:
                        host.keyframes.append(host.newest.copy())
                elif raw[0] == "scaled" or raw[0] == "subscribed":
                    world = self._worlds[-1][1].copy()
                    world.apply(raw)
                    self._worlds.append((seq + 1, world))
        self._read = self.trace.end

    def host_at(self, key: str, end: int) -> HostState:
        """Valid until the next call for this host: `copy` it to keep it."""
        host = self._hosts.get(key)
        if host is None:
            return HostState(key)
        count = bisect_left(host.seqs, end)
        keyframe = count // _KEYFRAME_EVERY
        if not keyframe * _KEYFRAME_EVERY <= host.shown_count <= count:
            host.shown = host.keyframes[keyframe].copy()
            host.shown_count = keyframe * _KEYFRAME_EVERY
        if host.shown_count < count and host.seqs[host.shown_count] < self.trace.first:
            # Records since the keyframe have been dropped, into the trace's base state.
            host.shown = self.trace.base.hosts[key].copy()
            host.shown_count = bisect_left(host.seqs, self.trace.first)
        for seq in host.seqs[host.shown_count : count]:
            block = self.trace.block_of(seq)
            host.shown.apply(block.raws[seq - block.first])
        host.shown_count = max(count, host.shown_count)
        return host.shown

    def world_at(self, end: int) -> WorldState:
        """The time scale and the subscribers. Its `hosts` are empty: use `host_at`."""
        return self._worlds[bisect_right(self._worlds, end, key=itemgetter(0)) - 1][1]
