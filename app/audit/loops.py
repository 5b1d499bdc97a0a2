"""Triggers that set each other off until the runtime has to stop them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Final

from app.audit.findings import Finding, Place, listed
from app.audit.routes import TURN_MS, poke
from app.audit.stage import Stage, Step, Take, step
from buffruntime.model import Buff
from buffruntime.model.effects import Apply, Signal
from buffruntime.model.triggers import HIT_MOMENTS, SignalTrigger
from buffruntime.text import Text
from buffruntime.trace import Record

_MOST_COMPANIONS: Final = 12
_LAST_RECORDS: Final = 100


class Loops:
    """A running trigger is never entered again, so every loop needs an application or a signal."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.found: set[str] = set()
        self._listening: defaultdict[str, list[Buff]] = defaultdict(list)
        for buff in stage.project.buffs.values():
            for trigger in buff.triggers:
                if isinstance(trigger, SignalTrigger):
                    self._listening[trigger.name].append(buff)

    def through(self, buff: Buff) -> Finding | None:
        effects = (effect for trigger in buff.triggers for effect in trigger.effects)
        if buff.id in self.found or not any(isinstance(each, Apply | Signal) for each in effects):
            return None
        take = self._stage.play(list(self._provoking(buff)), 5 * TURN_MS)
        members, is_cut = self._loop_in(take)
        if self.found.issuperset(members):
            return None
        self.found.update(members)
        names = listed([self._stage.project.buffs[name].label for name in members])
        message = (
            Text("The triggers of {buffs} set each other off until the chain is cut.", buffs=names)
            if is_cut
            else Text(
                "The triggers of {buffs} come full circle, and stop only because a running "
                "trigger is not entered again.",
                buffs=names,
            )
        )
        causes = [Place("buffs", name) for name in members]
        return self._stage.finding("trigger_loop", message, take.scenario, causes)

    def _provoking(self, buff: Buff) -> Iterator[Step]:
        """Puts it on both hosts, applies it again, sets off its triggers and removes it."""
        stage, company = self._stage, [buff]
        for each in company:
            effects = (effect for trigger in each.triggers for effect in trigger.effects)
            for signal in (effect.name for effect in effects if isinstance(effect, Signal)):
                fresh = [it for it in self._listening[signal] if it not in company]
                company += fresh[: _MOST_COMPANIONS - len(company)]
        yield from (stage.apply(each.id) for each in reversed(company))
        yield step(TURN_MS, "apply", buff=buff.id, host=stage.caster, source=stage.target)
        yield stage.apply(buff.id, TURN_MS)
        has_health = any(each.kind == "health" for each in stage.project.attributes.values())
        for trigger in buff.triggers:
            if trigger.on == "signal" or (trigger.on in HIT_MOMENTS and has_health):
                yield stage.apply(buff.id, 2 * TURN_MS)
                yield poke(stage, trigger, 2 * TURN_MS)
        yield step(4 * TURN_MS, "remove", host=stage.target, buffs=buff.id)

    def _loop_in(self, take: Take) -> tuple[list[str], bool]:
        """The buffs in the first loop, and whether it ran away."""
        trace, buffs = take.run.trace, self._stage.project.buffs
        buff_of = {raw[3]: raw[5] for _, raw in take.records if raw[0] == "created"}

        def owners(records: list[Record]) -> list[str]:
            ran = (each for each in records if each.kind in ("trigger", "tick", "delay"))
            return [buff_of[each.fact.runtime_id] for each in ran]

        def chain_to(seq: int | None) -> list[Record]:
            chain = []
            while seq is not None:
                chain.append(trace[seq])
                seq = chain[-1].cause
            return chain[::-1]

        circle: list[str] = []
        for seq, (_, raw) in enumerate(take.records):
            if raw[0] == "problem" and raw[3] == "runaway":
                last = list(trace.records(max(0, seq - _LAST_RECORDS), seq))
                counts = Counter(owners(chain_to(seq)) or owners(last))
                return [name for name in counts if counts[name] > 1] or list(counts), True
            if raw[0] == "skipped" and raw[3] == "running" and not circle:
                *before, again, _ = chain_to(seq)
                trigger = buffs[buff_of[again.fact.runtime_id]].triggers[again.fact.trigger]
                # Thorns against thorns end so by design; a condition or a limit is a guard too.
                is_guarded = trigger.when or trigger.cooldown_ms or trigger.max_fires
                if not is_guarded and not any(each.kind == "hit" for each in before):
                    names = owners([*before, again])
                    circle = list(dict.fromkeys(names[names.index(names[-1]) :]))
        return circle, False
