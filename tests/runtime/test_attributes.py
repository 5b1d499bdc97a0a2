import itertools

import pytest

from tests.runtime.building import ATTRIBUTES, add, do, on, simulate


def test_a_stat_returns_exactly_to_its_base_in_any_order():
    changes = [(0.1, "add"), (33.3, "percent"), (0.7, "multiply"), (1e17, "add")]
    buffs = [{"id": f"b{n}", "modifiers": [add("attack", *each)]} for n, each in enumerate(changes)]
    sim = simulate(*buffs)
    for order in itertools.permutations(range(4)):
        ids = [sim.apply(buff["id"], "hero").runtime_id for buff in buffs]
        for position in order:
            sim.remove(ids[position])
        assert sim.attribute("hero", "attack") == 10


def test_percents_stop_at_zero_and_rounding_comes_before_the_bounds():
    luck = {"id": "luck", "initial": 5, "rounding": "nearest", "min": 0.25, "max": "attack"}
    sim = simulate(
        {"id": "a", "vars": {"p": 0}, "modifiers": [add("luck", "vars.p", "percent")]},
        attributes=[*ATTRIBUTES, luck],
    )
    for percent, expected in [(10, 6), (-300, 0.25), (900, 10)]:
        sim.apply("a", "hero", vars={"p": percent})
        assert sim.attribute("hero", "luck") == expected
    sim.set_attribute("hero", "attack", 30)
    assert sim.attribute("hero", "luck") == 30


@pytest.mark.parametrize("pairs", [*itertools.permutations([("hero", "mage"), ("mage", "hero")])])
def test_hosts_that_follow_each_other_agree_whoever_came_first(pairs):
    sim = simulate({"id": "bond", "modifiers": [add("attack", "source.attack / 10")]})
    for host, source in pairs:
        sim.apply("bond", host, source)
    assert sim.attribute("hero", "attack") == pytest.approx(10 + (40 + 1) / 10)
    assert sim.attribute("mage", "attack") == pytest.approx(40 + (10 + 4) / 10)


def test_a_web_of_hosts_that_all_follow_each_other_settles():
    sim = simulate(
        {"id": "bond", "scope": "source", "modifiers": [add("armor", "source.armor / 99")]}
    )
    keys = [f"h{n}" for n in range(12)]
    for key in keys:
        sim.add_host(key)
    for host, source in itertools.permutations(keys, 2):
        sim.apply("bond", host, source)
    assert all(11 < sim.attribute(key, "armor") < 11.3 for key in keys)


def test_a_detached_source_keeps_its_last_values_until_it_returns():
    sim = simulate(
        {"id": "might", "modifiers": [add("attack", 20)]},
        {"id": "link", "modifiers": [add("armor", "source.attack")]},
    )
    sim.apply("might", "mage")
    sim.apply("link", "hero", "mage")
    sim.detach("mage")
    assert sim.attribute("hero", "armor") == 70
    sim.attach("mage")
    assert sim.attribute("hero", "armor") == 50


def test_a_pool_rounds_the_size_of_each_change_and_keeps_its_bounds():
    spend = on("applied", do("change", attribute="mana", by="vars.by"))
    sim = simulate({"id": "a", "instant": True, "vars": {"by": 0}, "triggers": [spend]})
    for by, expected in [(-7.9, 43), (2.9, 45), (99, 50), (-99, 0)]:
        sim.apply("a", "hero", vars={"by": by})
        assert sim.attribute("hero", "mana") == expected


def test_losing_all_maximum_health_kills():
    sim = simulate({"id": "wither", "modifiers": [add("max_health", -100)]})
    sim.apply("wither", "hero")
    assert sim.events[1] == "removed hero wither HOST_DIED"
    assert [sim.attribute("hero", name) for name in ("health", "max_health")] == [0, 100]


def test_a_failing_modifier_is_left_out_and_reported_with_its_place():
    sim = simulate({"id": "a", "modifiers": [add("armor", 1), add("armor", "1 / (stacks - 1)")]})
    sim.apply("a", "hero")
    assert sim.attribute("hero", "armor") == 11
    assert str(sim.problems[0]) == "formula: buffs[a].modifiers[1].value: division by zero"


def test_a_long_ring_of_hosts_has_values():
    sim = simulate({"id": "bond", "modifiers": [add("attack", "source.attack / 10")]})
    keys = [f"h{n}" for n in range(250)]
    for key in keys:
        sim.add_host(key)
    for host, source in zip(keys, keys[-1:] + keys, strict=False):
        sim.apply("bond", host, source)
    assert [sim.attribute(key, "attack") for key in keys] == [pytest.approx(100 / 9)] * 250
