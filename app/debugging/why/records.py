"""Why any record happened: what is particular to its kind, then its chain of causes."""

from collections.abc import Iterator

from app.debugging import causes, operations, wording
from app.debugging.evaluation import evaluate
from app.debugging.lines import Line, Place, heading, verbatim, working
from app.debugging.moments import HostParty, Moment
from app.debugging.narration import Narrator
from app.debugging.why.applications import explain_application
from app.debugging.why.hits import explain_hit
from app.debugging.why.stats import explain_attribute
from app.debugging.why.telling import dated, instance_line, told
from app.debugging.why.triggers import effect_line, is_first_receiver, trigger_lines
from app.durations import format_duration
from app.firings import FIRINGS
from buffruntime.model.steps import ExpectStep
from buffruntime.text import Text
from buffruntime.trace import Record, Trace

_ANSWERS = {
    "apply": ("refused", "created", "changed", "rolled_back"),
    "hit": ("landed",),
    **dict.fromkeys(FIRINGS, ("skipped",)),
    "remove": ("removed",),
}
"""Kinds of operation, and the records inside them that their explanation covers."""
_MAIN_PARTS = ("apply", "command", "hit", "landed", "cast_refused", "expectation")


def explain_record(narrator: Narrator, seq: int) -> list[Line]:
    record = _subject(narrator.trace, narrator.trace[seq])
    sections = _particulars(narrator, record)
    links = causes.chain(narrator.history, max(seq, record.seq))
    lines = [dated(narrator, link.record) for link in links]
    for line, link in zip(lines, links, strict=True):
        if link.by_timer and link.record.kind != "armed":
            line.text = Text("{line}, which set the timer", line=line.text)
    if len(links) == causes.LONGEST_CHAIN:
        lines.append(Line(Text("The chain goes on: ask about its last line."), mark="note"))
    return [*sections, heading(Text("Causes, back to the start"), lines)]


def _subject(trace: Trace, record: Record) -> Record:
    """Whoever asks about a step means what it did; about an answer, the operation answered."""
    if record.cause is not None and record.kind in _ANSWERS.get(trace[record.cause].kind, ()):
        return trace[record.cause]
    while record.kind in ("step", "command"):
        inner = next(operations.children(trace, record.seq), None)
        if inner is None or inner.kind not in _MAIN_PARTS:
            break
        record = inner
    return record


def _particulars(narrator: Narrator, record: Record) -> list[Line]:
    match record.kind:
        case "apply":
            return explain_application(narrator, record)
        case "hit" | "landed":
            return explain_hit(narrator, record)
        case "attribute" | "base":
            moment = Moment.after(narrator.history, record)
            return explain_attribute(narrator, moment, record.host or "", record.fact.name)[:1]
    title = told(narrator, record, "heading")
    title.parts = list(_details(narrator, record, title.place))
    return [title]


def _details(narrator: Narrator, record: Record, place: Place | None) -> Iterator[Line]:
    fact = record.fact
    match record.kind:
        case kind if kind in FIRINGS:
            yield from trigger_lines(narrator, record)
        case "effect" | "effect_skipped":
            yield from effect_line(narrator, record, is_first_receiver(narrator, record)).parts
        case "remove":
            yield Line(Text("Because {reason}", reason=wording.code(fact.reason)), place=place)
            if fact.reason == "MUTEX_REMOVED" and record.seq > narrator.trace.first:
                yield told(narrator, narrator.trace[record.seq - 1])
        case "suppressed" if fact.by is not None:
            text = Text("Suppressed by {buff}", buff=narrator.names.instance(fact.by))
            yield instance_line(narrator, text, fact.by, record.seq)
        case "cast_refused":
            yield from _cast_obstacles(narrator, record)
        case "restored":
            for code, what in fact.errors:
                yield Line(verbatim(what), verbatim(code), "failed")
        case "expectation" if narrator.scenario and place and place.field[:1] == ("steps",):
            for step in narrator.scenario.steps[int(place.field[1]) :][:1]:
                if isinstance(step, ExpectStep):
                    evaluation = evaluate(
                        Moment.after(narrator.history, record), step.value, step.host
                    )
                    yield working(evaluation, place.inside("value"))


def _cast_obstacles(narrator: Narrator, record: Record) -> Iterator[Line]:
    moment, key, name = (
        Moment.before(narrator.history, record),
        record.host or "",
        record.fact.skill,
    )
    caster, place, skill = (
        HostParty(moment, key),
        Place("skills", name),
        moment.project.skills.get(name),
    )
    match record.fact.code:
        case "ON_COOLDOWN":
            left = Text("{time} left", time=format_duration(caster.cooldown_ms(name)))
            yield Line(Text("Cooldown"), left, "failed", place.inside("cooldown_ms"))
        case "BUSY":
            for other, run in moment.host(key).skills.items():
                if run.phase == "casting":
                    text = Text("In the way: {buff}", buff=narrator.names.skill(other))
                    yield Line(text, None, "failed", Place("skills", other, ("priority",)))
        case "SKILL_BLOCKED" if skill is not None:
            for selector in filter(caster.has, skill.blocked_by):
                text = Text("Blocked by {selector}", selector=selector)
                line = Line(text, None, "failed", place.inside("blocked_by"))
                for runtime_id in [each.runtime_id for each in caster.matching(selector)]:
                    text = Text("In the way: {buff}", buff=narrator.names.instance(runtime_id))
                    line.parts.append(instance_line(narrator, text, runtime_id, record.seq))
                yield line
