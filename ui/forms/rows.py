"""A field with its label, its problems and its mark of inheritance."""

from typing import Final, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QWidget

from app.document import ABSENT
from app.forms import levels, structure
from app.forms.entries import Field
from app.forms.layout import control_for, is_block
from app.forms.specs import Control, Spec
from ui.forms.base import Editor, Form, discard
from ui.forms.dragging import Drag
from ui.forms.inputs import FlagBox
from ui.forms.parts import Heading, Link, Note, small_button
from ui.forms.typed import FieldBox
from ui.text import plain_label, plain_tooltip, shown, tr, translate
from ui.theme import icon
from ui.widgets.layouts import column, line

_TOP: Final = Qt.AlignmentFlag.AlignTop


class Row(QWidget):
    field: Field
    editor: QWidget

    def __init__(self, form: Form, labelled: bool = True) -> None:
        super().__init__()
        self._form, self._labelled = form, labelled
        self._control: Control | None = None
        self._spec: Spec | None = None
        self._label: QLabel | None = None
        self._mark: QToolButton | None = None
        self._levels: _Levels | None = None
        self.note = Note()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        self._grid.setColumnStretch(1, 1)

    def show_field(self, field: Field) -> None:
        self.field = field
        if (control := control_for(field)) != self._control:
            self._build(control)
        if field.spec is not self._spec:
            self._word(field.spec)
        self.editor.setObjectName(f"field:{field.name}")
        self.note.setObjectName(f"note:{field.name}")
        cast(Editor, self.editor).show_field(field)
        self._show_note()
        self._show_mark()
        self._show_levels()

    def _build(self, control: Control) -> None:
        for old in (self.editor, self._label) if self._control else ():
            if old:
                discard(old)
        self._control, self._spec = control, None
        self.editor = editor = self._form.editor_for(control)
        self._grid.removeWidget(self.note)
        if is_block(control):
            self._grid.addWidget(self.note, 1, 0, 1, 3)
            self._grid.addWidget(editor, 2, 0, 1, 3)
        else:
            self._grid.addWidget(editor, 0, 1, _TOP)
            self._grid.addWidget(self.note, 1, 1, 1, 2)
        if isinstance(editor, FieldBox):
            editor.judged.connect(self._show_note)
        if self._labelled:
            self._build_label(control)

    def _build_label(self, control: Control) -> None:
        is_outermost = len(self.field.records()) == 1
        if is_block(control):
            self._label = Heading() if is_outermost else plain_label()
            self._grid.addWidget(self._label, 0, 0, 1, 2)
            return
        self._label = label = plain_label()
        label.setWordWrap(True)
        label.setFixedWidth(
            self.fontMetrics().horizontalAdvance("x") * (18 if is_outermost else 12)
        )
        label.setContentsMargins(0, 4, 4, 0)
        self._grid.addWidget(label, 0, 0, _TOP)
        drag, editor = Drag(label), self.editor
        drag.clicked.connect(editor.click if isinstance(editor, FlagBox) else editor.setFocus)
        if isinstance(editor, FieldBox) and control in ("number", "formula"):
            editor.drag_by(drag)
            label.setCursor(Qt.CursorShape.SizeHorCursor)

    def _word(self, spec: Spec) -> None:
        self._spec = spec
        label, help = translate(spec.label), translate(spec.help)
        self.editor.setAccessibleName(label)
        self.editor.setAccessibleDescription(help)
        if not is_block(self._control):
            self.editor.setToolTip(plain_tooltip(help or ("" if self._labelled else label)))
        if self._label:
            self._label.setText(label)
            self._label.setToolTip(plain_tooltip(help))
            # A trigger's effects are cards that speak for themselves.
            is_plain = self._control == "list" and spec.item.control == "record"
            self._label.setVisible(isinstance(self._label, Heading) or not is_plain)

    def _show_note(self) -> None:
        if isinstance(self.editor, FieldBox) and not self.editor.verdict.ready:
            error = self.editor.complaint
            self.note.say([shown(error)] if error else [])
        elif is_block(self._control):
            self.note.report([] if self._control == "record" else self.field.own_problems)
        else:
            self.note.report(self.field.problems)

    def _show_mark(self) -> None:
        field, spec = self.field, self.field.spec
        parent = str(field.entry.child("parent").value)
        is_misshapen = self._control != spec.control and spec.control != "free" and self._labelled
        if self._is_inherited:
            mark = (
                "link-variant",
                "muted",
                tr("Inherited from {buff}. Click to go there.", buff=parent),
            )
        elif field.inherited is not ABSENT:
            mark = "restore", "accent", tr("Set here. Click to inherit from {buff}.", buff=parent)
        elif field.is_set and not field.is_kind and (is_misshapen or self._is_optional_list):
            mark = "restore", "accent", tr("Reset to the default")
        else:
            mark = "", "", ""
        if mark[0] and not self._mark:
            self._mark = small_button("restore", "")
            self._mark.clicked.connect(self._press_mark)
            self._grid.addWidget(self._mark, 0, 2, _TOP)
        if self._mark:
            self._mark.setVisible(bool(mark[0]))
            self._mark.setObjectName(
                f"{'inherited' if self._is_inherited else 'reset'}:{field.name}"
            )
            self._mark.setIcon(icon(mark[0] or "restore", mark[1] or "muted"))
            self._mark.setToolTip(plain_tooltip(mark[2]))
        if self._label and self._label.font().italic() != self._is_inherited:
            font = self._label.font()
            font.setItalic(self._is_inherited)
            self._label.setFont(font)

    @property
    def _is_inherited(self) -> bool:
        return self.field.inherited is not ABSENT and self.field.written is ABSENT

    @property
    def _is_optional_list(self) -> bool:
        return self._control == "list" and self.field.spec.default is None

    def _press_mark(self) -> None:
        if self._is_inherited:
            self._form.visit_parent(self.field)
        else:
            self._form.run(lambda: self.field.set(ABSENT))

    def _show_levels(self) -> None:
        found = [] if isinstance(self.field, levels.Level) else levels.levels_of(self.field)
        if found and not self._levels:
            self._levels = _Levels(self._form)
            self._grid.addWidget(self._levels, 3, 1, 1, 2)
        if self._levels:
            self._levels.setVisible(bool(found))
            self._levels.show_levels(found)


class _Levels(QWidget):
    """A `pick` formula's values, a row for each level."""

    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self._lines: list[_LevelLine] = []
        self._layout = column(self, 2)
        self._add = Link("plus", "accent")
        self._add.set_words(tr("Add level"))
        self._add.clicked.connect(lambda: form.run(lambda: levels.add_level(self._formula)))
        self._layout.addWidget(self._add)

    def show_levels(self, found: list[levels.Level]) -> None:
        while len(self._lines) > len(found):
            discard(self._lines.pop())
        for level in found[len(self._lines) :]:
            self._lines.append(_LevelLine(self._form, level.position + 1))
            self._layout.insertWidget(self._layout.indexOf(self._add), self._lines[-1])
        for each, level in zip(self._lines, found, strict=True):
            self._formula = level.formula
            self._add.setObjectName(f"add:{level.formula.name}")
            each.row.show_field(level)
            each.remove.setObjectName(f"remove:{level.name}")
            each.remove.setEnabled(len(found) > 1)


class _LevelLine(QWidget):
    def __init__(self, form: Form, number: int) -> None:
        super().__init__()
        self.row = Row(form, labelled=False)
        self.remove = small_button("close", tr("Remove this level"))
        self.remove.clicked.connect(lambda: form.run(lambda: structure.remove(self.row.field)))
        label = plain_label(tr("Lv {number}", number=number))
        label.setMinimumWidth(label.fontMetrics().horizontalAdvance(tr("Lv {number}", number=88)))
        layout = line(self, 2)
        for widget in (label, self.row, self.remove):
            layout.addWidget(widget, stretch=widget is self.row)
