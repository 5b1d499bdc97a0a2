"""The exact relation of game time to real time."""

from fractions import Fraction
from math import lcm


class Pace:
    """Game time as a straight line through one moment, in integers so that nothing drifts."""

    __slots__ = ("_origin", "_rate", "_unit", "scale")

    def __init__(self, scale: Fraction, real_ms: int, position: Fraction) -> None:
        self.scale = scale
        self._unit = lcm(scale.denominator, position.denominator)
        self._rate = int(scale * self._unit)
        self._origin = int(position * self._unit) - real_ms * self._rate

    @classmethod
    def normal(cls) -> Pace:
        return cls(Fraction(1), 0, Fraction(0))

    def position(self, real_ms: int) -> Fraction:
        """Game time with its remainder."""
        return Fraction(self._origin + real_ms * self._rate, self._unit)

    def reading(self, real_ms: int) -> int:
        """What the game clock shows."""
        return (self._origin + real_ms * self._rate) // self._unit

    def moment(self, game_ms: int, not_before: int) -> int | None:
        """The first real time at which the reading reaches `game_ms`; None if it never will."""
        short = game_ms * self._unit - self._origin - not_before * self._rate
        if short <= 0:
            return not_before
        return not_before - (-short // self._rate) if self._rate else None
