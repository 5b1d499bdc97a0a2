"""A scenario with no length shows the whole life of what it applies."""

import pytest

from app.feeds import ScenarioFeed
from buffruntime import load_project

TICK = {"on": "tick", "every_ms": 700, "effects": []}


def project_of(buff, *steps, **scenario):
    applying = {"at_ms": 1000, "kind": "apply", "buff": "burn", "host": "hero"}
    return {
        "buffs": [{"id": "burn", "triggers": [TICK], **buff}],
        "hosts": [{"id": "hero"}],
        "scenarios": [{"id": "try", "steps": [applying, *steps], **scenario}],
    }


def scaling(scale):
    return {"at_ms": 1000, "kind": "time_scale", "scale": scale}


@pytest.mark.parametrize("impatient", [False, True])
@pytest.mark.parametrize(
    ("buff", "steps", "scenario", "end_ms"),
    [
        ({"duration_ms": 5000}, [], {}, 6000),
        ({"duration_ms": 5000}, [scaling(0.5)], {}, 11_000),
        ({"duration_ms": 5000}, [scaling(0)], {}, 1000),
        ({"duration_ms": 5000}, [], {"length_ms": 2000}, 2000),
        ({"duration_ms": 3_600_000}, [], {}, 61_000),
        ({}, [], {}, 1000),
    ],
)
def test_the_run_ends_with_its_timed_buffs(buff, steps, scenario, end_ms, impatient, write_project):
    project = load_project(write_project(project_of(buff, *steps, **scenario)))
    feed = ScenarioFeed(project, project.scenarios["try"])
    while not feed.extend(feed.end_ms, lambda: impatient):
        pass
    assert (feed.end_ms, feed.known_ms) == (end_ms, end_ms)
