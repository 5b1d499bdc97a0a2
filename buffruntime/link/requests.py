"""What one studio asks of the game, done on the game's own thread."""

from fractions import Fraction
from pathlib import Path
from typing import Final

from pydantic import TypeAdapter

from buffruntime.link.protocol import Command, Push, Reply, SetClock
from buffruntime.loading.files import file_of
from buffruntime.model import Step
from buffruntime.model.steps import AnyStep
from buffruntime.model.written import reason_of
from buffruntime.simulation import ProjectChecker, Simulation
from buffruntime.simulation.commands import Commands
from buffruntime.simulation.redefining import redefine

# These would leave something of the studio's behind in the game, or mean nothing there.
_SCENARIOS_ONLY: Final = ("subscribe", "fail", "transfer", "expect", "expect_events")
_MOST_SLOTS: Final = 16
_STEP: Final[TypeAdapter[Step]] = TypeAdapter(AnyStep)


class Requests:
    def __init__(self, simulation: Simulation, allows: list[str]) -> None:
        self.clock = SetClock(paused=False)
        self._simulation = simulation
        self._allows = allows
        self._commands = Commands(simulation)
        self._scale_before: Fraction | None = None

    def answer(self, request: SetClock | Command | Push) -> Reply:
        needs = {"clock": "clock", "command": "commands", "definitions": "definitions"}[
            request.type
        ]
        problems: list[str] = []
        if needs not in self._allows:
            code = "NOT_ALLOWED"
        elif isinstance(request, SetClock):
            self.clock, code = request, "OK"
        elif isinstance(request, Command):
            code, problems = self._execute(request)
        else:
            code, problems = self._push(request)
        return Reply(id=request.id, code=code, problems=problems[:1000])

    def leave(self) -> None:
        """A studio that has gone must not leave the game frozen."""
        if self._scale_before is not None and self._simulation.scheduler.pace.scale == 0:
            self._simulation.set_time_scale(float(self._scale_before))

    def _execute(self, request: Command) -> tuple[str, list[str]]:
        try:
            step = _STEP.validate_python(request.step)
        except ValueError as error:
            return "INVALID_REQUEST", [reason_of(error)]
        moves_clock = step.kind in ("time_scale", "restore")
        if step.kind in _SCENARIOS_ONLY or (moves_clock and "clock" not in self._allows):
            return "NOT_ALLOWED", []
        scale = self._simulation.scheduler.pace.scale
        code = self._commands.execute(step).code
        now = self._simulation.scheduler.pace.scale
        if now != scale and "clock" not in self._allows:  # a `load` has brought an old scale
            self._simulation.set_time_scale(float(scale))
        elif now != scale:
            self._scale_before = None if now else scale
        if len(slots := self._commands.slots) > _MOST_SLOTS:
            del slots[next(iter(slots))]
        return code, []

    def _push(self, request: Push) -> tuple[str, list[str]]:
        project = self._simulation.project
        # Checked first, because checking the rest would load whatever plugins it names.
        if request.definitions.get("plugins", []) != list(project.plugins):
            return "INVALID_REQUEST", ["A running game cannot change its plugins."]
        file = file_of(Path("definitions"), request.definitions)
        checked = ProjectChecker(self._simulation.plugins).check([file])
        if checked.errors:
            return "INVALID_REQUEST", [each.summary for each in checked.errors]
        report = redefine(self._simulation, checked.project)
        code = "OK" if report.code == "RESTORED" else report.code
        return code, [f"{what}: {why}" for why, what in report.errors]
