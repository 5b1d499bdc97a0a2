from buffruntime.simulation.redefining import redefine
from tests.runtime.building import ATTRIBUTES, add, do, on, project, simulate


def burn(amount, **keys):
    tick = on("tick", do("damage", amount=amount), every_ms=100)
    return {
        "id": "burn",
        "duration_ms": 1000,
        "triggers": [tick, on("applied", do("damage", amount=1))],
        **keys,
    }


def test_live_instances_keep_their_time_and_follow_the_new_definitions():
    sim = simulate(burn(1), {"id": "gone", "modifiers": [add("armor", 5)]})
    runtime_id = sim.apply("burn", "hero", "mage", payload="flame").runtime_id
    sim.apply("gone", "hero")
    sim.set_attribute("boss", "attack", 77)
    sim.advance(150)
    attributes = [each | {"initial": 12} if each["id"] == "attack" else each for each in ATTRIBUTES]
    edited = burn("vars.power", vars={"power": "source.attack / 4"}, modifiers=[add("luck", 1)])
    report = redefine(sim, project(edited, attributes=[*attributes, {"id": "luck", "initial": 2}]))
    assert [code for code, _ in report.errors] == ["DEFINITION_NOT_FOUND"]
    view = sim.instance(runtime_id)
    assert (view.remaining, view.payload) == (850, "flame")
    sim.advance(50)
    assert [sim.attribute("hero", name) for name in ("health", "armor", "luck")] == [88, 10, 3]
    assert [sim.attribute(key, "attack") for key in sim.hosts] == [12, 40, 77]
    assert (sim.problems, sim.trace.state_at().hosts["hero"].values["luck"]) == ([], 3)


def test_strategies_and_mutex_rules_are_the_new_ones():
    def rule(action):
        return [{"id": "m", "incoming": "a", "existing": "b", "action": action}]

    sim = simulate({"id": "a"}, {"id": "b"}, mutex=rule("reject_incoming"))
    sim.apply("b", "hero")
    redefine(
        sim,
        project({"id": "a", "strategy": "reject"}, {"id": "b"}, mutex=rule("suppress_existing")),
    )
    assert [sim.apply("a", "hero").code for _ in range(2)] == ["APPLIED", "REENTRY_REJECTED"]
    assert [each.suppressed for each in sim.instances()] == [True, False]
    redefine(sim, project({"id": "a"}, {"id": "b"}))
    assert [each.suppressed for each in sim.instances()] == [False, False]


def test_edited_triggers_do_not_fire_and_times_never_change_unit():
    rise = on("becomes", do("change", attribute="armor", by=1), when="true")
    sim = simulate({"id": "a", "triggers": [rise]}, {"id": "b", "duration_ms": 4000})
    sim.apply("a", "hero")
    sim.apply("b", "hero")
    edited = project(
        {"id": "a", "triggers": [on("died"), rise, rise]}, {"id": "b", "duration_turns": 2}
    )
    assert [code for code, _ in redefine(sim, edited).errors] == ["RESTORE_FAILED"]
    assert sim.attribute("hero", "armor") == 11
