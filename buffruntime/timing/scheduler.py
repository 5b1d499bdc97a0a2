"""The scheduler: moves the two clocks, and lets a game set timers of its own."""

import logging
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count
from operator import index
from typing import Literal

from buffruntime.timing import order
from buffruntime.timing.clock import MOST_AT_ONCE, NEVER, Agenda, BucketClock, Timer
from buffruntime.timing.pace import Pace

ClockName = Literal["game", "real"]
Callback = Callable[[], object]

_log = logging.getLogger("buffruntime")


def _run_logged(callback: Callback) -> None:
    try:
        callback()
    except Exception:
        _log.exception("A timer's callback failed")


class Handle(Timer):
    """A timer set through the scheduler."""

    __slots__ = ("_callback", "_period", "_scheduler")
    expendable = True

    def __init__(
        self, scheduler: Scheduler, callback: Callback, clock: ClockName, period: int | None
    ) -> None:
        self._scheduler = scheduler
        self._callback = callback
        self._period = period
        self.clock = {"game": scheduler.game, "real": scheduler.real}[clock]
        self.order = next(scheduler.orders)
        self.due = None

    @property
    def remaining_ms(self) -> int | None:
        """On its own clock; None once it has fired for the last time or been cancelled."""
        return None if self.due is None else self.due - self.clock.now

    def restart(self, delay_ms: int) -> None:
        self.clock.move(self, self.clock.now + _whole_ms(delay_ms))

    def cancel(self) -> None:
        self.clock.cancel(self)

    def fire(self) -> None:
        if self._period is not None:
            self.restart(self._period)
        self._scheduler.run_callback(self._callback)


class Scheduler:
    """A real and a game clock. Callbacks fire after the buffs' own timers, oldest first."""

    def __init__(self) -> None:
        self._agenda = Agenda()
        self.real = BucketClock("real", self._agenda)
        self.game = BucketClock("game", self._agenda)
        self.pace = Pace.normal()
        self.orders = count(order.CALLBACKS)
        self.run_callback: Callable[[Callback], None] = _run_logged
        self.on_runaway: Callable[[str], None] = _log.error
        self.on_instant: Callable[[], None] = lambda: None
        """Called when the clocks have moved to an instant at which timers are due."""
        self._advancing = False

    def set_scale(self, scale: float | str | Fraction, remainder: Fraction | None = None) -> None:
        """Game milliseconds per real one, as an exact decimal: 0.1 is a tenth. 0 freezes them."""
        exact = Fraction(str(scale))
        if exact < 0:
            raise ValueError("A time scale cannot be negative")
        position = self.pace.position(self.real.now)
        if remainder is not None:
            position += remainder - position % 1
        self.pace = Pace(exact, self.real.now, position)

    def delay(self, delay_ms: int, callback: Callback, clock: ClockName = "game") -> Handle:
        handle = Handle(self, callback, clock, None)
        handle.restart(delay_ms)
        return handle

    def repeat(self, every_ms: int, callback: Callback, clock: ClockName = "game") -> Handle:
        if every_ms < 1:
            raise ValueError("A period is at least 1 ms")
        handle = Handle(self, callback, clock, every_ms)
        handle.restart(every_ms)
        return handle

    def throttle(
        self, interval_ms: int, callback: Callback, clock: ClockName = "game"
    ) -> Callable[[], bool]:
        """A function that runs `callback` at most once an interval, and says whether it did."""
        rest = Handle(self, lambda: None, clock, None)

        def call() -> bool:
            if rest.remaining_ms:
                return False
            rest.restart(interval_ms)
            self.run_callback(callback)
            return True

        return call

    def debounce(
        self, quiet_ms: int, callback: Callback, clock: ClockName = "game"
    ) -> Callable[[], Handle]:
        """A function after whose last call, by `quiet_ms`, `callback` runs."""
        handle = Handle(self, callback, clock, None)

        def call() -> Handle:
            handle.restart(quiet_ms)
            return handle

        return call

    def until_next_timer(self) -> int | None:
        """Real milliseconds, or None if no timer will ever fire."""
        now, game_due = self.real.now, self.game.dues[0]
        by_game = None if game_due is NEVER else self.pace.moment(game_due, now)
        moment = min(self.real.dues[0], NEVER if by_game is None else by_game)
        return None if moment == NEVER else moment - now

    def advance(self, ms: int, stop: Callable[[], bool] | None = None) -> bool:
        """Moves the real clock on, firing each timer due up to and including the end.

        `stop` is asked between instants. If it says yes, time stays there and the answer is False.
        """
        if self._advancing:
            raise RuntimeError("Time cannot be advanced from inside a timer")
        end = self.real.now + _whole_ms(ms)
        reading = self.pace.reading(end)
        if end < self.real.dues[0] and reading < self.game.dues[0] and self._agenda.waiting is None:
            self.real.now, self.game.now = end, reading
            return True
        self._advancing = True
        try:
            if self._agenda.waiting is not None:  # an interrupt, such as Ctrl+C, came in between
                self._fire(self._agenda.waiting)
            return self._advance_to(end, stop)
        finally:
            self._advancing = False

    def _advance_to(self, end: int, stop: Callable[[], bool] | None) -> bool:
        real, game, agenda = self.real, self.game, self._agenda
        start = real.now
        while True:
            real_due, game_due = real.dues[0], game.dues[0]
            moment = None if game_due is NEVER else self.pace.moment(game_due, real.now)
            if moment is None or real_due < moment:
                moment = real_due
            if moment > end:
                break
            if stop is not None and moment > real.now > start and stop():
                game.now = self.pace.reading(real.now)
                return False
            real.now = moment
            game.now = reading = self.pace.reading(moment)
            timers = agenda.timers = []
            if game_due <= reading and game_due is not NEVER:
                game.now = game_due  # a fast game clock passes several readings in one real ms
                game.take_first(timers)
            if real_due == moment and game.now == reading:
                real.take_first(timers)
            agenda.joined = 0
            self._fire(iter(timers))
        real.now = end
        game.now = self.pace.reading(end)
        return True

    def _fire(self, waiting: Iterator[Timer]) -> None:
        agenda = self._agenda
        agenda.waiting = waiting
        self.on_instant()
        for timer in waiting:
            # It may have been cancelled, put off, or even reused since it came on the agenda.
            due = timer.due
            if due == timer.clock.now:
                timer.due = None
                timer.fire()
            elif due is not None and timer.filed == timer.clock.now:
                timer.clock.start(timer, due)
        agenda.waiting = None
        if agenda.joined > MOST_AT_ONCE:
            self.on_runaway(f"more than {MOST_AT_ONCE:,} timers were set for one instant")


def _whole_ms(ms: int) -> int:
    if ms < 0:
        raise ValueError("Time does not run backwards")
    return index(ms)
