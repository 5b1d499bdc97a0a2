from tests.runtime.building import add, do, on, simulate


def rule(incoming, action, existing=None, **keys):
    return {
        "id": f"{action} {incoming} {existing}",
        "incoming": incoming,
        "existing": existing,
        "action": action,
        **keys,
    }


def active(sim):
    return [each.buff for each in sim.instances("hero") if not each.suppressed]


def test_of_two_that_suppress_each_other_the_newer_is_active():
    sim = simulate(
        {"id": "a"}, {"id": "b"}, mutex=[rule("a", "suppress_existing", "b", both_ways=True)]
    )
    sim.apply("a", "hero")
    newer = sim.apply("b", "hero")
    assert active(sim) == ["b"]
    sim.remove(newer.runtime_id)
    assert active(sim) == ["a"]


def test_a_suppressed_buff_neither_rejects_nor_suppresses_but_pairs_applied_with_removed():
    triggers = [
        on(moment, do("damage", amount=1)) for moment in ("applied", "refreshed", "removed")
    ]
    sim = simulate(
        {"id": "seal"},
        {"id": "ward", "triggers": triggers, "modifiers": [add("armor", 5)]},
        {"id": "curse"},
        mutex=[
            rule("seal", "suppress_existing", "ward"),
            rule("ward", "suppress_existing", "curse"),
            rule("curse", "reject_incoming", "ward"),
        ],
    )
    for buff in ("seal", "ward", "ward", "curse"):
        assert sim.apply(buff, "hero").ok
    assert (active(sim), sim.attribute("hero", "armor")) == (["seal", "curse"], 10)
    sim.remove_matching("hero", "ward")
    assert sim.attribute("hero", "health") == 98


def test_same_source_spares_other_casters():
    curses = [{"id": name, "tags": ["curse"], "scope": "source"} for name in "ab"]
    sim = simulate(*curses, mutex=[rule("#curse", "remove_existing", same_source=True)])
    for buff, source in [("a", "mage"), ("a", "boss"), ("b", "mage")]:
        sim.apply(buff, "hero", source)
    assert [(each.buff, each.source) for each in sim.instances()] == [("a", "boss"), ("b", "mage")]


def test_a_rival_that_comes_back_while_being_removed_ends_the_application():
    stubborn = {"id": "a", "triggers": [on("removed", do("apply", buff="a"))]}
    sim = simulate(stubborn, {"id": "b"}, mutex=[rule("b", "remove_existing", "a")])
    sim.apply("a", "hero")
    assert (sim.apply("b", "hero").code, active(sim)) == ("MUTEX_REJECTED", ["a"])


def test_a_replaced_buff_that_puts_itself_back_keeps_its_place():
    sim = simulate(
        {"id": "a", "strategy": "replace", "triggers": [on("removed", do("apply", buff="a"))]}
    )
    sim.apply("a", "hero")
    assert (sim.apply("a", "hero").code, active(sim)) == ("REENTRY_REJECTED", ["a"])
