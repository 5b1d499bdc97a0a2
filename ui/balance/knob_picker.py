"""Chooses a number in the project, and a range for it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QSizePolicy, QWidget
from superqt import QSearchableComboBox

from app.balance.knobs import Knob, knobs_of
from app.balance.seeking import usual_range
from app.session import Session
from buffruntime import Project
from buffruntime.model import SECTIONS
from buffruntime.text import Text, TextError
from ui.text import plain_tooltip, shown, tr
from ui.widgets import muted_label

_FIRST_SECTIONS = ("buffs", "skills", "hosts")


def knob_title(knob: Knob, project: Project) -> str:
    entry = project.section(knob.section)[knob.entry]
    return tr("{outer} › {inner}", outer=entry.label, inner=knob.title)


def narrow_combo(name: str, searchable: bool = False) -> QComboBox:
    """One whose longest item does not set the panel's width."""
    combo = QSearchableComboBox() if searchable else QComboBox()
    combo.setAccessibleName(name)
    combo.setToolTip(plain_tooltip(name))
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(6)
    combo.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    combo.view().setMinimumWidth(320)
    return combo


class KnobPicker(QWidget):
    """It starts on the definition that is selected."""

    def __init__(self, session: Session, wide: bool = False) -> None:
        super().__init__()
        self._session, self._wide = session, wide
        self._entries: list[tuple[str, str]] = []
        self._knobs: list[Knob] = []
        self.entry = narrow_combo(tr("Definition"), searchable=True)
        self.field = narrow_combo(tr("Field. Brackets mark one number in a formula."))
        self.low, self.high = QLineEdit(), QLineEdit()
        for end, name in ((self.low, tr("Lowest value")), (self.high, tr("Highest value"))):
            end.setMaximumWidth(64)
            end.setAccessibleName(name)
            end.setToolTip(plain_tooltip(name))
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.addWidget(self.entry, 2)
        self.row.addWidget(self.field, 3)
        for widget in (self.low, muted_label("–"), self.high):
            self.row.addWidget(widget)
        self.entry.currentIndexChanged.connect(self._list_fields)
        self.field.activated.connect(self._suggest_range)
        self.follow_project()

    def chosen(self) -> tuple[Knob, float, float]:
        """With the ends of its range. Raises `TextError`."""
        if (knob := self._knob) is None:
            raise TextError(Text("Choose a definition that has a number in it."))
        return knob, knob.read(self.low.text()), knob.read(self.high.text())

    @property
    def _knob(self) -> Knob | None:
        return self._knobs[self.field.currentIndex()] if self._knobs else None

    def follow_project(self) -> None:
        document, selected = self._session.document, self._session.selection.entry
        before = self._entries[self.entry.currentIndex()] if self._entries else None
        wanted = before or (selected and (selected.section, document.get(selected, ("id",))))
        sections = [
            name for name in dict.fromkeys((*_FIRST_SECTIONS, *SECTIONS)) if name != "mutex"
        ]
        found = [
            (name, each) for name in sections for each in document.project.section(name).values()
        ]
        self._entries = [(section, entry.id) for section, entry in found]
        self.entry.blockSignals(True)
        self.entry.clear()
        self.entry.addItems(
            [f"{entry.label}  ·  {section}[{entry.id}]" for section, entry in found]
        )
        self.entry.setCurrentIndex(self._entries.index(wanted) if wanted in self._entries else 0)
        self.entry.blockSignals(False)
        self._list_fields()

    def _list_fields(self) -> None:
        before, index = self._knob, self.entry.currentIndex()
        self._knobs = knobs_of(self._session.document, *self._entries[index]) if index >= 0 else []
        if typed := self.entry.lineEdit():
            typed.setCursorPosition(0)
        self.field.clear()
        for row, knob in enumerate(self._knobs):
            text = shown(knob.title) + ("" if knob.literal else f" = {knob.spell(knob.value)}")
            self.field.addItem(text)
            self.field.setItemData(row, plain_tooltip(knob.key), Qt.ItemDataRole.ToolTipRole)
        if before in self._knobs:
            self.field.setCurrentIndex(self._knobs.index(before))
        else:
            telling = (row for row, knob in enumerate(self._knobs) if knob.is_time and knob.value)
            self.field.setCurrentIndex(next(telling, 0))
            self._suggest_range()

    def _suggest_range(self) -> None:
        if knob := self._knob:
            for field, value in zip(
                (self.low, self.high), usual_range(knob, self._wide), strict=True
            ):
                field.setText(knob.spell(value))
