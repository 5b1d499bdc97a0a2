"""A formula's `pick(level, …)` as a table, with a field for each level."""

import ast
from decimal import Decimal
from typing import Any, NamedTuple

from app.document import ABSENT
from app.forms.entries import Field
from app.forms.specs import Spec
from app.forms.spelling import is_number, read_number
from buffruntime import Problem
from buffruntime.formula import FormulaSyntaxError
from buffruntime.formula.syntax import Syntax
from buffruntime.model.markers import IsFormula
from buffruntime.text import Text


class Table(NamedTuple):
    head: str
    """The formula up to its first level."""
    cells: list[str]
    tail: str

    def formula(self, cells: list[str]) -> str:
        return self.head + ", ".join(cells) + self.tail


def table_of(formula: object) -> Table | None:
    """The first `pick` in it."""
    if not isinstance(formula, str) or "pick" not in formula:
        return None
    try:
        syntax = Syntax(formula)
    except FormulaSyntaxError:
        return None
    for node in ast.walk(syntax.tree):
        match node:
            case ast.Call(ast.Name("pick"), [level, *values], []) if values:
                # A span leaves out brackets around a value, so cut at the commas between spans.
                ends = [syntax.span(each)[1] for each in (level, *values[:-1])]
                commas = [formula.index(",", end) for end in ends]
                stop = syntax.span(node)[1] - 1
                cuts = zip(commas, [*commas[1:], stop], strict=True)
                cells = [formula[start + 1 : end].strip(" ,\n") for start, end in cuts]
                return Table(formula[: commas[0]] + ", ", cells, formula[stop:])
    return None


class Level(Field):
    """One cell. It stands where its formula does, so it has the same scope."""

    def __init__(self, formula: Field, table: Table, position: int) -> None:
        spec = Spec(formula.spec.shape, formula.spec.label)
        super().__init__(formula.parent, formula.step, spec)
        self.formula, self.table, self.position = formula, table, position

    @property
    def name(self) -> str:
        return f"{super().name}:{self.position + 1}"

    @property
    def value(self) -> Any:
        cells = self._table.cells
        cell = cells[self.position] if self.position < len(cells) else ""
        return cell if (number := read_number(cell)) is None else number

    @property
    def inherited(self) -> Any:
        return ABSENT

    @property
    def problems(self) -> list[Problem]:
        return []  # the formula's field shows them

    def store(self, value: Any) -> None:
        cells = list(self._table.cells)
        cells[self.position : self.position + 1] = [] if value is ABSENT else [str(value) or "0"]
        self.formula.store(self._table.formula(cells))

    @property
    def _table(self) -> Table:
        return table_of(self.formula.value) or self.table


def levels_of(formula: Field) -> list[Level]:
    table = table_of(formula.value) if formula.spec.control == "formula" else None
    return [Level(formula, table, at) for at in range(len(table.cells))] if table else []


def add_level(formula: Field) -> Level:
    """It goes on by the same step as the last two."""
    *earlier, last = levels_of(formula)
    value, before = last.value, earlier[-1].value if earlier else None
    if is_number(value) and is_number(before):
        value = read_number(str(2 * Decimal(str(value)) - Decimal(str(before))))
    level = Level(formula, last.table, last.position + 1)
    level.set(value)
    return level


def can_tabulate(field: Field) -> bool:
    if field.spec.marker(IsFormula) != IsFormula("number") or isinstance(field, Level):
        return False
    is_level = field.path == ("vars", "level")
    return field.entry.address.section == "buffs" and not is_level and not table_of(field.value)


def tabulate(formula: Field) -> None:
    """Makes a table of a buff's plain formula, by a `level` var that is declared if need be."""
    variables = formula.entry.child("vars")
    value = 1 if formula.effective in (None, ABSENT) else formula.effective
    with formula.entry.document.edit(Text("Make a table of levels")):
        if variables.child("level").value is ABSENT:
            own = variables.written
            variables.store({"level": 1, **(own if isinstance(own, dict) else {})})
        formula.store(f"pick(vars.level, {value}, {value}, {value})")
