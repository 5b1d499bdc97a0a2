"""The ways in which a project applies each buff, as steps that do so as often as it allows."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Final, NamedTuple

from app.audit.findings import Place
from app.audit.stage import Stage, Step, repeated, step
from buffruntime import Project
from buffruntime.formula import FormulaSyntaxError, parse
from buffruntime.formula.names import ANYWHERE
from buffruntime.model import Buff, Effect, Skill, Trigger
from buffruntime.model.effects import AddStacks, Apply, Cooldown, Damage
from buffruntime.model.fields import labels_of
from buffruntime.model.steps import ApplyStep
from buffruntime.model.triggers import HIT_MOMENTS, SignalTrigger

TURN_MS: Final = 1000
"""How long a turn takes in a generated scenario."""
_MOST_REPEATS: Final = 2000


class Route(NamedTuple):
    owner: Buff | Skill
    trigger: Trigger | None
    effect: Apply

    @property
    def place(self) -> Place:
        return Place("skills" if isinstance(self.owner, Skill) else "buffs", self.owner.id)


class Routes:
    def __init__(self, stage: Stage) -> None:
        self._stage, project = stage, stage.project
        self.to: defaultdict[str, list[Route]] = defaultdict(list)
        self.steps_for: defaultdict[str, list[ApplyStep]] = defaultdict(list)
        """The project's own scenario steps that apply each buff."""
        self._restacked: set[str] = set()
        self._hastened: set[str] = set()
        for owner, trigger, effect in _effects_in(project):
            if isinstance(effect, Apply):
                self.to[effect.buff].append(Route(owner, trigger, effect))
            elif isinstance(effect, AddStacks) and _may_be_positive(effect.count):
                self._restacked.add(effect.buffs or owner.id)
            elif isinstance(effect, Cooldown):
                self._hastened.add(effect.skills)
        for scenario in project.scenarios.values():
            for each in scenario.steps:
                if isinstance(each, ApplyStep):
                    self.steps_for[each.buff].append(each)

    def is_restacked(self, buff: Buff) -> bool:
        """Whether an `add_stacks` effect may raise it."""
        return not self._restacked.isdisjoint(labels_of(buff.tags, buff.id))

    def sets_the_pace(self, route: Route) -> bool:
        """Whether the definitions, and not the game, limit how often it applies the buff."""
        owner, trigger, _ = route
        if isinstance(owner, Skill):
            is_hastened = not self._hastened.isdisjoint(labels_of(owner.tags, owner.id))
            return _takes_time(owner) and not is_hastened
        assert trigger is not None
        is_timed = trigger.on == "tick" or (trigger.on in HIT_MOMENTS and bool(trigger.cooldown_ms))
        return is_timed and owner.scope == "host"

    def drive(self, route: Route, buff: Buff, span_ms: int, length_ms: int) -> list[Step] | None:
        """`span_ms` is how long the buff lasts. None if only the game can say how often."""
        (owner, trigger, _), target, caster = route, self._stage.target, self._stage.caster

        def again(once: Step, every_ms: int) -> Step:
            return repeated(once, every_ms, min(_MOST_REPEATS, length_ms // every_ms + 1))

        if buff.duration_turns is not None:
            if not isinstance(trigger, SignalTrigger) or trigger.name != buff.turn_signal:
                return None
            return [
                self._stage.apply(owner.id),
                again(step(0, "signal", name=trigger.name), TURN_MS),
            ]
        if isinstance(owner, Skill):
            if _takes_time(owner):
                return [step(0, "rotation", source=caster, host=target, skills=[owner.id])]
            cast = step(0, "cast", skill=owner.id, source=caster, host=target)
            return [again(cast, max(1, span_ms // 2))]
        assert trigger is not None
        steps = [self._stage.apply(owner.id)]
        if trigger.on in HIT_MOMENTS and trigger.cooldown_ms:
            return [*steps, again(poke(self._stage, trigger, 0), trigger.cooldown_ms)]
        if trigger.on.endswith("_damage") or trigger.on == "cast_finished":
            source, host = (caster, target) if "_take_" in trigger.on else (target, caster)
            return [*steps, step(0, "rotation", source=source, host=host, skills=self._attacks)]
        return steps

    @cached_property
    def _attacks(self) -> list[str]:
        """A few of the skills that deal damage and nothing else."""
        return [
            skill.id
            for skill in self._stage.project.skills.values()
            if _takes_time(skill) and {type(each) for each in skill.effects} == {Damage}
        ][:4]


def poke(stage: Stage, trigger: Trigger, at_ms: int) -> Step:
    """A hit, heal or signal that sets off that trigger on the target."""
    if isinstance(trigger, SignalTrigger):
        return step(at_ms, "signal", name=trigger.name, host=stage.target)
    host, source = stage.target, stage.caster
    if "_deal_" in trigger.on:
        host, source = source, host
    tags = [each[1:] for each in selectors_in(trigger.when, stage.project) if each[:1] == "#"]
    kind = trigger.on.rpartition("_")[2]
    return step(at_ms, kind, host=host, amount=1, source=source, tags=tags[:1])


def selectors_in(formula: float | str | None, project: Project) -> list[str]:
    if not isinstance(formula, str):
        return []
    try:
        mentions = parse(formula, project.language, ANYWHERE).mentions
    except FormulaSyntaxError:
        return []
    return [each.name for each in mentions if each.kind == "buffs"]


def _effects_in(project: Project) -> Iterator[tuple[Buff | Skill, Trigger | None, Effect]]:
    for skill in project.skills.values():
        yield from ((skill, None, effect) for effect in skill.effects)
    for buff in project.buffs.values():
        yield from ((buff, each, effect) for each in buff.triggers for effect in each.effects)


def _takes_time(skill: Skill) -> bool:
    return bool(skill.cast_ms or skill.cooldown_ms)


def _may_be_positive(formula: float | str) -> bool:
    return isinstance(formula, str) or formula > 0
