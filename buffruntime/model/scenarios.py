"""Scenarios: recorded play-throughs that double as tests."""

from typing import Final, Self

from pydantic import field_validator, model_validator

from buffruntime.model.fields import Entry, HostRef, Millis, field
from buffruntime.model.sizes import until_too_many_faults
from buffruntime.model.steps import AnyStep
from buffruntime.text import Text, TextError

MOST_STEPS: Final = 1_000_000


class Scenario(Entry):
    """Steps on a timeline. Those at one instant run in file order."""

    seed: int = field("Seed", "The same seed gives the same random numbers.", 0)
    hosts: list[HostRef] | None = field(
        "Hosts at the start", "All, if not set.", None, empty="All hosts", adds="Add host"
    )
    length_ms: Millis | None = field(
        "Length", "Until the last step, if empty.", None, empty="Until the last step"
    )
    steps: list[AnyStep] = field("Steps", "", [], adds="Add step")

    _read_steps = field_validator("steps", mode="wrap")(until_too_many_faults)

    @model_validator(mode="after")
    def _count_steps(self) -> Self:
        if sum(step.times or 1 for step in self.steps) > MOST_STEPS:
            message = Text("A scenario may have {limit:,} steps after repeats.", limit=MOST_STEPS)
            raise TextError(message)
        return self

    @property
    def end_ms(self) -> int:
        """When the scenario ends. A step is never cut off, so no expectation goes unchecked."""
        return max([self.length_ms or 0, *(step.last_ms for step in self.steps)])
