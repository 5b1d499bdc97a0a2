from concurrent.futures import ThreadPoolExecutor

import pytest

from buffruntime import BuffSystem, NotRunningError
from buffruntime.kernel import BuffDefinition, Decision, EffectUse, Hooks, Verdict
from tests.runtime.doubles import Always, Animator, CarelessScheduler, Game, Unit, fail


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def system(game):
    return game.system


def test_only_a_running_system_takes_commands_and_queries(game):
    fresh = BuffSystem()
    assert fresh.attach(Unit("hero")).code == "SYSTEM_NOT_RUNNING"
    game.system.apply("rage", "hero")
    game.forget()
    assert game.system.release().ok
    assert (game.system.state, game.events) == ("disposed", [])
    assert game.log == ["c.revert", "b.revert", "a.revert"]
    for system in (fresh, game.system):
        assert system.apply("rage", "hero").code == "SYSTEM_NOT_RUNNING"
        with pytest.raises(NotRunningError):
            system.snapshot()


def test_another_thread_changes_nothing(system):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(system.apply, "rage", "hero").result().code == "SYSTEM_NOT_RUNNING"
        assert pool.submit(system.advance, 5).result().code == "SYSTEM_NOT_RUNNING"
        assert isinstance(pool.submit(system.instances).exception(), NotRunningError)
    assert system.instances() == []


def test_registries_refuse_repeats_and_unknown_names(game, system):
    assert game.define("rage").code == "DUPLICATE_REGISTRATION"
    assert system.strategies.register("stack", Always("stack")).code == "DUPLICATE_REGISTRATION"
    assert system.effects.register("scripted", print).code == "DUPLICATE_REGISTRATION"
    assert game.define("new", strategy="nope").code == "UNKNOWN_APPLICATION_STRATEGY"
    unknown = BuffDefinition(id="new", effects=(EffectUse("nope"),))
    assert system.define(unknown).code == "UNKNOWN_EFFECT"
    with pytest.raises(TypeError):
        system.effects.register("none", None)


@pytest.mark.parametrize(
    ("arguments", "code", "gate"),
    [
        ({"stacks": 0.9}, "INVALID_REQUEST", "request"),
        ({"stacks": float("nan")}, "INVALID_REQUEST", "request"),
        ({"stacks": "3"}, "INVALID_REQUEST", "request"),
        ({"source": object()}, "INVALID_REQUEST", "request"),
        ({"host": None}, "INVALID_REQUEST", "request"),
        ({"vars": {"nope": 1}}, "INVALID_REQUEST", "definition"),
        ({"buff": "nope"}, "DEFINITION_NOT_FOUND", "definition"),
        ({"host": "nope"}, "HOST_NOT_FOUND", "host"),
        ({"buff": "picky"}, "CONDITION_FAILED", "condition"),
        ({"buff": "glow"}, "EFFECT_APPLY_FAILED", "capture"),
        ({"duration": 0.4}, "ZERO_DURATION", "capture"),
    ],
)
def test_a_refusal_is_traced_and_changes_nothing(game, system, arguments, code, gate):
    game.define("picky", condition=lambda incoming: False)
    game.define("glow", "glow")
    assert system.apply(**{"buff": "rage", "host": "hero"} | arguments) == (code, None)
    assert (game.log, game.events, system.instances()) == ([], [], [])
    *_, request, refusal = system.trace
    assert (refusal.cause, refusal.fact.gate, refusal.fact.code) == (request.seq, gate, code)


def test_effects_find_capabilities(game, system):
    game.define("glow", "glow")
    system.attach(Unit("lamp", Animator()))
    assert system.apply("glow", "lamp").code == "APPLIED"


def test_an_invalid_host_is_absent_and_its_key_is_free(game, system):
    system.apply("ward", "hero")
    assert system.attach(Unit("hero")).code == "DUPLICATE_REGISTRATION"
    game.hero.is_valid = False
    assert system.apply("rage", "hero").code == "HOST_NOT_FOUND"
    assert system.attach(Unit("hero")).ok
    assert (system.instances(), game.log) == ([], ["w.apply", "w.revert"])


def test_a_failing_effect_reverts_those_before_it(game, system):
    game.script["c.apply"] = fail
    assert system.apply("rage", "hero", "mage").code == "EFFECT_APPLY_FAILED"
    assert game.log == ["a.apply", "b.apply", "b.revert", "a.revert"]
    assert (game.events, system.instances(), system.instances_from("mage")) == ([], [], [])
    assert system.apply("rage", "hero") == ("APPLIED", 2)


def test_a_failing_stack_restores_stacks_source_and_time(game, system):
    runtime_id = system.apply("rage", "hero", "mage").runtime_id
    system.advance(400)
    before = system.instance(runtime_id)
    game.forget()
    game.script["c.stacks 1>2"] = fail
    assert system.apply("rage", "hero", "boss").code == "EFFECT_APPLY_FAILED"
    assert game.log == ["a.stacks 1>2", "b.stacks 1>2", "b.stacks 2>1", "a.stacks 2>1"]
    assert (system.instances_from("mage"), system.instances_from("boss")) == ([before], [])
    system.advance(600)
    assert game.events == ["removed hero rage EXPIRED", "host_changed hero"]


def test_a_failing_revert_does_not_stop_the_rest(game, system):
    runtime_id = system.apply("rage", "hero").runtime_id
    game.forget()
    game.script["b.revert"] = fail
    assert system.remove(runtime_id).code == "REMOVED"
    assert (game.log, len(game.problems)) == (["c.revert", "a.revert"], 1)
    assert system.remove(runtime_id).code == "INSTANCE_NOT_FOUND"


@pytest.mark.parametrize("moment", ["b.apply", "b.stacks 1>2"])
def test_reapplying_from_its_own_effect_is_invalid(game, system, moment):
    answers = []
    game.script[moment] = lambda _: answers.append(system.apply("rage", "hero").code)
    system.apply("rage", "hero")
    system.apply("rage", "hero")
    assert (answers, system.instances()[0].stacks) == (["INVALID_REQUEST"], 2)


@pytest.mark.parametrize("moment", ["b.apply", "b.stacks 1>2"])
def test_a_detach_from_inside_an_effect_leaves_no_orphan(game, system, moment):
    game.script[moment] = lambda _: system.detach("hero")
    system.apply("rage", "hero")
    system.apply("rage", "hero")
    assert system.instances() == []
    assert game.log[-3:] == ["c.revert", "b.revert", "a.revert"]
    assert game.events[-2:] == ["removed hero rage HOST_DETACHED", "host_changed hero"]


def test_a_release_from_inside_an_effect_still_reverts_it(game, system):
    game.script["b.apply"] = lambda _: system.release()
    system.apply("rage", "hero")
    assert (game.log[3:], game.events) == (["c.revert", "b.revert", "a.revert"], [])


def test_an_effect_that_applies_itself_for_ever_is_cut(game, system):
    def again(_):
        game.script["e.apply"] = again
        system.apply("echo", "hero")

    game.define("echo", "e", scope="application")
    again(None)
    assert len(system.instances()) == 33
    assert [problem.kind for problem in game.problems] == ["runaway"]


@pytest.mark.parametrize(
    ("decide", "code"),
    [
        (fail, "INVALID_STRATEGY_PARAMETERS"),
        (lambda: None, "INVALID_STRATEGY_PARAMETERS"),
        (lambda: Decision("stack", "sideways"), "INVALID_STRATEGY_PARAMETERS"),
        (lambda: Decision("refresh", "extend", "5"), "INVALID_STRATEGY_PARAMETERS"),
        (lambda: Decision("reject"), "REENTRY_REJECTED"),
        (lambda: Decision("stack"), "STACK_LIMIT_REACHED"),
    ],
)
def test_a_games_strategy_can_refuse_or_fail(game, system, decide, code):
    system.strategies.register("own", Always(decide))
    game.define("mine", strategy="own", duration=50)
    system.apply("mine", "hero")
    before = system.instances()
    assert (system.apply("mine", "hero").code, system.instances()) == (code, before)


@pytest.mark.parametrize("action", ["refresh", "replace"])
@pytest.mark.parametrize(
    ("interfere", "code"),
    [
        (lambda system: system.remove_matching("hero", "mine"), "APPLIED"),
        (lambda system: system.detach("hero"), "HOST_NOT_FOUND"),
    ],
)
def test_a_strategy_that_calls_back_in_cannot_corrupt_state(game, system, action, interfere, code):
    system.strategies.register("own", Always(lambda: interfere(system) and Decision(action)))
    game.define("mine", "m", strategy="own", duration=50)
    system.apply("mine", "hero")
    assert system.apply("mine", "hero").code == code
    system.advance(50)
    assert system.instances() == []
    assert game.log.count("m.apply") == game.log.count("m.revert")


def test_an_unregistered_strategy_is_a_result_code(system):
    system.strategies.unregister("stack")
    assert system.apply("rage", "hero").code == "UNKNOWN_APPLICATION_STRATEGY"


class Judge:
    def __init__(self, judge):
        self.judge = judge


def test_a_games_mutex_rule_removes_and_a_failing_one_rejects(game, system):
    system.apply("ward", "hero")
    system.add_mutex_rule("alone", Judge(lambda _, rivals: Verdict("remove", rivals)), ["rage"])
    assert system.apply("rage", "hero").ok
    assert [each.buff for each in system.instances()] == ["rage"]
    system.add_mutex_rule("broken", Judge(fail))
    assert system.apply("ward", "hero").code == "MUTEX_REJECTED"
    assert len(game.problems) == 1


def test_a_mutex_rule_that_detaches_the_host_ends_the_application(system):
    system.add_mutex_rule("rude", Judge(lambda *_: system.detach("hero") and None))
    assert (system.apply("rage", "hero").code, system.instances()) == ("HOST_NOT_FOUND", [])


def test_a_check_that_detaches_the_host_leaves_no_orphan(game, system):
    game.define("sly", "s", condition=lambda _: system.detach("hero"))
    assert (system.apply("sly", "hero").code, system.instances()) == ("HOST_NOT_FOUND", [])


def test_hooks_run_in_lifecycle_order_and_can_block(game, system):
    class Watch(Hooks):
        def before_apply(self, incoming):
            return incoming.source != "foe"

        def activated(self, instance, code, decision):
            game.log.append(code)

        def expiring(self, instance):
            game.log.append("expiring")

        def removed(self, instance, reason):
            game.log.append(reason)

    system.add_hooks(Watch(), ["ward"])
    assert system.apply("ward", "hero", "foe").code == "BLOCKED"
    system.apply("ward", "hero", duration=10)
    system.advance(10)
    assert game.log == ["w.apply", "APPLIED", "expiring", "w.revert", "EXPIRED"]


def test_an_instances_further_timers_are_ordered_and_end_with_it(game, system):
    def set_timers(instance):
        for delay, priority, name in [(5, 1, "late"), (5, 0, "early"), (99, 0, "never")]:
            system.start_timer(
                instance.runtime_id, delay, lambda n=name: game.log.append(n), priority
            )

    game.script["w.apply"] = set_timers
    system.apply("ward", "hero", duration=5)
    system.advance(100)
    assert game.log == ["w.apply", "early", "late", "w.revert"]


def test_views_are_immutable_and_keep_the_payload(system):
    payload = object()
    view = system.instance(system.apply("rage", "hero", payload=payload).runtime_id)
    system.apply("rage", "hero")
    assert (view.stacks, view.payload) == (1, payload)
    with pytest.raises(TypeError):
        view.vars["x"] = 1


def test_the_pool_prewarms_reuses_and_keeps_to_its_cap():
    game = Game(prewarm=2, pool_cap=3)
    game.define("many", scope="application")
    for _ in range(5):
        game.system.apply("many", "hero")
    assert game.system.pool_statistics() == (5, 2, 0, 0, 5)
    game.system.detach("hero")
    assert game.system.pool_statistics() == (5, 2, 2, 3, 0)


class TestAGamesScheduler:
    @pytest.fixture
    def clock(self):
        return CarelessScheduler()

    @pytest.fixture
    def game(self, clock):
        return Game(clock)

    def test_stale_callbacks_never_fire_a_reused_instance(self, game, system, clock):
        system.remove(system.apply("rage", "hero").runtime_id)
        clock.run_until(500)
        system.apply("rage", "hero")
        clock.run_until(700)
        system.apply("rage", "hero")
        clock.run_until(1699)
        assert system.instances()[0].remaining == 1
        clock.run_until(1700)
        assert system.instances() == []

    @pytest.mark.parametrize("fault", [fail, lambda _: "refuse", lambda callback: callback()])
    def test_a_failing_timer_rolls_a_creation_back(self, game, system, clock, fault):
        clock.on_schedule = fault
        assert system.apply("rage", "hero").code == "TIMER_SCHEDULE_FAILED"
        assert game.log[3:] == ["c.revert", "b.revert", "a.revert"]
        assert (system.instances(), game.events) == ([], [])

    def test_a_failing_timer_leaves_the_old_one_running(self, system, clock):
        system.apply("rage", "hero")
        clock.run_until(300)
        clock.on_schedule = fail
        assert system.apply("rage", "hero").code == "TIMER_SCHEDULE_FAILED"
        assert [(each.stacks, each.remaining) for each in system.instances()] == [(1, 700)]
        clock.run_until(1000)
        assert system.instances() == []

    def test_a_timer_that_cannot_restart_ends_the_buff(self, game, system, clock):
        game.define("fading", duration=10, stacks=3, max_stacks=3, expiry="one_stack")
        system.apply("fading", "hero")
        clock.on_schedule = fail
        clock.run_until(10)
        assert game.events[-2:] == ["removed hero fading EXPIRED", "host_changed hero"]

    def test_it_may_call_back_in_while_scheduling(self, game, system, clock):
        clock.on_schedule = lambda _: system.detach("hero")
        system.apply("rage", "hero")
        clock.run_until(2000)
        assert (system.instances(), game.log.count("a.revert")) == ([], 1)


@pytest.mark.parametrize("nth", [-1, 0, 3])
def test_a_match_number_out_of_range_removes_nothing(game, system, nth):
    game.define("each", scope="application")
    system.apply("each", "hero")
    system.apply("each", "hero")
    assert system.remove_matching("hero", "each", nth).code == "INSTANCE_NOT_FOUND"
    assert len(system.instances("hero")) == 2
