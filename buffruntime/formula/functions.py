"""The arithmetic that another runtime must match: rounding, level tables and randomness."""

import math

_FORGIVEN = 1e-9
_MASK = 2**64 - 1


def floor(value: float) -> float:
    return float(math.floor(value + _FORGIVEN))


def ceil(value: float) -> float:
    return float(math.ceil(value - _FORGIVEN))


def nearest(value: float) -> float:
    """Halves go up, where Python's `round` takes them to the even neighbour."""
    return float(math.floor(value + 0.5 + _FORGIVEN))


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def pick(level: float, *values: float) -> float:
    return values[int(clamp(floor(level), 1, len(values))) - 1]


class SplitMix64:
    """A generator small enough to write again in any engine."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def draw(self) -> float:
        """The next number in [0, 1), from the top 53 bits."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) >> 11) / 2**53
