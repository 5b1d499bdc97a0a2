"""The world's skills: the commands that start them, and their place in snapshots."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import TypeAdapter

from buffruntime.codes import CastCode
from buffruntime.model.written import Unsigned, Written
from buffruntime.rules.actor import Actor
from buffruntime.rules.skills import Caster, CompiledSkill, Rotation

if TYPE_CHECKING:
    from buffruntime.rules.world import World


class SavedRun(Written):
    phase: Literal["casting", "cooldown"]
    remaining: Unsigned
    target: str | None


class SavedRotation(Written):
    target: str
    skills: list[str]
    used: list[str]


class SavedCaster(Written):
    runs: dict[str, SavedRun]
    rotation: SavedRotation | None


class Skillbook:
    def __init__(self, world: World) -> None:
        self._world = world
        self._casters: dict[str, Caster] = {}
        self.redefine()

    def redefine(self) -> None:
        """Takes up the project's skills, with every host idle."""
        for caster in self._casters.values():
            caster.reset()
            caster.runs.clear()
        self._ranks = {name: rank for rank, name in enumerate(self._world.project.skills)}
        self._compiled: dict[str, CompiledSkill] = {}

    def compiled(self, skill: str) -> CompiledSkill:
        if skill not in self._compiled:
            model = self._world.project.skills[skill]
            self._compiled[skill] = CompiledSkill(self._world, model, self._ranks[skill])
        return self._compiled[skill]

    def cast(self, skill: str, source: str, target: str) -> CastCode:
        code = self._missing([skill], source) or self._caster(source).start(skill, target)
        if code != "CAST_STARTED":
            self._world.ops.write("cast_refused", source, skill, code)
        return code

    def rotate(self, source: str, target: str, skills: list[str]) -> CastCode | None:
        if code := self._missing(skills, source):
            return code
        caster = self._caster(source)
        if caster.rotation is not None:
            caster.rotation.stop()
        caster.rotation = Rotation(caster, target, skills) if skills else None
        if caster.rotation is not None:
            caster.rotation.cast_next()
        return None

    def presence_changed(self, actor: Actor) -> None:
        """The host has come, gone, died or been revived."""
        if actor.caster is not None:
            if actor.caster.cast is not None and not (actor.alive and actor.is_attached):
                actor.caster.cast.interrupt()
            if not actor.is_attached:
                self._casters.pop(actor.key).reset()
                actor.caster = None
        if actor.alive and actor.is_attached:
            for caster in self._casters.values():
                if caster.rotation and actor.key in (caster.actor.key, caster.rotation.target):
                    caster.wake_rotation()

    def capture(self) -> Any:
        saved = {key: save_caster(caster) for key, caster in sorted(self._casters.items())}
        return {key: each for key, each in saved.items() if each["runs"] or each["rotation"]}

    def parse(self, data: Any) -> Any:
        casters = TypeAdapter(dict[str, SavedCaster]).validate_python(data)
        for key, saved in casters.items():
            if sum(run.phase == "casting" for run in saved.runs.values()) > 1:
                raise ValueError(f"{key} is casting two skills")
        return casters

    def restore(self, parsed: dict[str, SavedCaster]) -> None:
        for _, caster in sorted(self._casters.items()):
            caster.reset()
        for key, saved in parsed.items():
            if key in self._world.attached:
                self.restore_caster(key, saved)

    def restore_caster(self, key: str, saved: SavedCaster) -> None:
        """Skills that are no longer defined are left out."""
        caster = self._caster(key)
        for name, run in saved.runs.items():
            if name in self._ranks:
                caster.run_of(name).enter(run.phase, run.remaining, run.target)
        if saved.rotation is not None:
            skills = [name for name in saved.rotation.skills if name in self._ranks]
            caster.rotation = rotation = Rotation(caster, saved.rotation.target, skills)
            rotation.used = list(saved.rotation.used)
            caster.wake_rotation()

    def _missing(self, skills: list[str], source: str) -> CastCode | None:
        if not all(skill in self._ranks for skill in skills):
            return "DEFINITION_NOT_FOUND"
        return None if source in self._world.attached else "HOST_NOT_FOUND"

    def _caster(self, key: str) -> Caster:
        actor = self._world.attached[key]
        if actor.caster is None:
            actor.caster = self._casters[key] = Caster(actor)
        return actor.caster


def save_caster(caster: Caster) -> dict[str, Any]:
    """JSON data in the shape of `SavedCaster`."""
    runs = {
        name: {"phase": run.phase, "remaining": run.remaining, "target": run.target}
        for name, run in sorted(caster.runs.items())
        if run.phase != "idle"
    }
    rotation = caster.rotation
    if rotation is None:
        return {"runs": runs, "rotation": None}
    now = rotation.clock.now
    saved = {
        "target": rotation.target,
        "skills": list(rotation.skills),
        "used": list(rotation.used) if rotation.instant == now else [],
    }
    return {"runs": runs, "rotation": saved}
