"""Asks for the few values of one step."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from app import acting
from app.forms.specs import Spec
from buffruntime import Project
from ui.dialogs import add_buttons
from ui.text import plain_label, plain_tooltip, shown, tr, translate
from ui.theme import colors


class StepDialog(QDialog):
    """`values` gives the keys to ask for, with what each starts as. `step` is the answer."""

    def __init__(
        self, parent: QWidget, title: str, project: Project, kind: str, values: Mapping[str, str]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self.step: dict[str, Any] = {}
        self._project, self._kind = project, kind
        self._fields: dict[str, QLineEdit] = {}
        form = QFormLayout(self)
        for key, value in values.items():
            spec = acting.specs_for(kind)[key]
            form.addRow(translate(spec.label), self._input(key, spec, value))
        self.problem = plain_label()
        self.problem.setWordWrap(True)
        self.problem.setStyleSheet(f"color: {colors().error.name()}")
        self.problem.hide()
        form.addRow(self.problem)
        form.addRow(add_buttons(self, tr("Add step")))
        self._focus(next(iter(values)))

    def accept(self) -> None:
        texts = {key: field.text() for key, field in self._fields.items()}
        try:
            self.step = acting.step_from(self._project, self._kind, texts)
        except acting.FieldError as error:
            self.problem.setText(shown(error.text))
            self.problem.show()
            self._focus(error.key)
        else:
            super().accept()

    def _input(self, key: str, spec: Spec, value: str) -> QWidget:
        choices = acting.choices_for(self._project, spec)
        field = QLineEdit(value)
        widget: QWidget = field
        if choices is not None:
            widget = box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setLineEdit(field)
            box.addItems(list(choices))
            box.setEditText(next((text for text, name in choices.items() if name == value), value))
            if completer := box.completer():
                completer.setFilterMode(Qt.MatchFlag.MatchContains)
                completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        field.setObjectName(key)
        field.setPlaceholderText(translate(spec.hints.get("empty", "")))
        widget.setToolTip(plain_tooltip(translate(spec.help)))
        self._fields[key] = field
        return widget

    def _focus(self, key: str) -> None:
        if field := self._fields.get(key):
            field.setFocus()
            field.selectAll()
