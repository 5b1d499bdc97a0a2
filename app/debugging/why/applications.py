"""Why an application ended as it did: its gates, in order, with what each one saw."""

from collections.abc import Iterator

from app.debugging import operations, wording
from app.debugging.evaluation import Evaluator
from app.debugging.lines import Line, Place, condition, heading, verbatim, working
from app.debugging.moments import HostParty, Moment, Subject
from app.debugging.names import choice_text, field_text, length_text
from app.debugging.narration import Narrator
from app.debugging.why.telling import instance_line, told
from app.debugging.why.triggers import trigger_lines
from buffruntime.codes import GATES, Gate
from buffruntime.formula import floor, nearest
from buffruntime.model import BUILT_IN_STRATEGIES, Buff, Mutex
from buffruntime.model.fields import labels_of
from buffruntime.text import Text, number_text
from buffruntime.trace import InstanceState, Record, facts

_FIELDS = {
    "condition": "apply_when",
    "capture": "vars",
    "strategy": "strategy",
    "effects": "modifiers",
    "timer": "duration_ms",
}


def explain_application(narrator: Narrator, application: Record) -> list[Line]:
    ending = operations.ending_of(narrator.trace, application.seq)
    title = told(narrator, application, "heading")
    if ending is not None:
        title.parts = [told(narrator, ending, "failed" if ending.kind == "refused" else "passed")]
        title.parts[0].value = None
        return [
            title,
            heading(Text("Gates, in order"), _Replay(narrator, application, ending).gates()),
        ]
    return [title]


class _Replay:
    """Goes through the gates again. A method named after a gate gives that gate's details."""

    def __init__(self, narrator: Narrator, application: Record, ending: Record) -> None:
        self._narrator, self._names = narrator, narrator.names
        self._asked: facts.Apply = application.fact
        self._key = application.host or ""
        self._ending = ending
        self._refusal: facts.Refused | None = ending.fact if ending.kind == "refused" else None
        self._moment = Moment.after(narrator.history, application)
        self._place = Place("buffs", self._asked.buff)
        self._incoming = Subject(self._moment.party(self._key), self._asked.source)
        draws = operations.draws_after(narrator.trace, application.seq)
        self._evaluator = Evaluator(self._moment, draws)
        inside = operations.children(narrator.trace, application.seq)
        self._inside = [each for each in inside if each.seq < ending.seq]

    def gates(self) -> list[Line]:
        buff, refusal = self._moment.project.buffs.get(self._asked.buff), self._refusal
        if buff is not None:
            stacks = buff.stacks if self._asked.stacks is None else int(floor(self._asked.stacks))
            self._incoming.stacks = min(stacks, buff.max_stacks)
            self._incoming.max_stacks = buff.max_stacks
        reached = GATES.index(refusal.gate) + 1 if refusal else len(GATES)
        lines = [self._gate(gate, buff) for gate in GATES[:reached]]
        if rest := [Line(wording.GATES[gate], mark="skipped") for gate in GATES[reached:]]:
            lines.append(
                Line(Text("Not reached"), verbatim(len(rest)), "skipped", parts=rest, folded=True)
            )
        return lines

    def _gate(self, gate: Gate, buff: Buff | None) -> Line:
        place = self._place.inside(_FIELDS[gate]) if gate in _FIELDS else self._place
        line = Line(
            wording.GATES[gate],
            None,
            "passed",
            Place("hosts", self._key) if gate == "host" else place,
        )
        details = getattr(self, f"_{gate}", None)
        line.parts = list(details(buff)) if details and buff else []
        refusal = self._refusal
        if refusal is not None and refusal.gate == gate:
            line.mark, line.value, line.seq = "failed", verbatim(refusal.code), self._ending.seq
            if refusal.rule and gate in ("mutex", "removals"):
                line.place = Place("mutex", refusal.rule)
            if refusal.detail:
                line.parts.append(Line(verbatim(refusal.detail), mark="note", place=line.place))
            undoing = (each for each in self._inside if each.kind == "rolled_back")
            line.parts += [told(self._narrator, each) for each in undoing]
        elif refusal is not None:
            line.folded = True
        return line

    def _condition(self, buff: Buff) -> Iterator[Line]:
        if buff.apply_when is not None:
            evaluation = self._evaluator.explain(buff.apply_when, self._incoming)
            yield condition(evaluation, self._place.inside("apply_when"))

    def _capture(self, buff: Buff) -> Iterator[Line]:
        incoming, values, own = self._incoming, dict[str, float](), self._asked.vars or {}
        incoming.vars = values

        def captured(formula: float | str, *path: str) -> tuple[float, Line]:
            evaluation = self._evaluator.explain(formula, incoming)
            line = working(evaluation, self._place.inside(*path), field_text(Buff, path))
            return evaluation.value or 0.0, line

        for name, formula in buff.vars.items():
            values[name], line = captured(own.get(name, formula), "vars", name)
            yield line
        if buff.strength:
            incoming.strength, line = captured(buff.strength, "strength")
            yield line
        key = "duration_ms" if buff.duration_turns is None else "duration_turns"
        duration = getattr(buff, key) if self._asked.duration is None else self._asked.duration
        if duration is not None:
            length, line = captured(duration, key)
            incoming.duration = int(nearest(length))
            if key == "duration_ms" and line.mark != "failed":
                line.value = length_text(incoming.duration, buff.clock)
            yield line

    def _mutex(self, buff: Buff) -> Iterator[Line]:
        if self._refusal is not None and self._refusal.gate == "mutex":
            yield from self._conflict(self._refusal)

    def _conflict(self, refusal: facts.Refused) -> Iterator[Line]:
        rule = self._moment.project.mutex.get(refusal.rule or "")
        place = Place("mutex", refusal.rule or "")
        text = Text("Rule: {rule}", rule=self._names.entry("mutex", refusal.rule))
        yield Line(
            text,
            choice_text(Mutex, "action", rule.action) if rule else None,
            place=place.inside("action"),
        )
        if rule is not None:
            values = {"incoming": rule.incoming, "existing": rule.existing}
            text = Text("It is about {incoming} meeting {existing}", **values)
            yield Line(text, mark="note", place=place.inside("incoming"))
        blocker = Moment.before(self._moment.history, self._ending).instance(refusal.blocker)
        if blocker is None:
            yield from self._immunities(rule)
            return
        text = Text("In the way: {buff}", buff=self._names.instance(blocker.runtime_id))
        yield instance_line(self._narrator, text, blocker.runtime_id, self._ending.seq)
        if rule is not None and rule.action == "keep_stronger":
            values = {
                "held": number_text(blocker.strength),
                "new": number_text(self._incoming.strength),
            }
            text = Text("Its strength is {held}, against {new}", **values)
            yield Line(text, place=self._place.inside("strength"))

    def _immunities(self, rule: Mutex | None) -> Iterator[Line]:
        labels = self._moment.labels(self._asked.buff)
        wanted = {
            existing
            for incoming, existing in (rule.directions if rule else ())
            if incoming in labels
        }
        for tag in self._moment.host(self._key).tags:
            if wanted & labels_of([tag]):
                text = Text("In the way: the host's own tag #{tag}", tag=tag)
                yield Line(text, place=Place("hosts", self._key, ("tags",)))

    def _strategy(self, buff: Buff) -> Iterator[Line]:
        existing = self._existing(buff)
        if existing is None:
            return
        text = Text("Already there: {buff}", buff=self._names.instance(existing.runtime_id))
        line = instance_line(self._narrator, text, existing.runtime_id, self._moment.end)
        line.value = Text("{count} of {limit}", count=existing.stacks, limit=buff.max_stacks)
        line.place = self._place.inside("max_stacks")
        yield line
        authored = self._moment.project.strategies.get(buff.strategy)
        strategy = authored or BUILT_IN_STRATEGIES.get(buff.strategy)
        subject = self._moment.subject(self._key, existing)
        for position, rule in enumerate(strategy.rules if strategy else ()):
            place = (
                Place("strategies", buff.strategy, ("rules", position))
                if authored
                else self._place.inside("strategy")
            )
            label = Text("{strategy}, rule {number}", strategy=buff.strategy, number=position + 1)
            if rule.when is not None:
                evaluation = self._evaluator.explain(rule.when, subject, self._incoming)
                line = working(evaluation, place.inside("when") if authored else place, label)
                line.mark = line.mark or ("passed" if evaluation.value else "skipped")
                yield line
                if not evaluation.value:
                    continue
            yield Line(
                Text("Decided by {rule}", rule=label),
                choice_text(type(rule), "action", rule.action),
                place=place,
            )
            return

    def _existing(self, buff: Buff) -> InstanceState | None:
        for instance in HostParty(self._moment, self._key).matching(buff.id):
            if buff.scope == "host" or (
                buff.scope == "source" and instance.source == self._asked.source
            ):
                return instance.copy()
        return None

    def _before_apply(self, buff: Buff) -> Iterator[Line]:
        for run in (each for each in self._inside if each.kind == "trigger"):
            line = told(self._narrator, run)
            line.parts = trigger_lines(self._narrator, run)
            yield line

    def _removals(self, buff: Buff) -> Iterator[Line]:
        if self._refusal is not None and self._refusal.gate == "removals":
            yield from self._conflict(self._refusal)
        yield from (
            told(self._narrator, each) for each in self._inside if each.kind == "mutex_removal"
        )

    def _effects(self, buff: Buff) -> Iterator[Line]:
        changes = (each for each in self._inside if each.kind == "attribute")
        yield from (told(self._narrator, each) for each in changes)
