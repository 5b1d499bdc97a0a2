import json

import pytest

from tests.support.burning import burning


def health(at_ms, value):
    return {
        "at_ms": at_ms,
        "event": "attribute",
        "host": "hero",
        "attribute": "health",
        "value": value,
    }


BURN = {"host": "hero", "buff": "burn"}
EVENTS = [
    {"at_ms": 0, "event": "applied", **BURN, "code": "APPLIED", "stacks": 1},
    health(0, 100),
    health(1000, 90),
    {"at_ms": 2000, "event": "removed", **BURN, "code": "EXPIRED"},
    health(2000, 80),
]


@pytest.fixture
def verify(cli, write_project, tmp_path):
    vectors, events = tmp_path / "a.vectors.json", tmp_path / "events.jsonl"
    cli("export", write_project(burning()), "--format", "vectors", "--out", vectors)
    assert json.loads(vectors.read_bytes())["scenarios"][0]["events"] == EVENTS

    def run(lines, options=("--scenario", "fight")):
        text = "".join(json.dumps({"scenario": "fight", **line}) + "\r\n" for line in lines)
        events.write_bytes(text.encode("utf-16"))  # as PowerShell redirects it
        return cli("verify", vectors, events, *options)

    return run


def test_a_port_may_report_attributes_as_often_as_it_likes(verify):
    assert verify(EVENTS).status == 0
    chatty = [*EVENTS[:2], health(500, 100), health(1000, 95), health(1000, 90 + 1e-8), *EVENTS[3:]]
    assert verify(chatty).status == 0


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ([*EVENTS[:2], health(1000, 91), *EVENTS[3:]], ["1000 ms", "= 90", "= 91", "jsonl:3"]),
        ([*EVENTS[:2], *EVENTS[3:]], ["1000 ms", "= 90", "= 100"]),
        (EVENTS[:3], ["2000 ms", "removed hero burn EXPIRED", "no further event"]),
        ([*EVENTS, EVENTS[0] | {"at_ms": 3000}], ["3000 ms", "no further event"]),
        ([EVENTS[0] | {"stacks": 2}, *EVENTS[1:]], ["×1", "×2"]),
        ([], ["MISSING"]),
    ],
)
def test_the_first_difference_is_shown(verify, events, words):
    found = verify(events)
    assert found.status == 1
    assert [word for word in words if word not in found.out] == []


def test_a_scenario_left_out_does_not_pass(verify):
    assert "MISSING  idle" in verify(EVENTS, ()).out


def test_a_wrong_line_is_named(verify):
    found = verify([EVENTS[0], {"at_ms": 0, "event": "applied", "host": "hero"}])
    assert (found.status, "events.jsonl:2: the event “applied” needs “buff”" in found.err) == (
        2,
        True,
    )
