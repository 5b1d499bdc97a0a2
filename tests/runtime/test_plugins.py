from typing import Literal

import pytest

from buffruntime import EffectKind, Function, Plugin, PluginError, Simulation
from buffruntime.model import Effect
from buffruntime.model.fields import Formula
from tests.runtime.building import checked, do, on, project, simulate


def plugin(name, *requires, log=None):
    class Logging(Plugin):
        def wake(self, simulation):
            log.append(f"wake {name}")

        def loaded(self, simulation):
            log.append(f"loaded {name}")

    made = Logging()
    made.id, made.requires = name, requires
    return made


def test_plugins_wake_in_dependency_order_and_are_called_again_when_loaded():
    log = []
    Simulation(project(), plugins=[plugin("b", "a", "rules", log=log), plugin("a", log=log)])
    assert log == ["wake a", "wake b", "loaded a", "loaded b"]


@pytest.mark.parametrize(
    ("plugins", "message"),
    [
        ([plugin("a"), plugin("a")], "Two plugins have the id “a”"),
        ([plugin("a", "gone")], "“a” requires “gone”"),
        ([plugin("a", "b"), plugin("b", "a")], "a → b → a"),
    ],
)
def test_plugins_that_do_not_fit_are_reported_by_name(plugins, message):
    with pytest.raises(PluginError, match=message):
        Simulation(project(), plugins=plugins)


class Drain(Effect):
    kind: Literal["drain"]
    mana: Formula


def drain(effect, site):
    mana = site.formula("mana")

    def action(subject, frame):
        pool = frame.target.attributes["mana"]
        site.world.set_attribute(pool, pool.value - mana(subject, frame))

    return action


class Draining(Plugin):
    id = "draining"
    effects = (EffectKind(Drain, drain),)
    functions = {"double": Function(lambda value: 2 * value, 1, 1)}


def draining(mana):
    return {"id": "a", "triggers": [on("applied", do("drain", mana=mana))]}


def test_a_plugins_effect_and_function_work_and_are_checked_like_any_other():
    sim = simulate(draining("double(target.attack)"), installed=[Draining()], plugins=["draining"])
    sim.apply("a", "hero")
    assert sim.attribute("hero", "mana") == 30
    (problem,) = checked(draining("target.atack"), installed=[Draining()]).problems
    assert problem.place == "buffs[a].triggers[0].effects[0].mana"


def test_a_missing_plugin_is_a_clear_problem_and_the_rest_loads():
    result = checked(draining(1), {"id": "b"}, plugins=["draining"])
    assert str(result.problems[0].message) == "The plugin “draining” is not installed."
    assert list(result.project.buffs) == ["b"]
