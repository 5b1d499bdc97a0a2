"""A trace in Chrome's Trace Event Format, for Perfetto: a process for each host."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from pydantic_core import to_json

from app.atomic import replacing
from app.debugging.narration import Narrator
from app.jobs import Steps
from buffruntime.trace import Record

Event = dict[str, Any]

_INSTANTS: Final = frozenset(
    {
        "step",
        "changed",
        "refused",
        "cast_refused",
        "rolled_back",
        "suppressed",
        "tick",
        "partial_tick",
    }
    | {"delay", "landed", "died", "revived", "attach", "detach", "scaled", "restored", "problem"}
    | {"expectation"}
)


def write_chrome_trace(narrator: Narrator, end_ms: int, path: Path) -> Steps[None]:
    """Writes what the trace holds now, whole or not at all. Raises `OSError`."""
    trace, converter = narrator.trace, _Converter(narrator)
    first, end = trace.first, trace.end
    with replacing(path) as file:
        file.write(b'{"displayTimeUnit":"ms","traceEvents":[\n' + to_json(converter.process(None)))

        def write(events: Iterator[Event]) -> None:
            file.writelines(b",\n" + to_json(event) for event in events)

        write(converter.opening())
        for seq in range(first, end):
            if seq >= trace.first:
                write(converter.events(trace[seq]))
            if not seq % 128:
                yield (seq - first) / (end - first)
        write(converter.closing(end_ms))
        file.write(b"\n]}\n")


class _Converter:
    """Instances and skills are async slices, which may overlap; attributes are counters."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator, self._names = narrator, narrator.names
        self._pids = {key: pid for pid, key in enumerate([None, *narrator.history.host_keys], 1)}
        self._open: dict[object, Event] = {}
        self._slices = 0
        trace = narrator.trace
        self._ms = trace[trace.first].real_ms if len(trace) else 0

    def process(self, host: str | None) -> Event:
        name = "Scenario" if host is None else self._names.host(host)
        return self._event("M", "process_name", host, args={"name": name})

    def opening(self) -> Iterator[Event]:
        yield from map(self.process, self._narrator.history.host_keys)
        for key, host in self._narrator.trace.base.hosts.items():
            yield from self._counters(key, host.values)
            for runtime_id, instance in host.instances.items():
                yield self._begin(runtime_id, "buff", self._names.buff(instance.buff), key, {})

    def events(self, record: Record) -> Iterator[Event]:
        self._ms, host, fact = record.real_ms, record.host, record.fact
        arguments = {"seq": record.seq, **fact._asdict()}
        match record.kind:
            case "created":
                yield self._begin(
                    fact.runtime_id, "buff", self._names.buff(fact.buff), host, arguments
                )
            case "removed":
                yield from self._end(fact.runtime_id, {"reason": fact.reason})
            case "skill":
                yield from self._end((host, fact.skill), {})
                if fact.due is not None:
                    name = f"{self._names.skill(fact.skill)}: {fact.phase}"
                    yield self._begin((host, fact.skill), "skill", name, host, arguments)
            case "introduced":
                yield from self._counters(host, fact.values)
            case "attribute":
                yield from self._counters(host, {fact.name: fact.value})
            case "landed":
                health = self._narrator.history.health_of(host or "") or "health"
                yield from self._counters(host, {health: fact.health})
        if record.kind in _INSTANTS:
            line = str(self._narrator.line(record))
            yield self._event("i", line, host, cat=record.kind, s="t", args=arguments)

    def closing(self, end_ms: int) -> Iterator[Event]:
        self._ms = max(self._ms, end_ms)
        for key in list(self._open):
            yield from self._end(key, {})

    def _event(self, phase: str, name: str, host: str | None, **rest: object) -> Event:
        pid = self._pids.get(host, 1)
        return {"ph": phase, "name": name, "pid": pid, "tid": pid, "ts": self._ms * 1000, **rest}

    def _counters(self, host: str | None, values: dict[str, float]) -> Iterator[Event]:
        for name, value in values.items():
            yield self._event("C", self._names.attribute(name), host, args={"value": value})

    def _begin(self, key: object, category: str, name: str, host: str | None, args: Event) -> Event:
        self._slices += 1
        self._open[key] = self._event(
            "b", name, host, cat=category, id2={"local": hex(self._slices)}, args=args
        )
        return self._open[key]

    def _end(self, key: object, args: Event) -> Iterator[Event]:
        if begun := self._open.pop(key, None):
            yield begun | {"ph": "e", "ts": self._ms * 1000, "args": args}
