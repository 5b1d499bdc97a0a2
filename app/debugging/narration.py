"""A record as a row of the event stream: its sentence, what it implies, and its outcome."""

from collections.abc import Callable, Iterator
from typing import Final, Literal, NamedTuple

from app.debugging import operations, wording
from app.debugging.names import (
    Names,
    clock_text,
)
from app.debugging.sentences import Sentences
from app.history import History
from buffruntime.codes import SUCCESSES
from buffruntime.model import Scenario
from buffruntime.text import Text
from buffruntime.trace import Record, Trace

Tone = Literal["plain", "quiet", "skipped", "good", "refused", "problem"]

_TONES: Final[dict[str, Tone]] = {
    **dict.fromkeys(("armed", "counted", "delivered", "draw", "effect", "subscribed"), "quiet"),
    **dict.fromkeys(("skipped", "effect_skipped"), "skipped"),
    **dict.fromkeys(("refused", "cast_refused"), "refused"),
    **dict.fromkeys(("problem", "rolled_back"), "problem"),
}


class Outcome(NamedTuple):
    """A result code or removal reason, spelt as in files."""

    code: str
    tone: Tone


def queued_event(record: Record) -> str | None:
    """The event that the record queues, if anything is subscribed."""
    if record.kind == "changed":
        return "refreshed" if record.fact.code == "REFRESHED" else "stack_changed"
    return {"created": "applied", "removed": "removed"}.get(record.kind)


def tone_of(record: Record) -> Tone:
    if record.kind == "expectation":
        return "good" if record.fact.passed else "problem"
    return _TONES.get(record.kind, "plain")


class Narrator:
    """`history` must have caught up with the records that are asked about."""

    def __init__(self, history: History, scenario: Scenario | None = None) -> None:
        self.history = history
        self.trace = history.trace
        self.scenario = scenario
        self.names = Names(history)
        self._sentences = Sentences(history, scenario)

    def line(self, record: Record) -> Text:
        line: Text = getattr(self._sentences, record.kind)(record, record.fact)
        return line

    def implied(self, record: Record) -> list[Text]:
        """The steps that always go with the record, and so have none of their own."""
        steps = list(wording.TRANSITIONS.get(record.kind, ()))
        event = queued_event(record)
        if event and self.history.world_at(record.seq).subscribers:
            steps.append(Text("queued {event}", event=event))
        return steps

    def outcome(self, record: Record) -> Outcome | None:
        """An application has that of its ending, and a step that of its application."""
        if record.kind == "step":
            inner = next(operations.children(self.trace, record.seq), None)
            return self.outcome(inner) if inner and inner.kind == "apply" else None
        if record.kind == "apply":
            ending = operations.ending_of(self.trace, record.seq)
            return ending and self.outcome(ending)
        if record.kind in ("remove", "removed"):
            return Outcome(record.fact.reason, "plain")
        if record.kind in ("created", "changed", "refused", "cast_refused"):
            return Outcome(record.fact.code, "good" if record.fact.code in SUCCESSES else "refused")
        return None

    def full_line(self, record: Record) -> Text:
        """The line, followed by what it implies."""
        line = self.line(record)
        for step in self.implied(record):
            line = Text("{line} · {step}", line=line, step=step)
        return line


def plain_line(
    narrator: Narrator, record: Record, depth: int, render: Callable[[Text], str] = str
) -> str:
    """A row of the event stream as text: time, indented line, and outcome."""
    outcome = narrator.outcome(record)
    line = f"{clock_text(record.real_ms):>9}  {'  ' * depth}{render(narrator.full_line(record))}"
    return f"{line}  [{outcome.code}]" if outcome else line


def stream_lines(narrator: Narrator, start: int = 0) -> Iterator[str]:
    """The event stream from that record on, in English. Call it again as the trace grows."""
    narrator.history.catch_up()
    for block in narrator.trace.blocks(start):
        depths = operations.depths(block.raws)
        for position in range(max(0, start - block.first), len(block.raws)):
            yield plain_line(narrator, block.record(position), depths[position])


def narrator_of(trace: Trace, scenario: Scenario | None = None) -> Narrator:
    history = History(trace)
    history.catch_up()
    return Narrator(history, scenario)
