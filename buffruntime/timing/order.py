"""The order of timers at one instant, as integers: lower fires first, and no two are equal.

An expiry's is simply its runtime id.
"""

from typing import Final

_PHASE = 1 << 124
SKILLS: Final = 2 * _PHASE
ROTATIONS: Final = 3 * _PHASE
CALLBACKS: Final = 4 * _PHASE
BEATS: Final = 5 * _PHASE
"""Add the period. A beat has no place in the order itself: its members have."""


def instance_order(priority: int, runtime_id: int, position: int) -> int:
    """For an instance's ticks, delays and triggers: by priority, then age, then file order."""
    return (priority << 68) + (runtime_id << 20) + position - _PHASE
