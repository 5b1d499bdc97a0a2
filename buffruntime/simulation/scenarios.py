"""Plays a scenario, and checks what it expects."""

import heapq
from collections.abc import Callable
from typing import Final, NamedTuple

from buffruntime.formula import FormulaError, FormulaSyntaxError
from buffruntime.kernel import Event, RuntimeProblem
from buffruntime.model import Project, Scenario, Step
from buffruntime.model.steps import ExpectEventsStep, ExpectStep, RestoreStep, SlotStep
from buffruntime.simulation.commands import Commands
from buffruntime.simulation.mocks import PlannedFailure
from buffruntime.simulation.simulation import Simulation
from buffruntime.text import number_text

MOST_RECORDS: Final = 50_000_000
_MOST_FAILURES = 1000


class Failure(NamedTuple):
    """An expectation that was not met; or, with `expected` None, a problem in the run."""

    real_ms: int
    seq: int
    """Its record in the trace."""
    step: int | None
    subject: str
    expected: str | None
    actual: str

    def __str__(self) -> str:
        outcome = (
            self.actual if self.expected is None else f"expected {self.expected}, got {self.actual}"
        )
        step = "" if self.step is None else f", steps[{self.step}]"
        return f"at {self.real_ms} ms{step}: {self.subject}: {outcome}"


class ScenarioRun:
    """A scenario under way. It can be taken forward in any pieces, and on past its end.

    With `observed` False nothing subscribes, unless the scenario expects events; the trace then
    has no deliveries.
    """

    def __init__(
        self,
        project: Project,
        scenario: Scenario,
        *,
        seed: int | None = None,
        record: bool = True,
        observed: bool = True,
    ) -> None:
        self.scenario = scenario
        self.end_ms = scenario.end_ms
        self.failures: list[Failure] = []
        """The first thousand."""
        self.expectations = 0
        """How many have been checked."""
        self.overflowed = False
        """Whether it has stopped for good at the limit on records."""
        self._step: int | None = None
        self._events: list[Event] = []
        self._previous_events: list[Event] = []
        self._agenda = [(step.at_ms, position, 0) for position, step in enumerate(scenario.steps)]
        heapq.heapify(self._agenda)
        self.simulation = Simulation(
            project,
            scenario.seed if seed is None else seed,
            record,
            hosts=scenario.hosts,
            on_problem=self._on_problem,
        )
        self.trace = self.simulation.trace
        self.commands = Commands(self.simulation)
        if observed or any(isinstance(step, ExpectEventsStep) for step in scenario.steps):
            self.simulation.subscribe(self._on_event, "scenario")

    @property
    def passed(self) -> bool:
        return not self.failures

    def advance_to(self, real_ms: int, stop: Callable[[], bool] | None = None) -> bool:
        """Runs the timers and steps up to and including that time, and says if it got there.

        `stop` is asked between steps and instants, so a caller can keep to a time budget.
        """
        sim, agenda = self.simulation, self._agenda

        def should_stop() -> bool:
            if self.trace.end > MOST_RECORDS and not self.overflowed:
                self.overflowed = True
                sim.system.operations.report(
                    "runaway", f"the run was stopped at {MOST_RECORDS:,} records"
                )
            return self.overflowed or (stop is not None and stop())

        while not self.overflowed:
            has_step = bool(agenda) and agenda[0][0] <= real_ms
            until = agenda[0][0] if has_step else real_ms
            if not sim.scheduler.advance(max(0, until - sim.real_ms), should_stop):
                break
            if not has_step:
                return True
            self._take_step()
            if should_stop():
                break
        return False

    def _take_step(self) -> None:
        at_ms, position, repeat = heapq.heappop(self._agenda)
        step = self.scenario.steps[position]
        if repeat + 1 < (step.times or 1):
            heapq.heappush(self._agenda, (at_ms + (step.every_ms or 0), position, repeat + 1))
        self._step, self._previous_events, self._events = position, self._events, []
        try:
            with self.simulation.system.operations.operation("step", None, position, repeat):
                self._perform(step)
        finally:
            self._step = None

    def _perform(self, step: Step) -> None:
        if isinstance(step, ExpectStep):
            self._expect_value(step)
        elif isinstance(step, ExpectEventsStep):
            actual = [str(event) for event in self._previous_events]
            self._check(
                "events", None, actual == step.events, _listed(step.events), _listed(actual)
            )
        elif (
            isinstance(step, SlotStep)
            and step.kind == "load"
            and step.slot not in self.commands.slots
        ):
            self.simulation.system.operations.report(
                "snapshot", f"nothing is saved in slot “{step.slot}”"
            )
        else:
            code = self.commands.execute(step).code
            if isinstance(step, RestoreStep) and code != "RESTORED":
                self.simulation.system.operations.report("snapshot", f"it was refused: {code}")
            if expected := getattr(step, "result", None):
                self._check(
                    f"result of {step.kind}",
                    getattr(step, "host", None),
                    code == expected,
                    expected,
                    code,
                )

    def _expect_value(self, step: ExpectStep) -> None:
        def text(value: float) -> str:
            is_truth = isinstance(step.equals, bool) and value in (0, 1)
            return str(bool(value)).lower() if is_truth else number_text(value)

        try:
            value = self.simulation.world.evaluate(step.value, step.host)
        except FormulaError as error:
            passed, actual = False, f"an error: {error.reason}"
        except FormulaSyntaxError as error:  # it names an entry that has errors
            passed, actual = False, f"an error: {error}"
        except KeyError:
            passed, actual = False, "a host that is not attached"
        else:
            passed, actual = abs(value - step.equals) <= step.within, text(value)
        expected = text(step.equals)
        if not passed and actual == expected:  # they differ beyond the digits shown
            expected, actual = repr(step.equals), repr(value)
        self._check(f"{step.value} on {step.host}", step.host, passed, expected, actual)

    def _check(
        self, subject: str, host: str | None, passed: bool, expected: str, actual: str
    ) -> None:
        self.expectations += 1
        self.simulation.system.operations.write("expectation", host, passed, expected, actual)
        if not passed:
            self._fail(self.simulation.real_ms, self.trace.end - 1, subject, expected, actual)

    def _on_event(self, event: Event) -> None:
        if self._step is not None:
            self._events.append(event)

    def _on_problem(self, problem: RuntimeProblem) -> None:
        if not isinstance(problem.error, PlannedFailure):
            self._fail(
                problem.real_ms, problem.seq, problem.place or problem.kind, None, problem.message
            )

    def _fail(
        self, real_ms: int, seq: int, subject: str, expected: str | None, actual: str
    ) -> None:
        if len(self.failures) < _MOST_FAILURES:
            self.failures.append(Failure(real_ms, seq, self._step, subject, expected, actual))


def run_scenario(
    project: Project, scenario: str, *, seed: int | None = None, record: bool = True
) -> ScenarioRun:
    """Plays one of the project's scenarios to its end."""
    run = ScenarioRun(project, project.scenarios[scenario], seed=seed, record=record)
    run.advance_to(run.end_ms)
    return run


def _listed(events: list[str]) -> str:
    return f"[{', '.join(events)}]"
