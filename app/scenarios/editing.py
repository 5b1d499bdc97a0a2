"""Edits to the steps of the scenario that is being watched. Each is one undoable step."""

from collections.abc import Collection
from typing import Any

from app.document import Address
from app.forms import structure
from app.forms.entries import EntryForm
from app.session import Session, time_of
from buffruntime.model.markers import Ref, Selects
from buffruntime.text import Text


def scenario_address(session: Session) -> Address | None:
    """None for a trace file or a live game, and in a project with no scenario."""
    if not session.is_local or session.scenario_id is None:
        return None
    return session.document.find("scenarios", session.scenario_id)


def written_steps(session: Session) -> list[Any]:
    """A copy of the list as it is written, valid or not."""
    address = scenario_address(session)
    steps = address and session.document.get(address, ("steps",))
    return list(steps) if isinstance(steps, list) else []


def is_running_its_scenario(session: Session) -> bool:
    """Whether the trace's steps are the written ones. A scenario with errors does not run."""
    address = scenario_address(session)
    return session.is_local and (
        address is None or session.scenario_id in session.document.project.scenarios
    )


def running_order(steps: list[Any]) -> list[int]:
    """The steps' positions by time, and at one instant in file order."""
    return sorted(range(len(steps)), key=lambda position: time_of(steps[position]))


def add_step(session: Session, kind: str) -> int:
    """Adds a step at the playhead, about whatever is selected, and returns its position."""
    document, selection, label = session.document, session.selection, Text("Add a step")
    known = {id(step) for step in written_steps(session)}
    chosen = {"buffs": selection.buff, "hosts": selection.host, "attributes": selection.attribute}
    with document.edit(label):
        session.act({"kind": kind}, label)
        address, steps = scenario_address(session), written_steps(session)
        assert address is not None
        position = next(at for at, step in enumerate(steps) if id(step) not in known)
        field = structure.add(EntryForm(document, address).child("steps"), kind)
        step = {"at_ms": steps[position]["at_ms"], **field.value}
        for key in step:
            names = field.child(key).spec.marker(Ref) or field.child(key).spec.marker(Selects)
            if names and document.find(names.section, name := chosen.get(names.section) or ""):
                step[key] = name
        steps[position] = step
        write_steps(session, steps, label)
    return position


def write_steps(session: Session, steps: list[Any], label: Text) -> None:
    if address := scenario_address(session):
        with session.document.edit(label):
            session.document.set(address, ("steps",), steps)


def delete_steps(session: Session, positions: Collection[int]) -> None:
    kept = [step for at, step in enumerate(written_steps(session)) if at not in positions]
    write_steps(session, kept, Text("Delete steps"))


def duplicate_steps(session: Session, positions: Collection[int]) -> range:
    """Puts copies after the last of them, and returns the copies' positions."""
    steps, after = written_steps(session), max(positions) + 1
    steps[after:after] = [steps[at] for at in sorted(positions)]
    write_steps(session, steps, Text("Duplicate steps"))
    return range(after, after + len(positions))


def move_step(session: Session, position: int, neighbour: int) -> int:
    """Makes a step run just past another, taking that one's time. Returns its new position."""
    steps = written_steps(session)
    order = running_order(steps)
    goes_later = order.index(neighbour) > order.index(position)
    step, at_ms = steps[position], time_of(steps[neighbour])
    if isinstance(step, dict) and time_of(step) != at_ms:
        step = step | {"at_ms": at_ms}
    del steps[position]
    target = neighbour - (position < neighbour) + goes_later
    steps.insert(target, step)
    write_steps(session, steps, Text("Move a step"))
    return target


def selected_step(session: Session) -> int | None:
    selection = session.selection
    match selection.field:
        case ("steps", int(position), *_) if selection.entry == scenario_address(session):
            return position if position < len(written_steps(session)) else None
    return None
