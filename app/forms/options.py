"""What may be picked in a field: ids, tags, vars and kinds."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from app.document import Document, Files
from app.forms.entries import EntryForm, Field, named
from app.forms.specs import kind_label, literal, specs_of, summary_of
from buffruntime.loading.consistency import MOMENTS_FOR
from buffruntime.model import BUILT_IN_STRATEGIES, Effect, Modifier, Trigger
from buffruntime.model.effects import Change
from buffruntime.model.fields import labels_of
from buffruntime.model.markers import IsSource, IsTag, IsVar, Kinds, Ref, Selects
from buffruntime.text import Text

_ATTRIBUTE_KINDS = {Modifier: ("stat",), Change: ("stat", "pool")}


class Option(NamedTuple):
    text: str
    detail: Text | str = ""
    """A plain string is the user's own text."""


class Kind(NamedTuple):
    kind: str
    label: str
    help: str


def has_options(field: Field) -> bool:
    spec = field.spec
    marked = any(spec.marker(kind) for kind in (Ref, Selects, IsSource, IsTag))
    return marked or spec.control == "tags" or _var_role(field) in ("own", "applied")


def is_closed(field: Field) -> bool:
    """Whether only its options are valid, tags apart."""
    spec = field.spec
    return bool(spec.marker(Ref) or spec.marker(Selects)) or _var_role(field) in ("own", "applied")


def options_for(field: Field) -> list[Option]:
    spec, document = field.spec, field.entry.document
    if ref := spec.marker(Ref):
        return _references(field, ref.section)
    if selects := spec.marker(Selects):
        return selectors(document, selects.section)
    if spec.marker(IsSource):
        return entries_in(document, "hosts")
    if spec.control == "tags" or spec.marker(IsTag):
        return [Option(tag[1:]) for tag in _tags(document)]
    match _var_role(field):
        case "own":
            return _vars(field.entry)
        case "applied":
            buff = field.records()[-1].child("buff").value
            address = document.find("buffs", buff) if isinstance(buff, str) else None
            return _vars(EntryForm(document, address)) if address else []
    return []


def entries_in(document: Document, section: str) -> list[Option]:
    return [Option(key, _name(raw)) for key, raw in named(document, section)]


def selectors(document: Document, section: str) -> list[Option]:
    return [*entries_in(document, section), *map(Option, _tags(document))]


def detail_of(field: Field) -> str:
    """The name of the entry that the field refers to, if that says more than its id."""
    marker, key = field.spec.marker(Ref) or field.spec.marker(Selects), field.value
    document = field.entry.document
    address = document.find(marker.section, key) if marker and isinstance(key, str) else None
    name = _name(document.get(address)) if address else ""
    return "" if name.casefold().replace(" ", "_") == str(key).casefold() else name


def matching(options: Iterable[Option], typed: str) -> list[Option]:
    """The exact match, those that start so, then those that hold it in their id or name."""
    typed = typed.casefold()
    ranks: tuple[list[Option], ...] = ([], [], [])
    for option in options:
        text = option.text.casefold()
        if typed in text:
            ranks[0 if text == typed else 1 if text.startswith(typed) else 2].append(option)
        elif isinstance(option.detail, str) and typed in option.detail.casefold():
            ranks[2].append(option)
    return [*rank for rank in ranks]


def kinds_for(record: Field) -> list[Kind]:
    """The kinds that make sense where the record stands, in the order of their labels."""
    family = record.spec.marker(Kinds)
    if family is None:
        return []
    base, models = record.spec.shape.type, record.kinds
    labelled = specs_of(base)[family.key].hints.get("choices", {})
    return [
        Kind(kind, kind_label(base, kind, family.key), summary_of(models[kind]))
        for kind in dict.fromkeys([*labelled, *models])
        if kind in models and _fits(models[kind], record.records()[-1])
    ]


def _fits(model: type, owner: Field) -> bool:
    if not issubclass(model, Effect) or model.needs == "nothing":
        return True
    if not issubclass(owner.model, Trigger):
        return False
    return model.needs not in MOMENTS_FOR or owner.kind in MOMENTS_FOR[model.needs]


def _references(field: Field, section: str) -> list[Option]:
    document = field.entry.document
    entries = dict(named(document, section))
    if kinds := _ATTRIBUTE_KINDS.get(field.records()[-1].model):
        entries = {key: raw for key, raw in entries.items() if raw.get("kind", "stat") in kinds}
    if field.parent is field.entry and section == field.entry.address.section:
        entries.pop(str(field.entry.child("id").value), None)
    found = [Option(key, _name(raw)) for key, raw in entries.items()]
    if section != "strategies":
        return found
    built_in = [
        Option(key, literal(each.description or "")) for key, each in BUILT_IN_STRATEGIES.items()
    ]
    return [*built_in, *found, *map(Option, sorted(document.project.vocabulary.strategies))]


def _name(raw: dict[str, Any]) -> str:
    return name if isinstance(name := raw.get("name"), str) else ""


def _var_role(field: Field) -> str | None:
    marker = field.spec.marker(IsVar)
    return marker.role if marker else None


def _vars(buff: EntryForm) -> list[Option]:
    return [Option(str(var.step), str(var.value)) for var in buff.child("vars").items()]


_TAGS: WeakKeyDictionary[Document, tuple[Files, list[str]]] = WeakKeyDictionary()


def _tags(document: Document) -> list[str]:
    """Every `#tag` that matches something."""
    files, tags = _TAGS.get(document, ((), []))
    if files is not document.files:
        tags = sorted(labels_of(tuple(set(_carried(document)))))
        _TAGS[document] = document.files, tags
    return tags


def _carried(document: Document) -> Iterator[str]:
    for section in ("buffs", "skills", "hosts"):
        for _, raw in named(document, section):
            yield from _tags_in(raw)


def _tags_in(raw: dict[str, Any]) -> Iterator[str]:
    """An entry's own, and those that its effects put on hits."""
    if isinstance(tag := raw.get("tag"), str):
        yield tag
    for key in ("tags", "triggers", "effects"):
        for item in items if isinstance(items := raw.get(key), list) else ():
            if isinstance(item, dict):
                yield from _tags_in(item)
            elif isinstance(item, str):
                yield item
