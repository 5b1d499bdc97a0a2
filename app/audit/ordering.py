"""Pairs of buffs whose order of arrival changes the result.

Only buffs that something links are tried, and of those that every link treats alike, only one.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice, product
from typing import Final, NamedTuple

from app.audit.findings import Finding, Place, listed
from app.audit.routes import TURN_MS, selectors_in
from app.audit.stage import Stage, Step, step
from buffruntime import Project, ScenarioRun
from buffruntime.model import Buff, Scenario
from buffruntime.model.effects import AddStacks, Remove
from buffruntime.model.fields import labels_of
from buffruntime.text import Text, number_text

_MOST_TRIALS: Final = 200
"""For one link."""
_SEEDS: Final = 12
_GAP_MS: Final = 400
_ON_ARRIVAL: Final = ("applied", "before_receive_buff", "after_receive_buff")

Likeness = tuple[str, ...]
"""Buffs that every link treats alike."""


class _Link(NamedTuple):
    cause: Place
    one: str
    other: str


class _Result(NamedTuple):
    buffs: frozenset[tuple[str, int, bool]]
    """Each with its stacks, and whether it is suppressed."""
    stats: tuple[tuple[str, float], ...]


class Ordering:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.suspects: defaultdict[tuple[Likeness, Likeness], list[Place]] = defaultdict(list)
        links = list(_links(stage.project))
        matching = _likenesses(stage.project, links)
        for cause, one, other in links:
            both = set(matching[other])
            among_themselves = ((each, each) for each in matching[one] if each in both)
            pairs = chain(among_themselves, product(matching[one], matching[other]))
            for first, second in islice(pairs, _MOST_TRIALS):
                if first[0] != second[-1]:
                    causes = self.suspects[(first, second) if first < second else (second, first)]
                    causes += [] if cause in causes else [cause]

    def findings(self, report: Callable[[int], None]) -> Iterator[Finding]:
        """One for each rule or trigger, however many pairs it concerns.

        `report` takes the number of suspects tried.
        """
        clashes = defaultdict(list)
        for done, (pair, places) in enumerate(self.suspects.items()):
            report(done)
            if self._differ(pair[0][0], pair[1][-1], 0):
                clashes[tuple(places)].append(pair)
        for causes, pairs in clashes.items():
            first, second = pairs[0][0][0], pairs[0][1][-1]
            buffs = self._stage.project.buffs
            spans = [buffs[name].duration_ms for name in (first, second)]
            gap = int(min([_GAP_MS, *(it // 2 for it in spans if isinstance(it, int | float))]))
            shown = self._differ(first, second, gap) or self._differ(first, second, 0)
            assert shown is not None
            scenario, forwards, backwards = shown
            message = Text(
                "{first} then {second} leaves {one}; {second} then {first} leaves {other}.",
                first=buffs[first].label,
                second=buffs[second].label,
                one=self._told(forwards, backwards),
                other=self._told(backwards, forwards),
            )
            total = sum(len(a) * (len(a) - 1) // 2 if a == b else len(a) * len(b) for a, b in pairs)
            if total > 1:
                message = Text(
                    "{message} There are {count:,} such pairs.", message=message, count=total
                )
            names = dict.fromkeys([first, second, *(it for a, b in pairs for it in (*a, *b))])
            others = [Place("buffs", name) for name in names]
            finding = self._stage.finding("order_dependent", message, scenario, causes, others)
            yield replace(finding, clashes=tuple((frozenset(a), frozenset(b)) for a, b in pairs))

    def _differ(
        self, first: str, second: str, gap: int
    ) -> tuple[Scenario, _Result, _Result] | None:
        """Where chance plays a part, the two orders must share no result over several seeds."""
        stage, turn = self._stage, 2 * TURN_MS
        steps: list[Step] = [step(0, "save", slot="before")]
        steps += [stage.apply(first), stage.apply(second, gap), step(turn, "load", slot="before")]
        steps += [stage.apply(second, turn + TURN_MS), stage.apply(first, turn + TURN_MS + gap)]
        scenario = stage.scenario(steps, 2 * turn + TURN_MS)
        project, forwards, backwards = stage.reach.project_for(scenario), [], []
        for seed in range(_SEEDS):
            run = ScenarioRun(project, scenario, seed=seed, observed=False)
            forwards.append(self._result(run, gap))
            backwards.append(self._result(run, turn + TURN_MS + gap))
            if not set(forwards).isdisjoint(backwards):
                return None
            if not any(raw[0] == "draw" for block in run.trace.blocks() for raw in block.raws):
                break
        return scenario, forwards[0], backwards[0]

    def _result(self, run: ScenarioRun, at_ms: int) -> _Result:
        run.advance_to(at_ms)
        sim, host = run.simulation, self._stage.target
        stats = [each.id for each in sim.project.attributes.values() if each.kind == "stat"]
        return _Result(
            frozenset((each.buff, each.stacks, each.suppressed) for each in sim.instances(host)),
            tuple((name, float(f"{sim.attribute(host, name):.10g}")) for name in stats),
        )

    def _told(self, result: _Result, other: _Result) -> Text:
        project = self._stage.project
        if result.buffs == other.buffs:
            name, value = next(each for each in result.stats if each not in other.stats)
            label = project.attributes[name].label
            return Text("{stat} at {value}", stat=label, value=number_text(value))
        active = [
            project.buffs[buff].label + (f" ×{stacks}" if stacks > 1 else "")
            for buff, stacks, suppressed in sorted(result.buffs)
            if not suppressed and not project.buffs[buff].innate
        ]
        return listed(active) if active else Text("nothing")


def _links(project: Project) -> Iterator[_Link]:
    for rule in project.mutex.values():
        yield _Link(Place("mutex", rule.id), *rule.directions[0])
    for name in project.attributes:
        yield _Link(Place("attributes", name), _replacing(name), _replacing(name))
    for buff in project.buffs.values():
        for selector in _watched_by(buff, project):
            yield _Link(Place("buffs", buff.id), buff.id, selector)


def _replacing(attribute: str) -> str:
    """A label for the buffs that replace this stat. No selector can be spelt so."""
    return f"#= {attribute}"


def _watched_by(buff: Buff, project: Project) -> list[str]:
    """The selectors that it looks for, or acts on, as it or another buff arrives."""
    formulas: list[float | str | None] = [buff.apply_when]
    selectors = []
    for trigger in (each for each in buff.triggers if each.on in _ON_ARRIVAL):
        formulas += [trigger.when, *(effect.when for effect in trigger.effects)]
        acting = (each for each in trigger.effects if isinstance(each, Remove | AddStacks))
        selectors += [each.buffs for each in acting if each.buffs]
    return selectors + [*selectors_in(formula, project) for formula in formulas]


def _likenesses(project: Project, links: list[_Link]) -> defaultdict[str, list[Likeness]]:
    """By selector. An instant buff is an event, and an innate one always comes first."""
    selectors = {selector for link in links for selector in (link.one, link.other)}
    alike: defaultdict[tuple[frozenset[str], str], list[str]] = defaultdict(list)
    for buff in project.buffs.values():
        if buff.instant or buff.innate:
            continue
        replacements = [each for each in buff.modifiers if each.op == "replace"]
        labels = labels_of(buff.tags, buff.id, *(_replacing(it.attribute) for it in replacements))
        computes = isinstance(buff.strength, str) or replacements
        reacts = any(each.on in (*_ON_ARRIVAL, "removed") for each in buff.triggers)
        traits = (buff.strength, buff.unremovable, buff.apply_when, replacements)
        traits_text = repr((traits, computes and buff.vars, reacts and buff.id))
        alike[labels & selectors, traits_text].append(buff.id)
    matching: defaultdict[str, list[Likeness]] = defaultdict(list)
    for (labels, _), buffs in alike.items():
        for label in labels:
            matching[label].append(tuple(buffs))
    return matching
