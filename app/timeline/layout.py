"""Which rows show, in what order and how tall. The choices outlive a re-run."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Final, NamedTuple

from app.timeline.reader import Timeline
from app.timeline.rows import EXPECTATIONS, STEPS, TURNS, Lane, Row, RowKey
from buffruntime.model import Project

HOST_HEIGHT: Final = 22
_HEIGHTS: Final = {
    "turns": 18,
    "steps": 22,
    "expectations": 20,
    "host": HOST_HEIGHT,
    "skill": 18,
    "attribute": 34,
    "buff": 20,
}
_STACKING_HEIGHT: Final = 28
_MANY_LANES: Final = 6
_THIN_LANE: Final = 9
_KIND_ORDER: Final = {"buff": 0, "attribute": 1, "innate": 2, "skill": 3}


class Line(NamedTuple):
    """A row in its place. `top` counts from the top of its `Section`."""

    row: Row
    top: int
    lane_height: int
    lane_count: int
    folded: bool

    @property
    def height(self) -> int:
        return self.lane_height * self.lane_count

    @property
    def name_middle(self) -> int:
        """How far below its top its name and value stand."""
        return min(self.height, max(self.lane_height, _HEIGHTS["buff"])) // 2

    @property
    def mark_middle(self) -> int:
        """How far below a lane's top its marks stand. On bars, that is within the lowest."""
        half = self.lane_height // 2
        return max(half + 1, self.lane_height - 9) if self.has_bars else half

    @property
    def has_bars(self) -> bool:
        return self.row.key.kind in ("buff", "skill")

    def lane(self, number: int) -> Lane:
        if self.folded:
            return self.row.merged()
        return self.row.lanes[number] if number < len(self.row.lanes) else Lane(self.row, number)


@dataclass
class Section:
    lines: list[Line] = field(default_factory=list)
    by_key: dict[RowKey, Line] = field(default_factory=dict)
    height: int = 0

    def add(self, row: Row, lane_height: int, lane_count: int, folded: bool) -> None:
        line = self.by_key[row.key] = Line(row, self.height, lane_height, lane_count, folded)
        self.lines.append(line)
        self.height += line.height

    def between(self, top: float, bottom: float) -> list[Line]:
        if top >= self.height:
            return []
        first = max(0, bisect_right(self.lines, top, key=attrgetter("top")) - 1)
        return self.lines[first : bisect_right(self.lines, bottom, key=attrgetter("top"))]


@dataclass
class Arrangement:
    pinned: list[RowKey] = field(default_factory=list)
    collapsed: set[RowKey] = field(default_factory=set)
    """Hosts whose rows are hidden, and rows whose lanes are drawn as one."""
    attributes: set[str] = field(default_factory=set)
    """Drawn for every host, beside health."""
    health: bool = True
    visiting: RowKey | None = None
    """An attribute that shows because it is selected."""
    wanted: Callable[[RowKey], bool] = lambda key: True
    _ranks: dict[RowKey, tuple[int, int]] = field(default_factory=dict)

    def for_another_scenario(self) -> Arrangement:
        """Only the choice of curves carries over."""
        return Arrangement(attributes=self.attributes, health=self.health)

    def lay_out(self, timeline: Timeline, ghost: Timeline | None = None) -> tuple[Section, Section]:
        """The rows that stay at the top, and those that scroll."""
        fixed, scrolling = Section(), Section()
        project = timeline.trace.project
        runs = [timeline, ghost] if ghost else [timeline]

        def add(section: Section, key: RowKey) -> None:
            rows = [run.row(key) for run in runs]
            if any(rows) and self.wanted(key):
                folded = key in self.collapsed
                count = 1 if folded else max(len(row.lanes) for row in rows if row)
                section.add(rows[0] or Row(key), _lane_height(timeline, key, count), count, folded)

        for key in (TURNS, STEPS, EXPECTATIONS, *self.pinned):
            add(fixed, key)
        hosts = [each.own.key for run in runs for each in run.hosts.values()]
        for host in self._ordered(hosts, project):
            add(scrolling, host)
            if host not in self.collapsed:
                keys = [*self._keys_of(run, host.host or "") for run in runs]
                for key in self._ordered(keys, project):
                    if key not in fixed.by_key:
                        add(scrolling, key)
        return fixed, scrolling

    def _keys_of(self, timeline: Timeline, host: str) -> Iterator[RowKey]:
        if rows := timeline.hosts.get(host):
            yield from (row.key for row in (*rows.buffs.values(), *rows.skills.values()))
            if self.health and rows.health:
                yield RowKey("attribute", host, rows.health)
            yield from (RowKey("attribute", host, name) for name in sorted(self.attributes))
            if self.visiting and self.visiting.host == host:
                yield self.visiting

    def _ordered(self, keys: list[RowKey], project: Project) -> list[RowKey]:
        """By kind, then by when first seen in any run."""
        ranks = self._ranks
        for key in keys:
            if key not in ranks:
                buff = project.buffs.get(key.name) if key.kind == "buff" else None
                kind = "innate" if buff and buff.innate else key.kind
                ranks[key] = _KIND_ORDER.get(kind, 0), len(ranks)
        return sorted(set(keys), key=ranks.__getitem__)


def can_stack(timeline: Timeline, key: RowKey) -> bool:
    buff = timeline.trace.project.buffs.get(key.name) if key.kind == "buff" else None
    return buff is not None and buff.max_stacks > 1


def _lane_height(timeline: Timeline, key: RowKey, lanes: int) -> int:
    if lanes > _MANY_LANES:
        return _THIN_LANE
    return _STACKING_HEIGHT if can_stack(timeline, key) else _HEIGHTS[key.kind]
