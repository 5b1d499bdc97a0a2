"""Faults in one buff's life: its ticks, its stacks, its duration and its uptime."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final

from app.audit.findings import Finding, Kind, Place, listed
from app.audit.routes import TURN_MS, Route, Routes
from app.audit.stage import Level, Stage, Step, Take, repeated
from app.durations import format_duration
from buffruntime.model import BUILT_IN_STRATEGIES, Buff, Skill, StrategyRule
from buffruntime.model.effects import Apply
from buffruntime.model.steps import ApplyStep
from buffruntime.model.triggers import TickTrigger
from buffruntime.text import Text

_LIFETIMES: Final = 8
"""How many of its own durations a buff is watched for."""
_LONGEST_SPAN_MS: Final = 10**10
_MOST_ROUTES: Final = 8
_MOST_STACKS: Final = 200
_OTHER_SEEDS: Final = range(1, 9)
_ANY_RULES: Final = [StrategyRule(action="refresh", duration="extend", restart_tick=True)]
"""Stands for a plugin's strategy, which might do anything."""


class Lifetime:
    """Each check gives at most one finding, and plays nothing where reading is enough."""

    def __init__(self, stage: Stage, routes: Routes, buff: Buff) -> None:
        self._stage, self._routes, self._buff = stage, routes, buff
        self._ways = routes.to[buff.id]
        strategy = stage.project.strategies.get(buff.strategy)
        strategy = strategy or BUILT_IN_STRATEGIES.get(buff.strategy)
        self._rules = strategy.rules if strategy else _ANY_RULES
        self._appliers: list[Apply | ApplyStep] = [way.effect for way in self._ways]
        self._appliers += routes.steps_for[buff.id]

    def findings(self) -> Iterator[Finding]:
        checks = (self._starved, self._unreachable, self._unbounded, self._permanent)
        return filter(None, (check() for check in checks))

    def _starved(self) -> Finding | None:
        buff = self._buff
        for position, tick in enumerate(buff.triggers):
            if not isinstance(tick, TickTrigger) or tick.tick_on_apply:
                continue
            if finding := self._outlasted(tick, position) or self._restarted(position):
                return finding
        return None

    def _outlasted(self, tick: TickTrigger, position: int) -> Finding | None:
        buff, span = self._buff, self._span_ms
        fits = not isinstance(tick.every_ms, str) and tick.every_ms <= span
        is_overridden = any(each.duration_ms is not None for each in self._appliers)
        if not buff.instant and (fits or not span or is_overridden or buff.duration_turns):
            return None
        times = buff.max_stacks if buff.expiry == "one_stack" else 1
        once = self._stage.apply(buff.id)
        steps = [repeated(once, 0, min(times, _MOST_STACKS)) if times > 1 else once]
        take = self._stage.play(steps, span * times + TURN_MS)
        period = _starved_period(take, buff.id, position)
        if period is None or (period <= span and not buff.instant):
            return None
        message = Text(
            "{buff} never ticks: it ends after {duration}, and its first tick is due at {period}.",
            buff=buff.label,
            duration=format_duration(0 if buff.instant else span),
            period=format_duration(period),
        )
        return self._finding("starved_tick", message, take)

    def _restarted(self, position: int) -> Finding | None:
        buff = self._buff
        if not any(rule.restart_tick or rule.action == "replace" for rule in self._rules):
            return None
        drives = [(take, [way]) for way, take in self._driven]
        for each in self._routes.steps_for[buff.id][:_MOST_ROUTES]:
            if each.every_ms and each.times:
                steps = [repeated(self._stage.apply(buff.id), each.every_ms, each.times)]
                drives.append((self._stage.play(steps, each.every_ms * (each.times - 1)), []))
        for take, ways in drives:
            period = _starved_period(take, buff.id, position)
            if period and take.end_ms >= 2 * period and _kept_up_on(take, buff.id):
                message = Text(
                    "{buff} never ticks while it is kept up: each application restarts its "
                    "period of {period} before that is over.",
                    buff=buff.label,
                    period=format_duration(period),
                )
                return self._finding("starved_tick", message, take, ways)
        return None

    def _unreachable(self) -> Finding | None:
        buff, limit = self._buff, min(self._buff.max_stacks, _MOST_STACKS)
        if buff.stacks >= limit or self._routes.is_restacked(buff):
            return None
        if all(each.stacks is None for each in self._appliers):
            spam = repeated(self._stage.apply(buff.id), min(100, self._span_ms // limit), limit + 1)
            take = self._stage.play([spam], TURN_MS)
            if take.is_whole and 0 < (most := _most_stacks(take, buff.id)) < limit:
                message = Text(
                    "{buff} allows {limit} stacks, but stops at {most} however often applied.",
                    buff=buff.label,
                    limit=buff.max_stacks,
                    most=most,
                )
                return (
                    None if take.has("draw") else self._finding("unreachable_stacks", message, take)
                )
        if not self._is_paced or buff.duration_ms is None:
            return None
        length = self._length_ms(limit + _LIFETIMES)
        take = self._stage.play(self._all_together(length), length)
        most = _most_stacks(take, buff.id)
        is_settled = most == _most_stacks(take, buff.id, take.end_ms // 2)
        if not 0 < most < limit or not is_settled or take.has("draw"):
            return None
        message = Text(
            "{buff} allows {limit} stacks, but one user of {appliers} gets it to {most}: "
            "stacks run out before more arrive.",
            buff=buff.label,
            limit=buff.max_stacks,
            appliers=_named(self._ways),
            most=most,
        )
        return self._finding("unreachable_stacks", message, take, self._ways)

    def _unbounded(self) -> Finding | None:
        buff, stage, span = self._buff, self._stage, self._span_ms
        may_grow = any(rule.duration == "extend" for rule in self._rules)
        if not may_grow or not span or buff.duration_ms is None or buff.max_duration_ms:
            return None
        # A rule may stop extending at some great length, which no short run would reach.
        long = stage.apply(buff.id) | {"duration_ms": 10 * _LONGEST_SPAN_MS}
        again = repeated(stage.apply(buff.id), 0, min(buff.max_stacks, _MOST_STACKS) + 1)
        levels = stage.play([long, again], 0).levels(buff.id).get(stage.target, [])
        if len(levels) < again["times"] or levels[-1].remaining <= levels[-2].remaining:
            return None
        if self._is_paced:
            take = stage.play(self._all_together(self._length_ms()), self._length_ms())
        else:
            gap = max(1, span // 100)
            take = stage.play([repeated(stage.apply(buff.id), gap, 20)], 21 * span)
        for levels in take.levels(buff.id).values():
            peak = max(levels, key=lambda level: level.remaining)
            earlier = [each.remaining for each in levels if each.at_ms <= peak.at_ms // 2]
            if peak.remaining > max([span * (3 if take.has("draw") else 1), *earlier]):
                message = Text(
                    "Each application extends {buff}, with no cap: after {time} it has {left} "
                    "left. Give it a longest duration.",
                    buff=buff.label,
                    time=format_duration(peak.at_ms),
                    left=format_duration(peak.remaining),
                )
                return self._finding("unbounded_duration", message, take, self._ways)
        return None

    def _permanent(self) -> Finding | None:
        """Not for a buff that stacks: being kept up is how it gets its stacks."""
        buff = self._buff
        if not self._span_ms or buff.max_stacks > 1:
            return None
        for way, take in self._driven:
            if way.effect.linked or take.end_ms < 3 * self._span_ms:
                continue
            if not _kept_up_on(take, buff.id):
                continue
            seeds = _OTHER_SEEDS if take.has("draw") else ()
            if all(_kept_up_on(self._stage.take(take.scenario, s), buff.id) for s in seeds):
                message = Text(
                    "{buff} is timed, but {applier} alone keeps it up with no gap.",
                    buff=buff.label,
                    applier=way.owner.label,
                )
                return self._finding("permanent_uptime", message, take, [way])
        return None

    @cached_property
    def _span_ms(self) -> int:
        """How long one application lasts on the stage; 0 if for ever, or not at all."""
        buff = self._buff
        written = buff.duration_ms if buff.duration_turns is None else buff.duration_turns
        if isinstance(written, str):
            take = self._stage.play([self._stage.apply(buff.id)], 0)
            own = take.instances(buff.id)
            created = (raw for _, raw in take.records if raw[0] == "created" and raw[3] in own)
            written = next((raw[-2] for raw in created), 0)
        span = round(written or 0) * (1 if buff.duration_turns is None else TURN_MS)
        return (
            0
            if buff.instant or span > _LONGEST_SPAN_MS
            else min(span, buff.max_duration_ms or span)
        )

    def _length_ms(self, lifetimes: int = _LIFETIMES) -> int:
        """Long enough, too, for any application with a duration of its own to run out."""
        own = [way.effect.duration_ms for way in self._ways]
        spans = [min(each, _LONGEST_SPAN_MS) for each in own if isinstance(each, int | float)]
        return lifetimes * round(max([self._span_ms or 10 * TURN_MS, *spans]))

    @property
    def _is_paced(self) -> bool:
        ways = self._ways
        return 0 < len(ways) <= _MOST_ROUTES and all(map(self._routes.sets_the_pace, ways))

    @cached_property
    def _driven(self) -> list[tuple[Route, Take]]:
        """Each way of applying it, used alone."""
        length, takes = self._length_ms(), []
        for way in self._ways[:_MOST_ROUTES]:
            if steps := self._routes.drive(way, self._buff, self._span_ms or TURN_MS, length):
                takes.append((way, self._stage.play(steps, length)))
        return takes

    def _all_together(self, length_ms: int) -> list[Step]:
        skills = [way.owner.id for way in self._ways if isinstance(way.owner, Skill)]
        steps: list[Step] = []
        for way in self._ways:
            for each in self._routes.drive(way, self._buff, self._span_ms, length_ms) or ():
                joined = each | {"skills": skills} if each["kind"] == "rotation" else each
                steps += [] if joined in steps else [joined]
        return steps

    def _finding(
        self, kind: Kind, message: Text, take: Take, ways: Sequence[Route] = ()
    ) -> Finding:
        causes, others = [Place("buffs", self._buff.id)], [way.place for way in ways]
        return self._stage.finding(kind, message, take.scenario, causes, others)


def _named(ways: Sequence[Route]) -> Text:
    return listed(list(dict.fromkeys(way.owner.label for way in ways)))


def _most_stacks(take: Take, buff: str, until_ms: int | None = None) -> int:
    end = take.end_ms if until_ms is None else until_ms
    levels = (level for each in take.levels(buff).values() for level in each)
    return max((level.stacks for level in levels if level.at_ms <= end), default=0)


def _starved_period(take: Take, buff: str, trigger: int) -> int | None:
    """The period of a tick that was set and never came."""
    own, period = take.instances(buff), None
    for _, raw in take.records:
        if raw[0] in ("armed", "tick", "partial_tick") and raw[3] in own and raw[4] == trigger:
            if raw[0] != "armed":
                return None
            period = raw[-1]
    return period


def _kept_up_on(take: Take, buff: str) -> bool:
    """Whether, on some host, it is renewed and has no gap after the first quarter of the run."""
    return any(_has_no_gap(levels, take.end_ms) for levels in take.levels(buff).values())


def _has_no_gap(levels: list[Level], end_ms: int) -> bool:
    settled = {level.at_ms: level.stacks for level in levels}  # as each instant ends
    early = [stacks for at_ms, stacks in settled.items() if at_ms <= end_ms // 4]
    late = list(settled.values())[len(early) :]
    return bool(early and late) and all([early[-1], *late])
