"""The lines that every explanation uses to point at a record or an instance."""

from app.debugging.causes import earlier
from app.debugging.lines import Line, Mark, Place, verbatim
from app.debugging.names import clock_text
from app.debugging.narration import Narrator
from app.debugging.scenes import place_of
from buffruntime.text import Text
from buffruntime.trace import Record


def told(narrator: Narrator, record: Record, mark: Mark | None = None) -> Line:
    """A record, with its outcome."""
    outcome = narrator.outcome(record)
    place = place_of(narrator.history, narrator.scenario, record)
    return Line(narrator.line(record), outcome and verbatim(outcome.code), mark, place, record.seq)


def dated(narrator: Narrator, record: Record) -> Line:
    """A record, with its time."""
    line = told(narrator, record)
    line.value = verbatim(clock_text(record.real_ms))
    return line


def instance_line(narrator: Narrator, text: Text, runtime_id: int, end: int) -> Line:
    """Leads to the instance's latest change before `end`, and to its buff."""
    life = narrator.history.life(runtime_id)
    if life is None:
        return Line(text)
    latest = next(earlier(narrator.history, life.milestones, end), None)
    return Line(text, None, None, Place("buffs", life.buff), latest and latest.seq, runtime_id)
