"""A strategy's rules as a table. Those of the project's own strategies can be edited."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QWidget

from app.forms import structure
from app.forms.entries import EntryForm, Field
from app.forms.specs import specs_of
from app.forms.spelling import read
from app.refactoring.entries import copy_built_in
from app.table.cells import cell_text, choices_of, read_cell
from buffruntime.model import BUILT_IN_STRATEGIES, StrategyRule
from buffruntime.text import TextError
from ui.features import Studio
from ui.text import plain_tooltip, shown, tr, translate
from ui.theme import colors
from ui.widgets import titled_button, tool_button
from ui.widgets.grid import CHOICES, INVALID, Grid
from ui.widgets.layouts import bar, stack
from ui.widgets.listing import ROOT, Index, Role
from ui.widgets.status import Status

_SPECS = {key: specs_of(StrategyRule)[key] for key in StrategyRule.model_fields}
_KEYS = list(_SPECS)


class _Rules(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rules: list[dict[str, Any]] = []
        """With their defaults."""
        self.field: Field | None = None
        """The list of rules, unless they are built in."""

    def show_rules(self, written: list[Any], field: Field | None) -> None:
        defaults = {key: spec.default for key, spec in _SPECS.items()}
        rules = [defaults | (each if isinstance(each, dict) else {}) for each in written]
        is_resized = len(rules) != len(self.rules)
        if is_resized:
            self.beginResetModel()
        self.rules, self.field = rules, field
        if is_resized:
            self.endResetModel()

    def field_at(self, index: Index) -> Field | None:
        return self.field.at((index.row(), _KEYS[index.column()])) if self.field else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rules)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(_KEYS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if self.field and self._applies(index) else flags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role in (
            Role.DisplayRole,
            Role.ToolTipRole,
        ):
            spec = _SPECS[_KEYS[section]]
            return (
                translate(spec.label)
                if role == Role.DisplayRole
                else plain_tooltip(translate(spec.help))
            )
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        key, field = _KEYS[index.column()], self.field_at(index)
        spec = _SPECS[key]
        text = cell_text(spec, self.rules[index.row()][key], translate)
        match role:
            case Role.EditRole:
                return text
            case Role.DisplayRole if self._applies(index):
                return text or translate(spec.hints.get("empty", ""))
            case Role.ForegroundRole if field and field.problems:
                return colors().error
            case Role.ForegroundRole if not text:
                return colors().muted
            case Role.BackgroundRole if not self._applies(index):
                return colors().alternate
            case Role.ToolTipRole:
                problems = [shown(each.message) for each in field.problems] if field else []
                return plain_tooltip("\n".join(problems) or text)
        if role == INVALID:
            return bool(field and field.problems)
        return choices_of(spec, translate) if role == CHOICES else None

    def _applies(self, index: Index) -> bool:
        applies = _SPECS[_KEYS[index.column()]].hints.get("applies")
        return applies is None or applies(self.rules[index.row()])


class RuleTable(QWidget):
    copied = Signal(str)
    """The id of a new strategy of the project's own."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self._strategy = ""
        self._rules = _Rules(self)
        self.grid = Grid(tr("Rules"), self._rules)
        self.grid.setSelectionMode(self.grid.SelectionMode.SingleSelection)
        self.grid.entered_text.connect(self._on_entered)
        self.grid.keys = {"Alt+Up": partial(self._move, -1), "Alt+Down": partial(self._move, 1)}
        header = self.grid.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.title = Status(muted=False)
        self.copy = titled_button(
            "pencil-plus-outline",
            tr("Copy to edit"),
            tr("Make a strategy of your own that starts out like this one"),
            self._copy,
        )
        self.buttons = {
            "add": titled_button("plus", tr("Add rule"), tr("Add a rule at the end"), self._add),
            "up": tool_button("arrow-up", tr("Try this rule earlier"), partial(self._move, -1)),
            "down": tool_button("arrow-down", tr("Try this rule later"), partial(self._move, 1)),
            "delete": tool_button("delete-outline", tr("Delete this rule"), self._delete),
        }
        self.bar = bar(self.title, self.copy, *self.buttons.values(), stretch=self.title)
        stack(self, self.bar, self.grid, stretch=[self.grid])
        self._session.settling.connect(self.grid.settle)

    def show_strategy(self, strategy: str) -> None:
        document, self._strategy = self._session.document, strategy
        built_in, address = BUILT_IN_STRATEGIES.get(strategy), document.find("strategies", strategy)
        if address:
            field = EntryForm(document, address).child("rules")
            self._rules.show_rules(field.value if isinstance(field.value, list) else [], field)
            self.title.say(tr("{name}: the first rule that holds decides.", name=strategy))
        else:
            self._rules.show_rules(built_in.model_dump()["rules"] if built_in else [], None)
            about = translate(built_in.description or "") if built_in else tr("From a plugin.")
            self.title.say(tr("{name}: {value}", name=strategy, value=about))
        self.copy.setVisible(built_in is not None and address is None)
        for button in self.buttons.values():
            button.setVisible(address is not None)
        self.grid.viewport().update()
        self.grid.horizontalHeader().resizeSections()

    def _on_entered(self, index: QModelIndex, text: str) -> None:
        if field := self._rules.field_at(index):
            spec, project = field.spec, self._session.document.project
            try:
                # A formula with a slip in it is kept and marked, to be put right and not retyped.
                is_free = spec.control == "formula" or not text.strip()
                field.set(
                    read(spec, text) if is_free else read_cell(spec, text, project, translate)
                )
            except TextError as error:
                self._studio.notify(shown(error.text))

    def _copy(self) -> None:
        document = self._session.document
        self.copied.emit(document.get(copy_built_in(document, self._strategy), ("id",)))

    def _change(self, edit: Callable[[Field], object], row: int) -> None:
        self.grid.settle()
        if self._rules.field:
            column = max(0, self.grid.currentIndex().column())
            edit(self._rules.field)
            self.show_strategy(self._strategy)
            self.grid.setCurrentIndex(
                self._rules.index(min(row, len(self._rules.rules) - 1), column)
            )
            self.grid.setFocus()

    def _add(self) -> None:
        self._change(structure.add, len(self._rules.rules))

    def _move(self, by: int) -> None:
        row = self.grid.currentIndex().row()
        if row >= 0 and 0 <= row + by < len(self._rules.rules):
            self._change(lambda rules: structure.move(rules.child(row), row + by), row + by)

    def _delete(self) -> None:
        if (row := self.grid.currentIndex().row()) >= 0:
            self._change(lambda rules: structure.remove(rules.child(row)), row)
