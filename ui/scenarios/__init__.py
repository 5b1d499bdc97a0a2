"""A scenario's steps, its expectations, and all scenarios as tests."""

from functools import partial

from app.scenarios.editing import is_running_its_scenario, scenario_address
from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
from ui.scenarios import running
lazy from ui.scenarios.steps import StepsPanel
lazy from ui.scenarios.testing import TestsPanel


def install(studio: Studio) -> None:
    session = studio.session

    def add_step() -> None:
        panel = studio.show_panel("steps")
        assert isinstance(panel, StepsPanel)
        panel.offer_kinds()

    def run_tests() -> None:
        panel = studio.show_panel("tests")
        assert isinstance(panel, TestsPanel)
        panel.start()

    running.StepRaiser(studio)
    studio.add_panel(Panel("steps", Text("Steps"), lambda: StepsPanel(studio), "right"))
    studio.add_panel(Panel("tests", Text("Tests"), lambda: TestsPanel(studio), "bottom"))
    studio.add_actions(
        Action(
            "scenario.add_step",
            "Simulation",
            Text("Add a step…"),
            Text("Add a step to the scenario, at the playhead"),
            add_step,
            "Ctrl+Shift+I",
            "playlist-plus",
            "scenario",
            enabled=lambda: session.is_local,
        ),
        Action(
            "scenario.expect",
            "Simulation",
            Text("Expect this…"),
            Text("Have the scenario check the selected value, as it is at the playhead"),
            partial(running.expect_selection, studio),
            "Ctrl+J",
            "checkbox-marked-circle-plus-outline",
            "scenario",
            enabled=lambda: is_running_its_scenario(session),
        ),
        Action(
            "scenario.keep",
            "Simulation",
            Text("Keep as a test"),
            Text("Have the scenario expect this run's results, stacks, deaths and final values"),
            partial(running.keep, studio),
            "Ctrl+Shift+T",
            "flask-plus-outline",
            "scenario",
            enabled=lambda: is_running_its_scenario(session) and bool(scenario_address(session)),
        ),
        Action(
            "scenario.test",
            "Simulation",
            Text("Run all tests"),
            Text("Run every scenario and check what it expects"),
            run_tests,
            "Ctrl+T",
            "flask-outline",
            "scenario",
        ),
    )
