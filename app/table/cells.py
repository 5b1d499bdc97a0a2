"""A cell's value as text, and typed or pasted text as a value."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Final
from unicodedata import normalize

from app.forms.specs import Spec
from app.forms.spelling import NO_TAGS, read, read_number, spell
from app.sheets.cells import truth
from buffruntime import Project
from buffruntime.formula import FormulaSyntaxError, parse
from buffruntime.formula.names import ANYWHERE
from buffruntime.loading.validation import validate
from buffruntime.model import Buff
from buffruntime.model.markers import IsTime
from buffruntime.text import Text, TextError, suggesting

Translate = Callable[[str], str]

NOTHING: Final = NO_TAGS
"""Set to nothing on purpose, where an empty cell would inherit."""
_FLAGS: Final = {True: Text("yes"), False: Text("no")}


def cell_text(spec: Spec, value: Any, translate: Translate) -> str:
    if spec.control == "flag" and isinstance(value, bool):
        return _FLAGS[value].render(translate)
    if isinstance(value, str) and value in spec.choices:
        return translate(spec.choices[value])
    return spell(spec, value)


def choices_of(spec: Spec, translate: Translate) -> list[str]:
    """The texts of a cell that takes one of a few."""
    values = _FLAGS if spec.control == "flag" else spec.choices
    return [cell_text(spec, value, translate) for value in values]


def read_cell(
    spec: Spec, text: str, project: Project, translate: Translate, percent: float = 0.01
) -> Any:
    """The value of text that is not blank. `percent` is what 1% means. Raises `TextError`."""
    bare = text.strip()
    folded = normalize("NFKC", bare).casefold()
    may_be_nothing = spec.default in (None, []) and spec.control not in ("text", "prose")
    if may_be_nothing and folded in (NOTHING, "-", "none"):
        return spec.default
    if spec.control == "flag":
        shown = {word.render(translate).casefold(): flag for flag, word in _FLAGS.items()}
        return shown[folded] if folded in shown else truth(bare)
    if spec.control == "choice":
        return _choice(spec, bare, translate)
    if spec.control != "formula":
        return read(spec, text)
    share = read_number(folded.removesuffix("%")) if folded.endswith("%") else None
    if share is not None and not spec.marker(IsTime):
        return read_number(repr(round(share * percent, 12)))
    value = read(spec, bare.removeprefix("=") or bare)
    if isinstance(value, str):
        try:
            parse(value, project.language, ANYWHERE)
        except FormulaSyntaxError as error:
            if spec.marker(IsTime) and not any(sign in value for sign in "+*/(."):
                hint = Text("Write a time such as 1.5 s or 200 ms, or a formula.")
                raise TextError(hint) from None
            raise TextError(error.text) from None
    return value


def check_key(key: str, value: Any, project: Project) -> None:
    """Raises `TextError` if a buff's key cannot have that value."""
    for fault in validate(Buff, {"id": "x", key: value}, project.vocabulary).faults:
        raise TextError(fault.message)


def reference(text: str, names: Mapping[str, Iterable[str]]) -> str:
    """The id that the text means, in any letter case or by its other names."""
    if text in names:
        return text
    folded = text.casefold()
    found = [key for key, others in names.items() if folded in map(str.casefold, (key, *others))]
    if len(found) == 1:
        return found[0]
    if found:
        raise TextError(Text("This could mean any of: {choices}.", choices=", ".join(found[:5])))
    raise TextError(suggesting(Text("Nothing is called “{name}”.", name=text), text, names))


def _choice(spec: Spec, text: str, translate: Translate) -> str:
    names = {
        value: (value.replace("_", " "), label, translate(label))
        for value, label in spec.choices.items()
    }
    with suppress(TextError):
        return reference(text, names)
    choices = "; ".join(choices_of(spec, translate))
    raise TextError(Text("This needs to be one of: {choices}.", choices=choices))
