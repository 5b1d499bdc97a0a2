"""Takes a run forward in pieces that are short however busy the fight is."""

from buffruntime import ScenarioRun

_RECORDS_AT_A_TIME = 500


def take_on(run: ScenarioRun, real_ms: int) -> bool:
    """One piece. True once the run has got to that time, or has stopped for good."""
    limit = run.trace.end + _RECORDS_AT_A_TIME
    return run.advance_to(real_ms, lambda: run.trace.end > limit) or run.overflowed
