import pytest

from app.document import Document
from app.lints import problems_of
from app.storage.examples import open_example
from app.templates import TEMPLATES, add_template, missing_attributes
from buffruntime import Simulation
from buffruntime.model.steps import HitStep
from buffruntime.simulation.commands import Commands
from buffruntime.text import TextError


class Arena:
    """Every template in a project that started empty. The hero has 50 of 100 health."""

    def __init__(self):
        document = Document.empty()
        for template in TEMPLATES.values():
            add_template(document, template)
        with document.edit("hosts"):
            hero = {"id": "hero", "team": "a", "attributes": {"health": 50}}
            document.add("hosts", [hero, {"id": "ally", "team": "a"}, {"id": "foe"}])
        assert problems_of(document) == []
        self.sim = Simulation(document.project)
        self.apply, self.read = self.sim.apply, self.sim.attribute

    def hit(self, host, amount, source):
        Commands(self.sim).execute(HitStep(kind="damage", host=host, amount=amount, source=source))


@pytest.mark.parametrize(
    ("buffs", "ms", "attribute", "expected"),
    [
        (["new_buff"], 6000, "health", 50),
        (["damage_over_time"] * 2, 6000, "health", 10),
        (["heal_over_time"], 7000, "health", 80),
        (["stat_boost"] * 4, 0, "attack", 26),
        (["slow"], 0, "speed", 70),
        (["stun"], 1999, "speed", 0),
        (["stun"], 2000, "speed", 100),
        (["time_bomb"], 3000, "health", 10),
        (["time_bomb", "cleanse"], 3000, "health", 50),
        (["immunity", "slow"], 0, "speed", 100),
    ],
)
def test_over_time(buffs, ms, attribute, expected):
    arena = Arena()
    for buff in buffs:
        arena.apply(buff, "hero", source="foe")
    arena.sim.advance(ms)
    assert arena.read("hero", attribute) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("buff", "hero", "foe"),
    [("shield", 40, 90), ("thorns", 0, 75), ("lifesteal", 0, 90), ("vulnerability", 0, 90)],
)
def test_in_an_exchange_of_blows(buff, hero, foe):
    arena = Arena()
    arena.apply(buff, "hero")
    arena.hit("foe", 10, "hero")
    assert arena.read("hero", "health") == (52 if buff == "lifesteal" else 50)
    arena.hit("hero", 20, "foe")
    after_first = {"shield": 50, "thorns": 30, "lifesteal": 32, "vulnerability": 25}
    assert arena.read("hero", "health") == after_first[buff]
    arena.hit("hero", 40, "foe")
    assert (arena.read("hero", "health"), arena.read("foe", "health")) == (hero, foe)


def test_an_aura_reaches_the_team_and_ends_with_its_source():
    arena = Arena()
    aura = arena.apply("aura", "hero")
    arena.sim.advance(5000)
    assert [round(arena.read(each, "attack")) for each in ("hero", "ally", "foe")] == [23, 23, 20]
    arena.sim.remove(aura.runtime_id)
    assert arena.read("ally", "attack") == 20


def test_a_proc_fires_once_within_its_cooldown():
    arena = Arena()
    arena.apply("proc", "hero")
    for _ in range(40):
        arena.hit("foe", 1, "hero")
    assert arena.read("foe", "health") == 100 - 40 - 10


@pytest.mark.parametrize("start", [Document.empty, lambda: open_example("rpg")])
def test_each_fits_by_itself_and_undoes_in_one_step(start):
    document = start()
    for template in TEMPLATES.values():
        add_template(document, template)
        assert [each for each in problems_of(document) if each.severity == "error"] == []
        document.undo()
        assert not document.is_modified


def test_the_projects_own_attributes_are_used(write_project):
    attributes = [
        {"id": "生命", "kind": "health"},
        {"id": "攻击力"},
        {"id": "speed", "kind": "pool"},
    ]
    document = Document.open(write_project({"attributes": attributes}))
    add_template(document, TEMPLATES["damage_over_time"], "毒")
    assert document.project.buffs["毒"].vars == {"power": "source.攻击力 * 0.2"}
    assert len(document.project.attributes) == 3
    assert missing_attributes(document, TEMPLATES["slow"]) == ["speed_2"]
    with pytest.raises(TextError, match="already taken"):
        add_template(document, TEMPLATES["slow"], "毒")
