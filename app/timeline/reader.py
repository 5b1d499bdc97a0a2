"""Reads a trace into rows, a piece at a time as it grows."""

from collections import Counter
from collections.abc import Callable
from heapq import heappush
from typing import Final

from app.firings import firing_instances
from app.timeline.chart import Chart, Word
from app.timeline.rows import (
    EXPECTATIONS,
    STEPS,
    TURNS,
    WORDS,
    Life,
    Mark,
    Presence,
    level,
)
from buffruntime.trace import FACTS, NO_CAUSE, Raw, Trace
from buffruntime.trace.facts import turn_clock_name

_PHASES: Final = {"casting": level(1, True), "cooldown": level(1, False)}
_TICK, _APPLIED, _REPLACED = (each * WORDS for each in (Mark.TICK, Mark.APPLIED, Mark.REPLACED))


class Timeline(Chart):
    """The rows of a trace. Call `catch_up` to read what is new."""

    def __init__(self, trace: Trace) -> None:
        super().__init__()
        self.trace = trace
        buffs = trace.project.buffs.values()
        signals = Counter(buff.turn_signal for buff in buffs if buff.duration_turns is not None)
        self._turn_signal = max(signals, key=signals.__getitem__, default="turn_end")
        self._start()

    def _start(self) -> None:
        """Begins at the oldest record that is kept, with the state that the dropped ones left."""
        self.end = self._kept_from = self._first = self.trace.first
        """The `seq` after the last record read."""
        self.last_ms = now = self.dropped_ms or 0
        self._clear()
        self._turns: Counter[str] = Counter()
        self._raws: list[Raw] = []
        seq = self.end - 1
        for key, host in self.trace.base.hosts.items():
            rows = self._host(key)
            rows.health, rows.introduced = host.health, (now, seq, dict(host.values))
            presence = Presence(not host.alive) if host.attached else Presence.ABSENT
            rows.own.lanes[0].bars.add(now, seq, presence)
            self._turns[key] = host.turns.get(turn_clock_name(self._turn_signal), 0)
            for runtime_id, each in host.instances.items():
                life = Life(self._lane_for(key, each.buff), now, each.stacks)
                self.lives[runtime_id], life.active = life, each.suppressed_by is None
                _draw(life, now, seq)
            for name, skill in host.skills.items():
                self._skill_row(key, name).lanes[0].bars.add(now, seq, _PHASES.get(skill.phase, 0))

    @classmethod
    def of(cls, trace: Trace) -> Timeline:
        """All that the trace holds so far."""
        timeline = cls(trace)
        timeline.catch_up()
        return timeline

    @property
    def dropped_ms(self) -> int | None:
        """The time up to which old records have been dropped, if any have."""
        trace = self.trace
        return trace[trace.first].real_ms if trace.first and len(trace) else None

    def catch_up(self, stop: Callable[[], bool] = lambda: False) -> bool:
        """Reads new records until `stop` says so, and tells whether it has read them all."""
        if self.trace.first > self.end:
            self._start()
        elif self.trace.first - self._kept_from > self.trace.keep // 4:
            self._forget()
        readers = _READERS
        for block in self.trace.blocks(self.end):
            first, raws = self._first, self._raws = block.first, block.raws
            for real_ms, _, positions in block.moments(max(0, self.end - first)):
                self.last_ms = real_ms
                self.activity.add(real_ms, first + positions.start, len(positions))
                for position in positions:
                    raw = raws[position]
                    if read := readers.get(raw[0]):
                        read(self, real_ms, first + position, raw)
            self.end = first + len(raws)
            if stop():
                break
        return self.end >= self.trace.end

    def _forget(self) -> None:
        self._kept_from, since = self.trace.first, self.dropped_ms or 0
        self.activity.forget(self._kept_from)
        self.alarms.forget(self._kept_from)
        for row in self.rows():
            row.forget(self._kept_from)
        lives = self.lives.items()
        self.lives = {
            key: life for key, life in lives if life.end_ms is None or life.end_ms >= since
        }

    # One method for each kind of record that shows. `raw` is (kind, cause, host, *fields).

    def _read_step(self, now: int, seq: int, raw: Raw) -> None:
        position = seq - self._first
        child = self._raws[min(position + 1, len(self._raws) - 1)]
        if child[1] != position:
            self._mark(self._world_lane(STEPS), now, seq, Mark.STEP)
        elif child[0] != "expectation":
            self._mark(self._world_lane(STEPS), now, seq, Mark.STEP, _step_word(child))

    def _read_expectation(self, now: int, seq: int, raw: Raw) -> None:
        mark, word = (Mark.PASSED, ("", "")) if raw[3] else (Mark.FAILED, ("actual", raw[5]))
        self._mark(self._world_lane(EXPECTATIONS), now, seq, mark, word)

    def _read_scaled(self, now: int, seq: int, raw: Raw) -> None:
        self._mark(self._world_lane(STEPS), now, seq, Mark.SCALED, ("scale", raw[3]))

    def _read_restored(self, now: int, seq: int, raw: Raw) -> None:
        self._mark(self._world_lane(STEPS), now, seq, Mark.RESTORED, ("command", "load"))

    def _read_problem(self, now: int, seq: int, raw: Raw) -> None:
        self._mark(self._own_lane(raw[2]), now, seq, Mark.PROBLEM, ("problem", raw[3]))

    def _read_signal(self, now: int, seq: int, raw: Raw) -> None:
        """A turn is over when any host has had more turn signals than were counted before."""
        if raw[3] == self._turn_signal:
            self._turns[raw[2]] += 1
            bars = self._world_lane(TURNS).bars
            ends_a_turn = "start" not in self._turn_signal
            if ends_a_turn and not bars:
                bars.add(self.dropped_ms or 0, self._kept_from, self._turns[raw[2]])
            if not bars or self._turns[raw[2]] + ends_a_turn > bars.values[-1]:
                bars.add(now, seq, self._turns[raw[2]] + ends_a_turn)

    def _read_attach(self, now: int, seq: int, raw: Raw) -> None:
        lane = self._host(raw[2]).own.lanes[0]
        if now and not lane.bars:
            lane.bars.add(0, seq - 1, Presence.ABSENT)
        if lane.bars:
            self._mark(lane, now, seq, Mark.ATTACHED, ("host", "attached"))
        lane.bars.add(now, seq, Presence.PRESENT)

    def _change_presence(
        self, now: int, seq: int, raw: Raw, presence: Presence, mark: Mark
    ) -> None:
        lane = self._host(raw[2]).own.lanes[0]
        lane.bars.add(now, seq, presence)
        self._mark(lane, now, seq, mark, ("host", mark.name.lower()))

    def _read_detach(self, now: int, seq: int, raw: Raw) -> None:
        self._change_presence(now, seq, raw, Presence.ABSENT, Mark.DETACHED)

    def _read_died(self, now: int, seq: int, raw: Raw) -> None:
        self._change_presence(now, seq, raw, Presence.DEAD, Mark.DIED)

    def _read_revived(self, now: int, seq: int, raw: Raw) -> None:
        self._change_presence(now, seq, raw, Presence.PRESENT, Mark.REVIVED)

    def _read_introduced(self, now: int, seq: int, raw: Raw) -> None:
        host, values = self._host(raw[2]), raw[7]
        host.health = raw[5]
        self.shape += 1
        if not host.introduced[2] and not host.curves:
            host.introduced = now, seq, values
            return
        for name, value in values.items():
            host.curve(name).lanes[0].bars.add(now, seq, value)

    def _read_attribute(self, now: int, seq: int, raw: Raw) -> None:
        self._host(raw[2]).curve(raw[3]).lanes[0].bars.add(now, seq, raw[4])

    def _read_landed(self, now: int, seq: int, raw: Raw) -> None:
        _, _, key, kind, _, change, health, dealer, origin = raw
        host = self._host(key)
        if host.health:
            host.curve(host.health).lanes[0].bars.add(now, seq, health)
        if origin is None:
            return
        life = self.lives.get(next(firing_instances(raw, self._raws), 0))
        if life and life.lane.row.key.name == origin:
            row = life.lane.row
        elif dealer in self.hosts and origin in self.hosts[dealer].skills:
            row = self.hosts[dealer].skills[origin]
        else:
            return
        (row.damage if kind == "damage" else row.healing).add(now, seq, abs(change))

    def _read_created(self, now: int, seq: int, raw: Raw) -> None:
        life = self.lives[raw[3]] = Life(self._lane_for(raw[2], raw[5]), now, raw[8])
        _draw(life, now, seq)
        life.lane.marks.add(now, seq, _REPLACED if raw[4] == "REPLACED" else _APPLIED)

    def _read_changed(self, now: int, seq: int, raw: Raw) -> None:
        if life := self.lives.get(raw[3]):
            if life.stacks != raw[5]:
                life.stacks = raw[5]
                _draw(life, now, seq)
            mark = Mark.REFRESHED if raw[4] == "REFRESHED" else Mark.STACKED
            life.lane.marks.add(now, seq, mark * WORDS)

    def _read_suppressed(self, now: int, seq: int, raw: Raw) -> None:
        if (life := self.lives.get(raw[3])) and life.end_ms is None:
            life.active = raw[4] is None
            _draw(life, now, seq)

    def _read_removed(self, now: int, seq: int, raw: Raw) -> None:
        if life := self.lives.get(raw[3]):
            life.end_ms, lane = now, life.lane
            lane.bars.add(now, seq, 0)
            heappush(lane.row.free, lane.number)
            if now == life.start_ms and raw[4] == "EXPIRED":
                self._mark(lane, now, seq, Mark.INSTANT)
            else:
                self._mark(lane, now, seq, Mark.REMOVED, ("reason", raw[4]))

    def _read_refused(self, now: int, seq: int, raw: Raw) -> None:
        lane = self._own_lane(raw[2])
        if raw[2] in self.hosts and raw[1] != NO_CAUSE and self._raws[raw[1]][0] == "apply":
            lane = self._buff_row(raw[2], self._raws[raw[1]][3]).lanes[0]
        self._mark(lane, now, seq, Mark.REFUSED, ("code", raw[4]))

    def _read_tick(self, now: int, seq: int, raw: Raw) -> None:
        if life := self.lives.get(raw[3]):
            life.lane.ticks.add(now, seq, _TICK)

    def _read_trigger(self, now: int, seq: int, raw: Raw) -> None:
        if life := self.lives.get(raw[3]):
            life.lane.marks.add(now, seq, Mark.FIRED * WORDS)

    _read_partial_tick, _read_delay = _read_tick, _read_trigger

    def _read_skipped(self, now: int, seq: int, raw: Raw) -> None:
        if raw[1] != NO_CAUSE and (life := self.lives.get(self._raws[raw[1]][3])):
            for series in (life.lane.ticks, life.lane.marks):
                if series and series.seqs[-1] == self._first + raw[1]:
                    series.values[-1] = Mark.SKIPPED * WORDS

    def _read_skill(self, now: int, seq: int, raw: Raw) -> None:
        lane = self._skill_row(raw[2], raw[3]).lanes[0]
        lane.bars.add(now, seq, _PHASES.get(raw[4], 0))
        if raw[4] == "casting":
            lane.marks.add(now, seq, _APPLIED)
        elif raw[4] == "interrupted":
            self._mark(lane, now, seq, Mark.INTERRUPTED, ("skill", "interrupted"))

    def _read_cast_refused(self, now: int, seq: int, raw: Raw) -> None:
        known = raw[2] in self.hosts
        lane = self._skill_row(raw[2], raw[3]).lanes[0] if known else self._world_lane(STEPS)
        self._mark(lane, now, seq, Mark.REFUSED, ("code", raw[4]))


def _step_word(first: Raw) -> Word:
    """A step is named after the first thing that happens in it."""
    match first:
        case ("apply", _, _, buff, *_):
            return "buffs", buff
        case ("command", _, _, "cast", arguments):
            return "skills", str(arguments.get("skill"))
        case ("command", _, _, "signal", arguments):
            return "signal", str(arguments.get("name"))
        case ("command", _, _, name, _):
            return "command", name
    return "command", first[0]


def _draw(life: Life, now: int, seq: int) -> None:
    life.lane.bars.add(now, seq, level(life.stacks, life.active))
    if life.stacks > life.lane.row.most_stacks:
        life.lane.row.most_stacks = life.stacks


_READERS: Final[dict[str, Callable[[Timeline, int, int, Raw], None]]] = {
    kind: getattr(Timeline, f"_read_{kind}") for kind in FACTS if hasattr(Timeline, f"_read_{kind}")
}
