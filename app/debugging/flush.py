"""The operation at the cursor, as far as it has got: its stack, its queue and its deliveries."""

from dataclasses import dataclass, field

from app.debugging import operations, wording
from app.debugging.lines import Line, Mark, Place, heading, listing, verbatim
from app.debugging.narration import Narrator, queued_event
from app.debugging.why.telling import told
from app.jobs import Steps
from buffruntime.model.steps import SubscribeStep
from buffruntime.text import Text
from buffruntime.trace import Record


@dataclass
class QueuedEvent:
    kind: str
    record: Record
    """What queued it; for `host_changed`, what first changed the host."""
    during: Record | None = None
    """The delivery in which a subscriber's own call raised it."""
    deliveries: list[Record] = field(default_factory=list)
    derived_from: list[QueuedEvent] = field(default_factory=list)


@dataclass
class Flush:
    events: list[QueuedEvent] = field(default_factory=list)
    host_changes: list[QueuedEvent] = field(default_factory=list)
    under_way: int | None = None
    """The delivery that the cursor is in."""
    inside: dict[int, list[Record]] = field(default_factory=dict)
    """By delivery: the subscriber's own calls, and its error."""

    @property
    def pending(self) -> list[QueuedEvent]:
        """In the order in which they will be delivered, unless subscribers add more."""
        return [each for each in (*self.events, *self.host_changes) if not each.deliveries]

    @property
    def delivered(self) -> list[QueuedEvent]:
        begun = (each for each in (*self.events, *self.host_changes) if each.deliveries)
        return sorted(begun, key=lambda each: each.deliveries[0].seq)


def flush_at(narrator: Narrator, current: int) -> Steps[Flush]:
    """From the start of the outermost operation, up to and including that record."""
    trace, flush = narrator.trace, Flush()
    root = operations.root_of(trace, current)
    by_cause: dict[tuple[int | None, bool], QueuedEvent] = {}
    changed: dict[str | None, QueuedEvent] = {}
    during = None
    for record in map(trace.__getitem__, range(root, current + 1)):
        if record.kind == "delivered":
            during, flush.inside[record.seq] = record, []
            if event := by_cause.get((record.cause, record.fact.event == "host_changed")):
                event.deliveries.append(record)
                if changed.get(record.host) is event:
                    del changed[record.host]
        elif record.cause in flush.inside:
            flush.inside[record.cause].append(record)
        kind = queued_event(record)
        if kind and narrator.history.world_at(record.seq).subscribers:
            event = by_cause[record.seq, False] = QueuedEvent(kind, record, during)
            flush.events.append(event)
            if kind in ("applied", "removed"):
                if record.host not in changed:
                    change = QueuedEvent("host_changed", record)
                    changed[record.host] = by_cause[record.seq, True] = change
                    flush.host_changes.append(change)
                changed[record.host].derived_from.append(event)
        if not record.seq % 256:
            yield (record.seq - root) / (current + 1 - root)
    if during and during.seq in (*operations.ancestors(trace, current), current):
        flush.under_way = during.seq
    return flush


def flush_lines(narrator: Narrator, current: int) -> Steps[list[Line]]:
    flush, trace = (yield from flush_at(narrator, current)), narrator.trace
    around = operations.ancestors(trace, current)
    stack = [told(narrator, trace[seq]) for seq in around] + [
        told(narrator, trace[current], "current")
    ]
    for line in stack:
        line.value = None  # outcomes lie ahead
    subscribers = narrator.history.world_at(current + 1).subscribers
    pending, delivered = flush.pending, flush.delivered
    idle = (
        Text("Nothing waits.") if subscribers else Text("Nothing is queued while nobody listens.")
    )
    return [
        heading(Text("Operation stack"), stack, Text("depth {depth}", depth=len(around))),
        listing(
            Text("Subscribers"),
            (_subscriber_line(narrator, name) for name in subscribers),
            len(subscribers),
        ),
        listing(
            Text("Waiting in the queue"),
            (_event_line(narrator, flush, each) for each in pending),
            len(pending),
            idle,
        ),
        listing(
            Text("Delivered"),
            (_event_line(narrator, flush, each) for each in delivered),
            len(delivered),
            Text("Events are delivered when the outermost operation ends."),
        ),
    ]


def _subscriber_line(narrator: Narrator, name: str) -> Line:
    """A mock subscriber's line leads to its step."""
    if scenario := narrator.scenario:
        for position, step in enumerate(scenario.steps):
            if isinstance(step, SubscribeStep) and step.name == name:
                return Line(
                    verbatim(name), place=Place("scenarios", scenario.id, ("steps", position))
                )
    return Line(verbatim(name))


def _event_text(narrator: Narrator, event: QueuedEvent) -> Text:
    runtime_id = None if event.kind == "host_changed" else event.record.fact.runtime_id
    return wording.event(narrator.names, event.kind, event.record.host, runtime_id)


def _source_line(narrator: Narrator, event: QueuedEvent) -> Line:
    buff = narrator.names.instance(event.record.fact.runtime_id)
    if event.kind == "applied":
        return Line(Text("Because it gained {buff}", buff=buff), mark="note", seq=event.record.seq)
    return Line(Text("Because it lost {buff}", buff=buff), mark="note", seq=event.record.seq)


def _event_line(narrator: Narrator, flush: Flush, event: QueuedEvent) -> Line:
    line = told(narrator, event.record, "passed" if event.deliveries else "waiting")
    line.text = _event_text(narrator, event)
    if event.during is not None:
        text = Text("Added by the subscriber {name}", name=event.during.fact.subscriber)
        line.parts.append(Line(text, mark="note", seq=event.during.seq))
    if event.derived_from:
        sources = (_source_line(narrator, each) for each in event.derived_from)
        line.parts += listing(line.text, sources, len(event.derived_from)).parts
        line.value = None
    for delivery in event.deliveries:
        inside = flush.inside[delivery.seq]
        calls = [
            told(narrator, each, "failed" if each.kind == "problem" else None) for each in inside
        ]
        mark: Mark | None = "current" if delivery.seq == flush.under_way else None
        text = Text("To {subscriber}", subscriber=delivery.fact.subscriber)
        line.parts.append(Line(text, None, mark, seq=delivery.seq, parts=calls))
    if event.deliveries:
        names = ", ".join(each.fact.subscriber for each in event.deliveries)
        line.value = Text("to {subscribers}", subscribers=names)
        line.folded = not event.during and not any(
            flush.inside[each.seq] or each.seq == flush.under_way for each in event.deliveries
        )
    return line
