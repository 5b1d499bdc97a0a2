"""Moving a scenario's step along the timeline."""

from app.scenarios.editing import scenario_address, written_steps
from app.session import Session, time_of
from buffruntime.text import Text


def retime_step(session: Session, position: int, at_ms: int, merge_key: object = None) -> None:
    """A check of the step's events goes with it, since it looks at whichever step ran last."""
    address, steps = scenario_address(session), written_steps(session)
    if address is None or position >= len(steps):
        return
    moved = [position]
    for check in steps[position + 1 : position + 2]:
        if check.get("kind") == "expect_events" and time_of(check) == time_of(steps[position]):
            moved.append(position + 1)
    with session.document.edit(Text("Move a step"), merge_key):
        for each in moved:
            session.document.set(address, ("steps", each, "at_ms"), at_ms)
