"""Reads a team's sheet as buffs, by a mapping."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, get_args

from app.importing.building import BuffBuilder
from app.importing.columns import ColumnReader, Fields
from app.importing.effects import EffectSheet, columns_used
from app.importing.headers import Grid, grid_of
from app.importing.mapping import REPEATABLE, TARGETS, ColumnRule, Mapping
from app.importing.results import Imported, Incoming, Origin, Question, Severity
from app.importing.suggesting import sheet_named
from app.jobs import Progress
from app.sheets.grid import BrokenCell, Place, Sheet, SheetError, check_size
from app.sheets.layout import EXPORTED, choices_of
from app.sheets.numbers import CellError, decimal_mark
from app.sheets.parts import part_name
from buffruntime.model import Buff
from buffruntime.text import Text, suggesting

_BUILDS: Final = {
    **dict.fromkeys(("tick_ms", "tick_damage", "tick_heal"), ("triggers",)),
    **dict.fromkeys(("modifier", "modifier_attribute", "modifier_op"), ("modifiers",)),
    "shield": ("vars", "triggers"),
    "effects": ("vars", "triggers", "modifiers"),
    "duration_ms": ("duration_ms", "instant"),
    "duration_turns": ("duration_turns", "instant"),
}
"""The fields that a column has a part in, where that is not just its own."""
_ORDER: Final = {name: at for at, name in enumerate(Buff.model_fields) if name != "extra"}


def buff_grid(sheets: Sequence[Sheet], mapping: Mapping) -> Grid:
    """Raises `SheetError`."""
    sheet, key = sheet_named(sheets, mapping.sheet), mapping.rule_for("id")
    grid = grid_of(sheet, mapping, key.column if key else None)
    if grid is None:
        raise SheetError(Text("{name} is empty.", name=sheet.name))
    return grid


def effect_grid(sheets: Sequence[Sheet], mapping: Mapping) -> Grid | None:
    effects = mapping.effects
    if effects is None:
        return None
    if len(sheets) == 1:
        raise SheetError(Text("The mapping needs a sheet of effects. Import the whole folder."))
    return grid_of(sheet_named(sheets, effects.sheet), effects, effects.key)


def convert(
    sheets: Sequence[Sheet], mapping: Mapping, progress: Progress, limit: int | None = None
) -> Imported:
    """With `limit`, only so many rows, for a preview; the questions are about all of them."""
    grid, child = buff_grid(sheets, mapping), effect_grid(sheets, mapping)
    result = Imported(needs=mapping.definitions, questions=_missing(grid, child, mapping))
    if result.questions:
        return result
    check_size(grid.sheet.name, entries=len(grid.rows))
    converter = _Converter(grid, child, mapping, result)
    rows = grid.rows[:limit]
    for done, row in enumerate(rows):
        progress(done / len(rows))
        converter.add(row)
    grid.report_skipped(result)
    converter.report_unmapped()
    result.note_encodings(sheets)
    if converter.effects and limit is None:
        converter.effects.report_unused()
    for sheet in sheets:
        if sheet is not grid.sheet and not (child and sheet is child.sheet) and any(sheet.rows):
            result.note("info", Place(sheet.name), None, Text("This sheet is not imported."))
    return result


def _missing(grid: Grid, child: Grid | None, mapping: Mapping) -> list[Question]:
    def absent(within: Grid, names: Iterable[str]) -> Iterable[Question]:
        for name in names:
            if within.find(name) is None:
                message = Text(
                    "{sheet} has no column “{name}”.", sheet=within.sheet.name, name=name
                )
                yield Question("column", None, suggesting(message, name, within.columns))

    questions = list(absent(grid, (rule.column for rule in mapping.columns)))
    if child and mapping.effects:
        questions += absent(child, columns_used(mapping.effects))
    if mapping.rule_for("id") is None:
        headings = ", ".join(list(grid.columns)[:12])
        message = Text("Which column has the ids? The headings are: {names}.", names=headings)
        questions.append(Question("column", None, message))
    for rule in mapping.columns:
        if rule.field not in REPEATABLE and mapping.rule_for(rule.field) is not rule:
            message = Text(
                "“{name}” is the second column for {field}.", name=rule.column, field=rule.field
            )
            questions.append(Question("column", rule.column, message))
    return questions


class _Converter:
    def __init__(self, grid: Grid, child: Grid | None, mapping: Mapping, result: Imported) -> None:
        self._grid, self._result = grid, result
        self._seen: dict[str, int] = {}
        mapped = [(rule, grid.find(rule.column) or 0) for rule in mapping.columns]
        numeric = {at: grid.cells(at) for rule, at in mapped if _is_numeric(rule)}
        numbers = (cell for cells in numeric.values() for cell in cells)
        decimal = mapping.decimal or decimal_mark(numbers, grid.sheet.delimiter)
        self._names = {at: name for name, at in grid.columns.items()}
        self._readers = [(ColumnReader(rule, decimal), at) for rule, at in mapped]
        used = {at for _, at in mapped}
        self._unmapped = [
            at for at, name in self._names.items() if at not in used and name != EXPORTED
        ]
        self._is_linked = mapping.rule_for("effects") is not None
        self.effects = (
            child
            and mapping.effects
            and EffectSheet(child, mapping.effects, mapping.decimal, result)
        )
        for reader, at in self._readers:
            result.questions += reader.questions(numeric.get(at, []))
        result.fields["buffs"] = _fields_of(mapping)
        names = (name.removeprefix("extra.") for name in (*grid.columns, "effect_rows"))
        result.extras = {part_name("extra", name.casefold()) for name in names}

    def add(self, row: int) -> None:
        entry = Incoming("buffs", {"id": ""}, self._grid.place(row))
        buff, notes = BuffBuilder(entry, self._result), len(self._result.notes)
        pieces: dict[str, tuple[Any, Origin]] = {}
        modifiers: list[tuple[ColumnRule, Any, Origin]] = []
        for reader, at in self._readers:
            origin, field = self._origin(row, at), reader.rule.field
            if origin.cell is None:
                continue
            try:
                value = reader.value(origin.cell)
            except CellError as error:
                severity: Severity = "warning" if choices_of(TARGETS[field].shape) else "error"
                buff.reject(origin, error.text, severity, *_BUILDS.get(field, (field,)))
                continue
            if isinstance(value, Fields):
                buff.give(value.data, origin)
            elif field in Buff.model_fields:
                buff.give({field: value}, origin)
            elif field == "modifier":
                modifiers.append((reader.rule, value, origin))
            elif value is not None:
                pieces[field] = value, origin
        key = entry.data["id"]
        if "level" in pieces and key:
            entry.data["id"] = f"{key}_{pieces['level'][0]}"
            buff.keep(pieces["level"][1])
        if why := self._why_left_out(row, entry.data["id"]):
            if "id" in entry.unread:
                why = next(
                    e.message
                    for e in self._result.notes[notes:]
                    if e.place.column == self._grid.key
                )
            del self._result.notes[notes:]
            origin = self._origin(row, self._grid.key)
            message = Text("{why} The row is left out.", why=why)
            self._result.note("error", origin.place, origin.cell, message)
            return
        self._keep_unmapped(buff, row)
        self._build(buff, pieces, modifiers)
        self._join(buff, key, pieces)
        for field in sorted(entry.data, key=lambda field: _ORDER.get(field, len(_ORDER))):
            entry.data[field] = entry.data.pop(field)
        entry.notes = self._result.notes[notes:]
        self._result.entries.append(entry)

    def report_unmapped(self) -> None:
        message = Text("This column has no meaning here, so it is only kept in extra.")
        for at in self._unmapped:
            if self._grid.cells(at):
                self._result.note("info", self._grid.place(None, at), self._names[at], message)

    def _why_left_out(self, row: int, name: object) -> Text | None:
        if not name or not isinstance(name, str):
            return Text("It has no id.")
        sheet = self._grid.sheet
        if sheet.delimiter and len(sheet.rows[row]) > len(sheet.rows[self._grid.header_row]):
            return Text(
                "It has more cells than the header. Is a “{mark}” in a value missing its quotes?",
                mark=sheet.delimiter,
            )
        if self._seen.setdefault(name, row) != row:
            return Text("Row {row} has this id too.", row=self._seen[name] + 1)
        return None

    def _keep_unmapped(self, buff: BuffBuilder, row: int) -> None:
        for at in self._unmapped:
            origin = self._origin(row, at)
            if isinstance(origin.cell, BrokenCell):
                buff.reject(origin, origin.cell.explanation, "warning")
            elif origin.cell is not None:
                buff.keep(origin)

    def _build(
        self,
        buff: BuffBuilder,
        pieces: dict[str, tuple[Any, Origin]],
        modifiers: list[tuple[ColumnRule, Any, Origin]],
    ) -> None:
        values = {field: value for field, (value, _) in pieces.items()}
        for rule, value, origin in modifiers:
            attribute = rule.attribute or values.get("modifier_attribute")
            op = rule.op if rule.attribute else values.get("modifier_op", rule.op)
            if attribute is None:
                buff.reject(origin, Text("Nothing says which stat this changes."), "warning")
            elif "modifiers" in buff.entry.unread:
                buff.keep(origin)
            elif value is not None:
                is_share = str(origin.cell).endswith(("%", "％")) and not isinstance(value, str)
                if is_share and op == "multiply":
                    buff.modifier(attribute, op, value / 100, origin)
                elif is_share and op != "percent" and not rule.attribute:
                    why = Text("For a percentage of the stat, the kind of change is percent.")
                    buff.reject(origin, why, "error", "modifiers")
                else:
                    buff.modifier(attribute, op, value, origin)
        for kind in ("damage", "heal"):
            if amount := values.get(f"tick_{kind}"):
                origin = pieces[f"tick_{kind}"][1]
                try:
                    buff.trigger(
                        "tick", values.get("tick_ms"), {"kind": kind, "amount": amount}, origin
                    )
                except CellError as error:
                    buff.reject(origin, error.text, "warning")
        if values.get("shield"):
            buff.shield(*pieces["shield"])
        for field, built in (("tick_ms", "triggers"), ("modifier_attribute", "modifiers")):
            if values.get(field) and built not in buff.entry.data:
                buff.keep(pieces[field][1])

    def _join(self, buff: BuffBuilder, name: str, pieces: dict[str, tuple[Any, Origin]]) -> None:
        keys, origin = pieces.get("effects", ([] if self._is_linked else [name], None))
        for key in map(str, keys):
            if self.effects and self.effects.has(key):
                self.effects.add_to(buff, key, pieces.get("tick_ms", (None,))[0])
            elif origin:
                buff.reject(origin, Text("There is no effect “{name}”.", name=key), "error")

    def _origin(self, row: int, at: int | None) -> Origin:
        name = "" if at is None else self._names.get(at, "")
        return Origin(self._grid.place(row, at), name, self._grid.sheet.cell(row, at))


def _is_numeric(rule: ColumnRule) -> bool:
    kind = TARGETS[rule.field].shape.type
    return kind is int or float in get_args(kind)


def _fields_of(mapping: Mapping) -> set[str]:
    fields = {*_BUILDS.get(rule.field, (rule.field,)) for rule in mapping.columns}
    given = [*rule.values.values() for rule in mapping.columns]
    if mapping.effects:
        fields.update(_BUILDS["effects"])
        given += [rule.gives for rule in mapping.effects.rules]
    return fields.union(*(each for each in given if isinstance(each, dict)))
