"""The lints that look across entries."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from app.lints.facts import Facts
from app.lints.numbers import literal
from buffruntime.loading.problems import Fault
from buffruntime.model import Buff, Project
from buffruntime.model.fields import labels_of
from buffruntime.model.walking import Path
from buffruntime.text import Text

_CONTROL = re.compile(r"(?<![a-z])(stun|control|cc|root|silence)(?![a-z])|眩晕|控制", re.IGNORECASE)
STACKS = ("built_in", "stacks")


class Finding(NamedTuple):
    section: str
    entry_id: str
    fault: Fault


class Survey:
    """One look at a whole project. `facts` are by section and id; `parents` are buff ids."""

    def __init__(
        self, project: Project, facts: Mapping[str, Mapping[str, Facts]], parents: set[str]
    ) -> None:
        self._project, self._facts, self._parents = project, facts, parents
        self._counted: set[str] = set()
        self._durations: defaultdict[str, set[float | str]] = defaultdict(set)
        for section in facts.values():
            for each in section.values():
                self._counted |= each.counted
                for effect in each.applies:
                    if effect.duration_ms is not None:
                        self._durations[effect.buff].add(effect.duration_ms)

    def findings(self) -> Iterator[Finding]:
        for section, entries in self._facts.items():
            for name, facts in entries.items():
                for fault in facts.faults:
                    yield Finding(section, name, fault)
        for name, facts in self._facts["buffs"].items():
            buff = self._project.buffs[name]
            # With neither modifiers nor triggers, it is a marker for the game to read.
            if not facts.reads_all and (buff.modifiers or buff.triggers):
                yield from self._unread(buff)
            if name in self._durations:
                yield from self._cut_by_itself(buff)
            else:
                for fault in facts.late_timers:
                    yield Finding("buffs", name, fault)
        yield from self._levels_that_add_up()
        yield from self._blunt_mutex_rules()

    def _unread(self, buff: Buff) -> Iterator[Finding]:
        reads = self._reads(buff)
        if buff.max_stacks > 1 and STACKS not in reads and not self._stacks_matter(buff):
            message = Text(
                "Nothing reads its stacks, so {limit} do the same as one. "
                "Multiply an amount by “stacks”.",
                limit=buff.max_stacks,
            )
            yield _about(buff, ("max_stacks",), message)
        for var in buff.vars:
            if ("vars", var) not in reads and buff.id not in self._parents:
                message = Text("Nothing in this buff reads vars.{name}.", name=var)
                yield _about(buff, ("vars", var), message)

    def _reads(self, buff: Buff) -> set[tuple[str, str]]:
        reads = self._facts["buffs"][buff.id].reads
        if strategy := self._facts["strategies"].get(buff.strategy):
            reads = reads | strategy.reads
        formulas = self._facts["formulas"]
        waiting = [name for kind, name in reads if kind == "formulas"] if formulas else []
        while waiting:
            if formula := formulas.get(waiting.pop()):
                waiting += (name for kind, name in formula.reads - reads if kind == "formulas")
                reads = reads | formula.reads
        return reads

    def _stacks_matter(self, buff: Buff) -> bool:
        is_plugins = buff.strategy in self._project.vocabulary.strategies
        plugin_effects = self._project.vocabulary.effects
        return (
            is_plugins
            or buff.expiry == "one_stack"
            or buff.strategy == "stack"  # the limit caps the refreshes
            or any(trigger.on == "stacked" for trigger in buff.triggers)
            or any(e.kind in plugin_effects for each in buff.triggers for e in each.effects)
            or not self._counted.isdisjoint(labels_of(buff.tags, buff.id))
        )

    def _cut_by_itself(self, buff: Buff) -> Iterator[Finding]:
        durations = {literal(each) for each in (buff.duration_ms, *self._durations[buff.id])} - {0}
        resets = buff.strategy in ("refresh", "replace", "stack") and buff.expiry != "per_stack"
        if len(durations) > 1 and resets and buff.scope != "application":
            message = Text(
                "An application of {short:g} s cuts a running one of {long:g} s short. "
                "The strategy “longest” keeps the longer time.",
                short=min(durations) / 1000,
                long=max(durations) / 1000,
            )
            yield _about(buff, ("strategy",), message)

    def _levels_that_add_up(self) -> Iterator[Finding]:
        series: defaultdict[object, list[Buff]] = defaultdict(list)
        for name, facts in self._facts["buffs"].items():
            if facts.series:
                series[facts.series].append(self._project.buffs[name])
        for levels in (each for each in series.values() if len(each) > 1):
            labels = set().union(*(labels_of(each.tags, each.id) for each in levels))
            if all(labels.isdisjoint(self._rivals.get(label, ())) for label in labels):
                message = Text(
                    "“{first}” and “{second}” look like levels of one buff, and add up on a host. "
                    "Give them a tag, and a mutex rule that keeps the stronger.",
                    first=levels[0].id,
                    second=levels[1].id,
                )
                yield _about(levels[1], ("id",), message)

    def _blunt_mutex_rules(self) -> Iterator[Finding]:
        for name, rule in self._project.mutex.items():
            is_blunt = rule.action in ("remove_existing", "keep_stronger")
            if not is_blunt or rule.existing != rule.incoming:
                continue
            group = self._tagged.get(rule.incoming, [])
            if rule.action == "keep_stronger":
                if len(group) < 2 or any(each.strength != 0 for each in group):
                    continue
                message = Text("None of these buffs has a strength, so the newest always wins.")
            else:
                stuns = [each for each in group if _is_control(each) and literal(each.duration_ms)]
                stuns.sort(key=lambda each: literal(each.duration_ms))
                if not stuns or stuns[0].duration_ms == stuns[-1].duration_ms:
                    continue
                message = Text(
                    "The short “{short}” removes the longer “{long}”, and frees its host early.",
                    short=stuns[0].id,
                    long=stuns[-1].id,
                )
            yield Finding("mutex", name, Fault(("action",), message, "warning"))

    @cached_property
    def _rivals(self) -> dict[str, set[str]]:
        rivals = defaultdict(set)
        for rule in self._project.mutex.values():
            rivals[rule.incoming].add(rule.existing or rule.incoming)
        return rivals

    @cached_property
    def _tagged(self) -> dict[str, list[Buff]]:
        tagged = defaultdict(list)
        for buff in self._project.buffs.values():
            for label in labels_of(buff.tags):
                tagged[label].append(buff)
        return tagged


def _is_control(buff: Buff) -> bool:
    return any(map(_CONTROL.search, (buff.id, *buff.tags)))


def _about(buff: Buff, path: Path, message: Text) -> Finding:
    return Finding("buffs", buff.id, Fault(path, message, "warning"))
