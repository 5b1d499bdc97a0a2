"""Which stretch of time is on show, and where each time falls."""

from dataclasses import dataclass
from math import ceil, floor, log10
from typing import Final

_SHORTEST_MS: Final = 10
_MARGINS: Final = (0.015, 0.06)
"""Room left before the start and after the end, for marks and their words."""
_FOLLOW_AT: Final = 0.7


@dataclass
class Viewport:
    start_ms: float = 0
    span_ms: float = 10_000
    left: float = 0
    width: float = 1
    """`left` and `width` are in pixels."""
    length_ms: float = 0
    """Of the whole run."""

    @property
    def end_ms(self) -> float:
        return self.start_ms + self.span_ms

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def ms_per_pixel(self) -> float:
        return self.span_ms / self.width

    def x(self, real_ms: float) -> float:
        return self.left + (real_ms - self.start_ms) / self.ms_per_pixel

    def time(self, x: float) -> float:
        return self.start_ms + (x - self.left) * self.ms_per_pixel

    def show(self, start_ms: float, end_ms: float) -> None:
        length = max(end_ms - start_ms, _SHORTEST_MS)
        self.start_ms, self.span_ms = start_ms - length * _MARGINS[0], length * (1 + sum(_MARGINS))

    def fit(self) -> None:
        self.show(0, self.length_ms or 10_000)

    def pan_to(self, start_ms: float) -> None:
        """Goes no further than keeps some of the run in sight."""
        latest = max(self.length_ms - self.span_ms * 0.1, 0)
        self.start_ms = min(max(start_ms, -self.span_ms * _MARGINS[0]), latest)

    def zoom(self, factor: float, x: float) -> None:
        """Magnifies by `factor`, keeping the time under `x` in its place."""
        anchor, longest = self.time(x), max(self.length_ms * 2, 10_000, self.span_ms)
        self.span_ms = min(max(self.span_ms / factor, _SHORTEST_MS), longest)
        self.pan_to(anchor - (x - self.left) * self.ms_per_pixel)

    def reveal(self, real_ms: float) -> None:
        if not self.start_ms <= real_ms <= self.end_ms:
            self.pan_to(real_ms - self.span_ms / 2)

    def follow(self, real_ms: float, end_ms: float) -> None:
        """Glides with a playhead, leaving room ahead for its timers.

        It rests once the scenario's end is in sight, and catches up if playback goes on past that.
        """
        if real_ms < self.start_ms:
            self.pan_to(real_ms - self.span_ms * (1 - _FOLLOW_AT))
            return
        resting = end_ms - self.span_ms * (1 - _MARGINS[1] / (1 + sum(_MARGINS)))
        wanted = min(real_ms - self.span_ms * _FOLLOW_AT, resting + 2 * max(0, real_ms - end_ms))
        if wanted > self.start_ms + self.ms_per_pixel / 100:
            self.pan_to(wanted)

    def round_step(self, pixels: float) -> int:
        """The least of 1, 2, 5, 10, … milliseconds that is at least that wide."""
        least = max(pixels * self.ms_per_pixel, 1)
        power = 10 ** floor(log10(least))
        return int(next(each * power for each in (1, 2, 5, 10) if each * power >= least))

    def round_times(self, pixels: float) -> range:
        step = self.round_step(pixels)
        return range(max(0, ceil(self.start_ms / step)) * step, floor(self.end_ms) + 1, step)

    def snapped(self, x: float) -> int:
        """The roundest time within a few pixels."""
        step = self.round_step(3)
        return max(0, round(self.time(x) / step) * step)
