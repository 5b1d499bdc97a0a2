"""The sheet's columns, and a form that says what the selected one means."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QTableWidget, QWidget

from app.importing.draft import Draft
from app.importing.mapping import DURATIONS, TARGETS, ColumnRule
from app.importing.results import Question
from app.importing.words import SEPARATELY
from app.sheets.cells import items
from app.sheets.grid import text_of
from app.sheets.layout import choices_of
from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.model.markers import IsFormula, IsTime
from ui.pipeline.controls import line, named, ops, picker, scale_line, table, tree, tree_item
from ui.text import plain_tooltip, shown, tr, translate
from ui.theme import colors, icon

_MOST_VALUES = 100
_AS_WRITTEN = sentinel("_AS_WRITTEN")


class ColumnsTab(QWidget):
    def __init__(self, draft: Draft, edited: Callable[[], None]) -> None:
        super().__init__()
        self._draft, self._edited = draft, edited
        self._names = draft.column_names
        self.controls: dict[str, Any] = {}
        """The form's, by the key of the rule that each sets."""
        self.list = tree(tr("Column"), tr("Becomes"), tr("Examples"))
        self.list.setColumnWidth(0, 230)
        self.list.setColumnWidth(1, 170)
        for name in self._names:
            at = draft.grid.find(name)
            labels = draft.grid.labels(at) if at is not None else []
            examples = (
                tr("Not in this sheet") if at is None else " | ".join(draft.grid.examples(at))
            )
            self.list.addTopLevelItem(tree_item("  ·  ".join([name, *labels[:1]]), "", examples))
        panel = QWidget()
        panel.setFixedWidth(400)
        self._form = QFormLayout(panel)
        self._form.setContentsMargins(8, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        layout = QHBoxLayout(self)
        layout.addWidget(self.list)
        layout.addWidget(panel)
        self.list.currentItemChanged.connect(self._show_form)
        self.refresh()
        self._select(0)

    def refresh(self) -> None:
        for row, name in enumerate(self._names):
            rule, item = self._draft.rule_of(name), self.list.topLevelItem(row)
            assert item
            item.setText(1, _title(rule.field) if rule else tr("Kept in extra"))
            item.setForeground(1, colors().text if rule else colors().muted)

    def show_questions(self, questions: list[Question], select: bool) -> None:
        asked = {each.column: each.message for each in reversed(questions)}
        for row, name in enumerate(self._names):
            item = self.list.topLevelItem(row)
            assert item
            item.setIcon(1, icon("help-circle", "warning") if name in asked else QIcon())
            item.setToolTip(1, plain_tooltip(shown(asked[name])) if name in asked else "")
        if select and questions and questions[0].column in self._names:
            self._select(self._names.index(questions[0].column))

    def _select(self, row: int) -> None:
        if item := self.list.topLevelItem(row):
            self.list.setCurrentItem(item)

    def _show_form(self) -> None:
        name = self._names[self.list.currentIndex().row()]
        self._clear(0)
        rule = self._draft.rule_of(name)
        fields = {tr("Kept in extra"): None} | {_title(field): field for field in TARGETS}
        self._add(
            "field",
            tr("Becomes"),
            picker(fields, rule and rule.field, partial(self._set_field, name)),
        )
        self._show_options(rule)

    def _set_field(self, name: str, field: str | None) -> None:
        rule = self._draft.rule_of(name)
        if field != (rule and rule.field):
            self._draft.set_field(name, field)
            self._clear(1)
            self._show_options(self._draft.rule_of(name))
            self.refresh()
            self._edited()

    def _show_options(self, rule: ColumnRule | None) -> None:
        if rule is None:
            return
        shape = TARGETS[rule.field].shape

        def setter(
            key: str, parse: Callable[[Any], object] = lambda value: value
        ) -> Callable[[Any], None]:
            def set_value(value: object) -> None:
                setattr(rule, key, parse(value))
                self._edited()

            return set_value

        if shape.marker(IsTime):
            units = {tr("Not stated"): None, tr("Milliseconds"): "ms", tr("Seconds"): "s"}
            units |= {tr("Minutes"): "min", tr("Hours"): "h"}
            self._add("unit", tr("Unit"), picker(units, rule.unit, setter("unit")))
        elif shape.marker(IsFormula) and rule.field not in DURATIONS:
            self._add("scale", tr("Multiply by"), scale_line(rule.scale, setter("scale")))
        if rule.field in DURATIONS:
            written = None if rule.endless is None else "; ".join(rule.endless or ["-1"])
            typed = setter("endless", lambda text: items(text, ";") or None)
            self._add(
                "endless",
                tr("Endless if"),
                line(written, tr("Such as 0; 9999999. For none, -1"), typed),
            )
        if rule.field in ("tags", "effects"):
            typed = setter("separator", lambda text: text or None)
            self._add("separator", tr("Separator"), line(rule.separator, tr("Any of , ; |"), typed))
        if rule.field in ("tags", "id", "parent"):
            self._add("prefix", tr("Put before it"), line(rule.prefix, "", setter("prefix")))
        if rule.field == "modifier":
            typed = setter("attribute", lambda text: text.strip() or None)
            self._add(
                "attribute", tr("Stat"), line(rule.attribute, tr("From another column"), typed)
            )
            self._add("op", tr("Change"), picker(ops(), rule.op, setter("op")))
        if choices_of(shape) or rule.field in ("strategy", "tags", "modifier_attribute"):
            self.controls["values"] = self._values(rule)
            self._form.addRow(self.controls["values"])

    def _values(self, rule: ColumnRule) -> QTableWidget:
        """A row for each distinct value: what the team's word or code stands for."""
        at = self._draft.grid.find(rule.column)
        cells = self._draft.grid.cells(at) if at is not None else []
        words = [
            word
            for cell in cells
            for word in (items(cell, rule.separator) if rule.field == "tags" else [text_of(cell)])
        ]
        words = list(dict.fromkeys(words))[:_MOST_VALUES]
        shape = TARGETS[rule.field].shape
        choices: dict[str, Any] = {**named(choices_of(shape))}
        if shape.type is bool:
            choices = {tr("Yes"): True, tr("No"): False}
        elif rule.field == "strategy":
            choices = {**named(BUILT_IN_STRATEGIES), tr("A separate instance"): SEPARATELY}

        def set_value(word: str, value: object) -> None:
            if value is _AS_WRITTEN or value == "":
                rule.values.pop(word, None)
            else:
                rule.values[word] = value
            self._edited()

        view = table([tr("In the sheet"), tr("Means")], words)
        for row, word in enumerate(words):
            editor: QWidget
            if choices:
                offered = {tr("As written"): _AS_WRITTEN, **choices, tr("Nothing"): None}
                editor = picker(
                    offered, rule.values.get(word, _AS_WRITTEN), partial(set_value, word)
                )
            else:
                editor = line(
                    str(rule.values.get(word) or ""), tr("As written"), partial(set_value, word)
                )
            view.setCellWidget(row, 1, editor)
        return view

    def _add(self, key: str, title: str, control: QWidget) -> None:
        self.controls[key] = control
        self._form.addRow(title, control)

    def _clear(self, first: int) -> None:
        self.controls = dict(list(self.controls.items())[:first])
        while self._form.rowCount() > first:
            self._form.removeRow(first)


def _title(field: str) -> str:
    title = TARGETS[field].title
    return translate(title) if isinstance(title, str) else shown(title)
