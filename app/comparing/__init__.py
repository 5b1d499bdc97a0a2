"""What a run came to, and how two runs differ."""

from app.comparing.differences import Comparison, Difference, Run, compare, comparing
from app.comparing.divergence import Divergence
from app.comparing.outcome import BuffFigures, HostFigures, Outcome, Tally, outcome_of

__all__ = [
    "BuffFigures",
    "Comparison",
    "Difference",
    "Divergence",
    "HostFigures",
    "Outcome",
    "Run",
    "Tally",
    "compare",
    "comparing",
    "outcome_of",
]
