"""All the rows of one run, made as they are needed."""

from collections.abc import Iterator

from app.timeline.rows import STEPS, WORDS, HostRows, Lane, Life, Mark, Row, RowKey
from app.timeline.series import Series

Word = tuple[str, str]
"""What is written beside a mark, as (what sort of thing, its name or code)."""


class Chart:
    def __init__(self) -> None:
        self.shape = 0
        """Rises whenever a host, row or lane is added."""
        self._clear()

    def _clear(self) -> None:
        self.world = {STEPS: Row(STEPS)}
        self.hosts: dict[str, HostRows] = {}
        self.lives: dict[int, Life] = {}
        self.words: list[Word] = [("", "")]
        self.activity = Series()
        """How many records each instant has."""
        self.alarms = Series()
        """Deaths, problems and failed expectations, as marks."""
        self.shape += 1
        self._word_positions: dict[Word, int] = {("", ""): 0}

    def rows(self) -> Iterator[Row]:
        yield from self.world.values()
        for host in self.hosts.values():
            yield host.own
            for rows in (host.buffs, host.skills, host.curves):
                yield from rows.values()

    def row(self, key: RowKey) -> Row | None:
        if key.host is None:
            return self.world.get(key)
        if (host := self.hosts.get(key.host)) is None:
            return None
        if key.kind == "attribute":
            return host.curve(key.name) if host.has_attribute(key.name) else None
        if key.kind == "host":
            return host.own
        return (host.buffs if key.kind == "buff" else host.skills).get(key.name)

    def _host(self, key: str) -> HostRows:
        if key not in self.hosts:
            self.hosts[key] = HostRows(self._new_row(RowKey("host", key)))
        return self.hosts[key]

    def _new_row(self, key: RowKey) -> Row:
        self.shape += 1
        return Row(key)

    def _world_lane(self, key: RowKey) -> Lane:
        if key not in self.world:
            self.world[key] = self._new_row(key)
        return self.world[key].lanes[0]

    def _own_lane(self, host: str | None) -> Lane:
        return self.hosts[host].own.lanes[0] if host in self.hosts else self._world_lane(STEPS)

    def _buff_row(self, host: str, buff: str) -> Row:
        rows = self._host(host).buffs
        return rows.get(buff) or rows.setdefault(buff, self._new_row(RowKey("buff", host, buff)))

    def _skill_row(self, host: str, name: str) -> Row:
        rows = self._host(host).skills
        return rows.get(name) or rows.setdefault(name, self._new_row(RowKey("skill", host, name)))

    def _lane_for(self, host: str, buff: str) -> Lane:
        row = self._buff_row(host, buff)
        self.shape += not row.free
        return row.take_lane()

    def _mark(self, lane: Lane, now: int, seq: int, mark: Mark, word: Word = ("", "")) -> None:
        position = self._word_positions.get(word)
        if position is None:
            position = self._word_positions[word] = len(self.words)
            self.words.append(word)
        lane.marks.add(now, seq, mark * WORDS + position)
        if mark in (Mark.DIED, Mark.PROBLEM, Mark.FAILED):
            self.alarms.add(now, seq, mark * WORDS)
