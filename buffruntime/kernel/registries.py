"""The registries, and the recipes made from what is in them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from buffruntime.kernel.contracts import BuffEffect, Hooks, MutexRule, Result, Strategy
from buffruntime.kernel.definition import BuffDefinition, EffectUse, Recipe
from buffruntime.kernel.instance import Instance
from buffruntime.timing import Clock

EffectFactory = Callable[[Any], BuffEffect]


class Registry[T]:
    """Things by key. A key can be used once."""

    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        self.items: dict[str, T] = {}
        self._changed = changed

    def register(self, key: str, item: T) -> Result:
        if item is None:
            raise TypeError(f"Nothing was given to register as {key!r}")
        if not key:
            return Result("INVALID_REQUEST")
        if key in self.items:
            return Result("DUPLICATE_REGISTRATION")
        self.items[key] = item
        self._changed()
        return Result("OK")

    def unregister(self, key: str) -> None:
        del self.items[key]
        self._changed()


class _BySelector[T]:
    """Items filed by the buffs that they concern, so that other buffs never meet them."""

    def __init__(self) -> None:
        self._filed: defaultdict[str | None, list[tuple[int, T]]] = defaultdict(list)
        self._order = count()

    def add(self, item: T, selectors: Iterable[str] | None) -> None:
        entry = (next(self._order), item)
        for selector in [None] if selectors is None else selectors:
            self._filed[selector].append(entry)

    def remove(self, unwanted: Callable[[T], bool]) -> None:
        for entries in self._filed.values():
            entries[:] = [entry for entry in entries if not unwanted(entry[1])]

    def concerning(self, labels: frozenset[str]) -> list[T]:
        """In order of registration."""
        found = dict(entry for label in (None, *labels) for entry in self._filed.get(label, ()))
        return [found[order] for order in sorted(found)]


class Catalog:
    """Definitions, and the effects, strategies, mutex rules and hooks that they draw on."""

    def __init__(self, clocks: Mapping[str, Clock], on_due: Callable[[Instance], None]) -> None:
        self.effects: Registry[EffectFactory] = Registry()
        self.strategies: Registry[Strategy] = Registry(self._relink)
        self.recipes: dict[str, Recipe] = {}
        self._clocks = clocks
        self._on_due = on_due
        self._rule_keys: Registry[MutexRule] = Registry()
        self._rules: _BySelector[tuple[str, MutexRule]] = _BySelector()
        self._hooks: _BySelector[Hooks] = _BySelector()
        self._provided: Mapping[str, Any] = {}
        self._convert: Callable[[Any], BuffDefinition] = lambda definition: definition

    def define(self, definition: BuffDefinition) -> Result:
        """Its effects and its strategy must be registered first."""
        if definition.id in self.recipes or definition.id in self._provided:
            return Result("DUPLICATE_REGISTRATION")
        if not definition.id or min(definition.stacks, definition.max_stacks) < 1:
            return Result("INVALID_REQUEST")
        if any(use.key not in self.effects.items for use in definition.effects):
            return Result("UNKNOWN_EFFECT")
        if definition.strategy not in self.strategies.items:
            return Result("UNKNOWN_APPLICATION_STRATEGY")
        self._build(definition)
        return Result("OK")

    def provide[T](self, table: Mapping[str, T], convert: Callable[[T], BuffDefinition]) -> None:
        """Offers a table of checked definitions, each converted only when it is first used.

        It takes the place of any earlier table, of which no instance may be alive.
        """
        for buff in self.recipes.keys() & self._provided.keys():
            del self.recipes[buff]
        self._provided, self._convert = table, convert

    def find(self, buff: str) -> Recipe | None:
        if buff not in self.recipes and buff in self._provided:
            self._build(self._convert(self._provided[buff]))
        return self.recipes.get(buff)

    def add_mutex_rule(
        self, key: str, rule: MutexRule, incoming: list[str] | None = None
    ) -> Result:
        """The rule judges applications of buffs that match a selector; of all, by default."""
        result = self._rule_keys.register(key, rule)
        if result.ok:
            self._rules.add((key, rule), incoming)
            self._relink(incoming)
        return result

    def remove_mutex_rules(self, keys: Collection[str]) -> None:
        for key in self._rule_keys.items.keys() & keys:
            self._rule_keys.unregister(key)
        self._rules.remove(lambda item: item[0] in keys)
        self._relink()

    def add_hooks(self, hooks: Hooks, selectors: list[str] | None = None) -> None:
        """Hooks run in the order added, before those of the definition's own effects."""
        self._hooks.add(hooks, selectors)
        self._relink(selectors)

    def append_effect(self, recipe: Recipe, use: EffectUse, effect: BuffEffect) -> None:
        """Live instances get no `apply` for it, so it must have nothing to revert."""
        recipe.definition = replace(recipe.definition, effects=(*recipe.definition.effects, use))
        recipe.effects += (effect,)
        self._link(recipe)

    def _build(self, definition: BuffDefinition) -> None:
        effects = tuple(self.effects.items[key](argument) for key, argument in definition.effects)
        recipe = Recipe(definition, effects, self._clocks[definition.clock], self._on_due)
        self._link(recipe)
        self.recipes[definition.id] = recipe

    def _relink(self, selectors: list[str] | None = None) -> None:
        by_id = selectors is not None and not any(each.startswith("#") for each in selectors)
        for buff in selectors or () if by_id else self.recipes:
            if buff in self.recipes:
                self._link(self.recipes[buff])

    def _link(self, recipe: Recipe) -> None:
        recipe.link(
            self.strategies.items.get(recipe.definition.strategy),
            self._rules.concerning(recipe.labels),
            list({id(each): each for each in self._hooks.concerning(recipe.labels)}.values()),
        )
