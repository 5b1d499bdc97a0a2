"""Makes levels of a buff: children that inherit all of it but one value, which runs in a series."""

import re
from itertools import count
from typing import Any, Final, NamedTuple

from app.document import Address
from app.forms.spelling import read_number
from app.refactoring import free_id
from app.refactoring.renaming import check_id
from app.table.columns import Column, key_column
from app.table.rows import BuffTable, Row
from app.table.series import Blanks, Series
from app.table.writing import Writing, write_cells
from buffruntime.formula.names import is_name
from buffruntime.text import Text, TextError

MOST_LEVELS: Final = 200
_STRENGTH, _TAGS = key_column("strength"), key_column("tags")


class Levels(NamedTuple):
    total: int
    column: Column
    series: Series
    exclusive: bool = True
    """A higher level replaces a lower one, and a lower one is refused, so they never add up."""


def varying_columns(table: BuffTable, address: Address) -> list[Column]:
    """Those with a number in them, the likeliest to differ by level first."""
    row = table.rows[address]

    def has_number(column: Column) -> bool:
        try:
            return bool(Blanks.of(column.spec, row.cell(column).text).numbers)
        except TextError:
            return False

    found = [
        column
        for column in table.columns([address])
        if column.spec.control in ("formula", "number") and has_number(column)
    ]
    return sorted(found, key=lambda each: (each.group == "keys", each.names[-1].endswith("_ms")))


def level_ids(table: BuffTable, address: Address, total: int) -> list[str]:
    """Raises `TextError` if one is taken."""
    names = [f"{table.rows[address].id}_{level}" for level in range(1, total + 1)]
    for name in names:
        check_id(table.document, "buffs", name)
    return names


def make_levels(table: BuffTable, address: Address, levels: Levels) -> tuple[list[Address], Column]:
    """One edit. Returns the levels and where they differ. Raises `TextError`, changing nothing."""
    table.refresh()
    document, row, column = table.document, table.rows[address], levels.column
    names = level_ids(table, address, levels.total)
    texts = levels.series.texts(column.spec, levels.total)
    made = [address._replace(position=address.position + 1 + at) for at in range(levels.total)]
    label = Text("Make levels of “{name}”", name=row.id)
    writings: list[Writing] = []
    if column.is_in_list and (hoisted := _as_var(address, row, column, texts)):
        column, texts, writings = hoisted
    writings += [Writing(at, column, text) for at, text in zip(made, texts, strict=True)]
    with document.edit(label):
        for level, (at, name) in enumerate(zip(made, names, strict=True), 1):
            title = f"{row.raw.get('name') or row.id} {level}"
            document.insert(at, {"id": name, "name": title, "parent": row.id})
        if levels.exclusive:
            writings += _exclusion(table, address, row, made, column)
        write_cells(table, writings, label)
        table.refresh()
        for at in made:
            _pin(table, at, column)
    return made, column


def _pin(table: BuffTable, address: Address, column: Column) -> None:
    """A level that happens to equal the buff gets its own value, to keep its place."""
    cell = table.rows[address].cell(column)
    if cell.origin != "own" and not column.is_in_list:
        table.document.set(address, cell.path, cell.value)


def _as_var(
    address: Address, row: Row, column: Column, texts: list[str]
) -> tuple[Column, list[str], list[Writing]] | None:
    """Moves the number that varies into a var, so that the levels go on inheriting the list."""
    own, *levels = (Blanks.of(column.spec, text) for text in (row.cell(column).text, *texts))
    if not all(own.is_like(level) for level in levels):
        return None
    varying = [
        at
        for at, number in enumerate(own.numbers)
        if any(read_number(level.numbers[at]) != read_number(number) for level in levels)
    ]
    if len(varying) != 1:
        return None
    stem = column.names[0 if column.group == "modifiers" else 1]
    stem = stem if is_name(stem) else "value"
    candidates = (Column("vars", (f"{stem}_{n}" if n > 1 else stem,)) for n in count(1))
    var = next(each for each in candidates if each not in row.places)
    at = varying[0]
    formula = own.filled([*own.numbers[:at], var.key, *own.numbers[at + 1 :]])
    writings = [Writing(address, var, own.numbers[at]), Writing(address, column, formula)]
    return var, [level.numbers[at] for level in levels], writings


def _exclusion(
    table: BuffTable, address: Address, row: Row, made: list[Address], column: Column
) -> list[Writing]:
    """Adds the mutex rule, and returns the tag and the strengths that it goes by."""
    document = table.document
    tag = "levels." + re.sub(r"[\s.#,，、;；]+", "_", row.id)
    rule: dict[str, Any] = {
        "id": free_id(document, "mutex", f"{row.id}_levels"),
        "incoming": f"#{tag}",
        "action": "keep_stronger",
    }
    per_source = {"same_source": True} if row.flat.get("scope") == "source" else {}
    document.add("mutex", [rule | per_source])
    writings = [Writing(address, _TAGS, f"{row.cell(_TAGS).text} {tag}")]
    # A strength that is a formula is the designer's own way of ranking them.
    if column != _STRENGTH and not isinstance(row.cell(_STRENGTH).value, str):
        writings += [Writing(at, _STRENGTH, str(level)) for level, at in enumerate(made, 1)]
    return writings
