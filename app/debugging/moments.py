"""The world at one record, in the shapes that compiled formulas read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from app.debugging.causes import earlier
from app.history import History
from buffruntime.codes import ENDLESS
from buffruntime.formula import Party
from buffruntime.model.fields import labels_of
from buffruntime.trace import HostState, InstanceState, Record


class Moment(Mapping[str, Party]):
    """The state after the records before `end`. As a mapping, it gives each known host."""

    def __init__(self, history: History, real_ms: int, game_ms: int, end: int) -> None:
        """The last three arguments are a `Cursor`'s: `Moment(session.history, *session.cursor)`."""
        self.history = history
        self.trace = history.trace
        self.project = history.trace.project
        self.real_ms, self.game_ms, self.end = real_ms, game_ms, end

    @classmethod
    def after(cls, history: History, record: Record) -> Moment:
        return cls(history, record.real_ms, record.game_ms, record.seq + 1)

    @classmethod
    def before(cls, history: History, record: Record) -> Moment:
        return cls(history, record.real_ms, record.game_ms, record.seq)

    def __getitem__(self, key: str) -> Party:
        state = self.host(key)
        if not (state.attached or state.values):
            raise KeyError(key)
        return self.party(key)

    def __iter__(self) -> Iterator[str]:
        return (key for key in self.history.host_keys if key in self)

    def __len__(self) -> int:
        return sum(1 for _ in iter(self))

    def host(self, key: str) -> HostState:
        """Valid until the next call for this host, at any moment."""
        return self.history.host_at(key, self.end)

    def party(self, key: str | None) -> Party:
        """With no key, the all-zero `other` of an event that has none."""
        return _Nobody() if key is None else HostParty(self, key)

    def reading(self, clock: str, host: HostState) -> int:
        """What `game`, `real` or one of the host's turn clocks shows."""
        if clock == "game":
            return self.game_ms
        return self.real_ms if clock == "real" else host.turns.get(clock, 0)

    def labels(self, buff: str) -> frozenset[str]:
        """Every selector that matches the buff."""
        definition = self.project.buffs.get(buff)
        return labels_of(definition.tags if definition else (), buff)

    def instance(self, runtime_id: int | None) -> InstanceState | None:
        """A copy. One that has gone keeps its last values; None if it has yet to come."""
        life = self.history.life(runtime_id)
        if life is None or runtime_id is None:
            return None
        if living := self.host(life.host).instances.get(runtime_id):
            return living.copy()
        removal = next(earlier(self.history, life.milestones, self.end), None)
        last = removal and self.history.host_at(life.host, removal.seq).instances.get(runtime_id)
        if last is None:
            return None
        gone = last.copy()
        gone.state = "removed"
        return gone

    def subject(self, host: str, instance: InstanceState) -> Subject:
        """An instance as its own formulas see it."""
        definition = self.project.buffs.get(instance.buff)
        remaining = instance.remaining(self.reading(instance.clock, self.host(host)))
        if instance.state == "removed":
            remaining = min(remaining, 0)
        in_turns = counts_turns(instance.clock)
        return Subject(
            self.party(host),
            instance.source,
            instance.stacks,
            definition.max_stacks if definition else instance.stacks,
            instance.vars,
            instance.strength,
            ENDLESS if in_turns else remaining,
            remaining if in_turns else ENDLESS,
        )


def counts_turns(clock: str) -> bool:
    return clock.startswith("turns ")


@dataclass
class Subject:
    """What a formula belongs to: an instance, an application on its way in, or a cast."""

    host: Party
    source: str | None = None
    stacks: int = 1
    max_stacks: int = 1
    vars: Mapping[str, float] = field(default_factory=dict)
    strength: float = 0.0
    remaining_ms: int = ENDLESS
    remaining_turns: int = ENDLESS
    duration: int = ENDLESS
    """Read as `incoming.duration_ms`, when this is the frame of a strategy's rule."""


class HostParty:
    """A `Party` over the host's state at a moment."""

    def __init__(self, moment: Moment, key: str) -> None:
        self.moment = moment
        self.key = key

    @property
    def alive(self) -> bool:
        return self._state.alive

    @property
    def casting(self) -> bool:
        return any(each.phase == "casting" for each in self._state.skills.values())

    def read(self, attribute: str) -> float:
        values = self._state.values
        if attribute not in values:
            raise LookupError(f"{self.key} has no {attribute}")
        return values[attribute]

    def has(self, selector: str) -> bool:
        active = any(each.suppressed_by is None for each in self.matching(selector))
        return active or selector in labels_of(self._state.tags)

    def stacks(self, selector: str) -> int:
        return sum(each.stacks for each in self.matching(selector))

    def count(self, selector: str) -> int:
        return len(self.matching(selector))

    def remaining_ms(self, selector: str) -> int:
        return longest([each.remaining_ms for each in self._subjects(selector)])

    def remaining_turns(self, selector: str) -> int:
        return longest([each.remaining_turns for each in self._subjects(selector)])

    def cooldown_ms(self, selector: str) -> int:
        skills, now = self.moment.project.skills, self.moment.game_ms
        left = [
            (run.due or now) - now
            for name, run in self._state.skills.items()
            if run.phase == "cooldown"
            and selector in labels_of(skills[name].tags if name in skills else (), name)
        ]
        return max(left, default=0)

    def matching(self, selector: str) -> list[InstanceState]:
        """Oldest first. One that is being removed no longer counts."""
        return [
            each
            for each in self._state.instances.values()
            if each.state != "removing" and selector in self.moment.labels(each.buff)
        ]

    @property
    def _state(self) -> HostState:
        return self.moment.host(self.key)

    def _subjects(self, selector: str) -> list[Subject]:
        return [self.moment.subject(self.key, each) for each in self.matching(selector)]


def longest(times: list[int]) -> int:
    return ENDLESS if ENDLESS in times else max(times, default=0)


class _Nobody:
    alive = casting = False

    def read(self, attribute: str) -> float:
        return 0

    def has(self, selector: str) -> bool:
        return False

    def count(self, selector: str) -> int:
        return 0

    stacks = remaining_ms = remaining_turns = cooldown_ms = count
