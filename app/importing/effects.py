"""A child sheet of effects, whose argument columns mean what each row's kind says."""

import re
from collections import defaultdict
from typing import Any

from app.importing.building import BuffBuilder, as_data
from app.importing.headers import Grid
from app.importing.mapping import TARGETS, EffectRule, Effects, Stat
from app.importing.results import Imported, Origin
from app.sheets.cells import Style, read
from app.sheets.grid import Cell, folded, text_of
from app.sheets.numbers import CellError, Mark, decimal_mark
from buffruntime.text import Text

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_TICK = "tick_ms"


def columns_used(effects: Effects) -> list[str]:
    named = [name for rule in effects.rules for name in (rule.value, rule.target) if name]
    placed = [*_placeholders(rule.gives) for rule in effects.rules]
    return list(dict.fromkeys([effects.key, effects.kind, *named, *placed]))


class EffectSheet:
    def __init__(
        self, grid: Grid, effects: Effects, decimal: Mark | None, result: Imported
    ) -> None:
        self._grid, self._effects, self._result = grid, effects, result
        self._columns = {name: grid.find(name) for name in columns_used(effects)}
        values = (self._columns[rule.value] for rule in effects.rules if rule.value)
        cells = (cell for at in set(values) if at is not None for cell in grid.cells(at))
        self._decimal = decimal or decimal_mark(cells, grid.sheet.delimiter)
        self._stats = {folded(code): stat for code, stat in effects.stats.items()}
        self._rules: defaultdict[str, list[EffectRule]] = defaultdict(list)
        for rule in effects.rules:
            self._rules[folded(rule.kind)].append(rule)
        self._rows: defaultdict[str, list[int]] = defaultdict(list)
        for row in grid.rows:
            self._rows[text_of(self._origin(row, effects.key).cell).removesuffix(".0")].append(row)
        self._unused = set(self._rows)

    def has(self, key: str) -> bool:
        return key in self._rows

    def add_to(self, buff: BuffBuilder, key: str, tick_ms: object) -> None:
        """The rows also go into `extra` whole, since rules seldom use every argument."""
        self._unused.discard(key)
        sheet = self._grid.sheet
        for row in self._rows[key]:
            cells = ((name, sheet.cell(row, at)) for name, at in self._grid.columns.items())
            kept = {name: as_data(cell) for name, cell in cells if cell is not None}
            rows = [*(buff.entry.data.get("extra") or {}).get("effect_rows", []), kept]
            buff.give({"extra": {"effect_rows": rows}}, Origin(self._grid.place(row)))
            self._follow_rules(buff, row, tick_ms)

    def report_unused(self) -> None:
        self._grid.report_skipped(self._result)
        for row in sorted(row for key in self._unused for row in self._rows[key]):
            origin = self._origin(row, self._effects.key)
            self._note(origin, Text("No buff uses this effect, so it is left out."))

    def _follow_rules(self, buff: BuffBuilder, row: int, tick_ms: object) -> None:
        kind = self._origin(row, self._effects.kind)
        rules = self._rules.get(folded(kind.cell), [])
        fitting = [rule for rule in rules if self._has_arguments(rule, row)]
        if not rules:
            self._note(kind, Text("No rule says what this kind of effect does."))
        elif not fitting:
            self._note(kind, Text("This effect's arguments are empty."))
        for rule in fitting:
            try:
                self._follow(rule, buff, row, tick_ms)
            except _ArgumentError as error:
                self._note(error.origin, error.text)
            except CellError as error:
                self._note(kind, error.text)

    def _has_arguments(self, rule: EffectRule, row: int) -> bool:
        names = [name for name in (rule.value, rule.target, *_placeholders(rule.gives)) if name]
        return not names or any(self._origin(row, name).cell is not None for name in names)

    def _follow(self, rule: EffectRule, buff: BuffBuilder, row: int, tick_ms: object) -> None:
        origin = self._origin(row, rule.value or rule.target or self._effects.kind)
        on = rule.on or ("tick" if tick_ms else "applied")
        match rule.does:
            case "stat":
                stat = self._stat(self._origin(row, rule.target))
                amount = self._amount(rule, row, stat)
                buff.modifier(stat.attribute, stat.op, amount, origin)
            case "shield":
                buff.shield(self._amount(rule, row), origin)
            case "damage" | "heal":
                effect = {"kind": rule.does, "amount": self._amount(rule, row)}
                buff.trigger(on, tick_ms, effect, origin)
            case "apply":
                applied = text_of(self._origin(row, rule.target).cell)
                buff.trigger(on, tick_ms, {"kind": "apply", "buff": applied}, origin)
            case "custom":
                buff.give(self._filled(rule.gives, rule, row, tick_ms), origin)

    def _stat(self, origin: Origin) -> Stat:
        stat, text = self._stats.get(folded(origin.cell)), text_of(origin.cell)
        if stat is None and not text.isidentifier():
            raise _ArgumentError(origin, Text("The mapping's table of stats lacks this one."))
        return stat or Stat(attribute=text)

    def _amount(self, rule: EffectRule, row: int, stat: Stat | None = None) -> Any:
        scale, is_percent = rule.scale * (stat.scale if stat else 1), stat and stat.op == "percent"
        value = self._number(self._origin(row, rule.value), scale, bool(is_percent))
        if rule.of is None:
            return value
        return " * ".join(
            e if re.fullmatch(r"-?[\w.]+", e) else f"({e})" for e in (str(value), rule.of)
        )

    def _number(self, origin: Origin, scale: float, is_percent: bool = False) -> Any:
        if origin.cell is None:
            raise _ArgumentError(origin, Text("This argument is empty."))
        try:
            style = Style(self._decimal, scale=float(f"{scale:.15g}"), takes_percent=is_percent)
            return read(origin.cell, TARGETS["modifier"].shape, style)
        except CellError as error:
            raise _ArgumentError(origin, error.text) from error

    def _filled(self, template: Any, rule: EffectRule, row: int, tick_ms: object) -> Any:
        def value(name: str) -> Any:
            scale = rule.scale if name == rule.value else 1
            return tick_ms if name == _TICK else self._number(self._origin(row, name), scale)

        if isinstance(template, dict):
            return {key: self._filled(each, rule, row, tick_ms) for key, each in template.items()}
        if isinstance(template, list):
            return [self._filled(each, rule, row, tick_ms) for each in template]
        if not isinstance(template, str):
            return template
        whole = _PLACEHOLDER.fullmatch(template)
        if whole and whole[1] != rule.target:
            return value(whole[1])
        return _PLACEHOLDER.sub(lambda found: str(value(found[1])), template)

    def _origin(self, row: int, column: str | None) -> Origin:
        at = self._columns.get(column or "")
        cell: Cell = self._grid.sheet.cell(row, at)
        return Origin(self._grid.place(row, at), "", cell)

    def _note(self, origin: Origin, message: Text) -> None:
        self._result.note("warning", origin.place, origin.cell, message)


class _ArgumentError(CellError):
    def __init__(self, origin: Origin, text: Text) -> None:
        super().__init__(text)
        self.origin = origin


def _placeholders(template: Any) -> list[str]:
    if isinstance(template, str):
        return [name for name in _PLACEHOLDER.findall(template) if name != _TICK]
    parts = template.values() if isinstance(template, dict) else template
    is_nested = isinstance(template, dict | list)
    return [*_placeholders(part) for part in parts] if is_nested else []
