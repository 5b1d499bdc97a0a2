"""The selected entry's form, above what it does in plain words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSplitter, QWidget

from buffruntime.model.walking import Path
from ui.editor.summary import Summary
from ui.features import Studio
from ui.forms import FormView
from ui.text import tr
from ui.widgets import EmptyState
from ui.widgets.layouts import column

_SHOWN_ELSEWHERE: tuple[Path, ...] = (("steps",),)


class EditorPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self._followed: tuple[object, object] = (None, ())
        self.form = FormView(studio)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._area.setWidget(self.form)
        self.summary = Summary(studio.session)
        self.summary.field_chosen.connect(self.form.reveal)
        self._split = QSplitter(Qt.Orientation.Vertical)
        self._split.addWidget(self._area)
        self._split.addWidget(self.summary)
        self._split.setCollapsible(0, False)
        self._split.setStretchFactor(0, 1)
        self._split.setSizes([440, 190])
        self._empty = EmptyState(
            tr("Select something in the library or on the timeline to edit it here.")
        )
        layout = column(self, 0)
        layout.addWidget(self._split, 1)
        layout.addWidget(self._empty, 1)
        self.setMinimumWidth(320)
        self._session.selection_changed.connect(self._follow)
        self._session.document_replaced.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        self.form.settle()
        selection = self._session.selection
        if not self.isVisible():
            return
        address, path = selection.entry, selection.field
        before, self._followed = self._followed, (address, path)
        self._empty.setVisible(address is None)
        self._split.setVisible(address is not None)
        self.form.show_entry(address, omit=_SHOWN_ELSEWHERE)
        if address != before[0]:
            self._area.verticalScrollBar().setValue(0)
        if path and self._followed != before:
            self.form.reveal(path)
