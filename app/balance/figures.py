"""What is measured in each run."""

from collections import Counter
from collections.abc import Iterable
from math import isnan, nan
from typing import Final, Literal, NamedTuple

from app.comparing import Tally
from app.durations import format_duration
from app.naming import name_of
from buffruntime import Project
from buffruntime.text import Text, TextError, suggesting
from buffruntime.trace import Trace


class Measure(NamedTuple):
    title: Text
    unit: Literal["number", "share", "time"] = "number"
    absent: float = 0
    """Its value in a run where it does not come up. NaN leaves that run out of the statistics."""

    def spell(self, value: float) -> str:
        if isnan(value):
            return "–"
        if self.unit == "share":
            return f"{value * 100:.3g}%"
        if self.unit == "time":
            return format_duration(round(value, -1) if abs(value) >= 1000 else round(value))
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{round(value, 6):.4g}"


MEASURES: Final = {
    "death_ms": Measure(Text("Time of death"), "time", nan),
    "died": Measure(Text("Dies"), "share"),
    "damage_taken": Measure(Text("Damage taken")),
    "healing_taken": Measure(Text("Healing received")),
    "damage": Measure(Text("Damage dealt")),
    "healing": Measure(Text("Healing done")),
    "uptime": Measure(Text("Uptime"), "share"),
    "mean_stacks": Measure(Text("Mean stacks"), absent=nan),
    "applications": Measure(Text("Applications")),
    "refused": Measure(Text("Refused")),
    "wasted": Measure(Text("Wasted at the cap")),
}
GROUPS: Final = {
    "hosts": Text("Hosts"),
    "sources": Text("Sources"),
    "buffs": Text("Buffs"),
    "skills": Text("Skills"),
}


class Figure(NamedTuple):
    group: str
    subject: str
    measure: str

    @property
    def key(self) -> str:
        return f"{self.group}[{self.subject}].{self.measure}"

    @property
    def kind(self) -> Measure:
        return MEASURES[self.measure]

    def label(self, project: Project) -> str:
        return name_of(project, "hosts" if self.group == "sources" else self.group, self.subject)

    def title(self, project: Project) -> Text:
        return Text("{subject}: {measure}", subject=self.label(project), measure=self.kind.title)


def in_order(figures: Iterable[Figure]) -> list[Figure]:
    groups, measures = list(GROUPS), list(MEASURES)
    return sorted(
        figures, key=lambda it: (groups.index(it.group), it.subject, measures.index(it.measure))
    )


def find_figure(key: str, project: Project) -> Figure:
    """From `hosts[boss].death_ms` or `hosts.boss.death_ms`. Raises `TextError`."""
    rest, _, measure = key.strip().rpartition(".")
    group, _, subject = (rest[:-1].replace("[", ".", 1) if rest[-1:] == "]" else rest).partition(
        "."
    )
    if group not in GROUPS or not subject:
        raise TextError(Text("“{key}” is not a figure such as hosts[boss].death_ms.", key=key))
    if group != "sources" and subject not in project.section(group):
        message = Text("There is no “{name}” among the {group}.", name=subject, group=group)
        raise TextError(suggesting(message, subject, project.section(group)))
    offered = {"hosts": _NAMES[:4], "buffs": _NAMES[4:]}.get(group, ("damage", "healing"))
    if measure not in offered:
        message = Text(
            "The figures of {group} are: {names}.", group=group, names=", ".join(offered)
        )
        raise TextError(message)
    return Figure(group, subject, measure)


_NAMES: Final = tuple(MEASURES)


class Meter:
    """A run's `Tally`, with what it leaves out: sources that are not hosts, and wasted stacks."""

    def __init__(self, trace: Trace) -> None:
        self.tally = Tally(trace)
        self.drew = False
        """Whether anything so far has been left to chance."""
        self._totals: Counter[Figure] = Counter()

    def read(self) -> None:
        trace, start = self.tally.trace, self.tally.read_end
        for block in trace.blocks(start):
            raws = block.raws
            for raw in raws[max(0, start - block.first) :]:
                kind = raw[0]
                if kind == "landed" and raw[7] is not None:
                    measure = "damage" if raw[3] == "damage" else "healing"
                    self._totals[Figure("sources", raw[7], measure)] += raw[5]
                elif kind == "refused" and raw[4] == "STACK_LIMIT_REACHED":
                    self._totals[Figure("buffs", raws[raw[1]][3], "wasted")] += 1
                elif kind == "changed" and raw[4] == "REFRESHED":
                    buff = trace.project.buffs[raws[raw[1]][3]]
                    if raw[5] == buff.max_stacks > 1:
                        self._totals[Figure("buffs", buff.id, "wasted")] += 1
                elif kind == "draw":
                    self.drew = True
        self.tally.read()

    def figures(self, end_ms: int) -> dict[Figure, float]:
        """Only those that came up."""
        outcome = self.tally.outcome(end_ms)
        found: dict[Figure, float] = dict(self._totals)
        for key, host in outcome.hosts.items():
            found[Figure("hosts", key, "damage_taken")] = host.damage_taken
            found[Figure("hosts", key, "healing_taken")] = host.healing_taken
            found[Figure("hosts", key, "died")] = min(host.deaths, 1)
        for group, entries in (("buffs", outcome.buffs), ("skills", outcome.skills)):
            for key, each in entries.items():
                for measure in ("damage", "healing", "uptime", "applications"):
                    found[Figure(group, key, measure)] = getattr(each, measure)
                found[Figure(group, key, "refused")] = each.refusals
        for key, each in outcome.buffs.items():
            buff = self.tally.trace.project.buffs.get(key)
            if buff and (buff.max_stacks > 1 or buff.scope != "host"):
                found[Figure("buffs", key, "mean_stacks")] = each.mean_stacks
        return {figure: value for figure, value in found.items() if value} | {
            Figure("hosts", key, "death_ms"): host.died_ms
            for key, host in outcome.hosts.items()
            if host.died_ms is not None
        }
