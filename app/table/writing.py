"""Writes text into many cells as one edit: all of it or, if any is not understood, none."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from app.document import ABSENT, Address, replaced, with_key
from app.forms.spelling import same
from app.jobs import Progress
from app.refactoring import rename
from app.refactoring.renaming import check_id
from app.stages import Stage
from app.table.cells import check_key, read_cell, reference
from app.table.columns import ID, PARENT, Column, key_column
from app.table.rows import BuffTable, Row, line_of
from buffruntime.loading.inheritance import Raw, lineage
from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.text import Text, TextError

_STRATEGY = key_column("strategy")


class Writing(NamedTuple):
    row: Address | str
    """A string is the id of a buff that is to be added."""
    column: Column
    text: str
    """Blank takes the value out, so that it is inherited or the default again."""


class Written(NamedTuple):
    cells: int
    added: int


class NotUnderstoodError(TextError):
    """Nothing has been changed. `complaints` name each cell at fault."""

    def __init__(self, *complaints: Text) -> None:
        super().__init__(complaints[0])
        self.complaints = complaints


def write_cells(
    table: BuffTable, writings: Sequence[Writing], label: Text, progress: Progress | None = None
) -> Written:
    """Afterwards each cell shows what was written to it. Raises `NotUnderstoodError`."""
    table.refresh()
    draft, progress = _Draft(table, writings), progress or Progress()
    for done, writing in enumerate(draft.in_order(writings)):
        draft.write(writing)
        progress(0.5 * done / len(writings))
    return draft.commit(label, Stage(progress, 0.5, 1))


class _Draft:
    def __init__(self, table: BuffTable, writings: Iterable[Writing]) -> None:
        self._table, self._document = table, table.document
        self._added = list(dict.fromkeys(w.row for w in writings if isinstance(w.row, str)))
        self._raws: dict[Address | str, Raw] = {name: {"id": name} for name in self._added}
        self._buffs = table.buffs | {name: self._raws[name] for name in self._added}
        self._renames: dict[Address, str] = {}
        self._values: dict[tuple[Column, str], Any] = {}
        self._complaints: list[Text] = []
        self._cells = 0

    def in_order(self, writings: Iterable[Writing]) -> Iterator[Writing]:
        """Ids, then parents, then ancestors before their heirs, who may come to inherit."""
        stages = defaultdict(list)
        for writing in writings:
            stages[writing.column if writing.column in (ID, PARENT) else None].append(writing)
        yield from stages[ID]
        yield from stages[PARENT]

        def place(writing: Writing) -> tuple[int, int]:
            # Taking a modifier out renumbers those like it that follow.
            nth = writing.column.nth if writing.text.strip() else 10**6 - writing.column.nth
            return len(line_of(self._raw(writing.row), self._buffs)), nth

        yield from sorted(stages[None], key=place)

    def write(self, writing: Writing) -> None:
        at, column, text = writing
        row = Row(line_of(self._raw(at), self._buffs), self._table.translate)
        with self._complaining(row.id, column, text):
            if column == ID and isinstance(at, str):
                check_id(self._document, "buffs", at)
            elif text == row.cell(column).text:
                return
            elif column == ID and isinstance(at, Address):
                self._plan_rename(at, row, text.strip())
            elif (raw := self._changed(row, column, text)) is not row.raw:
                if self._buffs.get(row.id) is row.raw:
                    self._buffs[row.id] = raw
                self._raws[at] = raw
                self._cells += 1

    def commit(self, label: Text, progress: Progress) -> Written:
        for raw in self._raws.values():
            if isinstance(parent := raw.get("parent"), str) and parent in self._buffs:
                with self._complaining(str(raw.get("id")), PARENT, parent):
                    self._check_ancestry(raw)
        if self._complaints:
            raise NotUnderstoodError(*self._complaints)
        document = self._document
        with document.edit(label):
            document.set_entries(
                {at: raw for at, raw in self._raws.items() if isinstance(at, Address)}
            )
            if self._added:
                document.add("buffs", [self._raws[name] for name in self._added])
            for done, (at, name) in enumerate(self._renames.items()):
                progress(done / len(self._renames))
                rename(document, at, name)
        return Written(self._cells + len(self._renames), len(self._added))

    def _raw(self, at: Address | str) -> Raw:
        return (
            self._raws[at] if at in self._raws or isinstance(at, str) else self._table.rows[at].raw
        )

    @contextmanager
    def _complaining(self, buff: str, column: Column, text: str) -> Iterator[None]:
        try:
            yield
        except TextError as error:
            shortened = text if len(text) <= 60 else text[:59] + "…"
            names = {"buff": buff, "column": column.title, "text": shortened}
            complaint = Text("{buff}, {column}, “{text}”: {reason}", reason=error.text, **names)
            self._complaints.append(complaint)

    def _check_ancestry(self, raw: Raw) -> None:
        before = self._table.buffs.get(str(raw.get("id")), {})
        if raw["parent"] != before.get("parent"):
            lineage(raw, self._buffs)

    def _plan_rename(self, at: Address, row: Row, name: str) -> None:
        if name == row.id:
            return
        check_id(self._document, "buffs", name)
        if name in self._renames.values() or name in self._added:
            raise TextError(Text("The id “{name}” is already taken.", name=name))
        self._renames[at] = name

    @cached_property
    def _parents(self) -> dict[str, list[str]]:
        """Each buff's other names, among them the id that it is about to get."""
        names = {key: [str(raw.get("name") or key)] for key, raw in self._buffs.items()}
        for at, name in self._renames.items():
            names.setdefault(self._table.rows[at].id, []).append(name)
        return names

    def _value(self, column: Column, text: str) -> Any:
        if (column, text) not in self._values:
            project = self._document.project
            is_percent = column.group == "modifiers" and column.names[1] == "percent"
            value = read_cell(
                column.spec, text, project, self._table.translate, 1 if is_percent else 0.01
            )
            if column == PARENT:
                value = reference(value, self._parents)
            elif column == _STRATEGY:
                authored = {key: [each.label] for key, each in project.strategies.items()}
                others = (*BUILT_IN_STRATEGIES, *project.vocabulary.strategies)
                value = reference(value, {name: [] for name in others} | authored)
            elif column.group == "keys":
                check_key(column.names[0], value, project)
            self._values[column, text] = value
        return self._values[column, text]

    def _changed(self, row: Row, column: Column, text: str) -> Raw:
        heritage = {"parent": row.raw["parent"]} if row.line[1:] and column != PARENT else {}
        bare = Row([heritage, *row.line[1:]] if heritage else [{}])
        unwritten = bare.cell(column).value
        value = self._value(column, text) if text.strip() else unwritten
        if same(value, row.cell(column).value) and (text.strip() or column.is_in_list):
            return row.raw
        if column.is_in_list:
            items = _list_with(row, column, value)
            value = ABSENT if same(items, bare.flat.get(column.group, [])) else items
            return _with(row.raw, column.group, value)
        value = ABSENT if same(value, unwritten) else value
        if column.group == "keys":
            return _with(row.raw, column.names[0], value)
        return _with(row.raw, "vars", replaced(row.raw.get("vars"), column.names, value) or ABSENT)


def _with(raw: Raw, key: str, value: Any) -> Raw:
    if key not in raw and value is not ABSENT:
        return with_key(raw, "buffs", key, value)
    changed: Raw = replaced(raw, (key,), value)
    return raw if same(changed, raw) else changed


def _list_with(row: Row, column: Column, value: Any) -> list[Any]:
    """The buff's modifiers or triggers, with that value in that column."""
    items, path = row.flat.get(column.group, []), row.places.get(column)
    if column.group == "triggers" and path is None:
        raise TextError(Text("This buff has no such trigger. Add it in the editor first."))
    if column.group == "triggers" and value is ABSENT:
        raise TextError(Text("This may not be empty."))
    if path is None:
        stat, op = column.names
        present = items if isinstance(items, list) else []
        return [*present, {"attribute": stat, "op": op, "value": value}]
    changed: list[Any] = replaced(items, path[1:2] if value is ABSENT else path[1:], value)
    return changed
