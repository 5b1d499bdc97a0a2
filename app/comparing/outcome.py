"""The figures of a run: damage, healing, uptime, stacks, refusals and deaths. Times are real."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from app.firings import FIRINGS
from buffruntime.trace import NO_CAUSE, Raw, Trace


@dataclass(slots=True)
class BuffFigures:
    """One buff on one host, or on all together. A suppressed instance counts as absent."""

    damage: float = 0
    """Health really lost to it, so without overkill or what a shield took."""
    healing: float = 0
    applications: int = 0
    """Those that landed: created, replaced, stacked or refreshed."""
    refusals: int = 0
    most_stacks: int = 0
    uptime_ms: int = 0
    stack_ms: int = 0
    span_ms: int = 0
    """The run's length, once for each host that had the buff."""

    @property
    def uptime(self) -> float:
        """From 0 to 1."""
        return self.uptime_ms / self.span_ms if self.span_ms else 0

    @property
    def mean_stacks(self) -> float:
        """Over the time that it was on."""
        return self.stack_ms / self.uptime_ms if self.uptime_ms else 0

    def add(self, other: BuffFigures) -> None:
        self.damage += other.damage
        self.healing += other.healing
        self.applications += other.applications
        self.refusals += other.refusals
        self.most_stacks = max(self.most_stacks, other.most_stacks)
        self.uptime_ms += other.uptime_ms
        self.stack_ms += other.stack_ms
        self.span_ms += other.span_ms


@dataclass(slots=True)
class HostFigures:
    damage_taken: float = 0
    healing_taken: float = 0
    damage_dealt: float = 0
    healing_dealt: float = 0
    deaths: int = 0
    died_ms: int | None = None
    """The first death."""


@dataclass(frozen=True)
class Outcome:
    length_ms: int
    hosts: dict[str, HostFigures]
    on_hosts: dict[tuple[str, str], BuffFigures]
    """By (host, buff). Damage and healing are filed under the host that received them."""
    buffs: dict[str, BuffFigures]
    skills: dict[str, BuffFigures]
    """Only their damage and healing."""


@dataclass(slots=True)
class _Presence:
    """A buff on a host: its figures up to `since`, and its active stacks from then on."""

    figures: BuffFigures = field(default_factory=BuffFigures)
    stacks: int = 0
    since: int = 0

    def settle(self, now: int) -> None:
        if self.stacks:
            self.figures.uptime_ms += now - self.since
            self.figures.stack_ms += self.stacks * (now - self.since)
        self.since = now


@dataclass(slots=True)
class _Instance:
    presence: _Presence
    stacks: int = 0
    active: bool = True

    def change(self, now: int, stacks: int, active: bool) -> None:
        presence = self.presence
        presence.settle(now)
        presence.stacks += stacks * active - self.stacks * self.active
        presence.figures.most_stacks = max(presence.figures.most_stacks, presence.stacks)
        self.stacks, self.active = stacks, active


class Tally:
    """Adds up a trace as it grows. It keeps no record, so the trace may drop what has been read."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.read_end = trace.first
        """The `seq` of the first record that is still to be read."""
        self._start_ms = trace[trace.first].real_ms if trace.first and len(trace) else 0
        self._hosts = {key: HostFigures() for key in trace.base.hosts}
        self._presences: defaultdict[tuple[str, str], _Presence] = defaultdict(_Presence)
        self._skills: defaultdict[str, BuffFigures] = defaultdict(BuffFigures)
        self._instances: dict[int, _Instance] = {}
        for key, host in trace.base.hosts.items():
            for each in host.instances.values():
                instance = _Instance(self._presences[key, each.buff])
                instance.change(self._start_ms, each.stacks, each.suppressed_by is None)
                self._instances[each.runtime_id] = instance

    def read(self, end: int | None = None) -> None:
        """Reads on up to that `seq`, or as far as the trace goes."""
        end = self.trace.end if end is None else min(end, self.trace.end)
        for block in self.trace.blocks(self.read_end):
            if block.first >= end:
                break
            raws, stop = block.raws, end - block.first
            for now, _, positions in block.moments(max(0, self.read_end - block.first)):
                for raw in raws[positions.start : min(positions.stop, stop)]:
                    if count := _COUNTERS.get(raw[0]):
                        count(self, now, raw, raws)
        self.read_end = max(self.read_end, end)

    def outcome(self, real_ms: int) -> Outcome:
        """The figures of what has been read, for a run that ends at that time."""
        length_ms = max(0, real_ms - self._start_ms)
        on_hosts: dict[tuple[str, str], BuffFigures] = {}
        buffs: defaultdict[str, BuffFigures] = defaultdict(BuffFigures)
        for key, presence in self._presences.items():
            ended = replace(presence, figures=replace(presence.figures))
            ended.settle(max(real_ms, ended.since))
            ended.figures.span_ms = length_ms if ended.figures.most_stacks else 0
            on_hosts[key] = ended.figures
            buffs[key[1]].add(ended.figures)
        hosts = {key: replace(each) for key, each in self._hosts.items()}
        skills = {key: replace(each) for key, each in self._skills.items()}
        return Outcome(length_ms, hosts, on_hosts, dict(buffs), skills)

    def _attach(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        self._hosts.setdefault(raw[2], HostFigures())

    def _created(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        _, _, host, runtime_id, code, buff, _, _, stacks, *_ = raw
        instance = self._instances[runtime_id] = _Instance(self._presences[host, buff])
        instance.change(now, stacks, True)
        instance.presence.figures.applications += code != "RESTORED"

    def _changed(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        instance = self._instances[raw[3]]
        instance.change(now, raw[5], instance.active)
        instance.presence.figures.applications += raws[raw[1]][0] == "apply"

    def _suppressed(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        instance = self._instances[raw[3]]
        instance.change(now, instance.stacks, raw[4] is None)

    def _removed(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        self._instances.pop(raw[3]).change(now, 0, False)

    def _refused(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        self._presences[raw[2], raws[raw[1]][3]].figures.refusals += 1

    def _died(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        host = self._hosts[raw[2]]
        host.deaths += 1
        if host.died_ms is None:
            host.died_ms = now

    def _landed(self, now: int, raw: Raw, raws: list[Raw]) -> None:
        _, _, host, kind, _, change, _, dealer, origin = raw
        if origin is None:
            figures = BuffFigures()
        elif origin in self.trace.project.skills and not _is_from_buff(raw, raws):
            figures = self._skills[origin]
        else:
            figures = self._presences[host, origin].figures
        giver = self._hosts.get(dealer) or HostFigures()
        if kind == "damage":
            figures.damage += change
            self._hosts[host].damage_taken += change
            giver.damage_dealt += change
        else:
            figures.healing += change
            self._hosts[host].healing_taken += change
            giver.healing_dealt += change


_COUNTERS = {
    kind: getattr(Tally, f"_{kind}")
    for kind in (
        "attach",
        "created",
        "changed",
        "suppressed",
        "removed",
        "refused",
        "died",
        "landed",
    )
}


def outcome_of(trace: Trace, end_ms: int) -> Outcome:
    """The figures of all that happens up to and including that time."""
    tally = Tally(trace)
    tally.read(trace.end_at(end_ms))
    return tally.outcome(end_ms)


def _is_from_buff(landed: Raw, raws: list[Raw]) -> bool:
    """A skill and a buff may share an id, so look at what ran the effect."""
    cause = landed[1]
    while cause != NO_CAUSE and raws[cause][0] in ("hit", "effect"):
        cause = raws[cause][1]
    return cause != NO_CAUSE and raws[cause][0] in FIRINGS
