"""Plugins: how they declare themselves, how they are found, and the order in which they wake."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Any, Final
lazy from importlib.metadata import entry_points

from buffruntime.formula import Function
from buffruntime.formula.names import RESERVED
from buffruntime.kernel import Strategy
from buffruntime.model import BUILT_IN_STRATEGIES, Effect
from buffruntime.model.effects import EFFECTS
from buffruntime.model.markers import kinds_of
from buffruntime.model.project import Vocabulary
from buffruntime.rules.effect_lists import EffectKind
from buffruntime.text import Text, TextError, suggesting

if TYPE_CHECKING:
    from buffruntime.simulation.simulation import Simulation

ENTRY_POINTS: Final = "buffruntime.plugins"
BUILT_IN: Final = "rules"


class Plugin:
    """Adds to the rule language. What definition files may name is declared; the rest is
    registered in `wake`.

    One object serves every simulation of a project, so keep state in objects made in `wake`.
    """

    id: str
    requires: Sequence[str] = ()
    effects: Sequence[EffectKind[Any]] = ()
    strategies: Mapping[str, Strategy] = {}
    functions: Mapping[str, Function] = {}

    def wake(self, simulation: Simulation) -> None:
        """Registers mutex rules, hooks, subscribers and saved state, after those it requires."""

    def loaded(self, simulation: Simulation) -> None:
        """All plugins are awake and the definitions are in. No host is attached yet."""


class PluginError(TextError):
    """A plugin that is missing, or does not fit with the others."""


@dataclass(frozen=True)
class PluginVocabulary(Vocabulary):
    """Carries the plugins that a project was checked with to its simulations."""

    plugins: tuple[Plugin, ...] = ()


def find_plugin(name: str) -> Plugin:
    """From the installed entry points, each of which names a `Plugin` class."""
    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names:
        message = Text("The plugin “{name}” is not installed.", name=name)
        raise PluginError(suggesting(message, name, installed.names))
    try:
        plugin: Plugin = installed[name].load()()
        if plugin.id != name:
            raise ValueError(f"its id is {plugin.id}")
    except Exception as error:
        message = Text("The plugin “{name}” failed to load: {error}.", name=name, error=str(error))
        raise PluginError(message) from error
    return plugin


def in_waking_order(plugins: Iterable[Plugin]) -> tuple[Plugin, ...]:
    """With the installed plugins that they require; each after those that it requires."""
    by_id: dict[str, Plugin] = {}
    waiting = list(plugins)
    for plugin in waiting:
        if plugin.id in by_id or plugin.id == BUILT_IN:
            raise PluginError(Text("Two plugins have the id “{name}”.", name=plugin.id))
        by_id[plugin.id] = plugin
    for plugin in waiting:
        for name in plugin.requires:
            if name not in by_id and name != BUILT_IN:
                by_id[name] = _required(name, plugin)
                waiting.append(by_id[name])
    needs = {name: plugin.requires for name, plugin in by_id.items()}
    try:
        return tuple(
            by_id[name] for name in TopologicalSorter(needs).static_order() if name in by_id
        )
    except CycleError as error:
        cycle = " → ".join(reversed(error.args[1]))
        raise PluginError(Text("Plugins require each other: {cycle}.", cycle=cycle)) from None


def _required(name: str, by: Plugin) -> Plugin:
    try:
        return find_plugin(name)
    except PluginError as error:
        message = Text(
            "“{plugin}” requires “{name}”. {why}", plugin=by.id, name=name, why=error.text
        )
        raise PluginError(message) from error


def vocabulary_of(plugins: Iterable[Plugin]) -> PluginVocabulary:
    ordered = in_waking_order(plugins)
    effects: dict[str, type[Effect]] = {}
    functions: dict[str, Function] = {}
    taken = {
        "effect": set(EFFECTS.built_in),
        "strategy": set(BUILT_IN_STRATEGIES),
        "function": set(RESERVED),
    }
    for plugin in ordered:
        kinds = {name: each.model for each in plugin.effects for name in kinds_of(each.model)}
        for used, names in zip(
            taken.values(), (kinds, plugin.strategies, plugin.functions), strict=True
        ):
            if clashes := used.intersection(names):
                message = Text(
                    "“{plugin}” adds “{name}”, which is taken.", plugin=plugin.id, name=min(clashes)
                )
                raise PluginError(message)
            used.update(names)
        effects.update(kinds)
        functions.update(plugin.functions)
    strategies = frozenset(name for plugin in ordered for name in plugin.strategies)
    return PluginVocabulary(effects, strategies, functions, ordered)
