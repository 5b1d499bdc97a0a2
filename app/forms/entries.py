"""An entry as a tree of fields over its raw data, so that a broken one can still be edited."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from app.document import ABSENT, Address, Document, replaced
from app.forms.specs import FREE, Spec, literal, specs_of
from app.forms.spelling import same
from app.lints import problems_of
from buffruntime import Problem
from buffruntime.loading.inheritance import Raw, flatten, lineage
from buffruntime.model import SECTIONS
from buffruntime.model.markers import Kinds
from buffruntime.model.walking import Path, Shape
from buffruntime.text import Text, TextError

_VARS: Path = ("vars",)
"""The one key that is merged with a parent's, not replaced."""


class Field:
    """One place in an entry. It reads the document as it is now, and each change is one edit."""

    def __init__(self, parent: Field, step: str | int, spec: Spec) -> None:
        self.parent, self.step, self.spec = parent, step, spec
        self.entry: EntryForm = parent.entry
        self.path: Path = (*parent.path, step)

    @property
    def name(self) -> str:
        """Unique in the entry: `triggers.0.every_ms`."""
        return ".".join(map(str, self.path))

    @property
    def value(self) -> Any:
        """As it is written here or in a parent buff; or `ABSENT`."""
        return _part(self.parent.value, self.step)

    @property
    def effective(self) -> Any:
        return self.spec.default if (value := self.value) is ABSENT else value

    @property
    def written(self) -> Any:
        """As it is written in this very entry; or `ABSENT`."""
        return _part(self.parent.written, self.step)

    @property
    def inherited(self) -> Any:
        """What a parent buff offers for this key, overridden or not; or `ABSENT`."""
        offered = self.parent is self.entry or self.parent.path == _VARS
        if not offered or self.path == _VARS:
            return ABSENT
        value = _part(self.entry.heritage, self.path[0])
        return value if self.parent is self.entry else _part(value, self.step)

    @property
    def is_set(self) -> bool:
        return self.value is not ABSENT and not same(self.value, self.spec.default)

    @property
    def problems(self) -> list[Problem]:
        """Those here or anywhere inside."""
        depth = len(self.path)
        return [each for each in self.entry.all_problems if each.path[2 : 2 + depth] == self.path]

    @property
    def own_problems(self) -> list[Problem]:
        """Those that no field inside this one could show."""
        return [each for each in self.problems if len(each.path) == 2 + len(self.path)]

    @property
    def kinds(self) -> Mapping[str, type[BaseModel]]:
        """The models that this record may have, the project's plugins' among them."""
        kinds = self.spec.marker(Kinds)
        return kinds.models(self.entry.document.project.vocabulary.context) if kinds else {}

    @property
    def kind(self) -> str | None:
        kinds = self.spec.marker(Kinds)
        kind = kinds and _part(self.value, kinds.key)
        return kind if isinstance(kind, str) else None

    @property
    def model(self) -> type[BaseModel]:
        """A record's. An unknown kind has its family's base."""
        model: type[BaseModel] = self.kinds.get(self.kind or "", self.spec.shape.type)
        return model

    @property
    def is_kind(self) -> bool:
        """Whether this is the key that chooses its record's model."""
        kinds = self.parent.spec.marker(Kinds)
        return kinds is not None and self.step == kinds.key

    def records(self) -> list[Field]:
        """The records around this field, outermost first."""
        if self is self.entry:
            return []
        around = self.parent.records()
        return [*around, self.parent] if self.parent.spec.control == "record" else around

    def child(self, step: str | int) -> Field:
        is_record = self.spec.control == "record"
        spec = specs_of(self.model).get(str(step), FREE) if is_record else self.spec.item
        return Field(self, step, spec)

    def at(self, path: Path) -> Field:
        return self.child(path[0]).at(path[1:]) if path else self

    def members(self) -> list[Field]:
        """A record's known keys, whether written or not."""
        return [Field(self, key, spec) for key, spec in specs_of(self.model).items()]

    def items(self) -> list[Field]:
        """A list's items, a dict's values, or a record's unknown keys."""
        if isinstance(value := self.value, list):
            return [self.child(position) for position in range(len(value))]
        if self.spec.control == "record":
            keys = self._own if isinstance(self._own, dict) else ()
            return [self.child(key) for key in keys if key not in self.model.model_fields]
        return [self.child(key) for key in value] if isinstance(value, dict) else []

    def set(self, value: Any, merge: bool = False) -> None:
        """With `merge`, as when typing or dragging, edits in a row undo as one.

        The default, or the inherited value, is not written: the key is taken out.
        """
        label = Text("Change {field}", field=self.title)
        with self.entry.document.edit(label, (self.entry.address, self.name) if merge else None):
            self.store(value)

    @property
    def title(self) -> Text:
        return literal(self.spec.label) if self.spec.label else self.parent.title

    def store(self, value: Any) -> None:
        """As `set`, inside an edit that is already under way."""
        unwritten = self.spec.default if self.inherited is ABSENT else self.inherited
        is_blank_record = self.spec.control == "record" and unwritten is None and value == {}
        parent = self.parent
        if same(value, unwritten) or is_blank_record:
            value = ABSENT
        own = parent._own
        if value is ABSENT and _part(own, self.step) is ABSENT:
            return
        changed = replaced(own, (self.step,), value)
        if isinstance(own, dict) and parent.spec.control == "record":
            changed = self.entry.in_order(parent, own, changed)
        parent.store(changed)

    def rename(self, key: str) -> None:
        """Gives a dict's value another key, in the same place. Raises `TextError`."""
        if _part(self.parent._own, key) is not ABSENT:
            raise TextError(Text("“{name}” is already here.", name=key))
        pairs = self.parent._own.items()
        self.parent.set({key if old == self.step else old: value for old, value in pairs})

    @property
    def _own(self) -> Any:
        """What a change inside starts from. An inherited list is copied on its first change."""
        return self.written if self.path in ((), _VARS) else self.value


class EntryForm(Field):
    """The root of one entry's fields."""

    def __init__(self, document: Document, address: Address) -> None:
        self.document, self.address = document, address
        self.entry = self.parent = self
        self.step, self.path = "", ()
        self.spec = Spec(Shape(SECTIONS[address.section], False, ()))
        self._state = _State(document, address)
        self._orders: dict[Path, list[str]] = {}

    @property
    def _now(self) -> _State:
        if self._state.files is not self.document.files:
            self._state = _State(self.document, self.address)
        return self._state

    @property
    def value(self) -> Any:
        return self._now.value

    @property
    def written(self) -> Any:
        return self._now.line[0]

    @property
    def heritage(self) -> Raw:
        """All that a buff's ancestors offer."""
        return self._now.heritage

    @property
    def all_problems(self) -> list[Problem]:
        return self._now.problems

    @property
    def title(self) -> Text:
        return Text("a definition")

    def store(self, value: Any) -> None:
        self.document.set(self.address, (), value)

    def in_order(self, record: Field, before: Raw, after: Raw) -> Raw:
        """Puts a new key where it last stood, or else where the model has it: a one-line diff."""
        if len(after) < len(before):
            self._orders[record.path] = list(before)
        if len(after) <= len(before):
            return after
        *keys, new = after
        order = self._orders.get(record.path, [])
        order = order if new in order else list(record.model.model_fields)
        earlier = order[: order.index(new)] if new in order else keys
        place = max((at + 1 for at, key in enumerate(keys) if key in earlier), default=0)
        return {key: after[key] for key in (*keys[:place], new, *keys[place:])}


class _State:
    """What is worked out once for each version of the document."""

    def __init__(self, document: Document, address: Address) -> None:
        self.files, self._document, self._address = document.files, document, address
        raw = document.get(address)
        self.line: list[Any] = [raw]
        if address.section == "buffs" and isinstance(_part(raw, "parent"), str):
            with suppress(TextError):  # it is among the problems
                self.line = lineage(raw, _ancestors(document, raw))
        parent = {"parent": raw["parent"]} if self.line[1:] else {}
        self.value = flatten(self.line) | parent if parent else raw
        self.heritage = flatten([parent, *self.line[1:]]) if parent else {}

    @cached_property
    def problems(self) -> list[Problem]:
        file, *place = self._address
        problems = problems_of(self._document)
        return [each for each in problems if [*each.path[:2]] == place and each.file == file]


def named(document: Document, section: str) -> Iterator[tuple[str, Raw]]:
    """Each entry that has an id, valid or not."""
    for _, raw in document.entries(section):
        if isinstance(raw, dict) and isinstance(raw.get("id"), str):
            yield raw["id"], raw


def _ancestors(document: Document, buff: Raw) -> dict[str, Raw]:
    found: dict[str, Raw] = {}
    while isinstance(key := buff.get("parent"), str) and key not in found:
        if (address := document.find("buffs", key)) is None:
            break
        buff = found[key] = document.get(address)
    return found


def _part(container: Any, step: str | int) -> Any:
    if isinstance(step, int):
        return container[step] if isinstance(container, list) and step < len(container) else ABSENT
    return container.get(step, ABSENT) if isinstance(container, dict) else ABSENT
