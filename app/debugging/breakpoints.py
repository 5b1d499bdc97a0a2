"""Breakpoints. Hits are counted from the start of the trace, so they are the same either way."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from psygnal import Signal
from pydantic import TypeAdapter, ValidationError

from app.debugging import wording
from app.debugging.criteria import Criteria
from app.debugging.evaluation import Evaluator
from app.debugging.moments import Moment, Subject
from app.debugging.names import Names
from app.debugging.searching import Matches
from app.history import History
from app.jobs import Steps
from app.session import Session
from buffruntime.formula import FormulaError, FormulaSyntaxError, parse
from buffruntime.formula.names import HOST_ALONE
from buffruntime.model import Project
from buffruntime.text import Text
from buffruntime.trace import Block
from buffruntime.trace.state import HOST_REDUCERS

HitRule = Literal["from", "only", "every"]


@dataclass(frozen=True)
class Breakpoint:
    criteria: Criteria = Criteria()  # noqa: RUF009
    formula: str | None = None
    """About the record's host. With no criteria but a host, it hits when the formula turns true."""
    rule: HitRule = "from"
    count: int = 1
    """Stop from this hit on, on only this one, or on every multiple of it."""
    enabled: bool = True

    @property
    def watches(self) -> bool:
        return self.formula is not None and self.criteria == Criteria(host=self.criteria.host)

    def fault(self, project: Project) -> Text | None:
        """Why it can never hit in this project."""
        try:
            parse(self.formula or "true", project.language, HOST_ALONE)
        except FormulaSyntaxError as error:
            return error.text
        return None

    def stops_among(self, hits: int) -> range:
        """The positions, among so many hits, of those that it stops on."""
        stop = min(hits, self.count) if self.rule == "only" else hits
        return range(self.count - 1, stop, self.count if self.rule == "every" else 1)

    def title(self, names: Names) -> Text:
        criteria = self.criteria
        parts: list[object] = [wording.KINDS[kind] for kind in sorted(criteria.kinds or ())]
        parts += [criteria.code, criteria.reason, names.buff(criteria.buff)]
        if criteria.attribute is not None:
            parts.append(Text("{name} changes", name=names.attribute(criteria.attribute)))
        if criteria.host is not None:
            parts.append(Text("on {host}", host=names.host(criteria.host)))
        if self.watches:
            parts.append(Text("when {formula} turns true", formula=self.formula))
        elif self.formula is not None:
            parts.append(Text("if {formula}", formula=self.formula))
        first, *rest = [each for each in parts if each] or [Text("Any record")]
        title = Text("{value}", value=first)
        for part in rest:
            title = Text("{line} · {step}", line=title, step=part)
        return title


class Breakpoints:
    """A session's breakpoints, which outlast re-runs."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        self.all: tuple[Breakpoint, ...] = ()
        self._session = session
        self._history: History | None = None
        self._hits: dict[tuple[Criteria, str | None], Matches] = {}

    @property
    def enabled(self) -> list[Breakpoint]:
        return [each for each in self.all if each.enabled]

    def set(self, breakpoints: Iterable[Breakpoint]) -> None:
        self.all = tuple(breakpoints)
        wanted = {(each.criteria, each.formula) for each in self.all}
        self._hits = {key: hits for key, hits in self._hits.items() if key in wanted}
        self.changed.emit()

    def toggle(self, point: Breakpoint) -> None:
        others = [each for each in self.all if each != point]
        self.set(others if point in self.all else [*others, point])

    def to_json(self) -> str:
        return TypeAdapter(tuple[Breakpoint, ...]).dump_json(self.all).decode()

    def load_json(self, text: str) -> None:
        """Text that is empty, or is not understood, gives no breakpoints."""
        try:
            self.set(TypeAdapter(tuple[Breakpoint, ...]).validate_json(text) if text else ())
        except ValidationError:
            self.set(())

    def hits(self, point: Breakpoint) -> Matches:
        history = self._session.history
        if history is not self._history:
            self._history, self._hits = history, {}
        key = (point.criteria, point.formula)
        if key not in self._hits:
            self._hits[key] = Matches(history.trace, _hit_test(history, point))
        return self._hits[key]

    def catch_up(self, end: int | None = None) -> Steps[None]:
        for point in self.enabled:
            yield from self.hits(point).catch_up(end)

    def first_stop(self, start: int, end: int) -> int | None:
        """Among those records, as far as they have been read."""
        stops = (stop for point in self.enabled for stop in self._stops(point, start, end))
        return min(stops, default=None)

    def stopping_on(self, seq: int) -> list[Breakpoint]:
        return [point for point in self.enabled if self._stops(point, seq, seq + 1)]

    def search(self, start: int, backwards: bool) -> Steps[int | None]:
        """A `stepping.Search`."""
        trace = self._session.trace
        if backwards:
            yield from self.catch_up(start + 1)
            stops = (
                self._stops(point, trace.first, start + 1, last=True) for point in self.enabled
            )
            return max((stop for each in stops for stop in each), default=None)
        end = start
        while end < trace.end:
            end = min(end + 2048, trace.end)
            yield from self.catch_up(end)
            if (stop := self.first_stop(start, end)) is not None:
                return stop
        return None

    def _stops(self, point: Breakpoint, start: int, end: int, last: bool = False) -> Sequence[int]:
        """The first stop in that range, or the last, if there is any."""
        hits = self.hits(point)
        stops = point.stops_among(hits.count)
        low, high = (bisect_left(stops, hits.count_before(seq)) for seq in (start, end))
        within = stops[low:high]
        return [hits.seq_of(number) for number in (within[-1:] if last else within[:1])]


def _hit_test(history: History, point: Breakpoint) -> Callable[[Block, int], bool]:
    meets = point.criteria.test(history)
    if point.formula is None:
        return lambda block, position: meets(block.raws, position)
    if point.fault(history.trace.project):
        return lambda block, position: False
    formula, watches = point.formula, point.watches
    moment = Moment(history, 0, 0, 0)
    compiled = Evaluator(moment).compile(formula)
    holding: set[str] = set()

    def test(block: Block, position: int) -> bool:
        kind, _, host, *_ = block.raws[position]
        if (
            host is None
            or (watches and kind not in HOST_REDUCERS)
            or not meets(block.raws, position)
        ):
            return False
        record = block.record(position)
        moment.real_ms, moment.game_ms, moment.end = record.real_ms, record.game_ms, record.seq + 1
        try:
            holds = bool(compiled(Subject(moment.party(host))))
        except FormulaError:
            holds = False
        held = host in holding
        (holding.add if holds else holding.discard)(host)
        return holds and not (watches and held)

    return test
