"""What became of each step of a scenario, read from its trace."""

from collections import Counter
from dataclasses import dataclass, field

from app.jobs import Steps, finish
from buffruntime.trace import NO_CAUSE, Raw, Record, Trace, facts

_SCENARIO_SUBSCRIBER = "scenario"


@dataclass
class StepResult:
    """Over all of a step's repeats so far."""

    first_seq: int
    last_seq: int
    """The last record of its first run."""
    runs: int = 0
    codes: Counter[str] = field(default_factory=Counter)
    """How its applications or casts were answered."""
    actuals: set[str] = field(default_factory=set)
    """What its expectation found."""
    failure: facts.Expectation | None = None
    failure_seq: int | None = None

    @property
    def code(self) -> str | None:
        """The answer, if it was the same every time."""
        return next(iter(self.codes)) if len(self.codes) == 1 else None


class StepResults:
    """Results by the step's position. It follows a trace as that grows."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.by_step: dict[int, StepResult] = {}
        self.read_end = trace.first

    def read(self) -> Steps[None]:
        """Reads the new records, and yields after each block."""
        for block in self.trace.blocks(self.read_end):
            raws, result, step_at = block.raws, None, NO_CAUSE
            for at in range(max(0, self.read_end - block.first), len(raws)):
                raw = raws[at]
                if raw[1] == NO_CAUSE:
                    result, step_at = self._begin(raw, block.first + at), at
                elif result is not None:
                    _note(result, raw, raws[raw[1]], step_at, block.first + at)
            self.read_end = block.first + len(raws)
            yield self.read_end / self.trace.end

    def _begin(self, raw: Raw, seq: int) -> StepResult | None:
        if raw[0] != "step":
            return None
        result = self.by_step.setdefault(raw[3], StepResult(seq, seq))
        result.runs += 1
        return result


def _note(result: StepResult, raw: Raw, cause: Raw, step_at: int, seq: int) -> None:
    kind = raw[0]
    if result.runs == 1:
        result.last_seq = seq
    if kind == "expectation":
        result.actuals.add(raw[5])
        if not raw[3] and result.failure is None:
            result.failure, result.failure_seq = facts.Expectation(*raw[3:]), seq
    elif kind == "command" and raw[1] == step_at and raw[3] == "cast":
        result.codes["CAST_STARTED"] += 1
    elif cause[1] != step_at:
        return
    elif kind == "cast_refused":
        result.codes += Counter({"CAST_STARTED": -1, raw[4]: 1})
    elif cause[0] == "apply" and kind in ("created", "changed", "refused"):
        result.codes[raw[4]] += 1


def results_of(trace: Trace) -> dict[int, StepResult]:
    results = StepResults(trace)
    finish(results.read())
    return results.by_step


def step_around(trace: Trace, seq: int) -> Record | None:
    """The step that the record is part of. None for what a timer did."""
    record = trace[seq]
    while record.cause is not None:
        record = trace[record.cause]
    return record if record.kind == "step" else None


def events_of(trace: Trace, step_seq: int) -> list[str]:
    """What subscribers received during that step, as `expect_events` spells it."""
    lines = []
    for record in trace.records(step_seq + 1):
        if record.cause is None:
            break
        fact = record.fact
        if record.kind == "delivered" and fact.subscriber == _SCENARIO_SUBSCRIBER:
            lines.append(" ".join(filter(None, (fact.event, record.host, fact.buff, fact.code))))
    return lines
