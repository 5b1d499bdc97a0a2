"""Whatever the definitions and commands, with effects that fail and subscribers that call back."""

import json
import os
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic import TypeAdapter

from buffruntime import Plugin, Simulation
from buffruntime.kernel import BuffEffect, EffectUse, operations
from buffruntime.trace import FACTS, WorldState
from tests.runtime.random_projects import BUFFS, HOST_KEYS, SELECTORS, SKILLS, random_project

hosts, buffs = st.sampled_from(HOST_KEYS), st.sampled_from(BUFFS)
sources = st.sampled_from([None, "relic", *HOST_KEYS])


class Ledger(BuffEffect, Plugin):
    """The last effect of every buff. It keeps accounts, and now and then fails or calls back."""

    id = "ledger"

    def __init__(self):
        self.applied = set()
        self.owners = {}
        self.faults = []

    def loaded(self, simulation):
        self.sim = simulation
        for name in BUFFS:
            catalog = simulation.system.catalog
            catalog.append_effect(catalog.find(name), EffectUse("ledger"), self)

    def apply(self, instance):
        if instance.runtime_id in self.owners:
            self.faults.append(f"id {instance.runtime_id} was given twice")
        self.owners[instance.runtime_id] = instance.buff
        if instance.runtime_id % 11 == 5:
            self.sim.remove(instance.runtime_id)
        if instance.runtime_id % 37 == 9:
            self.sim.detach(instance.slot.key)
        if instance.runtime_id % 7 == 3:
            raise ConnectionError("planned")
        self.restore_state(instance, None)

    def restore_state(self, instance, state):
        if instance.runtime_id in self.applied or self.owners[instance.runtime_id] != instance.buff:
            self.faults.append(f"id {instance.runtime_id} went to two instances")
        self.applied.add(instance.runtime_id)

    def refreshed(self, instance):
        if (instance.runtime_id + instance.stacks) % 9 == 2:
            self.sim.remove(instance.runtime_id)
        if (instance.runtime_id + instance.stacks) % 5 == 0:
            raise ConnectionError("planned")

    def revert(self, instance):
        if instance.runtime_id not in self.applied:
            self.faults.append(f"{instance.runtime_id} was reverted without being applied")
        self.applied.discard(instance.runtime_id)
        if instance.runtime_id % 13 == 4:
            raise ConnectionError("planned")


class Game:
    def __init__(self, project, seed):
        self.ledger = Ledger()
        self.problems = []
        self.sim = Simulation(project, seed, plugins=[self.ledger], on_problem=self.problems.append)
        self.heard = []
        self.loading = False
        self.sim.subscribe(self.react)
        self.rebuilt, self.read = WorldState(), 0

    def react(self, event):
        if self.loading:
            return
        self.heard.append(str(event))
        number = event.instance.runtime_id if event.instance else 1
        if number % 5 == 0 and event.kind == "removed":
            self.sim.apply(BUFFS[number % len(BUFFS)], event.host, "mage")
        if number % 6 == 0 and event.kind == "stack_changed":
            self.sim.remove(number)
        if number % 8 == 0:
            raise ConnectionError("planned")

    def save_and_load(self):
        self.loading = True
        assert self.sim.restore(json.loads(json.dumps(self.sim.snapshot()))).ok
        self.loading = False

    def values(self):
        actors = self.sim.world.attached
        return {key: {n: a.value for n, a in actors[key].attributes.items()} for key in actors}


@cache
def adapter_of(kind):
    return TypeAdapter(FACTS[kind])


class Fights(RuleBasedStateMachine):
    """Three games get the same commands. One has its time cut up, and one is saved and loaded."""

    games = ()

    @initialize(seed=st.integers(0, 10**9))
    def begin(self, seed):
        # Random rules often run away; cutting them sooner keeps the test quick.
        self.most_work, operations.MOST_WORK = operations.MOST_WORK, 300
        project = random_project(seed)
        self.games = self.plain, self.cut, self.loaded = [Game(project, seed) for _ in range(3)]

    def command(self, name, *arguments, **options):
        results = [getattr(game.sim, name)(*arguments, **options) for game in self.games]
        assert results[0] == results[1] == results[2]

    @rule(
        plan=st.lists(st.tuples(buffs, hosts, sources), min_size=1, max_size=5), n=st.integers(1, 3)
    )
    def apply(self, plan, n):
        for application in plan:
            self.command("apply", *application, stacks=n)

    @rule(pieces=st.lists(st.integers(0, 70), min_size=1, max_size=4))
    def advance(self, pieces):
        self.plain.sim.advance(sum(pieces))
        self.loaded.sim.advance(sum(pieces))
        for piece in pieces:
            self.cut.sim.advance(piece)

    @rule()
    def save_and_load(self):
        self.loaded.save_and_load()

    @rule(host=hosts, selector=st.sampled_from(SELECTORS), source=sources)
    def remove(self, host, selector, source):
        if source in (None, "hero", "mage"):
            self.command("remove_matching", host, selector)
        else:
            self.command("remove_by_source", source)

    @rule(host=hosts, amount=st.sampled_from([-20, 5, 35, 200]), source=sources)
    def hit(self, host, amount, source):
        self.command("damage" if amount > 0 else "heal", host, abs(amount), source)

    @rule(host=hosts, name=st.sampled_from(["health", "attack"]), value=st.integers(0, 100))
    def set_attribute(self, host, name, value):
        self.command("set_attribute", host, name, value)

    @rule(host=hosts)
    def come_or_go(self, host):
        self.command("detach" if host in self.plain.sim.hosts else "attach", host)

    @rule()
    def signal(self):
        self.command("signal", "turn_end")

    @rule(skill=st.sampled_from([*SKILLS, None]), source=hosts, host=hosts)
    def cast(self, skill, source, host):
        if skill is None:
            self.command("set_rotation", source, host, SKILLS)
        else:
            self.command("cast", skill, source, host)

    @rule(scale=st.sampled_from([0, 0.3, 1, 2.5]))
    def time_scale(self, scale):
        self.command("set_time_scale", scale)

    @invariant()
    def only_planned_things_fail(self):
        for game in self.games:
            assert game.ledger.faults == []
            for problem in game.problems:
                if problem.error is not None and not isinstance(problem.error, ConnectionError):
                    raise problem.error

    @invariant()
    def the_three_indices_agree(self):
        for sim in (game.sim for game in self.games):
            everything = sim.instances()
            for key in [*HOST_KEYS, "relic"]:
                assert sim.instances(key) == [each for each in everything if each.host == key]
                assert sim.instances_from(key) == [e for e in everything if e.source == key]
            assert all(sim.instance(each.runtime_id) == each for each in everything)
            assert all(each.host in sim.hosts and each.state == "active" for each in everything)
            assert sim.system.pool_statistics().in_use == len(everything)

    @invariant()
    def effects_are_on_for_live_instances_alone(self):
        for game in self.games:
            assert game.ledger.applied == {each.runtime_id for each in game.sim.instances()}

    @invariant()
    def a_timed_buff_has_a_timer(self):
        for game in self.games:
            for saved in game.sim.snapshot()["instances"]:
                buff = game.sim.project.buffs[saved["buff"]]
                timers = saved["stacks"] if buff.expiry == "per_stack" else 1
                timed = buff.duration_ms is not None or buff.duration_turns is not None
                assert len(saved["remaining"]) == (timers if timed else 0)
                assert all(left > 0 for left in saved["remaining"])

    @invariant()
    def saving_and_loading_changes_nothing(self):
        assert self.loaded.heard == self.plain.heard
        assert self.loaded.sim.snapshot() == self.plain.sim.snapshot()
        assert self.loaded.sim.instances() == self.plain.sim.instances()
        assert self.loaded.values() == self.plain.values()

    @invariant()
    def cutting_time_changes_nothing(self):
        start = self.plain.read
        assert list(self.cut.sim.trace.records(start)) == list(self.plain.sim.trace.records(start))

    @invariant()
    def the_trace_rebuilds_the_state(self):
        for game in (self.plain, self.loaded):
            for record in game.sim.trace.records(game.read):
                assert record.cause is None or record.cause < record.seq
                assert adapter_of(record.kind).validate_python(tuple(record.fact)) == record.fact
                game.rebuilt.apply((record.kind, record.cause, record.host, *record.fact))
            game.read = game.sim.trace.end
            assert_rebuilt(game.rebuilt, game.sim)

    def teardown(self):
        if not self.games:
            return
        operations.MOST_WORK = self.most_work
        game = self.plain
        game.loading = True
        bare = game.sim.snapshot() | {"instances": []}
        assert game.sim.restore(bare).ok
        assert game.ledger.applied == set()
        for key, values in game.values().items():
            for name in ("attack", "armor", "max_health"):
                assert values[name] == bare["state"]["hosts"][key]["values"][name]


def assert_rebuilt(world, sim):
    snapshot = sim.snapshot()
    assert world.pace.reading(sim.real_ms) == sim.game_ms
    assert {key for key, host in world.hosts.items() if host.attached} == set(sim.hosts)
    saved = {each["runtime_id"]: each for each in snapshot["instances"]}
    for key in sim.hosts:
        host = world.hosts[key]
        clocks = {"real": sim.real_ms, "game": sim.game_ms, "turns turn_end": 0} | host.turns
        assert host.alive == sim.evaluate("host.alive", key)
        assert host.values == {name: sim.attribute(key, name) for name in sim.project.attributes}
        assert host.values | host.bases == snapshot["state"]["hosts"][key]["values"]
        runs = snapshot["state"]["skills"].get(key, {"runs": {}})["runs"]
        assert runs == {
            name: {"phase": run.phase, "remaining": run.due - sim.game_ms, "target": run.target}
            for name, run in host.skills.items()
        }
        assert sorted(host.instances) == [view.runtime_id for view in sim.instances(key)]
        for view in sim.instances(key):
            state, truth = host.instances[view.runtime_id], saved[view.runtime_id]
            for name in ("buff", "source", "via", "stacks", "vars", "strength", "duration"):
                assert getattr(state, name) == truth[name]
            assert [due - clocks[state.clock] for due in state.deadlines] == truth["remaining"]
            assert (state.suppressed_by is not None) == view.suppressed
            assert list(state.holders) == dict(snapshot["state"]["links"]).get(view.runtime_id, [])
            for position, trigger in enumerate(truth["effects"].get("triggers", [])):
                seen = state.triggers.get(position)
                left = seen.due - clocks[seen.clock] if seen and seen.due is not None else None
                assert left == trigger["remaining"]
                assert (seen.ticks if seen else 0) == trigger["ticks"]
                assert (seen.fires if seen else 0) == trigger["fires"]


TestFights = Fights.TestCase
TestFights.settings = settings(
    max_examples=int(os.environ.get("FIGHTS", 80)),
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
