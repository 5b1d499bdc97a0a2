"""The differences between two runs: in their figures, and the first event that differs."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isclose
from typing import Final, Literal, NamedTuple

from app.comparing.divergence import Divergence, Subject, find_divergences
from app.comparing.outcome import BuffFigures, HostFigures, Outcome, Tally
from app.jobs import Steps, finish
from buffruntime.text import Text, number_text
from buffruntime.trace import Trace

Unit = Literal["number", "time", "share"]
_RECORDS_AT_A_TIME = 2048


class Measure(NamedTuple):
    """`key` names an attribute of `HostFigures` or `BuffFigures`."""

    key: str
    title: Text
    unit: Unit = "number"

    def text(self, value: float | None, signed: bool = False) -> Text:
        if value is None:
            return Text("never")
        sign = "+" if signed and value > 0 else ""
        if self.unit == "time":
            return Text("{seconds} s", seconds=sign + number_text(value / 1000))
        if self.unit == "share":
            return Text("{percent}%", percent=sign + number_text(round(value * 100, 2)))
        rounded = round(value, 3) or value  # a small difference must not read as none
        return Text("{number}", number=sign + number_text(rounded))


LENGTH: Final = Measure("length_ms", Text("Length of the run"), "time")
HOST_MEASURES: Final = (
    Measure("died_ms", Text("Time of death"), "time"),
    Measure("deaths", Text("Deaths")),
    Measure("damage_taken", Text("Damage taken")),
    Measure("damage_dealt", Text("Damage dealt")),
    Measure("healing_taken", Text("Healing received")),
    Measure("healing_dealt", Text("Healing given")),
)
BUFF_MEASURES: Final = (
    Measure("damage", Text("Damage")),
    Measure("healing", Text("Healing")),
    Measure("uptime", Text("Uptime"), "share"),
    Measure("mean_stacks", Text("Mean stacks")),
    Measure("most_stacks", Text("Most stacks")),
    Measure("applications", Text("Applications")),
    Measure("refusals", Text("Refusals")),
)


class Run(NamedTuple):
    trace: Trace
    end_ms: int


@dataclass(frozen=True)
class Difference:
    """One figure of a host, of a buff on a host, of a skill, or of the whole run."""

    measure: Measure
    before: float | None
    after: float | None
    """None for a death that does not happen."""
    host: str | None = None
    buff: str | None = None
    skill: str | None = None
    since: Divergence | None = None
    """Where that host or buff first goes another way."""

    @property
    def subject(self) -> Text:
        name = self.buff or self.skill or self.host
        if self.buff and self.host:
            return Text("{buff} on {host}", buff=self.buff, host=self.host)
        return Text("{name}", name=name) if name else Text("The scenario")

    @property
    def change(self) -> Text:
        """Such as `+12 (+25%)`. Empty if a death comes or goes."""
        if self.before is None or self.after is None:
            return Text("")
        amount = self.measure.text(self.after - self.before, signed=True)
        if not self.before or self.measure.unit != "number":
            return amount
        percent = f"{(self.after / self.before - 1) * 100:+.1f}".removesuffix(".0")
        return Text("{amount} ({percent}%)", amount=amount, percent=percent)

    def __str__(self) -> str:
        before, after = self.measure.text(self.before), self.measure.text(self.after)
        return f"{self.subject}: {str(self.measure.title).lower()} {before} → {after}"


@dataclass(frozen=True)
class Comparison:
    before: Outcome
    after: Outcome
    differences: list[Difference]
    first: Divergence | None
    """Within the time that both runs cover."""

    @property
    def is_same(self) -> bool:
        return self.first is None and not self.differences


def compare(before: Run, after: Run) -> Comparison:
    return finish(comparing(before, after))


def comparing(before: Run, after: Run) -> Steps[Comparison]:
    """`compare` in short pieces. It yields the share that is done."""
    old = yield from _tallying(before, 0)
    new = yield from _tallying(after, 0.25)
    shared_ms = min(before.end_ms, after.end_ms)
    divergences: dict[Subject, Divergence] = {}
    for real_ms in find_divergences(before.trace, after.trace, shared_ms, divergences):
        yield 0.5 + 0.5 * real_ms / (shared_ms or 1)
    differences = list(_differences(old, new, divergences))
    return Comparison(old, new, differences, divergences.get((None, None)))


def _tallying(run: Run, done: float) -> Steps[Outcome]:
    tally, end = Tally(run.trace), run.trace.end_at(run.end_ms)
    while tally.read_end < end:
        tally.read(min(end, tally.read_end + _RECORDS_AT_A_TIME))
        yield done + 0.25 * tally.read_end / end
    return tally.outcome(run.end_ms)


def _differences(
    old: Outcome, new: Outcome, divergences: dict[Subject, Divergence]
) -> Iterator[Difference]:
    def between(
        measures: tuple[Measure, ...],
        before: object,
        after: object,
        host: str | None = None,
        buff: str | None = None,
        skill: str | None = None,
    ) -> Iterator[Difference]:
        since = divergences.get((host, buff or skill)) or divergences.get((None, None))
        for measure in measures:
            was, now = getattr(before, measure.key), getattr(after, measure.key)
            if was != now and (None in (was, now) or not isclose(was, now, abs_tol=1e-9)):
                yield Difference(measure, was, now, host, buff, skill, since)

    yield from between((LENGTH,), old, new)
    nobody, nothing = HostFigures(), BuffFigures()
    for host in new.hosts | old.hosts:
        figures = old.hosts.get(host, nobody), new.hosts.get(host, nobody)
        yield from between(HOST_MEASURES, *figures, host)
    for key in new.on_hosts | old.on_hosts:
        totals = old.on_hosts.get(key, nothing), new.on_hosts.get(key, nothing)
        yield from between(BUFF_MEASURES, *totals, *key)
    for skill in new.skills | old.skills:
        totals = old.skills.get(skill, nothing), new.skills.get(skill, nothing)
        yield from between(BUFF_MEASURES, *totals, skill=skill)
