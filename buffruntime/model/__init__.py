"""The definition format, written once. Forms, schemas and exports all derive from these models."""

from buffruntime.model.attributes import Attribute, NamedFormula
from buffruntime.model.buffs import Buff, Modifier
from buffruntime.model.effects import Effect
from buffruntime.model.fields import Entry, Model
from buffruntime.model.hosts import Host
from buffruntime.model.mutex import Mutex
from buffruntime.model.project import FORMAT, SECTIONS, Project, ProjectFile
from buffruntime.model.scenarios import Scenario
from buffruntime.model.skills import Skill
from buffruntime.model.steps import Step
from buffruntime.model.strategies import BUILT_IN_STRATEGIES, Strategy, StrategyRule
from buffruntime.model.triggers import Trigger

__all__ = [
    "BUILT_IN_STRATEGIES",
    "FORMAT",
    "SECTIONS",
    "Attribute",
    "Buff",
    "Effect",
    "Entry",
    "Host",
    "Model",
    "Modifier",
    "Mutex",
    "NamedFormula",
    "Project",
    "ProjectFile",
    "Scenario",
    "Skill",
    "Step",
    "Strategy",
    "StrategyRule",
    "Trigger",
]
