"""Why a hit or a heal came to its amount."""

from collections.abc import Iterator
from typing import NamedTuple

from app.debugging import operations
from app.debugging.evaluation import Evaluation
from app.debugging.lines import Line, Place, heading, verbatim, working
from app.debugging.narration import Narrator
from app.debugging.scenes import place_of, scene_at
from app.debugging.why.telling import told
from app.debugging.why.triggers import trigger_lines
from app.history import History
from buffruntime.model.effects import HitEffect
from buffruntime.text import Text, number_text
from buffruntime.trace import Record


class Opening(NamedTuple):
    """The formula that a hit began with."""

    place: Place
    evaluation: Evaluation
    share: float


def opening_of(history: History, hit: Record) -> Opening | None:
    """For a `hit`, or a `landed` that has none. None if the amount came from a command."""
    trace = history.trace
    cause = hit if hit.cause is None else trace[hit.cause]
    # A tick's lone plain effect has no record of its own.
    scene = scene_at(history, cause if cause.kind == "effect" else hit)
    found = scene and scene.effect(cause.fact.effect if cause.kind == "effect" else 0)
    if scene is None or found is None or not isinstance(found[1], HitEffect):
        return None
    evaluator = scene.evaluator(operations.draws_before(trace, hit.seq))
    evaluation = evaluator.explain(found[1].amount, scene.subject, scene.frame)
    return Opening(found[0].inside("amount"), evaluation, scene.share)


def explain_hit(narrator: Narrator, hit: Record) -> list[Line]:
    """`hit` is as for `opening_of`."""
    inside = list(operations.children(narrator.trace, hit.seq))
    landed = next((each for each in (hit, *inside) if each.kind == "landed"), None)
    amount, lines = _opening_lines(narrator, hit)
    afterwards = []
    for record in inside:
        if landed is not None and record.seq > landed.seq:
            afterwards.append(told(narrator, record))
            if record.kind == "trigger":
                afterwards[-1].parts, afterwards[-1].folded = trigger_lines(narrator, record), True
        elif record.kind == "trigger":
            amount, line = _trigger_line(narrator, record, amount)
            lines.append(line)
    if landed is None:
        lines.append(Line(Text("It never lands"), mark="failed"))
    else:
        lines += _landing_lines(narrator, landed, amount)
    title = heading(narrator.line(landed or hit), lines)
    return [title, heading(Text("Afterwards"), afterwards)] if afterwards else [title]


def _opening_lines(narrator: Narrator, hit: Record) -> tuple[float, list[Line]]:
    label, amount = Text("Starts at"), hit.fact.amount
    opening = opening_of(narrator.history, hit)
    if opening is None:
        if hit.kind == "landed" and hit.cause is not None:
            asked = getattr(narrator.trace[hit.cause].fact, "arguments", {}).get("amount")
            amount = asked if isinstance(asked, float) else amount
        place = place_of(narrator.history, narrator.scenario, hit)
        return amount, [Line(label, verbatim(amount), place=place)]
    lines = [working(opening.evaluation, opening.place, label)]
    if hit.kind == "landed" and opening.evaluation.value is not None:
        amount = opening.evaluation.value * opening.share
    if opening.share != 1:
        text = Text("Partial tick, × {share}", share=number_text(opening.share))
        place = opening.place._replace(field=(*opening.place.field[:2], "partial_tick"))
        lines.append(Line(text, verbatim(amount), place=place))
    return amount, lines


def _trigger_line(narrator: Narrator, run: Record, amount: float) -> tuple[float, Line]:
    """What one `before_` trigger did to the amount."""
    line, before = told(narrator, run), amount
    line.parts = trigger_lines(narrator, run)
    changes = [
        change
        for effect in operations.children(narrator.trace, run.seq)
        for change in operations.children(narrator.trace, effect.seq)
        if change.kind in ("amount", "cancelled")
    ]
    for change in changes:
        value = Text("cancelled")
        if change.kind == "amount":
            value, amount = _change_text(amount, change.fact.amount), change.fact.amount
        for part in line.parts:
            if part.seq == change.cause:
                part.value = value
    if any(change.kind == "cancelled" for change in changes):
        line.mark, line.value = "failed", Text("cancelled")
    elif changes:
        line.value = _change_text(before, amount)
    else:
        line.mark, line.value, line.folded = "skipped", Text("no change"), True
    return amount, line


def _change_text(before: float, after: float) -> Text:
    if before == after:
        return verbatim(after)
    return verbatim(f"{number_text(before)} → {number_text(after)}")


def _landing_lines(narrator: Narrator, landed: Record, amount: float) -> Iterator[Line]:
    fact = landed.fact
    health = Place(
        "attributes", narrator.history.host_at(landed.host or "", landed.seq).health or ""
    )
    if amount < 0:
        yield Line(Text("A negative amount counts as 0"), _change_text(amount, 0.0), place=health)
    elif fact.amount != amount:
        yield Line(
            Text("Rounded"), _change_text(amount, fact.amount), place=health.inside("rounding")
        )
    is_heal = fact.kind == "heal"
    if fact.change != fact.amount:
        text = (
            Text("Limited by the health missing") if is_heal else Text("Limited by the health left")
        )
        place = health.inside("max" if is_heal else "min")
        yield Line(text, _change_text(fact.amount, fact.change), place=place)
    text = Text("Health gained") if is_heal else Text("Health lost")
    yield Line(text, verbatim(fact.change), "result", health, landed.seq)
