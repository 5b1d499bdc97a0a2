"""What went wrong while a trace was made: formulas that failed, and expectations not met."""

from dataclasses import dataclass
from itertools import islice

from buffruntime.simulation.mocks import PlannedFailure
from buffruntime.text import Text
from buffruntime.trace import Record, Trace

_MOST = 200
_BLOCKS_A_CALL = 40


@dataclass
class RunProblem:
    first: Record
    message: Text
    place: str | None = None
    step: int | None = None
    """The position of the scenario's step, for an expectation."""
    times: int = 0


class RunProblems:
    """Follows a growing trace. What happens again and again is listed once."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._found: dict[object, RunProblem] = {}
        self._read = 0

    @property
    def found(self) -> list[RunProblem]:
        return list(self._found.values())

    def catch_up(self) -> bool:
        """Reads on for a short while. False means there is more to read."""
        for block in islice(self.trace.blocks(self._read), _BLOCKS_A_CALL):
            start = max(0, self._read - block.first)
            for position, raw in enumerate(block.raws[start:], start):
                if raw[0] == "problem" or (raw[0] == "expectation" and not raw[3]):
                    self._note(block.record(position))
            self._read = block.first + len(block.raws)
        return max(self._read, self.trace.first) >= self.trace.end

    def _note(self, record: Record) -> None:
        fact = record.fact
        if record.kind == "expectation":
            message = Text("Expected {expected}, got {actual}.", **fact._asdict())
            cause = None if record.cause is None else self.trace[record.cause]
            step = cause.fact.step if cause and cause.kind == "step" else None
            key, problem = (step,), RunProblem(record, message, step=step)
        elif fact.message.startswith(PlannedFailure.__name__):
            return  # the scenario asked for it
        else:
            message = Text("While running: {reason}.", reason=fact.message.rstrip("."))
            key, problem = fact, RunProblem(record, message, fact.place)
        if key in self._found or len(self._found) < _MOST:
            self._found.setdefault(key, problem).times += 1
