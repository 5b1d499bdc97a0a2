"""The table's rows: each buff as it is written, valid or not, with what it inherits."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from operator import is_
from typing import Any, Literal, NamedTuple

from app.document import ABSENT, Address, Document
from app.forms.spelling import is_number
from app.jobs import Steps
from app.table.cells import NOTHING, Translate, cell_text
from app.table.columns import ID, KEYS, Column, in_order, places_in
from buffruntime import Problem
from buffruntime.loading.inheritance import Raw, flatten, lineage
from buffruntime.model.walking import Path
from buffruntime.text import TextError

Origin = Literal["own", "inherited", "default", "missing"]
"""`missing`: the buff has no such var, modifier or effect."""


class Cell(NamedTuple):
    value: Any
    text: str
    origin: Origin
    path: Path
    giver: str | None = None
    """The ancestor that it is inherited from."""


class Row:
    """`line` is the buff, its parent and so on up."""

    def __init__(self, line: list[Raw], translate: Translate = str) -> None:
        self.line, self.raw = line, line[0]
        self.id = str(self.raw.get("id", ""))
        self._translate = translate

    @cached_property
    def flat(self) -> Raw:
        parent = {"parent": self.raw["parent"]} if self.line[1:] else {}
        return flatten(self.line) | parent

    @cached_property
    def places(self) -> dict[Column, Path]:
        return places_in(self.flat)

    @cached_property
    def words(self) -> str:
        """All that a filter looks in."""
        return "\n".join(self.cell(column).text for column in self.places).casefold()

    def cell(self, column: Column) -> Cell:
        spec, path = column.spec, self.places.get(column)
        if path is None:
            if column.group != "keys":
                return Cell(ABSENT, "", "missing", ())
            text = cell_text(spec, spec.default, self._translate)
            return Cell(spec.default, text, "default", column.names)
        value: Any = self.flat
        for step in path:
            value = value.get(step, ABSENT) if isinstance(value, dict) else value[step]
        text = cell_text(spec, value, self._translate)
        giver = next(each for each in self.line if _writes(each, path))
        if giver is not self.raw:
            return Cell(value, text, "inherited", path, giver["id"])
        hides = self.line[1:] and value in (None, []) and spec.control not in ("text", "prose")
        return Cell(value, NOTHING if hides else text, "own", path)


def _writes(buff: Raw, path: Path) -> bool:
    if path[0] == "vars":
        return isinstance(values := buff.get("vars"), dict) and path[1] in values
    return path[0] in buff


def line_of(raw: Raw, buffs: Mapping[str, Raw]) -> list[Raw]:
    """A broken line is among the project's problems; here the buff just stands alone."""
    with suppress(TextError):
        return lineage(raw, buffs) if "parent" in raw else [raw]
    return [raw]


class BuffTable:
    """Follows a document through `refresh`, and works out again only the rows that changed."""

    def __init__(self, document: Document, translate: Translate = str) -> None:
        self.document, self.translate = document, translate
        self.rows: dict[Address, Row] = {}
        self.files: object = None
        self._checked: object = None
        self.refresh()

    def refresh(self) -> None:
        document = self.document
        if self.files is document.files and self._checked is document.problems:
            return
        self.files, self._checked = document.files, document.problems
        entries = [each for each in document.entries("buffs") if isinstance(each[1], dict)]
        self.buffs: dict[str, Raw] = {
            raw["id"]: raw for _, raw in reversed(entries) if isinstance(raw.get("id"), str)
        }
        known = {id(row.raw): row for row in self.rows.values()}
        self.rows = {}
        for address, raw in entries:
            line = line_of(raw, self.buffs) if "parent" in raw else [raw]
            row = known.get(id(raw))
            if (
                row is None
                or len(row.line) != len(line)
                or not all(map(is_, row.line, line, strict=True))
            ):
                row = Row(line, self.translate)
            self.rows[address] = row
        self._problems: defaultdict[Address, list[Problem]] = defaultdict(list)
        for problem in document.problems:
            match problem.path:
                case ("buffs", int(position), *_) if problem.severity == "error":
                    self._problems[Address(problem.file, "buffs", position)].append(problem)

    def indexing(self) -> Steps[None]:
        """Readies the rows for filtering, so that the first keystroke is as quick as the rest."""
        waiting = [row for row in self.rows.values() if "words" not in vars(row)]
        for done, row in enumerate(waiting):
            _ = row.words
            yield done / len(waiting)

    def errors(self, address: Address, column: Column) -> list[Problem]:
        """Those of a cell, inherited ones too. The id's cell has all of its row's."""
        row, found = self.rows[address], self._problems.get(address, [])
        if column == ID or not self._problems:
            return found
        cell = row.cell(column)
        if cell.giver is not None and (giver := self.document.find("buffs", cell.giver)):
            found = [*found, *self._problems.get(giver, [])]
        depth = len(cell.path)
        return [each for each in found if depth and each.path[2 : 2 + depth] == cell.path]

    def columns(self, addresses: list[Address], every_key: bool = False) -> list[Column]:
        """Those that any of these rows has a value in."""
        used = set(KEYS if every_key else ()).union(*(self.rows[at].places for at in addresses))
        return in_order(used)

    def arranged(
        self, wanted: str = "", by: Column | None = None, descending: bool = False
    ) -> list[Address]:
        """The rows that hold every word of `wanted`, sorted. Empty cells come last either way."""
        rows = self.rows
        addresses = list(rows)
        for word in wanted.casefold().split():
            word = word.removeprefix("#")
            addresses = [address for address in addresses if word in rows[address].words]
        if by is None:
            return addresses
        cells = {address: rows[address].cell(by) for address in addresses}
        filled = [address for address in addresses if cells[address].text]
        filled.sort(key=lambda address: _rank(cells[address]), reverse=descending)
        return filled + [address for address in addresses if not cells[address].text]


def _rank(cell: Cell) -> tuple[Any, ...]:
    """Numbers by size, then text with the numbers in it by size: burn_2 before burn_10."""
    if is_number(cell.value):
        return 0, cell.value
    parts = re.split(r"([0-9]{1,18}(?:\.[0-9]+)?)", cell.text.casefold())
    return 1, [float(part) if at % 2 else part for at, part in enumerate(parts)]
