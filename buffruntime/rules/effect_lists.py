"""Compiles a trigger's or skill's effects, and runs each on its receivers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel

from buffruntime.formula import Compiled, FormulaError
from buffruntime.model import Buff, Effect, Skill
from buffruntime.model.walking import Path, place_text
from buffruntime.rules.actor import Actor
from buffruntime.rules.frames import Action, Frame

if TYPE_CHECKING:
    from buffruntime.rules.world import World

Receivers = Callable[[Any, Frame], Sequence[Actor]]


@dataclass(frozen=True)
class EffectSite:
    """Where a model stands in the definitions: what an effect's `build` function works with."""

    world: World
    owner: Buff | Skill
    path: Path
    model: BaseModel
    for_source: bool
    """Whether it acts for the subject's source, rather than for its host."""

    def formula(self, *keys: str) -> Compiled:
        """Compiles a field of the model, or with two keys an item of a dict field."""
        value = getattr(self.model, keys[0])
        section = "buffs" if isinstance(self.owner, Buff) else "skills"
        place = place_text(section, self.owner.id, (*self.path, *keys))
        return self.world.formulas.compile(value[keys[1]] if keys[1:] else value, place)

    def optional_formula(self, key: str) -> Compiled | None:
        return None if getattr(self.model, key) is None else self.formula(key)

    @property
    def dealer(self) -> Callable[[Any], str | None]:
        """Gives, for a subject, who deals the damage or applies the buff."""
        return attrgetter("source" if self.for_source else "host.key")

    def inside(self, model: BaseModel, *path: str | int) -> EffectSite:
        credit = getattr(model, "credit", None)
        for_source = self.for_source if credit is None else credit == "source"
        return replace(self, model=model, path=(*self.path, *path), for_source=for_source)


@dataclass(frozen=True)
class EffectKind[E: Effect]:
    """A kind of effect: one model, and one function that makes an action of it."""

    model: type[E]
    build: Callable[[E, EffectSite], Action]


class _CompiledEffect(NamedTuple):
    kind: str
    when: Compiled | None
    receivers: Receivers
    needs_living: bool
    action: Action


class EffectList:
    def __init__(self, site: EffectSite, effects: list[Effect]) -> None:
        self._ops = site.world.ops
        self._effects = [
            _compile(effect, site.inside(effect, "effects", position))
            for position, effect in enumerate(effects)
        ]
        self.lone_action: Action | None = None
        """The list's whole work, if that is one effect on the host with no condition."""
        match effects:
            case [Effect(when=None, to="host", targets=None)]:
                self.lone_action = self._effects[0].action

    def run(self, subject: Any, frame: Frame) -> None:
        ops = self._ops
        for position, (kind, when, receivers, needs_living, action) in enumerate(self._effects):
            try:
                holds = when is None or when(subject, frame)
                targets = receivers(subject, frame) if holds else ()
            except FormulaError as error:
                ops.report("formula", error, subject.host.key)
                continue
            if not targets:
                reason = "nobody" if holds else "condition"
                ops.records.append(
                    ("effect_skipped", ops.cause, subject.host.key, position, reason)
                )
            for target in targets:
                if not target.is_attached or (needs_living and not target.alive):
                    continue
                outer = ops.begin(("effect", ops.cause, target.key, position, kind))
                try:
                    if not ops.admits("effect"):
                        return
                    frame.target = target
                    action(subject, frame)
                except Exception as error:
                    ops.report("effect", error, target.key)
                finally:
                    ops.end(outer)


def _compile(effect: Effect, site: EffectSite) -> _CompiledEffect:
    receivers = _candidates(effect.to, site.world)
    if effect.targets is not None:
        receivers = _narrowed(
            receivers, site.inside(effect.targets, "targets"), effect.targets.count
        )
    action = site.world.effect_kinds[effect.kind].build(effect, site)
    is_group = effect.to in ("allies", "enemies")
    return _CompiledEffect(effect.kind, site.optional_formula("when"), receivers, is_group, action)


def _candidates(to: str, world: World) -> Receivers:
    def present(actor: Any) -> Sequence[Actor]:
        return (actor,) if actor is not None and actor.is_attached else ()

    choices: dict[str, Receivers] = {
        "host": lambda subject, frame: present(subject.host),
        "source": lambda subject, frame: present(world.attached.get(subject.source)),
        "other": lambda subject, frame: present(frame.other),
        "allies": lambda subject, frame: world.allies(subject.host),
        "enemies": lambda subject, frame: world.enemies(subject.host),
    }
    return choices[to]


def _narrowed(candidates: Receivers, site: EffectSite, count: int | None) -> Receivers:
    where, order_by = site.optional_formula("where"), site.optional_formula("order_by")

    def receivers(subject: Any, frame: Frame) -> Sequence[Actor]:
        def value(formula: Compiled, candidate: Actor) -> float:
            frame.target = candidate
            return formula(subject, frame)

        chosen = [
            each for each in candidates(subject, frame) if where is None or value(where, each)
        ]
        if order_by is not None:
            chosen.sort(key=lambda each: value(order_by, each))
        return chosen[:count]

    return receivers
