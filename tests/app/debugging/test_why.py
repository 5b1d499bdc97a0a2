import pytest

from app.debugging import causes, wording
from app.debugging.evaluation import Evaluator, evaluate
from app.debugging.lines import Place, working
from app.debugging.moments import Moment, Subject
from app.debugging.names import Names
from app.debugging.narration import Narrator
from app.debugging.why import explain_attribute, explain_record
from buffruntime.model.steps import STEPS
from tests.support.fights import (
    applying,
    fight,
    hitting,
    modifier,
    on,
    outline,
    seqs_of,
    session_of,
)


def why(sections, kind, nth=0):
    session = session_of(sections)
    narrator = Narrator(session.history, session.feed.scenario)
    return outline(explain_record(narrator, seqs_of(session.trace, kind)[nth]))


def with_buff(sections, **buff):
    return sections | {"buffs": [*sections["buffs"], buff]}


@pytest.fixture
def moment():
    session = session_of(fight(hitting("hero", 60), applying("burn")))
    return Moment(session.history, *session.cursor)


def test_a_formula_shows_its_parts_through_named_formulas(moment):
    assert outline(
        [working(evaluate(moment, "wounded and host.stacks('burn') > 1", "hero"), None)]
    ) == {
        "wounded and host.stacks('burn') > 1": "false",
        "wounded": "true",
        "host.health < 0.5 * host.max_health": "true",
        "host.health": "40",
        "0.5 * host.max_health": "50",
        "host.max_health": "100",
        "host.stacks('burn') > 1": "false",
        "host.stacks('burn')": "1",
    }


def test_parts_that_were_not_reached_take_no_draws(moment):
    formula = "random(0, 10) if chance(0.5) or chance(0.9) else random(0, 1000)"
    evaluation = Evaluator(moment, [0.25, 0.75]).explain(formula, Subject(moment.party("hero")))
    assert evaluation.value == 7.5
    assert [part.draws for part in evaluation.parts] == [(0.25,), (0.75,)]


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("chance(0.5)", "no random number"),
        ("1 / host.count('stun')", "division by zero"),
        ("1 +", "not a formula"),
    ],
)
def test_a_formula_that_fails_says_why(moment, formula, reason):
    evaluation = evaluate(moment, formula, "hero")
    assert evaluation.value is None
    assert reason in str(evaluation.error)


def test_a_trigger_that_did_not_fire_shows_its_condition_with_the_values_of_that_moment():
    steps = (applying("fury"), hitting("boss", 5, source="hero"), hitting("hero", 90))
    lines = why(fight(*steps), "skipped")
    assert (lines["Only if: wounded"], lines["host.health"]) == ("false", "100")
    assert lines["The event has no tags"] == "5"


def test_a_trigger_on_cooldown_shows_the_time_left():
    steps = (
        applying("thorns"),
        hitting("hero", 1, source="boss"),
        hitting("hero", 1, 200, source="boss"),
    )
    assert why(fight(*steps), "skipped")["Cooldown of 500 ms"] == "300 ms left"


def test_a_suppressed_trigger_names_its_suppressor():
    sections = fight(applying("burn"), applying("stun"), length_ms=1000)
    sections["mutex"] = [
        {"id": "hush", "incoming": "stun", "existing": "burn", "action": "suppress_existing"}
    ]
    assert "Suppressed by stun #2" in why(sections, "skipped")


def test_a_roll_is_explained_with_the_number_that_was_drawn():
    lucky = on("applied", {"kind": "heal", "amount": 1, "when": "chance(0)"}, when="chance(1)")
    sections = with_buff(fight(applying("luck")), id="luck", triggers=[lucky])
    trace = session_of(sections).trace
    second = trace[seqs_of(trace, "draw")[1]].fact.value
    assert float(why(sections, "effect_skipped")["random number"]) == pytest.approx(
        second, abs=1e-6
    )


def test_a_hit_shows_each_change_to_its_amount():
    steps = (
        hitting("boss", 60),
        applying("fury", "boss"),
        applying("shield"),
        hitting("hero", 70, source="boss"),
    )
    lines = why(fight(*steps), "hit")
    assert lines["Starts at"] == "70"
    assert lines["Before dealing damage: fury #1 on boss"] == "70 → 140"
    assert lines["Before taking damage: shield #2 on hero"] == "140 → 128"
    assert lines["Limited by the health left"] == "128 → 100"


def test_immunity_by_the_host_s_own_tag_is_named():
    sections = fight(applying("stun"))
    sections["hosts"][0]["tags"] = ["boss.dragon"]
    sections["mutex"][0]["existing"] = "#boss"
    assert "In the way: the host's own tag #boss.dragon" in why(sections, "refused")


def test_a_stack_limit_shows_the_strategy_s_rule():
    sections = with_buff(fight(applying("mark"), applying("mark")), id="mark", strategy="stack")
    lines = why(sections, "refused")
    assert lines["Already there: mark #1"] == "1 of 1"
    assert "stack" in lines["Decided by stack, rule 1"].casefold()


def test_a_stat_that_reads_itself_through_its_source_gets_its_base():
    sections = with_buff(
        fight(applying("boots"), applying("echo", source="hero")),
        id="echo",
        **modifier("speed", "add", "source.speed / 10"),
    )
    lines = why(sections, "attribute", -1)
    assert (lines["source.speed"], lines["Result"]) == ("100.1", "130.01")


def test_a_stat_s_record_is_explained_with_the_instance_that_is_still_applying():
    lines = why(fight(applying("haste")), "attribute")
    assert (lines["haste #1"], lines["Result"]) == ("+50%", "150.15")


def test_a_stat_shows_what_replaces_it_and_its_bound():
    sections = with_buff(
        fight(applying("boots"), applying("root")), id="root", **modifier("speed", "replace", 0)
    )
    session = session_of(sections)
    moment = Moment(session.history, *session.cursor)
    lines = outline(explain_attribute(Narrator(session.history), moment, "hero", "speed"))
    assert "Replaced by root #2" in lines
    assert lines["Raised to the minimum"] == "20"


def test_an_expiry_is_caused_by_the_refresh_and_a_tick_by_the_first_application():
    session = session_of(fight(applying("burn"), applying("burn", at_ms=500), length_ms=5000))
    trace = session.trace
    for kind, step in (("removed", 1), ("landed", 0)):
        links = causes.chain(session.history, seqs_of(trace, kind)[-1])
        assert links[-1].record.fact.step == step
        assert sum(link.by_timer for link in links) == 1


def test_a_problem_s_place_leads_back_to_its_field():
    assert Place.parse("buffs[a.b].triggers[0].when") == Place(
        "buffs", "a.b", ("triggers", 0, "when")
    )
    assert Place.parse("“1 / 0”") is None


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (applying("stun"), {"Blocked by #control": "", "In the way: stun #1": ""}),
        (
            {"kind": "cast", "skill": "slam", "source": "hero", "host": "boss"},
            {"Cooldown": "2 s left"},
        ),
    ],
)
def test_a_refused_cast_shows_what_is_in_the_way(before, expected):
    cast = {"at_ms": 1000, "kind": "cast", "skill": "slam", "source": "hero", "host": "boss"}
    skills = [{"id": "slam", "cooldown_ms": 3000, "blocked_by": ["#control"]}]
    assert expected.items() <= why(fight(before, cast) | {"skills": skills}, "cast_refused").items()


def test_what_comes_back_from_a_failed_transfer_is_caused_by_its_step():
    moving = {"at_ms": 10, "kind": "transfer", "host": "hero", "fault": "timeout"}
    session = session_of(fight(applying("haste"), moving, length_ms=20_000))
    last = seqs_of(session.trace, "command")[-1]
    assert session.trace[last].real_ms > 10
    assert causes.chain(session.history, last)[-1].record.fact.step == 1


@pytest.mark.parametrize("kind", STEPS.built_in)
def test_every_kind_of_step_has_its_own_words(moment, kind):
    assert "The command" not in str(wording.command(Names(moment.history), kind, {}))
