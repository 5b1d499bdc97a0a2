"""Operations: the nesting of everything that happens, and what is done when a level ends."""

import logging
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from operator import attrgetter
from threading import get_ident
from typing import Any, Final, NamedTuple

from buffruntime.formula import FormulaError
from buffruntime.kernel.pool import Pool
from buffruntime.timing import Clock
from buffruntime.trace import NO_CAUSE, Raw, Trace
from buffruntime.trace.facts import ProblemKind
from buffruntime.trace.store import BLOCK_SIZE

DEEPEST: Final = 32
MOST_WORK: Final = 100_000


class NotRunningError(RuntimeError):
    """A query came from another thread, or when the system was not running."""

    code = "SYSTEM_NOT_RUNNING"


class RuntimeProblem(NamedTuple):
    kind: ProblemKind
    message: str
    place: str | None
    real_ms: int
    seq: int
    """Its record in the trace."""
    error: Exception | None

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.kind, self.place, self.message)))


def log_problem(problem: RuntimeProblem) -> None:
    logging.getLogger("buffruntime").error("%s", problem, exc_info=problem.error)


class _Task(NamedTuple):
    order: tuple[int, ...]
    since: int
    """How many records there were when it was deferred."""
    run: Callable[[], None]
    is_lossy: bool


@dataclass(slots=True)
class _Begun:
    operations: Operations
    outer: int

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.operations.end(self.outer)


class Operations:
    """Tracks the operation under way by its record, which is the cause of those written in it."""

    def __init__(
        self,
        trace: Trace,
        real: Clock,
        game: Clock,
        pool: Pool,
        on_problem: Callable[[RuntimeProblem], None],
    ) -> None:
        self.trace = trace
        self.records = trace.open
        self.cause = NO_CAUSE
        """The position in `records` of the innermost operation."""
        self.thread: int | None = None
        """Who may query: the system's own thread while it runs, otherwise nobody."""
        self.commander: int | None = None
        """Who may command: the same, but nobody in a restore or in a flush that has run away."""
        self.flush: Callable[[], None] | None = None
        """Set while events wait for the outermost operation to end."""
        self.work: dict[str, int] = {}
        """How often each kind of thing that could run away has happened in this operation."""
        self.deferred: list[_Task] = []
        self.unsettled = False
        """Whether there may be any `flush`, `work` or `deferred`. It saves asking all three."""
        self.retired = pool.retired
        self._real, self._game = real, game
        self._pool = pool
        self._on_problem = on_problem
        self._grouping: int | None = None
        self._in_one_change = False
        self._stamped = -1

    def begin(self, record: Raw) -> int:
        """Opens an operation. Pass the answer to `end`, in a `finally`."""
        outer = self.cause
        if outer < 0 and self._real.now + self._game.now != self._stamped:
            self.stamp()
        self.cause = len(self.records)
        self.records.append(record)
        return outer

    def stamp(self) -> None:
        """Notes the time of the records to come."""
        real, game, instants = self._real.now, self._game.now, self.trace.instants
        self._stamped = real + game  # neither goes back, so the sum tells instants apart
        position = len(self.records)
        if instants and instants[-1][0] == position:
            instants.pop()
        instants.append((position, real, game))

    def end(self, outer: int) -> None:
        if self.unsettled:
            self._conclude(outer)
        self.cause = outer
        if outer < 0:
            if self.retired:
                self._pool.reclaim()
            if len(self.records) >= BLOCK_SIZE:
                self.trace.seal()
                self.stamp()

    def _conclude(self, outer: int) -> None:
        try:
            if self.deferred and outer != self._grouping:
                self.settle()
            if outer < 0:
                if self.flush is not None:
                    self.flush()
                self.work.clear()
                self.unsettled = bool(self.deferred)
        finally:
            self.cause = outer

    def operation(self, kind: str, host: str | None, *fields: Any) -> AbstractContextManager[None]:
        """`begin` and `end`, for a `with`. It costs three more calls."""
        return _Begun(self, self.begin((kind, self.cause, host, *fields)))

    def write(self, kind: str, host: str | None, *fields: Any) -> None:
        """Records a fact, inside an operation or not."""
        if self.cause == NO_CAUSE:
            self.end(self.begin((kind, NO_CAUSE, host, *fields)))
        else:
            self.records.append((kind, self.cause, host, *fields))

    def accepts_commands(self) -> bool:
        return get_ident() == self.commander

    def require_running(self) -> None:
        if get_ident() != self.thread:
            raise NotRunningError("The buff system is not running, or belongs to another thread")

    def defer(self, order: tuple[int, ...], task: Callable[[], None], lossy: bool = False) -> None:
        """Runs `task` when the operation under way ends; tasks due together go by `order`.

        A `lossy` one, such as cutting a pool, must never act on a state that is only half-way.
        """
        self.deferred.append(_Task(order, len(self.records), task, lossy))
        self.unsettled = True

    def settle(self, lossy: bool | None = None) -> None:
        """Runs what the operation under way has deferred: all, or just the lossy or the rest."""
        deferred = self.deferred
        while deferred and deferred[-1].since > self.cause:
            own = bisect_right(deferred, self.cause, key=attrgetter("since"))
            due: list[_Task] = []
            kept: list[_Task] = []
            for task in deferred[own:]:
                wanted = lossy in (None, task.is_lossy) and not (
                    task.is_lossy and self._in_one_change
                )
                (due if wanted else kept).append(task)
            if not due:
                return
            deferred[own:] = kept
            for task in sorted(due, key=attrgetter("order")):
                task.run()

    @contextmanager
    def together(self) -> Iterator[None]:
        """The operations begun directly in here leave what they defer to the one around them."""
        grouping, self._grouping = self._grouping, self.cause
        try:
            yield
        finally:
            self._grouping = grouping

    @contextmanager
    def as_one_change(self) -> Iterator[None]:
        """As `together`, and lossy tasks wait however deep inside they are deferred."""
        before, self._in_one_change = self._in_one_change, True
        try:
            with self.together():
                yield
        finally:
            self._in_one_change = before

    @contextmanager
    def refusing_commands(self) -> Iterator[None]:
        commander, self.commander = self.commander, None
        try:
            yield
        finally:
            self.commander = commander

    def admits(self, kind: str, deepest: int = DEEPEST) -> bool:
        """Whether the operation just begun may go on, or is part of a runaway."""
        work, self.unsettled = self.work, True
        done = work[kind] = work.get(kind, 0) + 1
        if done < deepest:
            return True
        if done > MOST_WORK:
            self.cut(f"more than {MOST_WORK:,} in one operation")
            return False
        depth = sum(record[0] == kind for record in self._stack())
        # The whole chain unwinds, or each level's other branches would go just as deep.
        if depth > deepest or (depth > 1 and f"unwinding {kind}" in work):
            work[f"unwinding {kind}"] = 1
            self.cut(f"more than {DEEPEST} levels deep")
            return False
        work.pop(f"unwinding {kind}", None)
        return True

    def cut(self, reason: str) -> None:
        """Reports the first cut in an operation. The record's causes are the whole chain."""
        if "cuts" not in self.work:
            self.work["cuts"], self.unsettled = 1, True
            buffs = [record[3] for record in self._stack() if record[0] == "apply"]
            chain = f", through {' → '.join(dict.fromkeys(reversed(buffs)))}" if buffs else ""
            self.report("runaway", f"a chain was cut: {reason}{chain}")

    def _stack(self) -> Iterator[Raw]:
        """The operations under way, innermost first. A subscriber starts a stack of its own."""
        position = self.cause
        while position != NO_CAUSE and self.records[position][0] != "delivered":
            yield self.records[position]
            position = self.records[position][1]

    def report(self, kind: ProblemKind, problem: Exception | str, host: str | None = None) -> None:
        place, error = None, None
        if isinstance(problem, FormulaError):
            kind, message, place = "formula", problem.reason, problem.place
        elif isinstance(problem, Exception):
            message, error = f"{type(problem).__name__}: {problem}", problem
        else:
            message = problem
        seq = self.trace.end
        self.write("problem", host, kind, message, place)
        self._on_problem(RuntimeProblem(kind, message, place, self._real.now, seq, error))

    def call_each(self, kind: ProblemKind, calls: Iterable[Callable[..., Any]], *args: Any) -> None:
        """One that raises is reported, and the rest are still called."""
        for call in calls:
            try:
                call(*args)
            except Exception as error:
                self.report(kind, error)
