from dataclasses import replace
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.mutex_matrix import MutexMatrix
from buffruntime import Project, Simulation
from buffruntime.model import Buff, Host, Mutex
from buffruntime.model.mutex import MutexAction

NAMES = ["a", "b", "c"]
SELECTORS = st.sampled_from([*NAMES, "#x", "#x.y", "#z"])
BUFFS = st.fixed_dictionaries(
    {
        "tags": st.lists(st.sampled_from(["x", "x.y", "z"]), max_size=2),
        "strength": st.sampled_from([0, 1, 2, "1 + 0", "3 + 0"]),
        "scope": st.sampled_from(["host", "source", "application"]),
        "unremovable": st.sampled_from([False, False, False, True]),
        "instant": st.sampled_from([False] * 5 + [True]),
    }
)
RULES = st.fixed_dictionaries(
    {
        "incoming": SELECTORS,
        "existing": SELECTORS,
        "action": st.sampled_from(get_args(MutexAction)),
        "both_ways": st.booleans(),
        "same_source": st.sampled_from([False, False, True]),
    }
)
POSSIBLE = {"stronger_stays": {"refused", "removes", "cancels"}}
POSSIBLE["stronger_acts"] = {"suppresses", "suppressed"}


def project_of(buffs, rules, host_tags=()):
    return Project(
        buffs={name: Buff(id=name, **keys) for name, keys in zip(NAMES, buffs, strict=False)},
        mutex={f"r{at}": Mutex(id=f"r{at}", **keys) for at, keys in enumerate(rules)},
        hosts={"hero": Host(id="hero", tags=list(host_tags))},
    )


def what_happens(project, incoming, existing, same_source):
    sim = Simulation(project, record=False)
    old = sim.apply(existing, "hero", "one").runtime_id
    if not sim.instances("hero"):
        return "never"
    result = sim.apply(incoming, "hero", "one" if same_source else "other")
    left = {each.runtime_id: each.suppressed for each in sim.instances("hero")}
    codes = {"MUTEX_REJECTED": "refused", "MUTEX_CANCELLED": "cancels", "REFRESHED": "reapplied"}
    if result.code in codes:
        return codes[result.code]
    if old not in left:
        return "removes"
    return "suppresses" if left[old] else "suppressed" if left.get(result.runtime_id) else "coexist"


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(BUFFS, min_size=3, max_size=3), st.lists(RULES, min_size=1, max_size=5))
def test_cells_and_findings_agree_with_the_runtime(buffs, rules):
    project = project_of(buffs, rules)
    matrix = MutexMatrix(project)
    meetings = list(product(NAMES, NAMES, (False, True)))
    real = [what_happens(project, *each) for each in meetings]
    for meeting, happened in zip(meetings, real, strict=True):
        told = matrix.meeting(*meeting).result
        assert happened in POSSIBLE.get(told, {told}), meeting
    for position, rule in enumerate(matrix.rules):
        finding = matrix.finding(position)
        if finding and finding.kind == "never":
            others = {key: each for key, each in project.mutex.items() if each is not rule}
            without = replace(project, mutex=others)
            assert [what_happens(without, *each) for each in meetings] == real, finding


def rule(incoming, existing, action, **more):
    return {"incoming": incoming, "existing": existing, "action": action, **more}


def findings(*rules, host_tags=()):
    matrix = MutexMatrix(project_of([{"tags": ["x"]}, {"tags": ["x"]}, {}], rules, host_tags))
    return [matrix.finding(at) for at in range(len(rules))]


def test_a_rule_under_a_wider_refusal_never_decides():
    hidden, wide = findings(rule("a", "b", "remove_existing"), rule("#x", "#x", "reject_incoming"))
    assert (hidden.kind, hidden.pair, wide) == ("never", ("a", "b"), None)
    assert "r1" in str(hidden.message)


def test_a_rule_with_an_exception_conflicts():
    wide, narrow = findings(rule("#x", "c", "remove_existing"), rule("b", "c", "reject_incoming"))
    assert (wide.kind, wide.pair, narrow) == ("conflict", ("b", "c"), None)


def test_opposite_directions_do_not_conflict():
    both = findings(rule("a", "b", "reject_incoming"), rule("b", "a", "remove_existing"))
    assert both == [None, None]


@pytest.mark.parametrize(
    ("idle", "reason"),
    [
        (rule("a", "#nothing", "remove_existing"), "no buff matches #nothing"),
        (rule("a", "a", "keep_stronger"), "re-apply strategy"),
    ],
)
def test_a_rule_that_covers_no_meeting_says_why(idle, reason):
    assert reason in str(findings(idle)[0].message)


def test_a_hosts_own_immunity_is_a_use():
    assert findings(rule("a", "#boss", "reject_incoming"), host_tags=["boss.elite"]) == [None]
