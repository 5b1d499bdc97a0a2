"""The time scale and the random generator, in traces and in snapshots."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from buffruntime.formula import SplitMix64
from buffruntime.kernel.operations import Operations
from buffruntime.model.written import Written
from buffruntime.timing import Scheduler

_Fraction = Annotated[str, Field(pattern=r"^\d{1,400}(/[1-9]\d{0,400})?$")]


def set_scale(
    scheduler: Scheduler, ops: Operations, scale: float | str, remainder: Fraction | None = None
) -> None:
    scheduler.set_scale(scale, remainder)
    pace, now = scheduler.pace, scheduler.real.now
    ops.write("scaled", None, str(pace.scale), now, str(pace.position(now)))


class _Clock(Written):
    scale: _Fraction
    remainder: _Fraction
    random: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    """In hexadecimal, because many JSON readers cannot hold 64 bits."""


class SavedClock:
    def __init__(self, scheduler: Scheduler, ops: Operations, random: SplitMix64) -> None:
        self._scheduler = scheduler
        self._ops = ops
        self._random = random

    def capture(self) -> Any:
        pace = self._scheduler.pace
        return {
            "scale": str(pace.scale),
            "remainder": str(pace.position(self._scheduler.real.now) % 1),
            "random": f"{self._random.state:016x}",
        }

    def parse(self, data: Any) -> Any:
        return _Clock.model_validate(data)

    def restore(self, parsed: _Clock) -> None:
        self._random.state = int(parsed.random, 16)
        set_scale(self._scheduler, self._ops, parsed.scale, Fraction(parsed.remainder) % 1)
