"""However many mistakes an input holds, few are listed, since each costs memory."""

import json

import pytest
from pydantic import ValidationError

from buffruntime.link import protocol
from buffruntime.link.requests import Requests
from tests.runtime.building import checked, simulate

STOPPED = "Checking stopped here. Mend the other mistakes first."


def errors(*buffs, **sections):
    return [(each.place, str(each.message)) for each in checked(*buffs, **sections).errors]


def test_a_definition_is_held_to_its_number_of_values_but_not_its_extra():
    assert errors({"id": "a", "tags": ["t"] * 99_998, "extra": {}}) != []
    assert errors({"id": "a", "tags": ["t"] * 99_997, "extra": {"x": [0] * 200_000}}) == []
    assert errors({"id": "a", "triggers": [{"effects": [0] * 100_000}]}) == [
        ("buffs[a]", "This may hold 100,000 values.")
    ]


def test_each_step_is_held_to_that_by_itself():
    step = {"kind": "heal", "host": "hero", "amount": 1, "tags": ["t"] * 60_000}
    steps = [step, step, step | {"tags": [0] * 100_000}]
    assert errors(scenarios=[{"id": "s", "steps": steps}]) == [
        ("scenarios[s].steps[2]", "This may hold 100,000 values.")
    ]


def test_a_scenario_lists_its_first_thousand_mistakes_in_their_places():
    steps = [{"kind": "attach", "host": "hero"}] * 7 + [{"kind": "attach"}] * 5000
    found = errors(scenarios=[{"id": "s", "steps": steps}])
    assert [place for place, _ in found[:-1]] == [
        f"scenarios[s].steps[{at}].host" for at in range(7, 1007)
    ]
    assert found[-1] == ("scenarios[s]", STOPPED)


def test_no_entry_passes_unchecked_once_a_project_has_too_many(monkeypatch):
    monkeypatch.setattr("buffruntime.loading.checker._MOST_FAULTS_IN_ALL", 3)
    buffs = [{"id": name, "tags": [0, 0]} for name in "abc"]
    assert errors(*buffs)[4] == ("buffs[c]", STOPPED)
    assert checked(*buffs).project.buffs == {}


DELTA = {"type": "delta", "version": 1, "real_ms": 0, "instants": [], "records": []}
MANY = dict.fromkeys(map(str, range(50)), "x")
HOST = {"key": "a", "values": MANY}


@pytest.mark.parametrize("spoilt", [{"records": [0] * 50}, {"hashes": MANY}, MANY])
def test_a_message_stops_at_its_first_mistake(spoilt):
    with pytest.raises(ValidationError) as raised:
        protocol.FROM_GAME.validate_json(json.dumps(DELTA | spoilt))
    assert raised.value.error_count() == 1


def test_so_does_a_state_deep_inside_one():
    base = {"hosts": {"a": HOST, "b": HOST}, "scale": "1", "origin": "0", "subscribers": []}
    with pytest.raises(ValidationError) as raised:
        protocol.Base.model_validate(base)
    assert raised.value.error_count() == 1


def test_a_game_refuses_too_many_pushed_definitions():
    push = protocol.Push(definitions={"format": 1, "buffs": [{}] * 200_001})
    reply = Requests(simulate(), ["definitions"]).answer(push)
    assert reply.code == "INVALID_REQUEST"
    assert "200,000 entries" in reply.problems[0]


@pytest.mark.parametrize("unknown", [{"": 1}, {"apply": 1}, MANY])
def test_a_state_with_unknown_keys_is_refused_at_the_first(unknown):
    base = {"hosts": {"a": {"key": "a"} | unknown}, "scale": "1", "origin": "0", "subscribers": []}
    with pytest.raises(ValidationError, match=f"the key “{next(iter(unknown))}” is unk") as raised:
        protocol.Base.model_validate_json(json.dumps(base))
    assert [each["loc"] for each in raised.value.errors()] == [("hosts", "a")]
