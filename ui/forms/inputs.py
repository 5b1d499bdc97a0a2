"""Editors for choices, switches and colours."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QColorDialog, QComboBox, QSizePolicy

from app.forms import structure
from app.forms.entries import Field
from app.forms.options import kinds_for
from app.forms.spelling import same, spell
from ui.forms.base import Form
from ui.forms.typed import FieldBox
from ui.text import plain_tooltip, tr, translate
from ui.theme import colors, icon, series_color


class ChoiceBox(QComboBox):
    field: Field

    def __init__(self, form: Form) -> None:
        super().__init__(minimumContentsLength=4, maxVisibleItems=30)
        self._form = form
        self._choices: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.currentIndexChanged.connect(self._choose)

    def show_field(self, field: Field) -> None:
        self.field = field
        choices, value = _choices(field), field.effective
        if not any(same(value, each) for each, _ in choices):
            choices.insert(0, (value, spell(field.spec, value) or tr("Choose…")))
        self.blockSignals(True)
        if choices != self._choices:
            self._choices = choices
            self.clear()
            for each, label in choices:
                self.addItem(label, each if isinstance(each, str) else None)
        self.setCurrentIndex(next(at for at, each in enumerate(choices) if same(value, each[0])))
        self.blockSignals(False)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _choose(self, position: int) -> None:
        field, value = self.field, self._choices[position][0]
        if field.is_kind:
            self._form.run(lambda: structure.change_kind(field.parent, value))
        else:
            self._form.run(lambda: field.set(value))


def _choices(field: Field) -> list[tuple[Any, str]]:
    if field.is_kind:
        return [(each.kind, translate(each.label)) for each in kinds_for(field.parent)]
    spec = field.spec
    unset = [(None, translate(spec.hints.get("empty", "")) or tr("Not set"))]
    choices = [(value, translate(label)) for value, label in spec.choices.items()]
    return unset + choices if spec.shape.optional else choices


class FlagBox(QCheckBox):
    field: Field

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.setFixedHeight(self.fontMetrics().height() + 8)
        self.clicked.connect(lambda checked: form.run(lambda: self.field.set(checked)))

    def show_field(self, field: Field) -> None:
        self.field = field
        self.setChecked(field.effective is True)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The style's own box is all but invisible on a dark window."""
        theme = colors()
        box = QRectF(0.5, self.height() // 2 - 7.5, 15, 15)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.accent if self.hasFocus() else theme.muted)
            painter.setBrush(theme.base)
            painter.drawRoundedRect(box, 3, 3)
            if self.isChecked():
                icon("check-bold", "accent").paint(painter, box.toRect())

    def hitButton(self, point: object) -> bool:
        return True


class ColorBox(FieldBox):
    def dress_button(self) -> None:
        swatch = QPixmap(12, 12)
        swatch.fill(self._color())
        self.button.setIcon(QIcon(swatch))
        self.button.setToolTip(plain_tooltip(tr("Choose a colour")))
        self.button.setCursor(Qt.CursorShape.ArrowCursor)
        self.show_button(True)

    def press_button(self) -> None:
        field, dialog = self.field, QColorDialog(self._color(), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda color: field.set(color.name()))
        dialog.open()

    def _color(self) -> QColor:
        written = self.field.value
        name = str(self.field.entry.child("id").value)
        return series_color(name, written if isinstance(written, str) else None)
