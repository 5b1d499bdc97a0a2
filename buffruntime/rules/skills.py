"""Skills. For each host and skill: idle → casting → cooldown → idle, or interrupted → idle."""

from typing import TYPE_CHECKING, Final

from buffruntime.codes import CastCode, SkillPhase
from buffruntime.formula import FormulaError
from buffruntime.kernel.definition import whole_duration
from buffruntime.model import Skill
from buffruntime.model.effects import Apply, Revive
from buffruntime.rules.actor import NOBODY, Actor
from buffruntime.rules.effect_lists import EffectList, EffectSite
from buffruntime.rules.followers import INTERRUPTS, Wire
from buffruntime.rules.frames import Delivery, Origin
from buffruntime.rules.triggers import raise_moment
from buffruntime.timing import Timer, order

if TYPE_CHECKING:
    from buffruntime.rules.world import World

TRANSITIONS: Final[dict[SkillPhase, tuple[SkillPhase, ...]]] = {
    "idle": ("casting", "cooldown"),  # straight to cooldown only in a restore
    "casting": ("cooldown", "idle", "interrupted"),
    "interrupted": ("idle",),
    "cooldown": ("cooldown", "idle"),
}


class CompiledSkill:
    def __init__(self, world: World, model: Skill, rank: int) -> None:
        site = EffectSite(world, model, (), model, for_source=True)
        self.model = model
        self.rank = rank
        self.origin = Origin.of(model.id, model.tags)
        self.cast_ms = site.formula("cast_ms")
        self.cooldown_ms = site.formula("cooldown_ms")
        self.effects = EffectList(site, model.effects)
        applied = [world.project.buffs.get(e.buff) for e in model.effects if isinstance(e, Apply)]
        self.reaches_dead = any(isinstance(each, Revive) for each in model.effects) or any(
            buff is not None and buff.on_death == "keep" for buff in applied
        )


class SkillRun(Timer):
    """One host's state machine for one skill."""

    def __init__(self, caster: Caster, skill: CompiledSkill) -> None:
        self.caster = caster
        self.skill = skill
        self.phase: SkillPhase = "idle"
        self.target: str | None = None
        self.clock = caster.actor.world.game_clock
        self.due = None
        self.order = order.SKILLS + (caster.actor.rank << 32) + skill.rank
        self._wires: list[Wire] = []

    @property
    def remaining(self) -> int:
        return 0 if self.due is None else self.due - self.clock.now

    @property
    def blocked(self) -> bool:
        return any(map(self.caster.actor.has, self.skill.model.blocked_by))

    def enter(
        self, phase: SkillPhase, lasting: int | None = None, target: str | None = None
    ) -> None:
        assert phase in TRANSITIONS[self.phase], f"{self.phase} → {phase}"
        actor, world = self.caster.actor, self.caster.actor.world
        was_casting = self.phase == "casting"
        self.phase, self.target = phase, target
        self.clock.cancel(self)
        if lasting is not None:
            self.clock.start(self, self.clock.now + lasting)
        world.ops.write("skill", actor.key, self.skill.model.id, phase, target, self.due)
        world.followers.unfollow(self._wires)
        if phase == "casting" and self.skill.model.blocked_by:
            self._wires = [world.followers.follow(actor, ".buffs", self, self)]
        if was_casting or phase == "casting":
            self.caster.cast = self if phase == "casting" else None
            world.followers.changed(actor, ".casting")
        self.caster.wake_rotation()

    def interrupt(self) -> None:
        if self.phase == "casting":
            self.enter("interrupted")
            self.enter("idle")

    def cool_down(self, ms: int) -> None:
        if ms:
            self.enter("cooldown", ms)
        else:
            self.enter("idle")

    def finish(self) -> None:
        actor, world, skill = self.caster.actor, self.caster.actor.world, self.skill
        target = world.attached.get(self.target or "")
        cast = Delivery(
            skill.origin, actor.key, target or world.parties.get(self.target or "", actor)
        )
        try:
            cooldown = whole_duration(skill.cooldown_ms(cast, cast))
        except FormulaError as error:
            world.ops.report("formula", error, actor.key)
            cooldown = 0
        self.cool_down(cooldown)
        if target is not None:
            skill.effects.run(cast, cast)
        raise_moment(actor, "cast_finished", cast.event, target or NOBODY)

    def fire(self) -> None:
        actor = self.caster.actor
        with actor.world.ops.operation("skill_due", actor.key, self.skill.model.id):
            if self.phase == "casting":
                self.finish()
            else:
                self.enter("idle")

    def input_changed(self) -> None:
        self.caster.actor.world.ops.defer((INTERRUPTS, self.order), self._stop_if_blocked)

    def _stop_if_blocked(self) -> None:
        if self.blocked:
            self.interrupt()


class Rotation(Timer):
    """Looks for the next cast whenever something may have made one possible."""

    expendable = True

    def __init__(self, caster: Caster, target: str, skills: list[str]) -> None:
        actor = caster.actor
        self.caster = caster
        self.target = target
        self.skills = skills
        self.clock = actor.world.game_clock
        self.due = None
        self.order = order.ROTATIONS + actor.rank
        self.instant = self.clock.now
        self.used: list[str] = []
        """The skills cast at `instant`."""
        blockable = any(caster.run_of(name).skill.model.blocked_by for name in skills)
        self._wires = (
            [actor.world.followers.follow(actor, ".buffs", self, self)] if blockable else []
        )

    def stop(self) -> None:
        self.clock.cancel(self)
        self.caster.actor.world.followers.unfollow(self._wires)

    def input_changed(self) -> None:
        if self.caster.cast is None:
            self.clock.move(self, self.clock.now)

    def fire(self) -> None:
        actor = self.caster.actor
        with actor.world.ops.operation("skill_due", actor.key, None):
            self.cast_next()

    def cast_next(self) -> None:
        caster = self.caster
        if self.instant != self.clock.now:
            self.instant, self.used = self.clock.now, []
        if caster.cast is not None:
            return
        ready = [
            name for name in self.skills if not caster.refusal(caster.run_of(name), self.target)
        ]
        if name := next((name for name in ready if name not in self.used), None):
            self.used.append(name)
            caster.start(name, self.target)
        elif ready:
            self.clock.move(self, self.clock.now + 1)


class Caster:
    """A host's skills. Made when it first casts."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.runs: dict[str, SkillRun] = {}
        self.cast: SkillRun | None = None
        self.rotation: Rotation | None = None

    def run_of(self, skill: str) -> SkillRun:
        if skill not in self.runs:
            self.runs[skill] = SkillRun(self, self.actor.world.skills.compiled(skill))
        return self.runs[skill]

    def cooling(self, selector: str) -> list[SkillRun]:
        runs = sorted(self.runs.values(), key=lambda run: run.order)
        return [
            run for run in runs if run.phase == "cooldown" and selector in run.skill.origin.labels
        ]

    def refusal(self, run: SkillRun, target_key: str) -> CastCode | None:
        target = self.actor.world.attached.get(target_key)
        if target is None:
            return "HOST_NOT_FOUND"
        if not self.actor.alive or not (target.alive or run.skill.reaches_dead):
            return "HOST_DEAD"
        if run.phase == "cooldown":
            return "ON_COOLDOWN"
        if self.cast is not None and self.cast.skill.model.priority >= run.skill.model.priority:
            return "BUSY"
        return "SKILL_BLOCKED" if run.blocked else None

    def start(self, skill: str, target: str) -> CastCode:
        world, run = self.actor.world, self.run_of(skill)
        if code := self.refusal(run, target):
            return code
        cast = Delivery(run.skill.origin, self.actor.key, world.attached[target])
        try:
            cast_ms = whole_duration(run.skill.cast_ms(cast, cast))
        except FormulaError as error:
            world.ops.report("formula", error, self.actor.key)
            return "EFFECT_APPLY_FAILED"
        if self.cast is not None:
            self.cast.interrupt()
        run.enter("casting", cast_ms, target)
        if not cast_ms:
            run.finish()
        return "CAST_STARTED"

    def wake_rotation(self) -> None:
        if self.rotation is not None:
            self.rotation.input_changed()

    def reset(self) -> None:
        """Ends the rotation, the cast and every cooldown."""
        if self.rotation is not None:
            self.rotation.stop()
            self.rotation = None
        for run in sorted(self.runs.values(), key=lambda run: run.order):
            if run.phase != "idle":
                run.enter("idle")
