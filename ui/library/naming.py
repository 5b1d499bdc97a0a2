"""Dialogs that ask for an id: to rename an entry, and to make a buff from a template."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.document import Document
from app.refactoring import free_id
from app.templates import TEMPLATES, Template, missing_attributes
from buffruntime.text import TextError
from ui.dialogs import with_buttons
from ui.text import plain_label, shown, tr
from ui.theme import colors, icon
from ui.widgets import muted_label


class IdField(QWidget):
    """A line to type an id on, with the reason beneath if it is refused."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.line = QLineEdit(text)
        self.line.selectAll()
        self.refusal = plain_label()
        self.refusal.setWordWrap(True)
        self.refusal.setStyleSheet(f"color: {colors().error.name()}")
        self.line.textChanged.connect(self.refusal.clear)
        self.setFocusProxy(self.line)
        layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addRow(tr("Id"), self.line)
        layout.addRow("", self.refusal)

    @property
    def text(self) -> str:
        return self.line.text().strip()

    def dialog(
        self, parent: QWidget, title: str, accept: str, above: QWidget, use: Callable[[str], object]
    ) -> QDialog:
        """It stays open for as long as `use` raises `TextError`."""
        dialog = with_buttons(parent, title, accept, above, self)

        def attempt() -> None:
            try:
                use(self.text)
            except TextError as error:
                self.refusal.setText(shown(error.text))
                self.line.setFocus()
            else:
                dialog.accept()

        for buttons in dialog.findChildren(QDialogButtonBox):
            buttons.accepted.disconnect()
            buttons.accepted.connect(attempt)
        self.line.setFocus()
        return dialog


class TemplateChooser(QWidget):
    def __init__(self, document: Document, field: IdField) -> None:
        super().__init__()
        self._document, self._field = document, field
        self.list = QListWidget()
        self.list.setIconSize(QSize(18, 18))
        self.list.setAccessibleName(tr("Templates"))
        for template in TEMPLATES.values():
            QListWidgetItem(icon(template.icon), shown(template.title), self.list)
        self.list.setFixedSize(200, self.list.sizeHintForRow(0) * self.list.count() + 6)
        self._title, self._summary, self.adds = plain_label(), plain_label(), muted_label()
        self._title.setStyleSheet("font-weight: bold")
        about = QVBoxLayout()
        about.setAlignment(Qt.AlignmentFlag.AlignTop)
        for label in (self._title, self._summary, self.adds):
            label.setWordWrap(True)
            label.setFixedWidth(280)
            about.addWidget(label)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 6)
        layout.setSpacing(14)
        layout.addWidget(self.list)
        layout.addLayout(about)
        self.list.currentRowChanged.connect(self._describe)
        self.list.setCurrentRow(0)

    @property
    def template(self) -> Template:
        return list(TEMPLATES.values())[self.list.currentRow()]

    def _describe(self) -> None:
        template = self.template
        self._title.setText(shown(template.title))
        self._summary.setText(shown(template.summary))
        names = ", ".join(missing_attributes(self._document, template))
        self.adds.setText(names and tr("Also adds these attributes: {names}.", names=names))
        if not self._field.line.isModified():
            self._field.line.setText(free_id(self._document, "buffs", template.id))
