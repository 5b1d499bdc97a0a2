"""Events wait while an operation runs, so that subscribers see settled state."""

from collections import OrderedDict, deque
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from buffruntime.codes import Code, EventKind, Reason
from buffruntime.kernel.instance import Instance, InstanceView
from buffruntime.kernel.operations import MOST_WORK, Operations


class Event(NamedTuple):
    """`code` is a result code, or the reason for a removal. `host_changed` has only a host."""

    kind: EventKind
    host: str
    code: Code | Reason | None = None
    instance: InstanceView | None = None

    def __str__(self) -> str:
        if self.instance is None:
            return f"{self.kind} {self.host}"
        return f"{self.kind} {self.host} {self.instance.buff} {self.code}"


Subscriber = Callable[[Event], object]


def name_of(callback: Callable[..., object]) -> str:
    return getattr(callback, "__qualname__", type(callback).__name__)


class Events:
    def __init__(self, operations: Operations) -> None:
        self.subscribers: dict[str, Subscriber] = {}
        self._ops = operations
        self._queue: deque[tuple[Event, int]] = deque()
        self._changed_hosts: OrderedDict[str, int] = OrderedDict()

    def subscribe(self, subscriber: Subscriber, name: str | None = None) -> Callable[[], None]:
        """Returns the function that unsubscribes. `name` is what the trace calls the subscriber."""
        if not callable(subscriber):
            raise TypeError("A subscriber must be callable")
        key = stem = name or name_of(subscriber)
        numbers = count(2)
        while key in self.subscribers:
            key = f"{stem} ({next(numbers)})"
        self.subscribers[key] = subscriber
        self._ops.write("subscribed", None, key, True)
        subscribed = True

        def unsubscribe() -> None:
            nonlocal subscribed
            if subscribed and self.subscribers.pop(key, None) is not None:
                self._ops.write("subscribed", None, key, False)
            subscribed = False

        return unsubscribe

    def queue(
        self, kind: EventKind, code: Code | Reason, instance: Instance, remaining: int | None = None
    ) -> None:
        """Call it straight after writing the record that the event stands for."""
        event = tuple.__new__(Event, (kind, instance.slot.key, code, instance.view(remaining)))
        self._queue.append((event, len(self._ops.records) - 1))
        self._ops.flush, self._ops.unsettled = self._flush, True

    def _flush(self) -> None:
        ops, queue, changed = self._ops, self._queue, self._changed_hosts
        # However many events the operation itself raised, only what subscribers add can run away.
        allowed = 2 * len(queue) + MOST_WORK
        try:
            while queue or changed:
                if queue:
                    event, cause = queue.popleft()
                    if event.kind == "applied" or event.kind == "removed":
                        changed.setdefault(event.host, cause)
                else:
                    host, cause = changed.popitem(last=False)
                    event = tuple.__new__(Event, ("host_changed", host, None, None))
                self._deliver(event, cause)
                allowed -= 1
                if allowed < len(queue) and ops.commander is not None:
                    ops.cut(f"subscribers caused more than {MOST_WORK:,} deliveries")
                    ops.commander = None
        finally:
            ops.flush = None
            ops.commander = ops.thread

    def _deliver(self, event: Event, cause: int) -> None:
        ops, (kind, host, code, view) = self._ops, event
        runtime_id, buff = view[:2] if view else (None, None)
        for name, subscriber in tuple(self.subscribers.items()):
            if name in self.subscribers:
                outer = ops.begin(("delivered", cause, host, kind, runtime_id, buff, code, name))
                try:
                    subscriber(event)
                except Exception as error:
                    ops.report("subscriber", error, host)
                finally:
                    ops.end(outer)
