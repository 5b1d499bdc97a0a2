"""A first mapping, from a sheet's headings. It states only what the sheet itself says."""

from collections.abc import Sequence

from app.importing import words
from app.importing.columns import ColumnReader
from app.importing.headers import Grid, grid_of, recognised
from app.importing.mapping import TARGETS, ColumnRule, Effects, Mapping, SheetChoice
from app.sheets.grid import Sheet, SheetError, folded, text_of
from app.sheets.numbers import CellError
from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.model.markers import IsTime
from buffruntime.text import Text, suggesting

_ALWAYS = ("id", "name", "description", "duration_ms", "duration_turns", "max_stacks", "tick_ms")
"""Mapped even if no cell can be read, since that is worth a report."""
_NEEDS = {
    "tick_damage": ("tick_ms",),
    "tick_heal": ("tick_ms",),
    "tick_ms": ("tick_damage", "tick_heal"),
    "modifier": ("modifier_attribute",),
    "modifier_attribute": ("modifier",),
    "modifier_op": ("modifier_attribute",),
}


def sheet_named(sheets: Sequence[Sheet], name: str | None) -> Sheet:
    """That sheet, or else the one most like a table of buffs. Raises `SheetError`."""
    if name is None or len(sheets) == 1:
        return max(sheets, key=_likeness)
    for sheet in sheets:
        if folded(sheet.name) == folded(name):
            return sheet
    message = Text("There is no sheet “{name}”.", name=name)
    raise SheetError(suggesting(message, name, (sheet.name for sheet in sheets)))


def suggest(sheets: Sequence[Sheet], choice: SheetChoice | None = None) -> Mapping:
    choice = choice or SheetChoice()
    sheet = sheet_named(sheets, choice.sheet)
    grid = grid_of(sheet, choice)
    if grid is None:
        return Mapping(sheet=sheet.name, columns=[])
    rules = _rules(grid)
    others = [
        each for each in sheets if each is not sheet and folded(each.name) in words.EFFECT_SHEETS
    ]
    effects = suggest_effects(others[0]) if others and "effects" in rules else None
    if effects is None:
        rules.pop("effects", None)
    return Mapping(
        sheet=sheet.name,
        header_row=grid.header_row + 1,
        first_row=choice.first_row,
        columns=sorted(rules.values(), key=lambda rule: grid.columns[rule.column]),
        effects=effects,
    )


def suggest_effects(sheet: Sheet, header_row: int | None = None) -> Effects | None:
    grid = grid_of(sheet, SheetChoice(header_row=header_row))
    if grid is None or not grid.columns:
        return None
    names = list(grid.columns)
    kinds = [
        name
        for name, at in grid.columns.items()
        if not words.KIND_COLUMNS.isdisjoint(map(folded, grid.headings(at)))
    ]
    key = next((name for name, at in grid.columns.items() if at == grid.key), names[0])
    kind = (kinds or names[1:] or names)[0]
    return Effects(sheet=sheet.name, header_row=grid.header_row + 1, key=key, kind=kind)


def rule_for(grid: Grid, column: str, field: str) -> ColumnRule:
    """With the unit that its headings give, and the meanings of the values that are well known."""
    at, rule = grid.columns[column], ColumnRule(column=column, field=field)
    if TARGETS[field].shape.marker(IsTime):
        units = set(map(words.unit_named, grid.headings(at))) - {None}
        rule.unit = units.pop() if len(units) == 1 else None
    if known := words.VALUES.get(field):
        cells = grid.cells(at)
        rule.values = {
            text_of(each): known[folded(each)] for each in cells if folded(each) in known
        }
    return rule


def _rules(grid: Grid) -> dict[str, ColumnRule]:
    """By field. A column's name counts before any label."""
    rules: dict[str, ColumnRule] = {}
    free = {name: grid.headings(at) for name, at in grid.columns.items() if name[0] != "("}
    for part in (slice(1), slice(1, None)):
        for name, headings in list(free.items()):
            labels = (each for each in headings[part] if not (part.start and words.is_type(each)))
            field = next(filter(None, map(words.field_named, labels)), None)
            if field and field not in rules and _fits(grid, rule := rule_for(grid, name, field)):
                rules[field] = rule
                del free[name]
    # Alone, “stacks” can only be the limit, and “name” has to serve as the id.
    for lone, meant in (("stacks", "max_stacks"), ("name", "id")):
        if lone in rules and meant not in rules:
            rules[meant] = rules.pop(lone).model_copy(update={"field": meant})
    if "id" not in rules or not _has_repeats(grid, grid.columns[rules["id"].column]):
        rules.pop("level", None)
    return {
        field: rule
        for field, rule in rules.items()
        if any(other in rules for other in _NEEDS.get(field, (field,)))
    }


def _fits(grid: Grid, rule: ColumnRule) -> bool:
    """Whether any cell can be read as that field. Codes that need a table go to `extra`."""
    cells = grid.cells(grid.columns[rule.column])[:100]
    if rule.field in _ALWAYS or rule.values or not cells:
        return True
    if rule.field == "strategy":
        return any(
            folded(cell) in BUILT_IN_STRATEGIES or text_of(cell).isidentifier() for cell in cells
        )
    reader = ColumnReader(rule.model_copy(update={"unit": "ms"}), ".")
    for cell in cells:
        try:
            reader.value(cell)
        except CellError:
            continue
        return True
    return False


def _has_repeats(grid: Grid, column: int) -> bool:
    return len(grid.cells(column)) < sum(
        grid.sheet.cell(row, column) is not None for row in grid.rows
    )


def _likeness(sheet: Sheet) -> tuple[bool, int, bool]:
    grid = grid_of(sheet, SheetChoice())
    rows = sheet.rows[grid.header_row : grid.first_row] if grid else []
    fields = set().union(*map(recognised, rows))
    return bool(grid and grid.rows), len(fields), "buff" in folded(sheet.name)
