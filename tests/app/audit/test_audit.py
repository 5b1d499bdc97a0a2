import json

import pytest

from app.audit import audit, keep_scenario, set_dismissed
from app.audit.marks import OrderMarks
from app.audit.ordering import Ordering
from app.audit.stage import Stage
from app.document import Document
from app.refactoring.renaming import rename
from buffruntime import ScenarioRun, run_scenario
from definitions import EXAMPLES
from tests.support.analysis import HEALTH, damage, document_of, ticking


def give(buff, **keys):
    return {"kind": "apply", "buff": buff, **keys}


def on(moment, *effects, **keys):
    return {"on": moment, "effects": list(effects), **keys}


def buff(name, duration_ms=4000, *triggers, **keys):
    return {"id": name, "duration_ms": duration_ms, "triggers": list(triggers), **keys}


def skill(cooldown_ms, name="a"):
    return {"id": "cast", "cooldown_ms": cooldown_ms, "effects": [give(name)]}


def rule(action, incoming="a", existing="b", **keys):
    return {"id": action, "incoming": incoming, "existing": existing, "action": action, **keys}


def game(*buffs, **sections):
    return {"attributes": HEALTH, "buffs": list(buffs), **sections}


def findings(document, kind):
    return [each for each in audit(document.project, document.files) if each.kind == kind]


def replacing(value):
    return [{"attribute": "max_health", "op": "replace", "value": value}]


def signal(name):
    return {"kind": "signal", "name": name}


HURT = ticking(3000, damage(1))
RESTART = [{"id": "restart", "rules": [{"action": "refresh", "restart_tick": True}]}]
CAPPED = [
    {
        "id": "capped",
        "rules": [
            {"when": "remaining_ms < 3600000", "action": "refresh", "duration": "extend"},
            {"action": "reject"},
        ],
    }
]
AB = (buff("a"), buff("b"))
THORNS = on("after_take_damage", damage(1, to="other"))
EACH_TURN = buff("b", None, on("signal", give("a"), name="turn_end"))

# Each is (kind, a planted fault, the ids that it involves, a near miss).
CASES = {
    "one-way removal": (
        "order_dependent",
        game(*AB, mutex=[rule("remove_existing")]),
        {"remove_existing", "a", "b"},
        game(*AB, mutex=[rule("remove_existing"), rule("reject_incoming", "b", "a")]),
    ),
    "one-way cancelling": (
        "order_dependent",
        game(*AB, mutex=[rule("cancel_both")]),
        {"cancel_both", "a", "b"},
        game(*AB, mutex=[rule("cancel_both", both_ways=True)]),
    ),
    "equal strengths": (
        "order_dependent",
        game(*AB, mutex=[rule("keep_stronger", both_ways=True)]),
        {"keep_stronger", "a", "b"},
        game(buff("a", strength=2), buff("b"), mutex=[rule("keep_stronger", both_ways=True)]),
    ),
    "two replacements": (
        "order_dependent",
        game(buff("a", modifiers=replacing(5)), buff("b", modifiers=replacing(9))),
        {"max_health", "a", "b"},
        game(buff("a", modifiers=replacing(5)), buff("b", modifiers=replacing(5))),
    ),
    "a lasting cleanse": (
        "order_dependent",
        game(buff("a", 4000, on("applied", {"kind": "remove", "buffs": "b"})), buff("b")),
        {"a", "b"},
        game(buff("a", 4000, on("applied", {"kind": "remove", "buffs": "b"}), instant=True), AB[1]),
    ),
    "period over duration": (
        "starved_tick",
        game(buff("a", 2999, HURT)),
        {"a"},
        game(buff("a", 3000, HURT), buff("b", 2999, HURT | {"partial_tick": True})),
    ),
    "computed period": (
        "starved_tick",
        game(buff("a", "host.max_health", ticking("host.max_health + 1", damage(1)))),
        {"a"},
        game(buff("a", "host.max_health", ticking("host.max_health", damage(1)))),
    ),
    "restarted period": (
        "starved_tick",
        game(buff("a", 4000, HURT, strategy="restart"), strategies=RESTART, skills=[skill(2500)]),
        {"a", "cast"},
        game(buff("a", 4000, HURT, strategy="restart"), strategies=RESTART, skills=[skill(3000)]),
    ),
    "replaced before it ticks": (
        "starved_tick",
        game(buff("a", 4000, HURT, strategy="replace"), skills=[skill(2500)]),
        {"a", "cast"},
        game(buff("a", 4000, HURT), skills=[skill(2500)]),
    ),
    "strategy never stacks": (
        "unreachable_stacks",
        game(buff("a", max_stacks=3, strategy="replace")),
        {"a"},
        game(
            buff("a", 4000, ticking(500, {"kind": "add_stacks", "count": 1}), max_stacks=3)
            | {"strategy": "replace"}
        ),
    ),
    "cooldown over duration": (
        "unreachable_stacks",
        game(buff("a", max_stacks=5), skills=[skill(4000)]),
        {"a", "cast"},
        game(buff("a", max_stacks=5), skills=[skill(3999)]),
    ),
    "stacks with timers of their own": (
        "unreachable_stacks",
        game(buff("a", max_stacks=5, expiry="per_stack"), skills=[skill(1000)]),
        {"a", "cast"},
        game(buff("a", max_stacks=5, expiry="per_stack"), skills=[skill(999)]),
    ),
    "extended with no cap": (
        "unbounded_duration",
        game(buff("a", strategy="extend")),
        {"a"},
        game(
            buff("a", strategy="extend", max_duration_ms=60_000),
            buff("b", strategy="capped"),
            buff("c", strategy="pandemic"),
            strategies=CAPPED,
        ),
    ),
    "extended faster than it runs out": (
        "unbounded_duration",
        game(buff("a", strategy="extend"), skills=[skill(3900)]),
        {"a", "cast"},
        game(buff("a", strategy="extend"), skills=[skill(4000)]),
    ),
    "kept up by a skill": (
        "permanent_uptime",
        game(buff("a"), skills=[skill(4000)]),
        {"a", "cast"},
        game(buff("a"), skills=[skill(4001)]),
    ),
    "kept up though it kills": (
        "permanent_uptime",
        game(buff("a", 4000, ticking(1000, damage(400))), skills=[skill(3000)]),
        {"a", "cast"},
        game(buff("a", strategy="reject"), skills=[skill(3000)]),
    ),
    "kept up by a proc": (
        "permanent_uptime",
        game(buff("a"), buff("b", None, on("after_deal_damage", give("a"), cooldown_ms=3000))),
        {"a", "b"},
        game(buff("a"), buff("b", None, on("after_deal_damage", give("a"), cooldown_ms=5000))),
    ),
    "kept up by its own end": (
        "permanent_uptime",
        game(buff("a", 4000, on("expired", give("a")))),
        {"a"},
        game(buff("a", 4000, on("expired", give("a"), when="chance(0.7)"))),
    ),
    "kept up turn by turn": (
        "permanent_uptime",
        game(buff("a", None, duration_turns=2), EACH_TURN),
        {"a", "b"},
        game(buff("a", None, duration_turns=2), buff("b", None, on("applied", give("a")))),
    ),
    "runaway applications": (
        "trigger_loop",
        game(
            buff("a", 4000, on("applied", give("b")), scope="application"),
            buff("b", 4000, on("applied", give("a")), scope="application"),
            buff("feeder", 4000, on("applied", give("a"))),
        ),
        {"a", "b"},
        game(buff("a", 4000, on("applied", give("b"))), buff("b", 4000, on("applied", give("a")))),
    ),
    "signals in a circle": (
        "trigger_loop",
        game(
            buff("a", 4000, on("signal", signal("pong"), name="ping")),
            buff("b", 4000, on("signal", signal("ping"), name="pong")),
        ),
        {"a", "b"},
        game(buff("a", 4000, THORNS, on("applied", give("b"))), buff("b")),
    ),
    "delays of no length": (
        "trigger_loop",
        game(buff("a", 4000, on("delay", give("a"), after_ms=0), strategy="replace")),
        {"a"},
        game(buff("a", 4000, on("delay", give("a"), after_ms=100), strategy="replace")),
    ),
    "an orphan": (
        "unused",
        game(*AB, skills=[skill(9000)]),
        {"b"},
        game(buff("a", parent="b"), buff("b"), buff("c", innate=True), skills=[skill(9000)]),
    ),
    "a formula": (
        "unused",
        game(buff("a", innate=True), formulas=[{"id": "long", "value": 9000}]),
        {"long"},
        game(buff("a", "long", innate=True), formulas=[{"id": "long", "value": 9000}]),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_planted_fault_is_found_and_near_miss_is_not(case):
    kind, planted, ids, near_miss = CASES[case]
    document = document_of(planted)
    (finding,) = findings(document, kind)
    assert set(finding.ids) == ids
    assert findings(document_of(near_miss), kind) == []

    json.dumps(finding.to_data())
    name = document.get(keep_scenario(document, finding), ("id",))
    assert [each for each in document.problems if each.severity == "error"] == []
    assert document.project.scenarios[name].steps == finding.scenario.steps


def test_the_scenario_shows_both_orders():
    document = document_of(CASES["one-way removal"][1])
    (finding,) = findings(document, "order_dependent")
    assert str(finding.message) == "a then b leaves a, b; b then a leaves a."
    run, left = ScenarioRun(finding.staged(document.project), finding.scenario), []
    for at_ms in (1000, 4000):
        run.advance_to(at_ms)
        left.append([each.buff for each in run.simulation.instances()])
    assert left == [["a", "b"], ["a"]]


def test_the_scenario_shows_the_runaway():
    document = document_of(CASES["runaway applications"][1])
    (finding,) = findings(document, "trigger_loop")
    name = document.get(keep_scenario(document, finding), ("id",))
    assert "levels deep" in run_scenario(document.project, name).failures[0].actual


def test_a_big_family_makes_one_finding_from_one_trial():
    family = [buff(f"stance_{number}", tags=["stance"]) for number in range(100)]
    loners = [buff(f"loner_{number}") for number in range(100)]
    document = document_of(
        game(*family, *loners, mutex=[rule("remove_existing", "#stance", "#stance")])
    )
    assert len(Ordering(Stage(document.project)).suspects) == 1
    ordering, idle = audit(document.project, document.files)
    assert "4,950 such pairs" in str(ordering.message)
    assert (idle.kind, len(idle.ids)) == ("unused", 200)


def test_among_many_rules_a_trial_keeps_those_that_it_can_meet():
    idle = [rule("remove_existing", "c", "c") | {"id": f"idle_{n}"} for n in range(30)]
    rules = [rule("remove_existing", "#wet", "b"), *idle]
    leading = buff("lead", 4000, on("applied", give("a")))
    buffs = (leading, buff("a", tags=["wet.rain"]), buff("b"), buff("c"))
    stage = Stage(document_of(game(*buffs, mutex=rules)).project)
    take = stage.play([stage.apply("lead")], 0)
    assert list(take.run.simulation.project.mutex) == ["remove_existing"]


def test_marks_cover_each_pair_both_ways_until_it_is_dismissed():
    family = [buff(name, tags=["wet"]) for name in "bc"]
    document = document_of(game(buff("a"), *family, mutex=[rule("remove_existing", "a", "#wet")]))
    marks = OrderMarks(document.project, lambda fraction: None)
    assert sorted(map("".join, marks)) == ["ab", "ac", "ba", "ca"]
    assert ("c", "a") in marks
    assert ("b", "c") not in marks
    set_dismissed(document, findings(document, "order_dependent")[0], True)
    assert len(OrderMarks(document.project, lambda fraction: None)) == 0


def test_dismissal_is_one_edit_that_survives_a_rename():
    document = document_of(CASES["period over duration"][1])
    (finding,) = findings(document, "starved_tick")
    set_dismissed(document, finding, True)
    rename(document, document.find("buffs", "a"), "ember")
    assert findings(document, "starved_tick")[0].is_dismissed(document.project)
    assert not findings(document, "unused")[0].is_dismissed(document.project)
    set_dismissed(document, findings(document, "starved_tick")[0], False)
    assert "intended" not in document.get(document.find("buffs", "ember"))


def test_an_empty_project_is_clean():
    assert audit(Document.empty().project, ()) == []


@pytest.mark.parametrize("example", EXAMPLES)
def test_example_audits_clean_and_dismisses_nothing_in_vain(example):
    document = Document.open(EXAMPLES[example])
    project, found = document.project, audit(document.project, document.files)
    assert [str(each.message) for each in found if not each.is_dismissed(project)] == []
    marked = {it.id for it in (*project.buffs.values(), *project.mutex.values()) if it.intended}
    assert marked == {cause.id for each in found for cause in each.causes}
