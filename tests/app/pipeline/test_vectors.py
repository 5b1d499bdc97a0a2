import pytest

import definitions
from app.jobs import Progress
from app.review.vectors import events_of, played
from buffruntime import load_project


@pytest.mark.parametrize("example", definitions.EXAMPLES)
def test_the_events_add_up_to_the_simulations_end_state(example):
    project = load_project(definitions.EXAMPLES[example])
    for scenario in project.scenarios.values():
        run = played(project, scenario, Progress())
        events, sim = list(events_of(run.trace)), run.simulation
        values = {(e["host"], e["attribute"]): e["value"] for e in events if "attribute" in e}
        for host in sim.hosts:
            for name in project.attributes.keys() - project.hosts[host].lacks:
                assert values[host, name] == sim.attribute(host, name)
            kinds = [each["event"] for each in events if each["host"] == host]
            assert kinds.count("applied") - kinds.count("removed") == len(sim.instances(host))
