"""Where a trace comes from. Views cannot tell one kind of feed from another."""

from collections.abc import Callable
from typing import Any, Final, Protocol, runtime_checkable

from buffruntime import Project, ScenarioRun
from buffruntime.model import Scenario
from buffruntime.text import Text
from buffruntime.trace import Trace

_LONGEST_TAIL_MS: Final = 60_000


class Feed(Protocol):
    @property
    def trace(self) -> Trace: ...

    @property
    def scenario(self) -> Scenario | None:
        """The scenario whose steps the trace's `Step` records number, if there is one."""

    @property
    def known_ms(self) -> int:
        """The trace is complete up to this real time."""

    @property
    def end_ms(self) -> int:
        """Where playback stops by itself."""

    def extend(self, real_ms: int, stop: Callable[[], bool]) -> bool:
        """Works towards that time until `stop` says so. False means there is more to do."""


@runtime_checkable
class Commandable(Protocol):
    """A feed from a running game, which has no end and takes steps as they come."""

    title: Text

    def send(self, step: dict[str, Any]) -> None: ...


class ScenarioFeed:
    """A local run, which goes on past the scenario's end for as long as it is asked to.

    With no length of its own it ends when its timed buffs have, at most a minute after its steps.
    """

    def __init__(self, project: Project, scenario: Scenario, seed: int | None = None) -> None:
        self.run = ScenarioRun(project, scenario, seed=seed)
        self.trace = self.run.trace
        self.scenario = scenario
        self.end_ms = self.run.end_ms
        self._is_end_open = scenario.length_ms is None
        # Expectations do not count, or keeping the run as a test would lengthen it.
        acts = (step.last_ms for step in scenario.steps if not step.kind.startswith("expect"))
        self._latest_end_ms = max(self.end_ms, max(acts, default=0) + _LONGEST_TAIL_MS)

    @property
    def known_ms(self) -> int:
        return self.run.simulation.real_ms

    def extend(self, real_ms: int, stop: Callable[[], bool]) -> bool:
        while self._is_end_open and real_ms >= self.end_ms:
            if not self.run.advance_to(self.end_ms, stop):
                return self.run.overflowed
            wait_ms = min(self._wait_ms(), self._latest_end_ms - self.end_ms)
            self._is_end_open = wait_ms > 0
            self.end_ms += wait_ms
            real_ms = max(real_ms, self.end_ms)
        return self.run.advance_to(real_ms, stop) or self.run.overflowed

    def _wait_ms(self) -> int:
        """Until the next timer, if a buff has yet to run out; or else 0."""
        simulation = self.run.simulation
        buffs = simulation.project.buffs
        is_waiting = any(
            each.remaining > 0 and buffs[each.buff].clock in ("game", "real")
            for each in simulation.system.instances()
        )
        return (is_waiting and simulation.scheduler.until_next_timer()) or 0
