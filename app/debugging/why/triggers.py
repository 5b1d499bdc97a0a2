"""Why a trigger or an effect ran, or did not."""

from collections.abc import Iterator

from app.debugging import operations, wording
from app.debugging.evaluation import Evaluation
from app.debugging.lines import Line, Place, condition, more_line, verbatim, working
from app.debugging.names import field_text
from app.debugging.narration import Narrator
from app.debugging.scenes import Scene, scene_at
from app.debugging.why.telling import instance_line, told
from app.durations import format_duration
from app.history import History
from buffruntime.model import Trigger
from buffruntime.model.markers import IsFormula
from buffruntime.model.triggers import EVENT_MOMENTS
from buffruntime.model.walking import walk
from buffruntime.text import Text
from buffruntime.trace import Record, TriggerState

_MOST_EFFECTS = 40


def trigger_condition(history: History, run: Record) -> Evaluation | None:
    """The trigger's `when`, as it was worked out in this run."""
    scene = scene_at(history, run)
    if scene is None or not isinstance(scene.model, Trigger) or scene.model.when is None:
        return None
    evaluator = scene.evaluator(operations.draws_after(history.trace, run.seq))
    return evaluator.explain(scene.model.when, scene.subject, scene.frame)


def effect_condition(history: History, record: Record) -> Evaluation | None:
    """The `when` of an `effect` or `effect_skipped` record, the first for that effect."""
    scene, trace = scene_at(history, record), history.trace
    found = scene and scene.effect(record.fact.effect)
    if scene is None or found is None or found[1].when is None:
        return None
    draws = operations.draws_before(trace, record.seq)
    if draws and record.seq - len(draws) - 1 == record.cause:
        first = trigger_condition(history, trace[record.cause])
        draws = draws[len(first.draws) if first else 0 :]
    return scene.evaluator(draws).explain(found[1].when, scene.subject, scene.frame)


def trigger_lines(narrator: Narrator, run: Record) -> list[Line]:
    """The trigger's gates in order, up to the one that stopped it; or else what it did."""
    inside = list(operations.children(narrator.trace, run.seq))
    reason = next((each.fact.reason for each in inside if each.kind == "skipped"), None)
    scene = scene_at(narrator.history, run)
    lines = []
    for gate, line in _gates(narrator, run, scene, reason) if scene else ():
        line.mark = "failed" if gate == reason else line.mark or "passed"
        lines.append(line)
        if gate == reason:
            return lines
    if reason is not None:
        return [Line(wording.SKIPS[reason], mark="failed")]
    seen = set()
    for record in inside[:_MOST_EFFECTS]:
        if record.kind in ("effect", "effect_skipped"):
            lines.append(effect_line(narrator, record, record.fact.effect not in seen))
            seen.add(record.fact.effect)
        elif record.kind not in ("draw", "counted"):
            lines.append(told(narrator, record, "failed" if record.kind == "problem" else None))
    return lines + ([more_line(len(inside) - _MOST_EFFECTS)] if inside[_MOST_EFFECTS:] else [])


def _gates(
    narrator: Narrator, run: Record, scene: Scene, reason: str | None
) -> Iterator[tuple[str, Line]]:
    model, place = scene.model, scene.place
    instance = scene.moment.instance(run.fact.runtime_id)
    if instance is None or not isinstance(model, Trigger):
        return
    counters = instance.triggers.get(run.fact.trigger) or TriggerState()
    if reason == "suppressed" and instance.suppressed_by is not None:
        text = Text("Suppressed by {buff}", buff=narrator.names.instance(instance.suppressed_by))
        line = instance_line(narrator, text, instance.suppressed_by, run.seq)
        line.place = Place("mutex", instance.suppressed_under or "")
        yield "suppressed", line
    if reason == "running":
        text = Text("It is already running, and a running trigger is not entered again")
        yield "running", Line(text, place=place)
    if model.max_fires is not None:
        runs = Text("{count} of {limit}", count=counters.fires, limit=model.max_fires)
        yield "max_fires", Line(Text("Runs so far"), runs, place=place.inside("max_fires"))
    if model.cooldown_ms:
        buff = scene.moment.project.buffs[instance.buff]
        left = counters.ready_at - (run.real_ms if buff.clock == "real" else run.game_ms)
        value = Text("{time} left", time=format_duration(left)) if left > 0 else Text("ready")
        text = Text("Cooldown of {time}", time=format_duration(model.cooldown_ms))
        yield "cooldown", Line(text, value, place=place.inside("cooldown_ms"))
    if evaluation := trigger_condition(narrator.history, run):
        line = condition(evaluation, place.inside("when"), Text("Only if"))
        if run.kind == "trigger" and model.on in EVENT_MOMENTS:
            labels = " ".join(
                filter(None, (run.fact.origin, *(f"#{tag}" for tag in run.fact.tags)))
            )
            text = (
                Text("The event is {labels}", labels=labels)
                if labels
                else Text("The event has no tags")
            )
            line.parts.append(Line(text, verbatim(run.fact.amount), "note", seq=run.cause))
        yield "condition", line


def effect_line(narrator: Narrator, record: Record, is_first: bool = True) -> Line:
    """An `effect` with its formulas, or an `effect_skipped` with its reason.

    The condition is checked once for all of an effect's receivers, before the first.
    """
    line = told(narrator, record, "skipped" if record.kind == "effect_skipped" else None)
    scene = scene_at(narrator.history, record)
    found = scene and scene.effect(record.fact.effect)
    if scene is None or found is None:
        return line
    place, effect = found
    if is_first and (evaluation := effect_condition(narrator.history, record)):
        line.parts.append(condition(evaluation, place.inside("when"), Text("Only if")))
    if record.kind == "effect":
        evaluator = scene.evaluator(operations.draws_after(narrator.trace, record.seq))
        for site in walk(effect):
            if isinstance(site.marker, IsFormula) and site.path[0] not in ("when", "targets"):
                evaluation = evaluator.explain(site.value, scene.subject, scene.frame)
                label = field_text(type(effect), site.path)
                line.parts.append(working(evaluation, place.inside(*site.path), label))
    elif record.fact.reason == "nobody":
        line.place = place.inside("to" if effect.targets is None else "targets")
    return line


def is_first_receiver(narrator: Narrator, record: Record) -> bool:
    siblings = operations.children(
        narrator.trace, record.seq if record.cause is None else record.cause
    )
    runs = (each for each in siblings if each.kind == "effect")
    first = next((each for each in runs if each.fact.effect == record.fact.effect), record)
    return first.seq == record.seq
