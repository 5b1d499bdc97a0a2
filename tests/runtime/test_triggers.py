import pytest

from tests.runtime.building import add, do, facts, on, simulate


def hurt(amount, **keys):
    return do("damage", amount=amount, **keys)


def losses(sim):
    return [fact.change for fact in facts(sim, "landed")]


def test_the_period_is_read_anew_and_ticks_are_numbered():
    tick = on("tick", hurt("tick"), do("add_stacks", count=1), every_ms="120 / stacks")
    sim = simulate({"id": "a", "max_stacks": 3, "triggers": [tick]})
    sim.apply("a", "hero")
    sim.advance(260)
    assert [r.real_ms for r in sim.trace if r.kind == "tick"] == [120, 180, 220, 260]
    assert losses(sim) == [1, 2, 3, 4]


@pytest.mark.parametrize("gate", [{}, {"when": "true"}])
def test_the_period_is_read_anew_after_a_tick_that_fails(gate):
    tick = on("tick", hurt("1 / 0"), every_ms="10 * tick", **gate)
    sim = simulate({"id": "a", "triggers": [tick]})
    sim.apply("a", "hero")
    sim.advance(60)
    assert [r.real_ms for r in sim.trace if r.kind == "tick"] == [10, 30, 60]


@pytest.mark.parametrize("gate", [{}, {"when": "true"}])
def test_the_period_is_read_after_all_that_the_tick_causes(gate):
    tick = on("tick", hurt(1), every_ms="100 / stacks", **gate)
    quicken = on("becomes", do("add_stacks", count=1), when="host.health < 100")
    sim = simulate({"id": "a", "max_stacks": 2, "triggers": [tick, quicken]})
    sim.apply("a", "hero")
    sim.advance(200)
    assert [r.real_ms for r in sim.trace if r.kind == "tick"] == [100, 150, 200]


def test_lifecycle_triggers_come_in_order():
    moments = ["applied", "stacked", "refreshed", "expired", "removed"]
    triggers = [on(moment, hurt(n)) for n, moment in reversed(list(enumerate(moments, 1)))]
    sim = simulate({"id": "a", "duration_ms": 9, "max_stacks": 3, "triggers": triggers})
    for _ in range(3):
        sim.apply("a", "hero", stacks=2)
    sim.advance(9)
    assert losses(sim) == [1, 2, 2, 3, 4, 5]


def test_a_failing_formula_skips_its_effect_alone():
    sim = simulate({"id": "a", "triggers": [on("applied", hurt("1 / 0"), hurt(2))]})
    sim.apply("a", "hero")
    assert losses(sim) == [2]
    assert sim.problems[0].place == "buffs[a].triggers[0].effects[0].amount"


def test_a_failing_tick_is_reported_and_keeps_ticking():
    sim = simulate({"id": "a", "triggers": [on("tick", hurt("4 / (tick - 1)"), every_ms=5)]})
    sim.apply("a", "hero")
    sim.advance(15)
    assert (losses(sim), [problem.kind for problem in sim.problems]) == ([4, 2], ["formula"])


def test_a_cancel_spares_later_shields_and_runs_no_after_triggers():
    dodge = on("before_take_damage", do("cancel"))
    shield = on("before_take_damage", do("absorb", name="left"))
    after = on("after_take_damage", hurt(5, to="other"))
    sim = simulate({"id": "a", "vars": {"left": 9}, "triggers": [shield, after, dodge]})
    runtime_id = sim.apply("a", "hero").runtime_id
    sim.damage("hero", 50, "boss")
    assert (losses(sim), sim.instance(runtime_id).vars["left"]) == ([], 9)


def test_credit_decides_whose_triggers_see_the_damage():
    sim = simulate(
        {
            "id": "leech",
            "triggers": [on("after_deal_damage", do("change", attribute="armor", by=1))],
        },
        {"id": "a", "triggers": [on("applied", hurt(1), hurt(1), hurt(1, credit="host"))]},
    )
    sim.apply("leech", "hero")
    sim.apply("leech", "mage")
    sim.apply("a", "hero", "mage")
    assert [sim.attribute(key, "armor") for key in ("mage", "hero")] == [12, 11]


def test_an_event_with_no_other_party_reads_as_zeroes():
    thorns = on("after_take_damage", hurt(3, to="other"), hurt("other.attack + 1"), max_fires=1)
    sim = simulate({"id": "a", "triggers": [thorns]})
    sim.apply("a", "hero")
    sim.damage("hero", 5)
    assert (losses(sim), sim.problems) == ([5, 1], [])


def test_becomes_waits_for_the_whole_hit():
    sim = simulate(
        {
            "id": "panic",
            "triggers": [on("becomes", do("apply", buff="mark"), when="host.health < 50")],
        },
        {
            "id": "mend",
            "triggers": [on("after_take_damage", do("signal", name="x"), do("heal", amount=20))],
        },
        {"id": "mark"},
    )
    sim.apply("panic", "hero")
    sim.apply("mend", "hero")
    sim.damage("hero", 60)
    assert sim.evaluate("host.has('mark')", "hero") == 0
    sim.damage("hero", 40)
    assert sim.evaluate("host.has('mark')", "hero") == 1


def test_targets_are_filtered_ordered_and_counted():
    targets = {"where": "target.attack < 99", "order_by": "-target.attack", "count": 2}
    sim = simulate({"id": "a", "triggers": [on("applied", hurt(1, to="enemies", targets=targets))]})
    sim.add_host("giant", {"attack": 99})
    sim.add_host("wolf")
    sim.apply("a", "boss")
    assert [record.host for record in sim.trace if record.kind == "landed"] == ["mage", "hero"]


def test_a_deep_chain_is_cut_and_explained():
    again = on("applied", do("apply", buff="a"))
    sim = simulate(
        {"id": "a", "scope": "application", "modifiers": [add("armor", 1)], "triggers": [again]}
    )
    sim.apply("a", "hero")
    assert (len(sim.instances()), sim.attribute("hero", "armor")) == (33, 43)
    assert [each.message for each in sim.problems] == [
        "a chain was cut: more than 32 levels deep, through a"
    ]


def test_a_wide_chain_is_cut_and_the_next_operation_runs(monkeypatch):
    monkeypatch.setattr("buffruntime.kernel.operations.MOST_WORK", 2000)
    again = do("apply", buff="a", when="vars.depth < 20", vars={"depth": "vars.depth + 1"})
    wide = {"vars": {"depth": 0}, "triggers": [on("applied", again, again)]}
    sim = simulate(
        {"id": "a", "scope": "application", "instant": True, **wide},
        {"id": "b", "triggers": [on("applied", hurt(1))]},
    )
    sim.apply("a", "hero")
    assert ([each.kind for each in sim.problems], sim.instances()) == (["runaway"], [])
    sim.apply("b", "hero")
    assert losses(sim) == [1]


def test_the_same_seed_gives_the_same_draws():
    def rolls(seed):
        sim = simulate(
            {"id": "a", "triggers": [on("tick", hurt("random(0, 1)"), every_ms=1)]}, seed=seed
        )
        sim.apply("a", "hero")
        sim.advance(20)
        assert losses(sim) == [fact.value for fact in facts(sim, "draw")]
        return losses(sim)

    assert rolls(1) == rolls(1) != rolls(2)


def test_a_branching_runaway_unwinds_at_its_first_cut():
    twice = on("applied", do("apply", buff="a"), do("apply", buff="a"))
    sim = simulate(
        {"id": "a", "scope": "application", "modifiers": [add("armor", 1)], "triggers": [twice]}
    )
    sim.apply("a", "hero")
    assert (len(sim.instances()), len(sim.problems)) == (65, 1)


def test_the_period_sees_the_number_of_the_tick_that_it_leads_to():
    tick = on("tick", hurt(1), every_ms="pick(tick, 10, 20, 30)")
    sim = simulate(
        {"id": "a", "triggers": [tick]}, {"id": "b", "triggers": [tick | {"tick_on_apply": True}]}
    )
    sim.apply("a", "hero")
    sim.apply("b", "boss")
    sim.advance(60)
    times = {
        key: [r.real_ms for r in sim.trace if (r.kind, r.host) == ("tick", key)]
        for key in ("hero", "boss")
    }
    assert times == {"hero": [10, 30, 60], "boss": [0, 20, 50]}


PANIC = {
    "id": "panic",
    "triggers": [on("becomes", do("change", attribute="armor", by=1), when="host.health < 30")],
}


def test_becomes_is_checked_after_each_effect_of_a_bulk_removal():
    sim = simulate(PANIC, {"id": "a", "triggers": [on("removed", hurt(80), do("heal", amount=80))]})
    sim.apply("panic", "hero")
    sim.apply("a", "hero")
    sim.remove_matching("hero", "a")
    assert sim.attribute("hero", "armor") == 11


def test_becomes_runs_for_an_instant_buff_and_waits_out_suppression():
    seal = {"id": "m", "incoming": "seal", "existing": "panic", "action": "suppress_existing"}
    sim = simulate(PANIC, PANIC | {"id": "flash", "instant": True}, {"id": "seal"}, mutex=[seal])
    sim.apply("panic", "hero")
    sim.apply("seal", "hero")
    sim.damage("hero", 80)
    sim.apply("flash", "hero")
    assert sim.attribute("hero", "armor") == 11
    sim.remove_matching("hero", "seal")
    assert sim.attribute("hero", "armor") == 12


def test_a_pool_is_cut_before_the_removed_triggers_hurt():
    sim = simulate(
        {"id": "a", "modifiers": [add("max_health", 100)], "triggers": [on("removed", hurt(30))]}
    )
    sim.apply("a", "hero")
    sim.heal("hero", 100)
    sim.remove_matching("hero", "a")
    assert sim.attribute("hero", "health") == 70
