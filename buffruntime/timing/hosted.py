"""Runs the kernel's timers on a game's own scheduler."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import get_ident
from typing import Protocol

from buffruntime.timing.clock import Timer
from buffruntime.timing.scheduler import ClockName


class TimerScheduler(Protocol):
    """A game's scheduler. It need not be careful: a late or repeated callback is ignored."""

    def now(self, clock: ClockName) -> int:
        """Whole milliseconds that never go back."""

    def schedule(self, delay_ms: int, callback: Callable[[], None], clock: ClockName) -> object:
        """Returns a handle. To refuse, raise or return None."""

    def cancel(self, handle: object) -> None: ...


@dataclass(slots=True)
class _Ticket:
    """One scheduling of a timer, so that a stale callback cannot fire a reused object."""

    handle: object = None
    called: bool = False


class HostedClock:
    def __init__(
        self, name: ClockName, scheduler: TimerScheduler, report: Callable[[Exception], None]
    ) -> None:
        self.name: str = name
        self._clock = name
        self._scheduler = scheduler
        self._report = report
        self._tickets: dict[Timer, _Ticket] = {}

    @property
    def now(self) -> int:
        return self._scheduler.now(self._clock)

    def start(self, timer: Timer, due: int) -> None:
        ticket, thread = _Ticket(), get_ident()

        def fire() -> None:
            if get_ident() != thread:
                raise RuntimeError("Timers must fire on the buff system's own thread")
            ticket.called = True
            if self._tickets.get(timer) is ticket:
                del self._tickets[timer]
                timer.due = None
                timer.fire()

        ticket.handle = self._scheduler.schedule(max(0, due - self.now), fire, self._clock)
        if ticket.handle is None or ticket.called:
            raise RuntimeError("The scheduler refused the timer, or fired it at once")
        superseded = self._tickets.get(timer)
        self._tickets[timer] = ticket
        timer.due = due
        self._withdraw(superseded)

    move = start

    def cancel(self, timer: Timer) -> None:
        timer.due = None
        self._withdraw(self._tickets.pop(timer, None))

    def _withdraw(self, ticket: _Ticket | None) -> None:
        if ticket is not None:
            try:
                self._scheduler.cancel(ticket.handle)
            except Exception as error:
                self._report(error)
