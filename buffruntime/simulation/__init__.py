"""The composition root: a project's rules on the kernel, with mock hosts and scenarios."""

from buffruntime.simulation.plugins import Plugin, PluginError
from buffruntime.simulation.projects import ProjectChecker, check_project, load_project
from buffruntime.simulation.scenarios import Failure, ScenarioRun, run_scenario
from buffruntime.simulation.simulation import Simulation

__all__ = [
    "Failure",
    "Plugin",
    "PluginError",
    "ProjectChecker",
    "ScenarioRun",
    "Simulation",
    "check_project",
    "load_project",
    "run_scenario",
]
