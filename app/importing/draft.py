"""A mapping as the wizard edits it."""

from collections import Counter
from collections.abc import Sequence

from app.importing.converting import buff_grid, effect_grid
from app.importing.headers import Grid
from app.importing.mapping import REPEATABLE, ColumnRule, EffectRule, Mapping, SheetChoice
from app.importing.suggesting import rule_for, sheet_named, suggest, suggest_effects
from app.sheets.grid import Sheet, folded, text_of


class Draft:
    """Its methods raise `SheetError` for a mapping that does not fit, and then change nothing."""

    def __init__(self, sheets: Sequence[Sheet], mapping: Mapping) -> None:
        self.sheets = [sheet for sheet in sheets if any(sheet.rows)] or list(sheets)
        self.adopt(mapping)

    def adopt(self, mapping: Mapping) -> None:
        grids = buff_grid(self.sheets, mapping), effect_grid(self.sheets, mapping)
        self.grid: Grid = grids[0]
        self.effect_grid: Grid | None = grids[1]
        self.mapping = mapping

    def start_over(self, choice: SheetChoice) -> None:
        self.adopt(suggest(self.sheets, choice))

    def set_first_row(self, row: int) -> None:
        update = {"header_row": self.grid.header_row + 1, "first_row": row}
        self.adopt(self.mapping.model_copy(update=update))

    @property
    def column_names(self) -> list[str]:
        """The sheet's, and then those that only the mapping has."""
        named = (rule.column for rule in self.mapping.columns)
        return [*self.grid.columns, *(name for name in named if self.grid.find(name) is None)]

    def rule_of(self, column: str) -> ColumnRule | None:
        rules = self.mapping.columns
        return next((rule for rule in rules if folded(rule.column) == folded(column)), None)

    def set_field(self, column: str, field: str | None) -> None:
        """None sends the column to `extra`, as it does any other that had this field."""
        old = self.rule_of(column)
        rules = [
            rule
            for rule in self.mapping.columns
            if rule is not old and (rule.field != field or field in REPEATABLE)
        ]
        if field and column in self.grid.columns:
            rules.append(rule_for(self.grid, column, field))
        self.adopt(self.mapping.model_copy(update={"columns": rules}))

    def set_effect_sheet(self, name: str | None, header_row: int | None = None) -> None:
        effects = suggest_effects(sheet_named(self.sheets, name), header_row) if name else None
        rules = [rule for rule in self.mapping.columns if effects or rule.field != "effects"]
        self.adopt(self.mapping.model_copy(update={"effects": effects, "columns": rules}))

    def effect_kinds(self) -> list[tuple[str, int, EffectRule | None]]:
        """(kind, its rows, rule), commonest first. A kind with no rule stands once, with None."""
        effects = self.mapping.effects
        if effects is None:
            return []
        counts = Counter(self._effect_cells(effects.kind))
        kinds: list[tuple[str, int, EffectRule | None]] = []
        for kind, count in counts.most_common():
            rules = [each for each in effects.rules if folded(each.kind) == folded(kind)]
            kinds += [(kind, count, rule) for rule in rules] if rules else [(kind, count, None)]
        return kinds

    def effect_sample(self, kind: str) -> dict[str, str]:
        """The first row of that kind, by column."""
        grid, effects = self.effect_grid, self.mapping.effects
        if grid is None or effects is None:
            return {}
        row = next(
            r for r in grid.rows if text_of(grid.sheet.cell(r, grid.find(effects.kind))) == kind
        )
        return {name: text_of(grid.sheet.cell(row, at)) for name, at in grid.columns.items()}

    def stat_codes(self) -> list[str]:
        """What the sheet writes for stats, under the rules that change one."""
        effects = self.mapping.effects
        if effects is None:
            return []
        codes = dict.fromkeys(effects.stats)
        for rule in effects.rules:
            if rule.does == "stat" and rule.target:
                columns = (
                    self._effect_cells(effects.kind, True),
                    self._effect_cells(rule.target, True),
                )
                pairs = zip(*columns, strict=True)
                codes |= {
                    code: None for kind, code in pairs if code and folded(kind) == folded(rule.kind)
                }
        return sorted(codes, key=lambda code: (len(code), code))

    def _effect_cells(self, column: str, with_empty: bool = False) -> list[str]:
        grid = self.effect_grid
        if grid is None:
            return []
        at = grid.find(column)
        texts = (text_of(grid.sheet.cell(row, at)) for row in grid.rows)
        return [text for text in texts if text or with_empty]
