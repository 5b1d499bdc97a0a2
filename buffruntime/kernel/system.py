"""`BuffSystem`: the kernel's front door."""

from collections.abc import Callable, Mapping
from functools import partial
from threading import get_ident
from typing import Any, Literal

from buffruntime.codes import Reason
from buffruntime.kernel.applying import NOT_RUNNING, Applier
from buffruntime.kernel.contracts import Host, Result
from buffruntime.kernel.events import Events, name_of
from buffruntime.kernel.instance import HostSlot, Instance, InstanceTimer, InstanceView
from buffruntime.kernel.lifecycle import Lifecycle, by_age
from buffruntime.kernel.operations import Operations, RuntimeProblem, log_problem
from buffruntime.kernel.pool import Pool, PoolStatistics
from buffruntime.kernel.registries import Catalog
from buffruntime.kernel.snapshots import RestoreReport, Snapshots
from buffruntime.kernel.updating import Updater
from buffruntime.timing import Clock, HostedClock, Scheduler, TimerScheduler
from buffruntime.trace import NO_CAUSE, Trace

SystemState = Literal["created", "running", "releasing", "disposed"]
_OK = Result("OK")


class BuffSystem:
    """Keeps buffs on a game's hosts. Register, `start`, then command it from that one thread.

    Bad data gets a result code, and programming errors raise. Outside `running`, or from another
    thread, commands answer `SYSTEM_NOT_RUNNING` and queries raise `NotRunningError`.
    """

    def __init__(
        self,
        scheduler: Scheduler | TimerScheduler | None = None,
        *,
        trace: Trace | None = None,
        on_problem: Callable[[RuntimeProblem], None] = log_problem,
        prewarm: int = 32,
        pool_cap: int = 4096,
    ) -> None:
        self.state: SystemState = "created"
        self.trace = Trace() if trace is None else trace
        self.scheduler = Scheduler() if scheduler is None else scheduler
        real, game = self._adopt(self.scheduler)
        self._pool = pool = Pool(prewarm, pool_cap)
        self.operations = ops = Operations(self.trace, real, game, pool, on_problem)
        if isinstance(self.scheduler, Scheduler):
            self.scheduler.on_instant = ops.stamp
        self._events = Events(ops)
        self.lifecycle = Lifecycle(ops, self._events, pool)
        self.updater = Updater(ops, self._events, self.lifecycle)
        self.catalog = Catalog({"real": real, "game": game}, self.updater.on_due)
        applier = Applier(ops, self.catalog, pool, self.lifecycle, self.updater)
        self.snapshots = Snapshots(ops, self.catalog, pool, self.lifecycle)

        self.apply = applier.apply
        self.subscribe = self._events.subscribe
        self.define = self.catalog.define
        self.effects = self.catalog.effects
        self.strategies = self.catalog.strategies
        self.add_mutex_rule = self.catalog.add_mutex_rule
        self.add_hooks = self.catalog.add_hooks
        self.saveables = self.snapshots.saveables

    def start(self) -> None:
        """From now on the system belongs to the calling thread."""
        if self.state != "created":
            raise RuntimeError(f"The system is {self.state}")
        self.state = "running"
        self.operations.thread = self.operations.commander = get_ident()

    def release(self) -> Result:
        """Reverts everything, for good. Subscribers hear nothing of it."""
        ops = self.operations
        if not ops.accepts_commands():
            return NOT_RUNNING
        self.state = "releasing"
        ops.thread = ops.commander = None
        self._events.subscribers.clear()
        with ops.operation("command", None, "release", {}):
            self.lifecycle.tear_down_all(self.lifecycle.by_id.values(), "SYSTEM_RELEASED")
        self.lifecycle.hosts.clear()
        self.state = "disposed"
        return _OK

    def advance(self, ms: int, stop: Callable[[], bool] | None = None) -> Result:
        """Moves the built-in scheduler on by real milliseconds. See `Scheduler.advance`."""
        if not self.operations.accepts_commands():
            return NOT_RUNNING
        if not isinstance(self.scheduler, Scheduler):
            raise TypeError("The game's own scheduler moves time on")
        if self.operations.cause != NO_CAUSE:
            raise RuntimeError("Time cannot be advanced from inside an operation")
        self.scheduler.advance(ms, stop)
        return _OK

    def attach(self, host: Host) -> Result:
        ops, key = self.operations, host.key
        if not ops.accepts_commands():
            return NOT_RUNNING
        if not key or not isinstance(key, str) or not host.is_valid:
            return Result("INVALID_REQUEST")
        if (slot := self.lifecycle.hosts.get(key)) and not slot.host.is_valid:
            self.detach(key)
        leaving = self.lifecycle.leaving.get(key)
        if key in self.lifecycle.hosts or (leaving and leaving.instances):
            return Result("DUPLICATE_REGISTRATION")
        self.lifecycle.hosts[key] = HostSlot(host)
        ops.write("attach", key)
        return _OK

    def detach(self, host: str, reason: Reason = "HOST_DETACHED") -> Result:
        if not self.operations.accepts_commands():
            return NOT_RUNNING
        if host not in self.lifecycle.hosts:
            return Result("HOST_NOT_FOUND")
        with self.operations.operation("detach", host):
            self.lifecycle.evict(host, reason)
        return _OK

    def remove(self, runtime_id: int | None) -> Result:
        """Removes one instance, unless it is unremovable."""
        if get_ident() != self.operations.commander:
            return NOT_RUNNING
        instance = self.lifecycle.by_id.get(runtime_id or 0)
        if instance is None or instance.state == "removing":
            return Result("INSTANCE_NOT_FOUND")
        if instance.recipe.unremovable:
            return Result("UNREMOVABLE", runtime_id)
        self.lifecycle.tear_down(instance, "MANUAL")
        return tuple.__new__(Result, ("REMOVED", runtime_id))

    def remove_matching(self, host: str, selector: str, nth: int | None = None) -> Result:
        """Removes the host's buffs with that id or `#tag`; or only the nth oldest, from 1."""
        if not self.operations.accepts_commands():
            return NOT_RUNNING
        slot = self._present(host)
        if slot is None:
            return Result("HOST_NOT_FOUND")
        matches = slot.matching(selector, nth)
        with self.operations.operation("command", host, "remove", {"buffs": selector, "nth": nth}):
            return self._remove_all(matches)

    def remove_by_source(self, source: str) -> Result:
        if not self.operations.accepts_commands():
            return NOT_RUNNING
        matches = list(self.lifecycle.by_source.get(source, {}).values())
        with self.operations.operation("command", None, "remove_by_source", {"source": source}):
            return self._remove_all(matches)

    def add_stacks(self, runtime_id: int, count: int) -> Result:
        """Adds stacks, or takes them if `count` is negative, without touching the duration."""
        if not self.operations.accepts_commands():
            return NOT_RUNNING
        instance = self.lifecycle.by_id.get(runtime_id)
        if instance is None:
            return Result("INSTANCE_NOT_FOUND")
        if instance.recipe.unremovable and count < 0:
            return Result("UNREMOVABLE", runtime_id)
        return self.updater.add_stacks(instance, int(count))

    def start_timer(
        self, runtime_id: int, delay_ms: int, callback: Callable[[], object], priority: int = 0
    ) -> InstanceTimer:
        """A timer on the instance's clock that ends with it. An effect saves its own timers.

        At one instant these fire before expiries: lower `priority` first, then the older instance.
        Raises `KeyError` if there is no such instance.
        """
        self.operations.require_running()
        run = partial(self._run_callback, callback)
        return InstanceTimer(self.lifecycle.by_id[runtime_id], delay_ms, run, priority)

    def instance(self, runtime_id: int | None) -> InstanceView | None:
        self.operations.require_running()
        instance = self.lifecycle.by_id.get(runtime_id or 0)
        return None if instance is None else instance.view()

    def instances(self, host: str | None = None) -> list[InstanceView]:
        """One host's, or all; oldest first."""
        self.operations.require_running()
        if host is None:
            return _views(self.lifecycle.by_id)
        slot = self.lifecycle.hosts.get(host) or self.lifecycle.leaving.get(host)
        return _views(slot.instances) if slot else []

    def instances_from(self, source: str) -> list[InstanceView]:
        self.operations.require_running()
        return _views(self.lifecycle.by_source.get(source, {}))

    @property
    def subscriber_names(self) -> tuple[str, ...]:
        return tuple(self._events.subscribers)

    def pool_statistics(self) -> PoolStatistics:
        return self._pool.statistics()

    def snapshot(self) -> dict[str, Any]:
        """JSON data. Take it between operations or in a subscriber, when state is settled."""
        self.operations.require_running()
        return self.snapshots.capture()

    def restore(self, snapshot: object) -> RestoreReport:
        """Replaces all instances and saved state with the snapshot's. No clock goes back."""
        if not self.operations.accepts_commands():
            return RestoreReport("SYSTEM_NOT_RUNNING")
        return self.snapshots.restore(snapshot)

    def _present(self, key: str) -> HostSlot | None:
        slot = self.lifecycle.hosts.get(key)
        return slot if slot is not None and slot.host.is_valid else None

    def _remove_all(self, matches: list[Instance]) -> Result:
        removable = [each for each in matches if not each.recipe.unremovable]
        self.lifecycle.tear_down_all(removable, "MANUAL")
        return Result(
            "REMOVED" if removable else "UNREMOVABLE" if matches else "INSTANCE_NOT_FOUND"
        )

    def _adopt(self, scheduler: Scheduler | TimerScheduler) -> tuple[Clock, Clock]:
        if isinstance(scheduler, Scheduler):
            scheduler.run_callback = self._run_callback
            scheduler.on_runaway = lambda message: self.operations.report("runaway", message)
            return scheduler.real, scheduler.game

        def report(error: Exception) -> None:
            self.operations.report("timer", error)

        return HostedClock("real", scheduler, report), HostedClock("game", scheduler, report)

    def _run_callback(self, callback: Callable[[], object]) -> None:
        with self.operations.operation("callback", None, name_of(callback)):
            self.operations.call_each("timer", [callback])


def _views(instances: Mapping[Any, Instance]) -> list[InstanceView]:
    return [each.view() for each in sorted(instances.values(), key=by_age)]
