"""Asks for a series, and shows its values while it is typed."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from app.table.columns import Column
from app.table.series import Series, continued
from buffruntime.text import TextError
from ui import dialogs
from ui.text import plain_label, shown, tr
from ui.widgets.listing import Heading, Listing, Look


class SeriesForm(QWidget):
    checked = Signal(bool)
    """Whether what has been typed makes a series."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.names_for: Callable[[int], list[str]] = lambda count: [
            str(n + 1) for n in range(count)
        ]
        self._column: Column | None = None
        self._count = 0
        self.first, self.last = QLineEdit(), QLineEdit()
        self.growth = QComboBox()
        self.growth.addItems([tr("Equal steps"), tr("Equal ratios")])
        self.whole = QCheckBox(tr("Round to whole numbers"))
        self.preview = Listing(tr("Preview"), Heading("", 18), Heading(""))
        self.preview.horizontalHeader().hide()
        self.preview.setFixedHeight(self.preview.verticalHeader().defaultSectionSize() * 10 + 2)
        self.fault = plain_label()
        self.fault.setWordWrap(True)
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.addRow(tr("First"), self.first)
        self.rows.addRow(tr("Last"), self.last)
        self.rows.addRow(tr("Grows by"), self.growth)
        self.rows.addRow("", self.whole)
        self.rows.addRow(self.preview)
        self.rows.addRow(self.fault)
        typed = (self.first.textChanged, self.last.textChanged)
        for signal in (*typed, self.growth.currentIndexChanged, self.whole.toggled):
            signal.connect(self._preview)

    @property
    def series(self) -> Series:
        by_ratio = self.growth.currentIndex() == 1
        return Series(self.first.text(), self.last.text(), by_ratio, self.whole.isChecked())

    def start(self, column: Column, present: list[str], count: int) -> None:
        self._column, self._count = column, count
        self.first.setText(present[0])
        self.last.setText(continued(column.spec, present, count))
        self._preview()

    def set_count(self, count: int) -> None:
        self._count = count
        self._preview()

    def dialog(self, parent: QWidget, title: str, accept: str, *more: QWidget) -> QDialog:
        dialog = dialogs.with_buttons(parent, title, accept, self, *more)
        dialog.setMinimumWidth(440)
        self.checked.connect(dialogs.accept_button(dialog).setEnabled)
        self._preview()
        return dialog

    def _preview(self) -> None:
        try:
            names = self.names_for(self._count)
            texts = self.series.texts(self._column.spec, self._count) if self._column else []
            self.fault.setText("")
        except TextError as error:
            names, texts = [], []
            self.fault.setText(shown(error.text))
        self.texts = texts
        self.preview.show_rows(
            len(texts), lambda row: [Look(names[row], "muted"), Look(texts[row])]
        )
        self.checked.emit(bool(texts))


async def ask_for_series(
    parent: QWidget, column: Column, present: list[str], count: int
) -> list[str] | None:
    form = SeriesForm()
    form.start(column, present, count)
    title = tr("Fill a series: {column}", column=shown(column.title))
    dialog = form.dialog(parent, title, tr("Fill"))
    form.first.setFocus()
    form.first.selectAll()
    return form.texts if await dialogs.run_dialog(dialog) else None
