"""Where a trace comes from. Views cannot tell one kind of feed from another."""

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from buffruntime import Project, ScenarioRun
from buffruntime.model import Scenario
from buffruntime.text import Text
from buffruntime.trace import Trace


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
    """A local run, which goes on past the scenario's end for as long as it is asked to."""

    def __init__(self, project: Project, scenario: Scenario, seed: int | None = None) -> None:
        self.run = ScenarioRun(project, scenario, seed=seed)
        self.trace = self.run.trace
        self.scenario = scenario
        self.end_ms = self.run.end_ms

    @property
    def known_ms(self) -> int:
        return self.run.simulation.real_ms

    def extend(self, real_ms: int, stop: Callable[[], bool]) -> bool:
        return self.run.advance_to(real_ms, stop) or self.run.overflowed
