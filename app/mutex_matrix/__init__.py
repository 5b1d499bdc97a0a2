"""What happens when any buff meets any other, by the project's mutex rules."""

from app.mutex_matrix.editing import add_rule
from app.mutex_matrix.findings import Finding, MutexMatrix
from app.mutex_matrix.meetings import Meeting, Result
from app.mutex_matrix.wording import explanation

__all__ = ["Finding", "Meeting", "MutexMatrix", "Result", "add_rule", "explanation"]
