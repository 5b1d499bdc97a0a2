"""Which of a record's fields to show, and under what headings."""

from functools import cache
from typing import Final, Literal

from pydantic import BaseModel

from app.document import ABSENT
from app.forms.entries import Field
from app.forms.specs import NOTES, Control, specs_of

Standing = Literal["shown", "folded", "moot"]
PAGE: Final = 30
"""Items of a long list are shown so many at a time."""
_MOST_FREE_TEXT: Final = 1500
_CONTAINERS: dict[Control, type] = {"list": list, "pairs": dict, "record": dict}


def is_block(control: Control | None) -> bool:
    """Whether it holds fields of its own, and so takes the form's whole width."""
    return control in _CONTAINERS


@cache
def groups_of(model: type[BaseModel]) -> list[tuple[str, list[str]]]:
    """Headings with their keys. Lists that are not rare follow, under headings of their own."""
    specs = specs_of(model)
    groups: dict[str, list[str]] = {"": []}
    groups |= {specs[key].hints.get("group", ""): [] for key in model.model_fields}
    blocks: list[str] = []
    trailing: list[str] = []
    for key, spec in specs.items():
        is_main = spec.control in ("list", "pairs") and not spec.hints.get("rare")
        group = blocks if is_main else groups[spec.hints.get("group", "")]
        (trailing if spec.hints.get("trailing") else group).append(key)
    return [*groups.items(), ("", blocks), (NOTES, trailing)]


def standings(record: Field) -> dict[str, Standing]:
    """A field that has a value or a problem always shows, so nothing in the data is hidden."""
    members = record.members()
    values = {str(member.step): member.effective for member in members}
    found: dict[str, Standing] = {}
    for member in members:
        hints, key = member.spec.hints, str(member.step)
        if member.is_set or member.inherited is not ABSENT or member.problems:
            found[key] = "shown"
        elif "applies" in hints and not hints["applies"](values):
            found[key] = "moot"
        else:
            found[key] = "folded" if hints.get("rare") else "shown"
    return found


def first_page(field: Field) -> int:
    """How many items show at first. None do of a mass of free data, such as a snapshot."""
    is_free = field.spec.item.control == "free" and field.spec.control in ("pairs", "list")
    return 0 if is_free and len(str(field.value)) > _MOST_FREE_TEXT else PAGE


def control_for(field: Field) -> Control:
    """The field's own, unless what is written there could not be seen in it."""
    control, value = field.spec.control, field.value
    if field.is_kind:
        return "choice"
    if value is ABSENT or value is None:
        return control
    if control == "free" or not isinstance(value, _CONTAINERS.get(control, object)):
        return "list" if isinstance(value, list) else "pairs" if isinstance(value, dict) else "free"
    return control
