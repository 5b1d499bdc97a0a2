"""The buff runtime that a game embeds.

`Simulation` runs a project's definitions on mock hosts. A game with its own hosts and effects
uses `BuffSystem`, with the contracts in `buffruntime.kernel`.
"""

from buffruntime.formula import Function
from buffruntime.kernel import BuffSystem, Event, InstanceView, NotRunningError, Result
from buffruntime.loading import Problem, ProjectError
from buffruntime.model import Project
from buffruntime.rules.effect_lists import EffectKind, EffectSite
from buffruntime.simulation import (
    Plugin,
    PluginError,
    ScenarioRun,
    Simulation,
    check_project,
    load_project,
    run_scenario,
)

__all__ = [
    "BuffSystem",
    "EffectKind",
    "EffectSite",
    "Event",
    "Function",
    "InstanceView",
    "NotRunningError",
    "Plugin",
    "PluginError",
    "Problem",
    "Project",
    "ProjectError",
    "Result",
    "ScenarioRun",
    "Simulation",
    "check_project",
    "load_project",
    "run_scenario",
]
