"""The sentence for each kind of record."""

from fractions import Fraction

from app.debugging import wording
from app.debugging.moments import Moment
from app.debugging.names import (
    Names,
    effect_text,
    length_text,
    trigger_text,
    values_text,
)
from app.debugging.scenes import trigger_of
from app.history import History
from buffruntime.model import Scenario
from buffruntime.text import Text, number_text
from buffruntime.trace import Record, facts


class Sentences:
    """Has one public method for each kind of record, named after it."""

    def __init__(self, history: History, scenario: Scenario | None) -> None:
        self._history, self._scenario, self._names = history, scenario, Names(history)

    def step(self, record: Record, fact: facts.Step) -> Text:
        steps = self._scenario.steps if self._scenario else []
        if not 0 <= fact.step < len(steps):
            return Text("Step {number}", number=fact.step + 1)
        step = steps[fact.step]
        what = wording.command(self._names, step.kind, dict(step))
        if fact.repeat:
            values = {"number": fact.step + 1, "time": fact.repeat + 1}
            return Text("Step {number}, time {time}: {what}", what=what, **values)
        return Text("Step {number}: {what}", number=fact.step + 1, what=what)

    def command(self, record: Record, fact: facts.Command) -> Text:
        return wording.command(self._names, fact.name, {"host": record.host, **fact.arguments})

    def apply(self, record: Record, fact: facts.Apply) -> Text:
        return wording.command(self._names, "apply", {"host": record.host, **fact._asdict()})

    def remove(self, record: Record, fact: facts.Remove) -> Text:
        if fact.reason == "EXPIRED":
            return Text("{buff} expires on {host}", **self._on(record))
        return Text("Remove {buff} from {host}", **self._on(record))

    def restack(self, record: Record, fact: facts.Restack) -> Text:
        if fact.expired:
            return Text(
                "Time is up for {buff} on {host}: stacks {by:+}", by=fact.by, **self._on(record)
            )
        return Text(
            "Change the stacks of {buff} on {host} by {by:+}", by=fact.by, **self._on(record)
        )

    def attach(self, record: Record, fact: facts.Attach) -> Text:
        return Text("{host} is attached", host=self._names.host(record.host))

    def detach(self, record: Record, fact: facts.Detach) -> Text:
        return Text("{host} is detached", host=self._names.host(record.host))

    def tick(self, record: Record, fact: facts.Tick) -> Text:
        return Text("Tick {number} of {buff} on {host}", number=fact.number, **self._on(record))

    def partial_tick(self, record: Record, fact: facts.PartialTick) -> Text:
        share = number_text(fact.share * 100)
        return Text("Last tick of {buff} on {host}, at {share}%", share=share, **self._on(record))

    def delay(self, record: Record, fact: facts.Delay) -> Text:
        return Text("The delay of {buff} on {host} is over", **self._on(record))

    def trigger(self, record: Record, fact: facts.Trigger) -> Text:
        found = trigger_of(self._history, fact.runtime_id, fact.trigger)
        on = trigger_text(found[1]) if found else Text("Trigger {number}", number=fact.trigger + 1)
        return Text("{on}: {buff} on {host}", on=on, **self._on(record))

    def effect(self, record: Record, fact: facts.Effect) -> Text:
        values = {"number": fact.effect + 1, "host": self._names.host(record.host)}
        return Text("Effect {number}: {kind} → {host}", kind=effect_text(fact.kind), **values)

    def hit(self, record: Record, fact: facts.Hit) -> Text:
        values = {"amount": number_text(fact.amount), "host": self._names.host(record.host)}
        if fact.kind == "heal":
            return self._by(Text("{amount} healing is on its way to {host}", **values), fact)
        return self._by(Text("{amount} damage is on its way to {host}", **values), fact)

    def landed(self, record: Record, fact: facts.Landed) -> Text:
        values = {"amount": number_text(fact.change), "host": self._names.host(record.host)}
        if fact.kind == "heal":
            line = self._by(Text("{host} is healed by {amount}", **values), fact)
        else:
            line = self._by(Text("{host} takes {amount} damage", **values), fact)
        return Text("{line}, health {health}", line=line, health=number_text(fact.health))

    def signal(self, record: Record, fact: facts.Signal) -> Text:
        values = {"name": fact.name, "host": self._names.host(record.host)}
        if fact.turn is None:
            return Text("{host} gets the signal {name}", **values)
        return Text("{host} gets the signal {name}: turn {turn}", turn=fact.turn, **values)

    def skill_due(self, record: Record, fact: facts.SkillDue) -> Text:
        host = self._names.host(record.host)
        if fact.skill is None:
            return Text("{host} looks for the next cast", host=host)
        return Text(
            "Time is up for {skill} of {host}", skill=self._names.skill(fact.skill), host=host
        )

    def callback(self, record: Record, fact: facts.Callback) -> Text:
        return Text("The game's timer {name} fires", name=fact.name)

    def delivered(self, record: Record, fact: facts.Delivered) -> Text:
        event = wording.event(self._names, fact.event, record.host, fact.runtime_id)
        return Text("Delivered to {subscriber}: {event}", subscriber=fact.subscriber, event=event)

    def refused(self, record: Record, fact: facts.Refused) -> Text:
        line = Text("Refused: {reason}", reason=wording.refusal(self._names, fact))
        return Text("{line} ({detail})", line=line, detail=fact.detail) if fact.detail else line

    def created(self, record: Record, fact: facts.Created) -> Text:
        values = {"stacks": fact.stacks, **self._on(record)}
        if fact.deadline is None:
            return Text("{buff} ×{stacks} is on {host} until removed", **values)
        return Text("{buff} ×{stacks} is on {host} for {left}", left=self._left(record), **values)

    def changed(self, record: Record, fact: facts.Changed) -> Text:
        line = Text("{buff} on {host} is now ×{stacks}", stacks=fact.stacks, **self._on(record))
        if fact.code == "REFRESHED":
            line = Text("{buff} on {host} is refreshed", **self._on(record))
        if fact.deadline is None:
            return line
        return Text("{line}, with {left} to go", line=line, left=self._left(record))

    def captured(self, record: Record, fact: facts.Captured) -> Text:
        numbers = values_text(fact.vars | ({"strength": fact.strength} if fact.strength else {}))
        source = fact.source and f"source = {self._names.host(fact.source)}"
        listed = ", ".join(filter(None, (numbers, source)))
        return Text("{buff} on {host} has new values: {values}", values=listed, **self._on(record))

    def rolled_back(self, record: Record, fact: facts.RolledBack) -> Text:
        values = {"host": self._names.host(record.host), "count": fact.effects}
        return Text("Rolled back on {host}; effects undone: {count}", **values)

    def removed(self, record: Record, fact: facts.Removed) -> Text:
        if fact.remaining <= 0:
            return Text("{buff} has left {host}", **self._on(record))
        left = length_text(fact.remaining, self._clock_of(record))
        return Text("{buff} has left {host} with {left} to go", left=left, **self._on(record))

    def suppressed(self, record: Record, fact: facts.Suppressed) -> Text:
        if fact.by is None:
            return Text("{buff} on {host} is no longer suppressed", **self._on(record))
        values = {
            "by": self._names.instance(fact.by),
            "rule": self._names.entry("mutex", fact.rule),
        }
        return Text(
            "{buff} on {host} is suppressed by {by} under {rule}", **values, **self._on(record)
        )

    def linked(self, record: Record, fact: facts.Linked) -> Text:
        if not fact.holders:
            return Text("Nothing holds {buff} on {host} any more", **self._on(record))
        holders = ", ".join(map(self._names.instance, fact.holders))
        return Text("{buff} on {host} is linked to {holders}", holders=holders, **self._on(record))

    def mutex_removal(self, record: Record, fact: facts.MutexRemoval) -> Text:
        rule = self._names.entry("mutex", fact.rule)
        return Text("The rule {rule} removes {buff} from {host}", rule=rule, **self._on(record))

    def armed(self, record: Record, fact: facts.Armed) -> Text:
        length = length_text(fact.period, fact.clock)
        return Text(
            "A timer of {length} is set for {buff} on {host}", length=length, **self._on(record)
        )

    def counted(self, record: Record, fact: facts.Counted) -> Text:
        values = {"number": fact.trigger + 1, "count": fact.fires, **self._on(record)}
        return Text("Runs of trigger {number} of {buff} on {host}: {count}", **values)

    def skipped(self, record: Record, fact: facts.Skipped) -> Text:
        return Text("It does not fire: {reason}", reason=wording.SKIPS[fact.reason])

    def effect_skipped(self, record: Record, fact: facts.EffectSkipped) -> Text:
        reason = wording.SKIPS[fact.reason]
        return Text("Effect {number} is skipped: {reason}", number=fact.effect + 1, reason=reason)

    def amount(self, record: Record, fact: facts.Amount) -> Text:
        line = Text("The amount is now {amount}", amount=number_text(fact.amount))
        tags = " ".join(f"#{tag}" for tag in fact.tags)
        return Text("{line} ({detail})", line=line, detail=tags) if tags else line

    def cancelled(self, record: Record, fact: facts.Cancelled) -> Text:
        return Text("The event under way is cancelled")

    def died(self, record: Record, fact: facts.Died) -> Text:
        host = self._names.host(record.host)
        if fact.killer is None:
            return Text("{host} dies", host=host)
        return Text("{host} is killed by {killer}", host=host, killer=self._names.host(fact.killer))

    def revived(self, record: Record, fact: facts.Revived) -> Text:
        return Text("{host} is alive again", host=self._names.host(record.host))

    def skill(self, record: Record, fact: facts.Skill) -> Text:
        return wording.skill_phase(self._names, record, fact)

    def cast_refused(self, record: Record, fact: facts.CastRefused) -> Text:
        values = {"host": self._names.host(record.host), "skill": self._names.skill(fact.skill)}
        return Text(
            "{host} cannot cast {skill}: {reason}", reason=wording.code(fact.code), **values
        )

    def introduced(self, record: Record, fact: facts.Introduced) -> Text:
        values = {"host": self._names.host(record.host), "values": values_text(fact.values)}
        return Text("{host} starts with {values}", **values)

    def attribute(self, record: Record, fact: facts.Attribute) -> Text:
        return Text("{name} of {host} is now {value}", **self._reading(record))

    def base(self, record: Record, fact: facts.Base) -> Text:
        return Text("Base {name} of {host} is now {value}", **self._reading(record))

    def scaled(self, record: Record, fact: facts.Scaled) -> Text:
        scale = number_text(float(Fraction(fact.scale)))
        return Text("The time scale is now {scale}", scale=scale)

    def draw(self, record: Record, fact: facts.Draw) -> Text:
        return Text("Random number: {value}", value=number_text(fact.value))

    def subscribed(self, record: Record, fact: facts.Subscribed) -> Text:
        if fact.listening:
            return Text("Subscriber {name} is listening", name=fact.name)
        return Text("Subscriber {name} has stopped listening", name=fact.name)

    def restored(self, record: Record, fact: facts.Restored) -> Text:
        values = {"count": fact.restored, "errors": len(fact.errors)}
        return Text("Instances restored: {count}; errors: {errors}", **values)

    def problem(self, record: Record, fact: facts.Problem) -> Text:
        message = ": ".join(filter(None, (fact.place, fact.message)))
        return Text("{what}: {message}", what=wording.PROBLEMS[fact.kind], message=message)

    def expectation(self, record: Record, fact: facts.Expectation) -> Text:
        if fact.passed:
            return Text("As expected: {actual}", actual=fact.actual)
        return Text(
            "Expected {expected}, but got {actual}", expected=fact.expected, actual=fact.actual
        )

    def _on(self, record: Record) -> dict[str, str]:
        """The values of a line about an instance."""
        instance = self._names.instance(record.fact.runtime_id)
        return {"buff": instance, "host": self._names.host(record.host)}

    def _clock_of(self, record: Record) -> str:
        life = self._history.life(record.fact.runtime_id)
        buff = self._history.trace.project.buffs.get(life.buff) if life else None
        return "turns " if buff and buff.duration_turns is not None else "game"

    def _by(self, line: Text, fact: facts.Hit | facts.Landed) -> Text:
        parts = filter(None, (self._names.host(fact.dealer), self._names.origin(fact.origin)))
        origin = ", ".join(parts)
        return Text("{line} ({origin})", line=line, origin=origin) if origin else line

    def _left(self, record: Record) -> Text:
        moment = Moment.after(self._history, record)
        host = moment.host(record.host or "")
        instance = host.instances[record.fact.runtime_id]
        return length_text(instance.remaining(moment.reading(instance.clock, host)), instance.clock)

    def _reading(self, record: Record) -> dict[str, str]:
        name, value = self._names.attribute(record.fact.name), number_text(record.fact.value)
        return {"name": name, "host": self._names.host(record.host), "value": value}
