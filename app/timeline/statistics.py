"""Uptime, mean stacks, damage and healing over a stretch of real time."""

from typing import NamedTuple

from app.timeline.reader import Timeline
from app.timeline.rows import Row, RowKey


class Statistics(NamedTuple):
    uptime: float
    """The share of the time with an active instance, or with the skill being cast."""
    mean_stacks: float
    """Of all active instances together, while there is one."""
    damage: float
    """Health really lost, by anyone. Hits at both ends of the stretch count."""
    healing: float


def row_statistics(row: Row, start_ms: float, end_ms: float) -> Statistics:
    lengths, levels = row.merged().bars.stretches(start_ms, end_ms)
    lengths *= levels % 2
    active_ms = float(lengths.sum())
    return Statistics(
        active_ms / (end_ms - start_ms) if active_ms else 0,
        float(lengths @ (levels // 2)) / active_ms if active_ms else 0,
        row.damage.total(start_ms, end_ms),
        row.healing.total(start_ms, end_ms),
    )


def statistics(timeline: Timeline, start_ms: float, end_ms: float) -> dict[RowKey, Statistics]:
    """For each host's buffs and skills. Damage counts for the host that has the buff or skill."""
    return {
        row.key: row_statistics(row, start_ms, end_ms)
        for row in timeline.rows()
        if row.key.kind in ("buff", "skill")
    }
