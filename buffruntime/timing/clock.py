"""A clock and its timers, bucketed by due time so that timers due together share a heap entry."""

from bisect import insort
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from operator import attrgetter, length_hint
from typing import Any, Final, Protocol

from buffruntime.timing.order import BEATS

MOST_AT_ONCE: Final = 100_000
"""How many timers may be started for the very instant that is firing."""

NEVER: Final = 2**127
_IN_A_BEAT: Final = -1
in_order = attrgetter("order")


class Timer:
    """Something that can be due. `due` is None while it is not running."""

    __slots__ = ("clock", "due", "filed", "order")
    expendable = False
    """Whether it may be dropped to end a chain of timers that never lets time move on."""

    clock: Clock
    due: int | None
    filed: int
    """The bucket that holds it, which is earlier than `due` once it has been put off."""
    order: int

    def fire(self) -> None:
        raise NotImplementedError


class Repeater(Protocol):
    """A timer that `BucketClock.repeat` can keep. As it fires it must take its beat's `due`."""

    beat: Beat
    due: int | None
    filed: int
    order: int


class Beat(Timer):
    """Timers with one period and phase. They stay together, so they are filed and sorted as one."""

    __slots__ = ("members", "period", "sorted")

    def __init__(self, clock: BucketClock, period: int) -> None:
        self.clock = clock
        self.period = period
        self.order = BEATS + period
        self.members: dict[int, Any] = {}
        self.sorted: list[Timer] | None = None


class Clock(Protocol):
    """What the kernel needs of time. If `start` or `move` raises, the timer is as it was."""

    name: str

    @property
    def now(self) -> int: ...
    def start(self, timer: Timer, due: int) -> None: ...
    def move(self, timer: Timer, due: int) -> None: ...
    def cancel(self, timer: Timer) -> None: ...


class Agenda:
    """The timers of the instant that is firing, from both clocks, in order."""

    __slots__ = ("joined", "timers", "waiting")

    def __init__(self) -> None:
        self.timers: list[Timer] = []
        self.waiting: Iterator[Timer] | None = None
        """Those whose turn has not come. None between instants."""
        self.joined = 0

    def join(self, timer: Timer) -> None:
        self.joined += 1
        if self.joined > MOST_AT_ONCE and timer.expendable:
            timer.due = None
        else:
            insort(self.timers, timer, len(self.timers) - length_hint(self.waiting), key=in_order)


class BucketClock:
    __slots__ = ("_agenda", "_buckets", "dues", "name", "now")

    def __init__(self, name: str, agenda: Agenda | None = None) -> None:
        self.name = name
        self.now = 0
        self._agenda = agenda or Agenda()
        self._buckets: dict[int, dict[int, Timer]] = {}
        self.dues = [NEVER]
        """A heap of the buckets' times. Some may have gone since, but never the first."""

    def __len__(self) -> int:
        """The number of running timers."""
        timers = (timer for bucket in self._buckets.values() for timer in bucket.values())
        return sum(len(each.members) if isinstance(each, Beat) else 1 for each in timers)

    def start(self, timer: Timer, due: int) -> None:
        timer.due = timer.filed = due
        bucket = self._buckets.get(due)
        if bucket is not None:
            bucket[timer.order] = timer
        elif due <= self.now and self._agenda.waiting is not None and type(timer) is not Beat:
            self._agenda.join(timer)
        else:
            self._buckets[due] = {timer.order: timer}
            heappush(self.dues, due)

    def move(self, timer: Timer, due: int) -> None:
        if timer.due is not None and due >= timer.filed:
            timer.due = due  # it is filed again when its old bucket comes up
        else:
            self.cancel(timer)
            self.start(timer, due)

    def repeat(self, timer: Repeater, due: int, period: int) -> None:
        """Starts a timer that is due again each period, until it is cancelled."""
        beat = self._beat_at(due, period)
        if beat is None:
            self.start(beat := Beat(self, period), due)
        beat.members[timer.order], beat.sorted = timer, None
        timer.beat, timer.due, timer.filed = beat, due, _IN_A_BEAT

    def cancel(self, timer: Timer) -> None:
        if timer.due is None:
            return
        timer.due = None
        buckets = self._buckets
        bucket = buckets.get(timer.filed)
        if bucket is None:  # it is in a beat, or on the agenda, which will pass it over
            if timer.filed == _IN_A_BEAT:
                self._leave_beat(timer)
        elif bucket.pop(timer.order, None) is not None and not bucket:
            del buckets[timer.filed]
            self._tidy()

    def take_first(self, timers: list[Timer]) -> None:
        """Moves the first bucket's timers into a sorted list, and files its beats again."""
        buckets = self._buckets
        due = heappop(self.dues)
        bucket = buckets.pop(due)
        unsorted = len(timers) + len(bucket) > 1
        for timer in bucket.values():
            if type(timer) is not Beat:
                timers.append(timer)
                continue
            if timer.sorted is None:
                timer.sorted = sorted(timer.members.values(), key=in_order)
            timers += timer.sorted
            if unsorted or (following := due + timer.period) in buckets:
                self._join_beats(timer, due + timer.period)
            else:  # alone here and there, so the bucket itself can move
                timer.due = timer.filed = following
                buckets[following] = bucket
                heappush(self.dues, following)
        if unsorted:
            timers.sort(key=in_order)
        if self.dues[0] not in buckets:
            self._tidy()

    def fire_due(self) -> None:
        """Fires what is due, for a clock of turns that its owner moves. Timers may re-enter."""
        while (due := self.dues[0]) <= self.now:
            bucket = self._buckets[due]
            timer = bucket[min(bucket)]
            wanted = timer.due
            self.cancel(timer)
            if wanted is not None and wanted > due:
                self.start(timer, wanted)
            else:
                timer.fire()

    def _beat_at(self, due: int, period: int) -> Beat | None:
        beat = self._buckets[due].get(BEATS + period) if due in self._buckets else None
        return beat if isinstance(beat, Beat) else None

    def _tidy(self) -> None:
        dues, buckets = self.dues, self._buckets
        if len(dues) > 2 * len(buckets) + 64:
            dues[:] = [*buckets, NEVER]
            heapify(dues)
        while dues[0] not in buckets and dues[0] != NEVER:
            heappop(dues)

    def _join_beats(self, beat: Beat, due: int) -> None:
        if twin := self._beat_at(due, beat.period):
            for member in twin.members.values():
                member.beat = beat
            beat.members |= twin.members
            beat.sorted = None
        self.start(beat, due)

    def _leave_beat(self, timer: Any) -> None:
        beat = timer.beat
        del beat.members[timer.order]
        beat.sorted = None
        if not beat.members:
            self.cancel(beat)
