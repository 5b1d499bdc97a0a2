"""From a place on the timeline to its records, and from a record to its place."""

from typing import Final, NamedTuple

from app.scenarios.editing import scenario_address
from app.scenarios.results import step_around
from app.session import Selection, Session
from app.timeline.reader import Timeline
from app.timeline.rows import EXPECTATIONS, STEPS, WORDS, Lane, RowKey
from buffruntime.trace import Record, Trace

_MOST_RECORDS: Final = 200


class Pick(NamedTuple):
    """What lies under the pointer."""

    key: RowKey
    records: list[Record]
    """The marks at the nearest instant, the most notable first; or what began the bar there."""
    on_mark: bool = False


class Place(NamedTuple):
    key: RowKey
    lane: int
    real_ms: int


def pick(trace: Trace, lane: Lane, real_ms: float, reach_ms: float) -> Pick:
    key = lane.row.key
    marked = [lane.bars] if key.kind == "attribute" else [lane.marks, lane.ticks]
    nearest = (series.nearest(real_ms, reach_ms) for series in marked)
    neighbours = [each for each in nearest if each is not None]
    if neighbours:
        instant = min(neighbours, key=lambda each: abs(each - real_ms))
        ranked = sorted(
            (0 if series is lane.bars else -(series.values[at] // WORDS), series.seqs[at])
            for series in marked
            for at in series.between(instant, instant)[:_MOST_RECORDS]
        )
        seqs = [seq for _, seq in ranked]
    else:
        at = lane.bars.holding(real_ms)
        seqs = [] if at is None or not lane.bars.values[at] else [lane.bars.seqs[at]]
    return Pick(key, [trace[seq] for seq in seqs if seq >= trace.first], bool(neighbours))


def step_of(trace: Trace, record: Record) -> int | None:
    """The position of the scenario's step in whose course the record was made."""
    step = step_around(trace, record.seq)
    return step.fact.step if step else None


def selection_of(session: Session, key: RowKey, record: Record | None = None) -> Selection:
    """What to give `Session.select_in_run` for a row, or for a record in it."""
    seq = record.seq if record else None
    if key.host is None:
        entry = scenario_address(session)
        step = step_of(session.trace, record) if record and entry else None
        return Selection(entry, () if step is None else ("steps", step), seq=seq)
    if key.kind == "skill":
        return Selection(session.document.find("skills", key.name), host=key.host, seq=seq)
    return Selection(
        host=key.host,
        buff=key.name if key.kind == "buff" else None,
        attribute=key.name if key.kind == "attribute" else None,
        runtime_id=getattr(record and record.fact, "runtime_id", None),
        seq=seq,
    )


def place_of(timeline: Timeline, record: Record) -> Place:
    """Where a record is drawn; or, if it has no mark, the row that it concerns."""
    fact, host = record.fact, timeline.hosts.get(record.host or "")
    if life := timeline.lives.get(getattr(fact, "runtime_id", None) or 0):
        return Place(life.lane.row.key, life.lane.number, record.real_ms)
    if record.kind == "expectation" or _is_expectation_step(timeline.trace, record):
        key = EXPECTATIONS
    elif host is None:
        key = STEPS
    elif record.kind == "apply":
        key = RowKey("buff", record.host, fact.buff)
    elif getattr(fact, "skill", None):
        key = RowKey("skill", record.host, fact.skill)
    elif record.kind in ("attribute", "base"):
        key = RowKey("attribute", record.host, fact.name)
    elif record.kind in ("hit", "landed") and host.health:
        key = RowKey("attribute", record.host, host.health)
    elif record.kind in _PARTS_OF_THEIR_CAUSE and record.cause is not None:
        return place_of(timeline, timeline.trace[record.cause])
    else:
        key = host.own.key
    return Place(key, 0, record.real_ms)


_PARTS_OF_THEIR_CAUSE: Final = frozenset(
    {"refused", "effect", "skipped", "effect_skipped", "amount", "cancelled", "draw"}
    | {"command", "delivered", "rolled_back"}
)


def _is_expectation_step(trace: Trace, record: Record) -> bool:
    following = record.seq + 1
    return (
        record.kind == "step" and following < trace.end and (trace[following].kind == "expectation")
    )
