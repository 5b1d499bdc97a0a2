"""A clock and its timers, bucketed by due time so that timers due together share a heap entry."""

from bisect import insort
from heapq import heapify, heappop, heappush
from operator import neg
from typing import Final, Protocol

MOST_AT_ONCE: Final = 100_000
"""How many timers may be started for the very instant that is firing."""


class Timer:
    """Something that can be due. `due` is None while it is not running."""

    __slots__ = ("clock", "due", "filed", "order")
    expendable = False
    """Whether it may be dropped to end a chain of timers that never lets time move on."""

    clock: "Clock"
    due: int | None
    filed: int
    """The bucket that holds it, which is earlier than `due` once it has been put off."""
    order: int

    def fire(self) -> None:
        raise NotImplementedError


class Clock(Protocol):
    """What the kernel needs of time. If `start` or `move` raises, the timer is as it was."""

    name: str

    @property
    def now(self) -> int: ...
    def start(self, timer: Timer, due: int) -> None: ...
    def move(self, timer: Timer, due: int) -> None: ...
    def cancel(self, timer: Timer) -> None: ...


class Agenda:
    """The timers of the instant that is firing, from both clocks."""

    __slots__ = ("joined", "orders", "timers")

    def __init__(self) -> None:
        self.timers: dict[int, Timer] = {}
        self.orders: list[int] | None = None
        """Last first. None between instants."""
        self.joined = 0

    def join(self, timer: Timer, orders: list[int]) -> None:
        self.joined += 1
        if self.joined > MOST_AT_ONCE and timer.expendable:
            timer.due = None
            return
        self.timers[timer.order] = timer
        insort(orders, timer.order, key=neg)


class BucketClock:
    __slots__ = ("_agenda", "_buckets", "_dues", "name", "now")

    def __init__(self, name: str, agenda: Agenda | None = None) -> None:
        self.name = name
        self.now = 0
        self._agenda = agenda or Agenda()
        self._buckets: dict[int, dict[int, Timer]] = {}
        self._dues: list[int] = []

    def __len__(self) -> int:
        """The number of running timers."""
        return sum(map(len, self._buckets.values()))

    def start(self, timer: Timer, due: int) -> None:
        timer.due = timer.filed = due
        bucket = self._buckets.get(due)
        if bucket is not None:
            bucket[timer.order] = timer
        elif due <= self.now and self._agenda.orders is not None:
            self._agenda.join(timer, self._agenda.orders)
        else:
            self._buckets[due] = {timer.order: timer}
            heappush(self._dues, due)

    def move(self, timer: Timer, due: int) -> None:
        if timer.due is not None and due >= timer.filed:
            timer.due = due  # it is filed again when its old bucket comes up
        else:
            self.cancel(timer)
            self.start(timer, due)

    def cancel(self, timer: Timer) -> None:
        if timer.due is None:
            return
        timer.due = None
        buckets = self._buckets
        bucket = buckets.get(timer.filed)
        if bucket is None or bucket.pop(timer.order, None) is None:
            del self._agenda.timers[timer.order]
        elif not bucket:
            del buckets[timer.filed]
            if len(self._dues) > 2 * len(buckets) + 64:
                self._dues = list(buckets)
                heapify(self._dues)

    def first_due(self) -> int | None:
        """The earliest bucket's time."""
        dues = self._dues
        while dues:
            if dues[0] in self._buckets:
                return dues[0]
            heappop(dues)
        return None

    def take_first(self) -> dict[int, Timer]:
        """Removes the bucket that `first_due` has just named."""
        return self._buckets.pop(heappop(self._dues))

    def fire_due(self) -> None:
        """Fires what is due, for a clock of turns that its owner moves. Timers may re-enter."""
        while (due := self.first_due()) is not None and due <= self.now:
            bucket = self._buckets[due]
            timer = bucket[min(bucket)]
            wanted = timer.due
            self.cancel(timer)
            if wanted is not None and wanted > due:
                self.start(timer, wanted)
            else:
                timer.fire()
