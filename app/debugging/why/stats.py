"""Why a stat has its value, or a pool its level."""

from collections.abc import Iterator
from itertools import islice
from math import isclose
from typing import Final

from app.debugging import operations
from app.debugging.lines import Line, Place, heading, verbatim, working
from app.debugging.moments import Moment
from app.debugging.narration import Narrator
from app.debugging.why.arithmetic import Arithmetic, Term, derive
from app.debugging.why.telling import dated, told
from buffruntime.text import Text, number_text
from buffruntime.trace import Record

_SIGNS: Final = {
    "add": "{signed}",
    "percent": "{signed}%",
    "multiply": "× {value}",
    "replace": "= {value}",
}
_NEARBY: Final = 16
_LATEST: Final = 8
_LOOK_BACK: Final = 2000


def explain_attribute(narrator: Narrator, moment: Moment, key: str, name: str) -> list[Line]:
    host, names = moment.host(key), narrator.names
    title = Text("{name} of {host}", name=names.attribute(name), host=names.host(key))
    if name not in host.values:
        return [
            heading(title, [Line(Text("The host does not have it at this point."), mark="note")])
        ]
    value = host.values[name]
    if not host.attached:
        lines = [Line(Text("The host is detached, and keeps its last values."), mark="note")]
    elif name in host.bases:
        lines = list(_stat_lines(narrator, moment, key, name, value))
    else:
        lines = list(_bound_lines(narrator, moment, key, name))
    sections = [heading(title, lines, verbatim(value))]
    if changes := _latest_changes(narrator, moment, key, name):
        sections.append(heading(Text("Latest changes"), changes))
    return sections


def _stat_lines(
    narrator: Narrator, moment: Moment, key: str, name: str, value: float
) -> Iterator[Line]:
    sums = _settled(moment, key, name, value)
    attribute, host = Place("attributes", name), moment.project.hosts.get(key)
    is_own = host is not None and name in host.attributes
    base = Place("hosts", key, ("attributes", name)) if is_own else attribute.inside("initial")
    yield Line(Text("Base"), verbatim(sums.base), place=base)
    order = list(_SIGNS)
    for term in sorted(sums.terms, key=lambda each: order.index(each.op)):
        yield _term_line(narrator, sums, term)
    if sums.terms and sums.replacement is None:
        yield Line(verbatim(_sum_text(sums)), verbatim(sums.modified), place=attribute)
    if sums.rounded != sums.modified:
        yield Line(Text("Rounded"), verbatim(sums.rounded), place=attribute.inside("rounding"))
    if sums.value > sums.rounded:
        yield Line(
            Text("Raised to the minimum"), verbatim(sums.value), place=attribute.inside("min")
        )
    elif sums.value < sums.rounded:
        yield Line(Text("Cut to the maximum"), verbatim(sums.value), place=attribute.inside("max"))
    yield Line(Text("Result"), verbatim(sums.value), "result", attribute)
    if not isclose(sums.value, value):
        note = Text(
            "The recorded value, {value}, is from the middle of a change.", value=number_text(value)
        )
        yield Line(note, mark="note")


def _settled(moment: Moment, key: str, name: str, value: float) -> Arithmetic:
    """A stat's record comes a little before or after that of the instance that changed it."""
    sums, trace = derive(moment, key, name), moment.trace
    if isclose(sums.value, value) or moment.end <= trace.first:
        return sums
    root = operations.root_of(trace, moment.end - 1)
    ahead = range(moment.end + 1, min(operations.end_of(trace, root), moment.end + _NEARBY) + 1)
    for end in (*ahead, *range(moment.end - 1, max(root, moment.end - _NEARBY) - 1, -1)):
        nearby = Moment(moment.history, moment.real_ms, moment.game_ms, end)
        if name in nearby.host(key).bases and isclose(
            (other := derive(nearby, key, name)).value, value
        ):
            return other
    return sums


def _term_line(narrator: Narrator, sums: Arithmetic, term: Term) -> Line:
    instance, amount = term.instance, term.evaluation.value
    name = narrator.names.instance(instance.runtime_id)
    label = verbatim(f"{name} ×{instance.stacks}" if instance.stacks > 1 else name)
    line = working(term.evaluation, term.place, label)
    line.runtime_id = instance.runtime_id
    if amount is not None:
        signed = f"{_sign(amount)}{number_text(abs(amount))}"
        line.value = verbatim(_SIGNS[term.op].format(signed=signed, value=number_text(amount)))
    if instance.suppressed_by is not None:
        note = Text("Suppressed by {buff}", buff=narrator.names.instance(instance.suppressed_by))
        place = Place("mutex", instance.suppressed_under or "")
    elif sums.replacement is not None and sums.replacement is not term:
        note = Text(
            "Replaced by {buff}", buff=narrator.names.instance(sums.replacement.instance.runtime_id)
        )
        place = sums.replacement.place
    else:
        return line
    line.mark, line.parts = "skipped", [Line(note, mark="note", place=place)]
    return line


def _sum_text(sums: Arithmetic) -> str:
    """`(10 + 5) × (1 + 20%) × 0.5`."""
    factors = []
    if sums.percent:
        share = f"(1 {_sign(sums.percent)} {number_text(abs(sums.percent))}%)"
        factors.append(share if sums.scale else "0")
    if sums.product != 1:
        factors.append(number_text(sums.product))
    text = number_text(sums.base)
    if sums.added:
        text = f"{text} {_sign(sums.added)} {number_text(abs(sums.added))}"
    return " × ".join([f"({text})" if sums.added and factors else text, *factors])


def _sign(amount: float) -> str:
    return "−" if amount < 0 else "+"


def _bound_lines(narrator: Narrator, moment: Moment, key: str, name: str) -> Iterator[Line]:
    attribute = moment.project.attributes.get(name)
    for label, side in ((Text("Minimum"), "min"), (Text("Maximum"), "max")):
        bound, place = getattr(attribute, side, None), Place("attributes", name, (side,))
        if isinstance(bound, int | float):
            yield Line(label, verbatim(float(bound)), place=place)
        elif bound is not None and (value := moment.host(key).values.get(bound)) is not None:
            text = Text("{label}: {formula}", label=label, formula=narrator.names.attribute(bound))
            is_stat = bound in moment.host(key).bases
            parts = list(_stat_lines(narrator, moment, key, bound, value)) if is_stat else []
            yield Line(text, verbatim(value), place=place, parts=parts, folded=True)


def _latest_changes(narrator: Narrator, moment: Moment, key: str, name: str) -> list[Line]:
    is_health = moment.host(key).health == name
    seqs = (
        seq
        for seq, raw in islice(moment.history.changes_before(key, moment.end), _LOOK_BACK)
        if (raw[0] == "landed" and is_health)
        or (raw[0] in ("attribute", "base") and raw[3] == name)
    )
    return [_change_line(narrator, moment.trace[seq]) for seq in islice(seqs, _LATEST)]


def _change_line(narrator: Narrator, record: Record) -> Line:
    """A hit's own line names its dealer. Any other change is told by what made it."""
    line = dated(narrator, record)
    if record.kind == "attribute" and record.cause is not None:
        cause = told(narrator, narrator.trace[record.cause])
        value = number_text(record.fact.value)
        line.text = Text("To {value}: {cause}", value=value, cause=cause.text)
        line.place = cause.place or line.place
    return line
