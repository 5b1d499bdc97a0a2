"""A whole project: what one file may hold, and what all of them add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Literal

from buffruntime.formula import Function, Language
from buffruntime.model.attributes import Attribute, NamedFormula
from buffruntime.model.buffs import Buff
from buffruntime.model.effects import EFFECTS, Effect
from buffruntime.model.fields import Entry, Model
from buffruntime.model.hosts import Host
from buffruntime.model.mutex import Mutex
from buffruntime.model.scenarios import Scenario
from buffruntime.model.skills import Skill
from buffruntime.model.strategies import Strategy

FORMAT: Final = 1
SECTIONS: Final[Mapping[str, type[Entry]]] = {
    "attributes": Attribute,
    "formulas": NamedFormula,
    "strategies": Strategy,
    "buffs": Buff,
    "mutex": Mutex,
    "skills": Skill,
    "hosts": Host,
    "scenarios": Scenario,
}


class ProjectFile(Model):
    """One `*.buffs.json` file."""

    format: Literal[1]
    plugins: list[str] = []
    attributes: list[Attribute] = []
    formulas: list[NamedFormula] = []
    strategies: list[Strategy] = []
    buffs: list[Buff] = []
    mutex: list[Mutex] = []
    skills: list[Skill] = []
    hosts: list[Host] = []
    scenarios: list[Scenario] = []


@dataclass(frozen=True)
class Vocabulary:
    """What plugins add to the format."""

    effects: Mapping[str, type[Effect]] = field(default_factory=dict)
    strategies: frozenset[str] = frozenset()
    functions: Mapping[str, Function] = field(default_factory=dict)

    @property
    def context(self) -> dict[str, Any]:
        """The pydantic validation context under which the plugins' effect kinds are known."""
        return {EFFECTS.family: self.effects}


@dataclass(frozen=True)
class Project:
    """Valid definitions by id, in file order, with inheritance resolved."""

    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    formulas: Mapping[str, NamedFormula] = field(default_factory=dict)
    strategies: Mapping[str, Strategy] = field(default_factory=dict)
    buffs: Mapping[str, Buff] = field(default_factory=dict)
    mutex: Mapping[str, Mutex] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    hosts: Mapping[str, Host] = field(default_factory=dict)
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    plugins: tuple[str, ...] = ()
    vocabulary: Vocabulary = field(default_factory=Vocabulary, compare=False)

    def section(self, name: str) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = getattr(self, name)
        return entries

    @property
    def language(self) -> Language:
        formulas = {name: str(formula.value) for name, formula in self.formulas.items()}
        return Language(frozenset(self.attributes), formulas, self.vocabulary.functions)

    @cached_property
    def innate_buffs(self) -> tuple[str, ...]:
        return tuple(name for name, buff in self.buffs.items() if buff.innate)

    def to_data(self) -> dict[str, Any]:
        """One file's worth of JSON data, with defaults written out, that loads to an equal project.

        Entries keep their order, because it decides which innate buff or host comes first.
        """
        data: dict[str, Any] = {"format": FORMAT, "plugins": list(self.plugins)}
        for name in SECTIONS:
            data[name] = [entry.model_dump() for entry in self.section(name).values()]
        return data
