from tests.runtime.building import do, simulate

SKILLS = [
    {"id": "nuke", "cast_ms": 100, "cooldown_ms": 250, "effects": [do("damage", amount=10)]},
    {"id": "jab", "cast_ms": 100, "blocked_by": ["stun"], "effects": [do("damage", amount=1)]},
    {"id": "mark", "effects": [do("apply", buff="stun")]},
    {"id": "raise", "effects": [do("revive", health=5)]},
]
STUN = {"id": "stun", "duration_ms": 75}


def casts(sim):
    starts = (r for r in sim.trace if r.kind == "skill" and r.fact.phase == "casting")
    return [(record.real_ms, record.fact.skill) for record in starts]


def test_a_rotation_casts_the_first_ready_skill_and_resumes_after_a_stun():
    sim = simulate(STUN, skills=SKILLS)
    sim.set_rotation("mage", "boss", ["nuke", "jab"])
    sim.advance(150)
    sim.apply("stun", "mage")
    sim.advance(300)
    assert casts(sim) == [(0, "nuke"), (100, "jab"), (225, "jab"), (325, "jab"), (425, "nuke")]


def test_a_free_instant_skill_is_cast_once_an_instant():
    sim = simulate(STUN, skills=SKILLS)
    sim.set_rotation("mage", "boss", ["mark"])
    sim.advance(2)
    assert casts(sim) == [(0, "mark"), (1, "mark"), (2, "mark")]
    assert sim.instances()[0][3:5] == ("mage", "mark")


def test_death_interrupts_and_only_a_revival_can_be_cast_at_the_dead():
    sim = simulate(STUN, skills=SKILLS)
    sim.cast("nuke", "hero", "boss")
    sim.damage("hero", 999)
    assert sim.evaluate("host.casting + host.cooldown_ms('nuke')", "hero") == 0
    assert sim.cast("nuke", "hero", "boss").code == "HOST_DEAD"
    assert sim.cast("nuke", "boss", "hero").code == "HOST_DEAD"
    assert sim.cast("nuke", "boss", "nobody").code == "HOST_NOT_FOUND"
    assert sim.cast("raise", "mage", "hero").code == "CAST_STARTED"
    assert sim.attribute("hero", "health") == 5


def test_an_instant_buff_interrupts_what_it_blocks():
    sim = simulate(STUN | {"instant": True}, skills=SKILLS)
    sim.cast("jab", "mage", "boss")
    sim.apply("stun", "mage")
    assert sim.evaluate("host.casting", "mage") == 0
