"""The built-in effect kinds. Each function makes an action of one model."""

from math import copysign
from typing import Any, Final

from buffruntime.formula import floor
from buffruntime.kernel import Instance
from buffruntime.kernel.definition import whole_duration
from buffruntime.model import Skill
from buffruntime.model import effects as model
from buffruntime.model.fields import labels_of
from buffruntime.rules.attributes import Pool, Stat
from buffruntime.rules.combat import DUST
from buffruntime.rules.effect_lists import EffectKind, EffectSite
from buffruntime.rules.frames import Action, Frame, Origin
from buffruntime.rules.hits import Hit


def hit(effect: model.Damage | model.Heal, site: EffectSite) -> Action:
    amount = site.formula("amount") if isinstance(effect.amount, str) else effect.amount
    origin = Origin.of(site.owner.id, site.owner.tags if effect.tags is None else effect.tags)
    return Hit(site.world, effect.kind, amount, origin, site.for_source).deal


def revive(effect: model.Revive, site: EffectSite) -> Action:
    health = site.formula("health")
    return lambda subject, frame: site.world.combat.revive(frame.target, health(subject, frame))


def change(effect: model.Change, site: EffectSite) -> Action:
    by = site.formula("by")

    def action(subject: Any, frame: Frame) -> None:
        attribute, amount = frame.target.attributes.get(effect.attribute), by(subject, frame)
        if isinstance(attribute, Stat):
            site.world.set_attribute(attribute, attribute.base + amount)
        elif isinstance(attribute, Pool):
            if attribute.rounding is not None:
                amount = copysign(attribute.rounding(abs(amount)), amount)
            site.world.set_attribute(attribute, attribute.value + amount)

    return action


def apply(effect: model.Apply, site: EffectSite) -> Action:
    world, dealer = site.world, site.dealer
    stacks, duration = site.optional_formula("stacks"), site.optional_formula("duration_ms")
    formulas = {name: site.formula("vars", name) for name in effect.vars}
    via = site.owner.id if isinstance(site.owner, Skill) else None
    if effect.linked:
        world.links.watch(site.owner.id, effect.buff)

    def action(subject: Any, frame: Frame) -> None:
        result = world.system.apply(
            effect.buff,
            frame.target.key,
            dealer(subject),
            via,
            None if stacks is None else stacks(subject, frame),
            {name: formula(subject, frame) for name, formula in formulas.items()} or None,
            None if duration is None else duration(subject, frame),
        )
        if effect.linked and result.runtime_id is not None:
            world.links.add(subject, result.runtime_id)

    return action


def _reachable(selector: str | None, subject: Any, frame: Frame) -> list[Instance]:
    """Oldest first. An unremovable buff is out of reach of all but itself."""
    if selector is None:
        return [subject]
    matches = frame.target.slot.matching(selector)
    return [each for each in matches if each is subject or not each.recipe.unremovable]


def remove(effect: model.Remove, site: EffectSite) -> Action:
    def action(subject: Any, frame: Frame) -> None:
        with site.world.ops.together():
            for instance in _reachable(effect.buffs, subject, frame)[::-1][: effect.limit]:
                site.world.system.lifecycle.tear_down(instance, "DISPELLED")

    return action


def add_stacks(effect: model.AddStacks, site: EffectSite) -> Action:
    count = site.formula("count")

    def action(subject: Any, frame: Frame) -> None:
        stacks = int(floor(count(subject, frame)))
        for instance in _reachable(effect.buffs, subject, frame):
            site.world.system.updater.add_stacks(instance, stacks)

    return action


def set_var(effect: model.SetVar, site: EffectSite) -> Action:
    value, updater = site.formula("value"), site.world.system.updater
    return lambda subject, frame: updater.set_var(subject, effect.name, value(subject, frame))


def _record_amount(site: EffectSite, frame: Frame) -> None:
    site.world.ops.write("amount", frame.target.key, frame.event.amount, frame.event.tags)


def set_amount(effect: model.SetAmount, site: EffectSite) -> Action:
    value = site.formula("value")

    def action(subject: Any, frame: Frame) -> None:
        frame.event.amount = max(0.0, value(subject, frame))
        _record_amount(site, frame)

    return action


def absorb(effect: model.Absorb, site: EffectSite) -> Action:
    system = site.world.system

    def action(subject: Any, frame: Frame) -> None:
        left = subject.vars[effect.name]
        paid = 0.0 if frame.event.cancelled else max(0.0, min(left, frame.event.amount))
        frame.event.amount -= paid
        _record_amount(site, frame)
        system.updater.set_var(subject, effect.name, left - paid)
        if left - paid < DUST:
            system.lifecycle.tear_down(subject, "DEPLETED")

    return action


def cancel(effect: model.Cancel, site: EffectSite) -> Action:
    def action(subject: Any, frame: Frame) -> None:
        frame.event.cancelled = True
        site.world.ops.write("cancelled", frame.target.key)

    return action


def tag_event(effect: model.TagEvent, site: EffectSite) -> Action:
    labels = labels_of([effect.tag])

    def action(subject: Any, frame: Frame) -> None:
        if effect.tag not in frame.event.tags:
            frame.event.tags += (effect.tag,)
            frame.event.labels |= labels
            _record_amount(site, frame)

    return action


def signal(effect: model.Signal, site: EffectSite) -> Action:
    return lambda subject, frame: site.world.signal(frame.target, effect.name)


def cooldown(effect: model.Cooldown, site: EffectSite) -> Action:
    by = site.formula("by_ms")

    def action(subject: Any, frame: Frame) -> None:
        ms, caster = by(subject, frame), frame.target.caster
        for run in caster.cooling(effect.skills) if caster else ():
            run.cool_down(whole_duration(run.remaining + ms))

    return action


def interrupt(effect: model.Interrupt, site: EffectSite) -> Action:
    def action(subject: Any, frame: Frame) -> None:
        cast = frame.target.caster and frame.target.caster.cast
        if cast and cast.skill.model.priority < effect.priority:
            cast.interrupt()

    return action


BUILT_IN_EFFECTS: Final[tuple[EffectKind[Any], ...]] = (
    EffectKind(model.Damage, hit),
    EffectKind(model.Heal, hit),
    EffectKind(model.Revive, revive),
    EffectKind(model.Change, change),
    EffectKind(model.Apply, apply),
    EffectKind(model.Remove, remove),
    EffectKind(model.AddStacks, add_stacks),
    EffectKind(model.SetVar, set_var),
    EffectKind(model.SetAmount, set_amount),
    EffectKind(model.Absorb, absorb),
    EffectKind(model.Cancel, cancel),
    EffectKind(model.TagEvent, tag_event),
    EffectKind(model.Signal, signal),
    EffectKind(model.Cooldown, cooldown),
    EffectKind(model.Interrupt, interrupt),
)
