"""An example plugin: hits fill a hidden meter, and a full meter applies a buff."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import TypeAdapter

from buffruntime import EffectKind, EffectSite, Function, Plugin, Simulation
from buffruntime.kernel import Decision, Instance, Verdict
from buffruntime.model import Effect
from buffruntime.model.fields import BuffRef, Formula, field
from buffruntime.rules.frames import Action, Frame

Levels = dict[str, dict[str, float]]
"""By host, then by buff."""


class BuildUp(Effect):
    """Fills the receiver's meter for a buff. At 100 the buff is applied and the meter empties."""

    kind: Literal["build_up"]
    buff: BuffRef = field("Buff")
    amount: Formula = field("Amount", "Out of 100.", 25)


def build_up(effect: BuildUp, site: EffectSite) -> Action:
    amount, system = site.formula("amount"), site.world.system
    meters = system.saveables.items["buildup"]
    assert isinstance(meters, Meters)

    def action(subject: Any, frame: Frame) -> None:
        levels = meters.levels.setdefault(frame.target.key, {})
        levels[effect.buff] = levels.get(effect.buff, 0) + amount(subject, frame)
        if levels[effect.buff] >= 100:
            del levels[effect.buff]
            system.apply(effect.buff, frame.target.key, site.dealer(subject))

    return action


class Meters:
    def __init__(self) -> None:
        self.levels: Levels = {}

    def capture(self) -> Levels:
        return {host: dict(levels) for host, levels in self.levels.items()}

    def parse(self, data: Any) -> Levels:
        return TypeAdapter(Levels).validate_python(data)

    def restore(self, parsed: Levels) -> None:
        self.levels = parsed


class HalfAgain:
    """Each re-application adds half of the new duration."""

    def decide(self, existing: Instance, incoming: Instance) -> Decision:
        return Decision("refresh", "extend", extend=incoming.duration // 2)


class TwoAilments:
    """A third ailment pushes the oldest out."""

    def judge(self, incoming: Instance, rivals: Sequence[Instance]) -> Verdict | None:
        ailments = [rival for rival in rivals if "#ailment" in rival.recipe.labels]
        return Verdict("remove", ailments[:-1]) if len(ailments) > 1 else None


class BuildUpPlugin(Plugin):
    id = "buildup"
    effects = (EffectKind(BuildUp, build_up),)
    strategies = {"half_again": HalfAgain()}
    functions = {"resisted": Function(lambda amount, resist: amount * 100 / (100 + resist), 2, 2)}

    def wake(self, simulation: Simulation) -> None:
        simulation.system.saveables.register("buildup", Meters())
        simulation.system.add_mutex_rule("two_ailments", TwoAilments(), ["#ailment"])
