"""Typed text on its way into the document.

Valid text lands with each key, so the fight follows. Anything else waits until the typing ends
and then lands as it is, so that a half-typed formula neither spoils the run nor gets lost.
"""

from typing import Any, Final, NamedTuple, cast

from app import refactoring
from app.document import ABSENT, replaced
from app.forms import formulas
from app.forms.defaults import overridden
from app.forms.entries import Field
from app.forms.keys import KeyField
from app.forms.options import is_closed, options_for
from app.forms.spelling import read, read_number
from buffruntime.formula import FormulaSyntaxError
from buffruntime.loading.validation import validate
from buffruntime.model import Entry
from buffruntime.model.markers import IsTime, IsVar
from buffruntime.text import Text, TextError

_LIKELY_SECONDS: Final = 100
"""A smaller bare number in a time is probably waiting for its unit."""


class Verdict(NamedTuple):
    ready: bool
    """Whether it should land now."""
    error: Text | None = None
    span: tuple[int, int] | None = None


def judge(field: Field, text: str) -> Verdict:
    if is_name(field):
        return Verdict(False)
    try:
        value = read(field.spec, text)
        if value is ABSENT:
            return Verdict(False)
        if field.spec.control == "formula" and isinstance(value, str):
            formulas.check(field, text)
    except FormulaSyntaxError as error:
        return Verdict(False, error.text, error.span)
    except TextError as error:
        return Verdict(False, error.text)
    number = read_number(text) if field.spec.marker(IsTime) else None
    if (number is not None and abs(number) < _LIKELY_SECONDS) or _is_unknown(field, value):
        return Verdict(False)
    fault = _fault(field, value)
    return Verdict(fault is None, fault)


def land(field: Field, text: str) -> None:
    """Only a name can be refused, with `TextError`: other text is kept even if it is wrong."""
    if is_name(field):
        _rename(field, text.strip())
        return
    try:
        value = read(field.spec, text)
    except TextError:
        value = text
    is_item = field.parent.spec.control != "record"
    field.set("" if value is ABSENT and is_item else value, merge=True)


def is_name(field: Field) -> bool:
    return isinstance(field, KeyField) or field.path == ("id",)


def _rename(field: Field, name: str) -> None:
    document, address = field.entry.document, field.entry.address
    if name == field.value:
        return
    if not isinstance(field, KeyField):
        refactoring.rename(document, address, name)
    elif field.spec.marker(IsVar) == IsVar("declared"):
        refactoring.rename_var(document, address, str(field.step), name)
    else:
        _rename_key(field.parent.child(field.step), name)


def _rename_key(item: Field, key: str) -> None:
    """A value that is still its old key's default becomes the new key's."""
    renamed = item.parent.child(key)
    default = overridden(renamed) if item.value == overridden(item) else ABSENT
    with item.entry.document.edit(Text("Change {field}", field=item.title)):
        item.rename(key)
        if default is not ABSENT:
            renamed.store(default)


def _is_unknown(field: Field, value: Any) -> bool:
    if not (isinstance(value, str) and is_closed(field)):
        return False
    return all(option.text != value for option in options_for(field))


def _fault(field: Field, value: Any) -> Text | None:
    """What the model around the field says of that value in it."""
    record = field.records()[-1]
    path = field.path[len(record.path) :]
    alone = replaced({}, path, value)
    # A list's item stands first in `alone`.
    path = tuple(0 if isinstance(step, int) else step for step in path)
    vocabulary = field.entry.document.project.vocabulary
    faults = validate(cast(type[Entry], record.model), alone, vocabulary).faults
    return next((each.message for each in faults if each.path[: len(path)] == path), None)
