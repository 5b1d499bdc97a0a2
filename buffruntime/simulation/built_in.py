"""The built-in rules, installed as any plugin is."""

from functools import partial
from typing import TYPE_CHECKING

from buffruntime.model import BUILT_IN_STRATEGIES, Mutex
from buffruntime.rules.buff_triggers import BuffTriggers
from buffruntime.rules.buffs import definition_of
from buffruntime.rules.effects import BUILT_IN_EFFECTS
from buffruntime.rules.modifiers import build_modifiers
from buffruntime.rules.mutex import AuthoredMutexRule
from buffruntime.rules.saved_hosts import SavedHosts
from buffruntime.rules.strategies import RuleTable
from buffruntime.rules.world import World
from buffruntime.simulation.plugins import BUILT_IN, Plugin

if TYPE_CHECKING:
    from buffruntime.simulation.simulation import Simulation


class BuiltInRules(Plugin):
    id = BUILT_IN
    effects = BUILT_IN_EFFECTS

    def wake(self, simulation: Simulation) -> None:
        system, world = simulation.system, simulation.world
        system.effects.register("modifiers", partial(build_modifiers, world))
        system.effects.register("triggers", partial(BuffTriggers, world))
        system.saveables.register("hosts", SavedHosts(world))
        system.saveables.register("links", world.links)
        system.saveables.register("skills", world.skills)
        register_definitions(world)


def register_definitions(world: World) -> None:
    """Gives the kernel the project's buffs, strategies and mutex rules."""
    system, project = world.system, world.project
    system.catalog.provide(project.buffs, partial(definition_of, formulas=world.formulas))
    for name, strategy in {**BUILT_IN_STRATEGIES, **project.strategies}.items():
        system.strategies.register(name, RuleTable(strategy, world.formulas))
    for rule in project.mutex.values():
        if not _suppresses(rule):
            incoming = [selector for selector, _ in rule.directions]
            system.add_mutex_rule(rule.id, AuthoredMutexRule(rule), incoming)
    world.suppression.enforce([rule for rule in project.mutex.values() if _suppresses(rule)])


def withdraw_definitions(world: World) -> None:
    """Call it with no instance alive."""
    system, project = world.system, world.project
    system.catalog.provide({}, partial(definition_of, formulas=world.formulas))
    for name in {**BUILT_IN_STRATEGIES, **project.strategies}:
        system.strategies.unregister(name)
    system.catalog.remove_mutex_rules({rule.id for rule in project.mutex.values()})


def _suppresses(rule: Mutex) -> bool:
    return rule.action in ("suppress_existing", "suppress_weaker")
