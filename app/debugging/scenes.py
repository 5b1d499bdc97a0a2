"""Which part of which definition a record comes from, and what its formulas saw."""

from itertools import takewhile
from typing import Final, NamedTuple

from app.debugging import operations
from app.debugging.evaluation import Evaluator, Event, Frame
from app.debugging.lines import Place
from app.debugging.moments import Moment, Subject
from app.firings import FIRINGS
from app.history import History
from buffruntime.model import Effect, Scenario, Skill, Trigger
from buffruntime.model.fields import labels_of
from buffruntime.trace import Record, Trace, facts

_REMOVAL_FIELDS: Final = {
    "REENTRY_REPLACED": "strategy",
    "HOST_DIED": "on_death",
}


class Scene(NamedTuple):
    """A run of a trigger or a skill, as it stood just before one of its records."""

    place: Place
    model: Trigger | Skill
    moment: Moment
    subject: Subject
    frame: Frame
    share: float = 1.0
    """What a partial tick scales damage and healing by."""

    def effect(self, position: int) -> tuple[Place, Effect] | None:
        effects = self.model.effects
        known = 0 <= position < len(effects)
        return (self.place.inside("effects", position), effects[position]) if known else None

    def evaluator(self, draws: list[float]) -> Evaluator:
        return Evaluator(self.moment, draws)


def trigger_of(history: History, runtime_id: int, position: int) -> tuple[Place, Trigger] | None:
    life = history.life(runtime_id)
    buff = history.trace.project.buffs.get(life.buff) if life else None
    if buff is None or not 0 <= position < len(buff.triggers):
        return None
    return Place("buffs", buff.id, ("triggers", position)), buff.triggers[position]


def scene_at(history: History, record: Record) -> Scene | None:
    """For a trigger's own record, or one directly inside a trigger or a cast."""
    run = record
    if record.kind not in FIRINGS and record.cause is not None:
        run = history.trace[record.cause]
    if run.kind in FIRINGS:
        return _trigger_scene(history, run, record)
    return _skill_scene(history, run, record)


def _trigger_scene(history: History, run: Record, record: Record) -> Scene | None:
    moment, fact = Moment.before(history, record), run.fact
    found, instance = (
        trigger_of(history, fact.runtime_id, fact.trigger),
        moment.instance(fact.runtime_id),
    )
    if found is None or instance is None or run.host is None:
        return None
    frame = Frame(moment.party(getattr(fact, "other", None)), moment.party(record.host))
    frame.tick = getattr(fact, "number", 0)
    if run.kind == "trigger":
        latest = _latest_amount(history.trace, run, record) or fact
        frame.event = Event(latest.amount, labels_of(latest.tags, *filter(None, [fact.origin])))
    subject = moment.subject(run.host, instance)
    return Scene(*found, moment, subject, frame, getattr(fact, "share", 1.0))


def _latest_amount(trace: Trace, run: Record, record: Record) -> facts.Amount | None:
    """What the trigger's own effects have made of its event so far."""
    first, raws, _ = trace.block_of(run.seq)
    for raw in reversed(raws[run.seq - first : record.seq - first]):
        if raw[0] == "amount" and raws[raw[1]][1] == run.seq - first:
            return facts.Amount(*raw[3:])
    return None


def _skill_scene(history: History, run: Record, record: Record) -> Scene | None:
    """A cast's effects come straight after the record in which it leaves `casting`."""
    siblings = operations.children(history.trace, run.seq)
    opening = takewhile(lambda each: each.kind not in ("effect", "effect_skipped"), siblings)
    phases = [each for each in opening if each.kind == "skill"]
    if not phases or record.kind not in ("effect", "effect_skipped"):
        return None
    caster, name = phases[-1].host or "", phases[-1].fact.skill
    skill = history.trace.project.skills.get(name)
    cast = history.host_at(caster, phases[-1].seq).skills.get(name)
    if skill is None or cast is None:
        return None
    moment = Moment.before(history, record)
    frame = Frame(moment.party(None), moment.party(record.host))
    subject = Subject(moment.party(cast.target), caster)
    return Scene(Place("skills", name), skill, moment, subject, frame)


def place_of(history: History, scenario: Scenario | None, record: Record) -> Place | None:
    """The form field behind a record."""
    fact, kind = record.fact, record.kind
    life = history.life(getattr(fact, "runtime_id", None))
    if kind == "step":
        return Place("scenarios", scenario.id, ("steps", fact.step)) if scenario else None
    if kind in (*FIRINGS, "armed", "counted"):
        found = trigger_of(history, fact.runtime_id, fact.trigger)
        return found and found[0]
    if kind in ("effect", "effect_skipped"):
        scene = scene_at(history, record)
        return scene and scene.place.inside("effects", fact.effect)
    if kind in ("mutex_removal", "suppressed") and fact.rule:
        return Place("mutex", fact.rule)
    if kind in ("remove", "removed") and life:
        return Place("buffs", life.buff, _removal_field(history, life.buff, fact.reason))
    if kind == "problem" and fact.place:
        return Place.parse(fact.place)
    if kind in ("attribute", "base"):
        return Place("attributes", fact.name)
    if kind in ("attach", "introduced"):
        return Place("hosts", record.host or "")
    if skill := getattr(fact, "skill", None):
        return Place("skills", skill)
    if kind == "apply" or life:
        return Place("buffs", life.buff if life else fact.buff)
    if record.cause is None:
        return None
    return place_of(history, scenario, history.trace[record.cause])


def _removal_field(history: History, name: str, reason: str) -> tuple[str, ...]:
    buff = history.trace.project.buffs.get(name)
    if reason != "EXPIRED" or buff is None:
        return (_REMOVAL_FIELDS[reason],) if reason in _REMOVAL_FIELDS else ()
    if buff.instant:
        return ("instant",)
    return ("duration_ms" if buff.duration_turns is None else "duration_turns",)
