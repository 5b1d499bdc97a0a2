"""Edits to the shape of an entry: adding, moving and removing items, and changing kinds."""

from itertools import count
from typing import Any

from app.document import ABSENT
from app.forms.defaults import overridden
from app.forms.entries import Field
from app.forms.keys import KeyField
from app.forms.layout import control_for
from app.forms.options import is_closed, options_for
from app.forms.specs import Spec, specs_of
from buffruntime.model.markers import IsFormula, IsVar, Kinds, Marker
from buffruntime.text import Text

_NEW_VAR = ("amount", 100)


def add(field: Field, kind: str | None = None) -> Field:
    """Appends an item to a list or dict, valid from the start if the project allows."""
    present = field.items()
    item = field.child(_new_key(field) if control_for(field) == "pairs" else len(present))
    with field.entry.document.edit(Text("Add to {field}", field=field.title)):
        _start(item, _starter(item, kind))
    return item


def remove(item: Field) -> None:
    with item.entry.document.edit(Text("Remove from {field}", field=item.title)):
        item.store(ABSENT)


def move(item: Field, position: int) -> None:
    siblings = item.parent.items()
    steps = [each.step for each in siblings]
    siblings.insert(max(0, position), siblings.pop(steps.index(item.step)))
    with item.entry.document.edit(Text("Reorder {field}", field=item.title)):
        if isinstance(item.step, int):
            item.parent.store([each.value for each in siblings])
        else:
            own = (
                each for each in siblings if each.inherited is ABSENT or each.written is not ABSENT
            )
            item.parent.store({each.step: each.value for each in own})


def duplicate(item: Field) -> None:
    items, position = list(item.parent.value), int(item.step)
    items.insert(position, item.value)
    with item.entry.document.edit(Text("Duplicate in {field}", field=item.title)):
        item.parent.store(items)


def change_kind(record: Field, kind: str) -> None:
    """Keeps the keys that mean the same in both kinds, and those that neither knows."""
    if kind == record.kind:
        return
    family = record.spec.marker(Kinds)
    assert family is not None
    before, after = specs_of(record.model), specs_of(record.kinds[kind])

    def survives(key: str) -> bool:
        if key not in before or key == family.key:
            return True
        return key in after and _meaning(before[key]) == _meaning(after[key])

    written = record.value if isinstance(record.value, dict) else {}
    kept = {key: value for key, value in written.items() if survives(key)}
    with record.entry.document.edit(Text("Change {field}", field=record.title)):
        _start(record, kept | {family.key: kind})


def _meaning(spec: Spec) -> tuple[object, ...]:
    return spec.control, [each for each in spec.shape.metadata if isinstance(each, Marker)]


def _start(field: Field, value: Any) -> None:
    """Stores the value, and in a record a starter for each required key that it lacks."""
    field.store(value)
    for member in field.members() if field.spec.control == "record" else ():
        if member.spec.required and member.value is ABSENT:
            _start(member, _starter(member))


def _starter(field: Field, kind: str | None = None) -> Any:
    spec = field.spec
    if "start" in spec.hints:
        return spec.hints["start"]
    if (default := overridden(field)) is not ABSENT:
        return default
    if family := spec.marker(Kinds):
        return {family.key: kind or next(iter(field.kinds))}
    if options := options_for(field) if spec.control == "text" else None:
        taken = [each.value for each in field.parent.items()] + [field.entry.child("id").value]
        return next((each.text for each in options if each.text not in taken), options[0].text)
    if spec.marker(IsVar) == IsVar("own") and field.entry.address.section == "buffs":
        field.entry.at(("vars", _NEW_VAR[0])).store(_NEW_VAR[1])
        return _NEW_VAR[0]
    match spec.control:
        case "choice":
            return next(iter(spec.choices))
        case "list" | "tags":
            return []
        case "pairs" | "record":
            return {}
        case "flag":
            return False
        case "formula" | "number":
            return "true" if spec.marker(IsFormula) == IsFormula("condition") else 1
        case "text" if isinstance(field.step, str) and not is_closed(field):
            return field.step
    return ""


def _new_key(field: Field) -> str:
    taken = {each.step for each in field.items()}
    offered = (each.text for each in options_for(KeyField(field.child(""))))
    stem = "value" if field.spec.key.marker(IsVar) else "key"
    invented = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(key for keys in (offered, invented) for key in keys if key not in taken)
