"""Each record in words. A method named after a kind of record tells that kind."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Final, Literal, NamedTuple

from app.debugging import operations, wording
from app.debugging.moments import Moment
from app.debugging.names import (
    Names,
    clock_text,
    effect_text,
    length_text,
    trigger_text,
    values_text,
)
from app.debugging.scenes import trigger_of
from app.history import History
from buffruntime.codes import SUCCESSES
from buffruntime.model import Scenario
from buffruntime.text import Text, number_text
from buffruntime.trace import Record, Trace, facts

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

    def line(self, record: Record) -> Text:
        line: Text = getattr(self, f"_{record.kind}")(record, record.fact)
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

    def _on(self, record: Record) -> dict[str, str]:
        """The values of a line about an instance."""
        instance = self.names.instance(record.fact.runtime_id)
        return {"buff": instance, "host": self.names.host(record.host)}

    def _clock_of(self, record: Record) -> str:
        life = self.history.life(record.fact.runtime_id)
        buff = self.trace.project.buffs.get(life.buff) if life else None
        return "turns " if buff and buff.duration_turns is not None else "game"

    def _step(self, record: Record, fact: facts.Step) -> Text:
        steps = self.scenario.steps if self.scenario else []
        if not 0 <= fact.step < len(steps):
            return Text("Step {number}", number=fact.step + 1)
        step = steps[fact.step]
        what = wording.command(self.names, step.kind, dict(step))
        if fact.repeat:
            values = {"number": fact.step + 1, "time": fact.repeat + 1}
            return Text("Step {number}, time {time}: {what}", what=what, **values)
        return Text("Step {number}: {what}", number=fact.step + 1, what=what)

    def _command(self, record: Record, fact: facts.Command) -> Text:
        return wording.command(self.names, fact.name, {"host": record.host, **fact.arguments})

    def _apply(self, record: Record, fact: facts.Apply) -> Text:
        return wording.command(self.names, "apply", {"host": record.host, **fact._asdict()})

    def _remove(self, record: Record, fact: facts.Remove) -> Text:
        if fact.reason == "EXPIRED":
            return Text("{buff} expires on {host}", **self._on(record))
        return Text("Remove {buff} from {host}", **self._on(record))

    def _restack(self, record: Record, fact: facts.Restack) -> Text:
        if fact.expired:
            return Text(
                "Time is up for {buff} on {host}: stacks {by:+}", by=fact.by, **self._on(record)
            )
        return Text(
            "Change the stacks of {buff} on {host} by {by:+}", by=fact.by, **self._on(record)
        )

    def _attach(self, record: Record, fact: facts.Attach) -> Text:
        return Text("{host} is attached", host=self.names.host(record.host))

    def _detach(self, record: Record, fact: facts.Detach) -> Text:
        return Text("{host} is detached", host=self.names.host(record.host))

    def _tick(self, record: Record, fact: facts.Tick) -> Text:
        return Text("Tick {number} of {buff} on {host}", number=fact.number, **self._on(record))

    def _partial_tick(self, record: Record, fact: facts.PartialTick) -> Text:
        share = number_text(fact.share * 100)
        return Text("Last tick of {buff} on {host}, at {share}%", share=share, **self._on(record))

    def _delay(self, record: Record, fact: facts.Delay) -> Text:
        return Text("The delay of {buff} on {host} is over", **self._on(record))

    def _trigger(self, record: Record, fact: facts.Trigger) -> Text:
        found = trigger_of(self.history, fact.runtime_id, fact.trigger)
        on = trigger_text(found[1]) if found else Text("Trigger {number}", number=fact.trigger + 1)
        return Text("{on}: {buff} on {host}", on=on, **self._on(record))

    def _effect(self, record: Record, fact: facts.Effect) -> Text:
        values = {"number": fact.effect + 1, "host": self.names.host(record.host)}
        return Text("Effect {number}: {kind} → {host}", kind=effect_text(fact.kind), **values)

    def _hit(self, record: Record, fact: facts.Hit) -> Text:
        values = {"amount": number_text(fact.amount), "host": self.names.host(record.host)}
        if fact.kind == "heal":
            return self._by(Text("{amount} healing is on its way to {host}", **values), fact)
        return self._by(Text("{amount} damage is on its way to {host}", **values), fact)

    def _landed(self, record: Record, fact: facts.Landed) -> Text:
        values = {"amount": number_text(fact.change), "host": self.names.host(record.host)}
        if fact.kind == "heal":
            line = self._by(Text("{host} is healed by {amount}", **values), fact)
        else:
            line = self._by(Text("{host} takes {amount} damage", **values), fact)
        return Text("{line}, health {health}", line=line, health=number_text(fact.health))

    def _by(self, line: Text, fact: facts.Hit | facts.Landed) -> Text:
        parts = filter(None, (self.names.host(fact.dealer), self.names.origin(fact.origin)))
        origin = ", ".join(parts)
        return Text("{line} ({origin})", line=line, origin=origin) if origin else line

    def _signal(self, record: Record, fact: facts.Signal) -> Text:
        values = {"name": fact.name, "host": self.names.host(record.host)}
        if fact.turn is None:
            return Text("{host} gets the signal {name}", **values)
        return Text("{host} gets the signal {name}: turn {turn}", turn=fact.turn, **values)

    def _skill_due(self, record: Record, fact: facts.SkillDue) -> Text:
        host = self.names.host(record.host)
        if fact.skill is None:
            return Text("{host} looks for the next cast", host=host)
        return Text(
            "Time is up for {skill} of {host}", skill=self.names.skill(fact.skill), host=host
        )

    def _callback(self, record: Record, fact: facts.Callback) -> Text:
        return Text("The game's timer {name} fires", name=fact.name)

    def _delivered(self, record: Record, fact: facts.Delivered) -> Text:
        event = wording.event(self.names, fact.event, record.host, fact.runtime_id)
        return Text("Delivered to {subscriber}: {event}", subscriber=fact.subscriber, event=event)

    def _refused(self, record: Record, fact: facts.Refused) -> Text:
        line = Text("Refused: {reason}", reason=wording.refusal(self.names, fact))
        return Text("{line} ({detail})", line=line, detail=fact.detail) if fact.detail else line

    def _created(self, record: Record, fact: facts.Created) -> Text:
        values = {"stacks": fact.stacks, **self._on(record)}
        if fact.deadline is None:
            return Text("{buff} ×{stacks} is on {host} until removed", **values)
        return Text("{buff} ×{stacks} is on {host} for {left}", left=self._left(record), **values)

    def _changed(self, record: Record, fact: facts.Changed) -> Text:
        line = Text("{buff} on {host} is now ×{stacks}", stacks=fact.stacks, **self._on(record))
        if fact.code == "REFRESHED":
            line = Text("{buff} on {host} is refreshed", **self._on(record))
        if fact.deadline is None:
            return line
        return Text("{line}, with {left} to go", line=line, left=self._left(record))

    def _left(self, record: Record) -> Text:
        moment = Moment.after(self.history, record)
        host = moment.host(record.host or "")
        instance = host.instances[record.fact.runtime_id]
        return length_text(instance.remaining(moment.reading(instance.clock, host)), instance.clock)

    def _captured(self, record: Record, fact: facts.Captured) -> Text:
        numbers = values_text(fact.vars | ({"strength": fact.strength} if fact.strength else {}))
        listed = ", ".join(filter(None, (numbers, fact.source and f"source = {fact.source}")))
        return Text("{buff} on {host} has new values: {values}", values=listed, **self._on(record))

    def _rolled_back(self, record: Record, fact: facts.RolledBack) -> Text:
        values = {"host": self.names.host(record.host), "count": fact.effects}
        return Text("Rolled back on {host}; effects undone: {count}", **values)

    def _removed(self, record: Record, fact: facts.Removed) -> Text:
        if fact.remaining <= 0:
            return Text("{buff} has left {host}", **self._on(record))
        left = length_text(fact.remaining, self._clock_of(record))
        return Text("{buff} has left {host} with {left} to go", left=left, **self._on(record))

    def _suppressed(self, record: Record, fact: facts.Suppressed) -> Text:
        if fact.by is None:
            return Text("{buff} on {host} is no longer suppressed", **self._on(record))
        values = {"by": self.names.instance(fact.by), "rule": self.names.entry("mutex", fact.rule)}
        return Text(
            "{buff} on {host} is suppressed by {by} under {rule}", **values, **self._on(record)
        )

    def _linked(self, record: Record, fact: facts.Linked) -> Text:
        if not fact.holders:
            return Text("Nothing holds {buff} on {host} any more", **self._on(record))
        holders = ", ".join(map(self.names.instance, fact.holders))
        return Text("{buff} on {host} is linked to {holders}", holders=holders, **self._on(record))

    def _mutex_removal(self, record: Record, fact: facts.MutexRemoval) -> Text:
        rule = self.names.entry("mutex", fact.rule)
        return Text("The rule {rule} removes {buff} from {host}", rule=rule, **self._on(record))

    def _armed(self, record: Record, fact: facts.Armed) -> Text:
        length = length_text(fact.period, fact.clock)
        return Text(
            "A timer of {length} is set for {buff} on {host}", length=length, **self._on(record)
        )

    def _counted(self, record: Record, fact: facts.Counted) -> Text:
        values = {"number": fact.trigger + 1, "count": fact.fires, **self._on(record)}
        return Text("Runs of trigger {number} of {buff} on {host}: {count}", **values)

    def _skipped(self, record: Record, fact: facts.Skipped) -> Text:
        return Text("It does not fire: {reason}", reason=wording.SKIPS[fact.reason])

    def _effect_skipped(self, record: Record, fact: facts.EffectSkipped) -> Text:
        reason = wording.SKIPS[fact.reason]
        return Text("Effect {number} is skipped: {reason}", number=fact.effect + 1, reason=reason)

    def _amount(self, record: Record, fact: facts.Amount) -> Text:
        line = Text("The amount is now {amount}", amount=number_text(fact.amount))
        tags = " ".join(f"#{tag}" for tag in fact.tags)
        return Text("{line} ({detail})", line=line, detail=tags) if tags else line

    def _cancelled(self, record: Record, fact: facts.Cancelled) -> Text:
        return Text("The event under way is cancelled")

    def _died(self, record: Record, fact: facts.Died) -> Text:
        host = self.names.host(record.host)
        if fact.killer is None:
            return Text("{host} dies", host=host)
        return Text("{host} is killed by {killer}", host=host, killer=self.names.host(fact.killer))

    def _revived(self, record: Record, fact: facts.Revived) -> Text:
        return Text("{host} is alive again", host=self.names.host(record.host))

    def _skill(self, record: Record, fact: facts.Skill) -> Text:
        return wording.skill_phase(self.names, record, fact)

    def _cast_refused(self, record: Record, fact: facts.CastRefused) -> Text:
        values = {"host": self.names.host(record.host), "skill": self.names.skill(fact.skill)}
        return Text(
            "{host} cannot cast {skill}: {reason}", reason=wording.code(fact.code), **values
        )

    def _introduced(self, record: Record, fact: facts.Introduced) -> Text:
        values = {"host": self.names.host(record.host), "values": values_text(fact.values)}
        return Text("{host} starts with {values}", **values)

    def _attribute(self, record: Record, fact: facts.Attribute) -> Text:
        return Text("{name} of {host} is now {value}", **self._reading(record))

    def _base(self, record: Record, fact: facts.Base) -> Text:
        return Text("Base {name} of {host} is now {value}", **self._reading(record))

    def _reading(self, record: Record) -> dict[str, str]:
        name, value = self.names.attribute(record.fact.name), number_text(record.fact.value)
        return {"name": name, "host": self.names.host(record.host), "value": value}

    def _scaled(self, record: Record, fact: facts.Scaled) -> Text:
        scale = number_text(float(Fraction(fact.scale)))
        return Text("The time scale is now {scale}", scale=scale)

    def _draw(self, record: Record, fact: facts.Draw) -> Text:
        return Text("Random number: {value}", value=number_text(fact.value))

    def _subscribed(self, record: Record, fact: facts.Subscribed) -> Text:
        if fact.listening:
            return Text("Subscriber {name} is listening", name=fact.name)
        return Text("Subscriber {name} has stopped listening", name=fact.name)

    def _restored(self, record: Record, fact: facts.Restored) -> Text:
        values = {"count": fact.restored, "errors": len(fact.errors)}
        return Text("Instances restored: {count}; errors: {errors}", **values)

    def _problem(self, record: Record, fact: facts.Problem) -> Text:
        message = ": ".join(filter(None, (fact.place, fact.message)))
        return Text("{what}: {message}", what=wording.PROBLEMS[fact.kind], message=message)

    def _expectation(self, record: Record, fact: facts.Expectation) -> Text:
        if fact.passed:
            return Text("As expected: {actual}", actual=fact.actual)
        return Text(
            "Expected {expected}, but got {actual}", expected=fact.expected, actual=fact.actual
        )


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
