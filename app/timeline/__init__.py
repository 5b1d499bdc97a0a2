"""A trace as rows of compact arrays, and what is worked out from them."""

from app.timeline.reader import Timeline
from app.timeline.rows import Row, RowKey
from app.timeline.statistics import Statistics, row_statistics, statistics

__all__ = ["Row", "RowKey", "Statistics", "Timeline", "row_statistics", "statistics"]
