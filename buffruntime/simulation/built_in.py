"""The built-in rules, installed as any plugin is."""

from functools import partial
from typing import TYPE_CHECKING

from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.rules.buff_triggers import BuffTriggers
from buffruntime.rules.effects import BUILT_IN_EFFECTS
from buffruntime.rules.modifiers import build_modifiers
from buffruntime.rules.mutex import AuthoredMutexRule
from buffruntime.rules.saved_hosts import SavedHosts
from buffruntime.rules.strategies import RuleTable
from buffruntime.rules.suppression import Suppression
from buffruntime.simulation.plugins import BUILT_IN, Plugin

if TYPE_CHECKING:
    from buffruntime.simulation.simulation import Simulation


class BuiltInRules(Plugin):
    id = BUILT_IN
    effects = BUILT_IN_EFFECTS

    def wake(self, simulation: "Simulation") -> None:
        system, world, project = simulation.system, simulation.world, simulation.project
        system.effects.register("modifiers", partial(build_modifiers, world))
        system.effects.register("triggers", partial(BuffTriggers, world))
        system.saveables.register("hosts", SavedHosts(world))
        system.saveables.register("links", world.links)
        system.saveables.register("skills", world.skills)
        for name, strategy in {**BUILT_IN_STRATEGIES, **project.strategies}.items():
            system.strategies.register(name, RuleTable(strategy, world.formulas))
        suppressing = []
        for rule in project.mutex.values():
            if rule.action in ("suppress_existing", "suppress_weaker"):
                suppressing.append(rule)
            else:
                incoming = [selector for selector, _ in rule.directions]
                system.add_mutex_rule(rule.id, AuthoredMutexRule(rule), incoming)
        suppression = Suppression(system, suppressing)
        system.add_hooks(suppression, suppression.selectors)
