"""The form of an entry, or of a record inside one."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMoveEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

from app.document import ABSENT, Address
from app.forms.entries import EntryForm, Field
from app.forms.present import PresentValues
from app.forms.specs import Control
from buffruntime.model.walking import Path
from ui.features import Studio
from ui.forms.base import Typist, parts_of
from ui.forms.inputs import ChoiceBox, ColorBox, FlagBox
from ui.forms.items import Items
from ui.forms.records import RecordEditor
from ui.forms.typed import FieldBox
from ui.text import plain_tooltip, shown, translate
from ui.widgets import Refresher
from ui.widgets.layouts import column

_EDITORS: dict[Control, Callable[[Any], QWidget]] = {
    "choice": ChoiceBox,
    "flag": FlagBox,
    "color": ColorBox,
    "list": Items,
    "pairs": Items,
    "record": lambda form: RecordEditor(form, Items(form)),
}


class FormView(QWidget):
    """It follows the document by itself. Put it in a scroll area.

    An input's object name is `field:` and its path in the entry, as `field:triggers.0.every_ms`.
    Buttons are named alike, with `add:`, `remove:`, `grip:`, `reset:` and `more:`.
    """

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        self.held: Typist | None = None
        self.revealed: Path = ()
        self.omitted: tuple[Path, ...] = ()
        self.entry: EntryForm | None = None
        self._session = session = studio.session
        self._path: Path = ()
        self._raw: Any = ABSENT
        self._tab_order: list[QWidget] = []
        self._root = RecordEditor(self, Items(self))
        layout = column(self)
        layout.setContentsMargins(8, 6, 8, 8)
        layout.addWidget(self._root)
        layout.addStretch()
        self._fields = Refresher(self, self._refresh, session.document_changed)
        followed = (session.cursor_moved, session.selection_changed)
        Refresher(self, self._show_values, *followed, every_ms=100)
        session.settling.connect(self.settle)

    def show_entry(
        self, address: Address | None, path: Path = (), omit: tuple[Path, ...] = ()
    ) -> None:
        """Shows the record at `path` in that entry, without the fields in `omit`."""
        entry, document = self.entry, self._session.document
        if (address, path) == (entry and entry.address, self._path) and self._is_of_document:
            return
        self.settle()
        self.entry = EntryForm(document, address) if address else None
        self._path, self.omitted, self.revealed = path, omit, ()
        self._fields.request()
        if self.isVisible():
            self._fields.flush()

    def reveal(self, path: Path) -> None:
        """Unfolds the field, or the nearest one around it, scrolls to it and gives it the focus."""
        self.revealed = path
        self.update_now()
        names = (".".join(map(str, path[:length])) for length in range(len(path), 0, -1))
        any(map(self._focus, names))

    def settle(self) -> None:
        """Lands any text that is still being typed."""
        if (focused := QApplication.focusWidget()) and self.isAncestorOf(focused):
            QGuiApplication.inputMethod().commit()
        held, self.held = self.held, None
        if held:
            held.finish()

    @property
    def is_current(self) -> bool:
        return self.entry is not None and self._is_of_document and self.entry.written is self._raw

    def editor_for(self, control: Control) -> QWidget:
        return _EDITORS.get(control, FieldBox)(self)

    def run(self, change: Callable[[], object]) -> None:
        self.settle()
        result = change()
        if isinstance(result, Field):
            self.revealed = result.path
        self.update_now()
        if isinstance(result, Field):
            names = (f"{result.name}:key", result.name)
            any(self._focus(name, skip_kind=True) for name in names)

    def update_now(self) -> None:
        self._fields.request()
        self._fields.flush()

    def visit_parent(self, field: Field) -> None:
        parent = self._session.document.find("buffs", field.entry.child("parent").value)
        self._session.select_entry(parent, field.path)

    def moveEvent(self, event: QMoveEvent) -> None:
        if isinstance(box := self.focusWidget(), FieldBox):
            box.close_list()  # it would stay behind as the form scrolls

    def event(self, event: QEvent) -> bool:
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space:
            event.accept()  # it presses the focused control, rather than starting playback
            return True
        return super().event(event)

    @property
    def _is_of_document(self) -> bool:
        return self.entry is None or self.entry.document is self._session.document

    def _refresh(self) -> None:
        if not self._is_of_document:
            self.entry = None
        record = self.entry.at(self._path) if self.entry else None
        exists = record is not None and record.value is not ABSENT
        self._raw = record.entry.written if record and exists else None
        if record and exists:
            self._root.show_field(record)
            self._order_tabs()
            self._show_values()
        if not (exists and isinstance(self.held, FieldBox) and self.held in self._tab_order):
            self.held = None  # a change from elsewhere has taken its field away
        self._root.setVisible(exists)

    def _order_tabs(self) -> None:
        """Rows are made when first needed, which is not the order in which they stand."""
        order = list(_inputs(self._root))
        if order != self._tab_order:
            self._tab_order = order
            for first, second in pairwise(order):
                QWidget.setTabOrder(first, second)

    def _show_values(self) -> None:
        if self.entry is None or not self.is_current:
            return
        present = PresentValues(self._session, self.entry)
        for box in self._tab_order:
            if isinstance(box, FieldBox) and box.field.spec.control == "formula":
                reading = present.reading(box.field) if box.verdict.ready else None
                box.set_aside(shown(reading.value) if reading else "")
                lines = (translate(box.field.spec.help), shown(reading.basis) if reading else "")
                box.setToolTip(plain_tooltip("\n".join(filter(None, lines))))

    def _focus(self, name: str, skip_kind: bool = False) -> bool:
        def is_inside(widget: QWidget) -> bool:
            role, _, path = widget.objectName().partition(":")
            return role in ("field", "add") and (path == name or path.startswith(f"{name}."))

        inside = [each for each in self._tab_order if is_inside(each)]
        if not inside:
            return False
        chosen = isinstance(inside[0], ChoiceBox) and inside[0].field.is_kind
        target = inside[skip_kind and chosen and len(inside) > 1]
        target.setFocus(Qt.FocusReason.TabFocusReason)
        # New rows have their places only once the layouts around them have had their turn.
        QTimer.singleShot(0, target, lambda: self._scroll_to(inside[-1], target))
        return True

    def _scroll_to(self, *widgets: QWidget) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            for _ in range(8):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            for widget in widgets:
                if widget in self._tab_order:
                    area.ensureVisible(0, widget.mapTo(self, widget.rect().center()).y(), 0, 48)


def _inputs(part: QWidget | QLayout) -> Iterator[QWidget]:
    """The visible widgets that take the focus, in reading order."""
    if isinstance(part, QWidget) and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
        return
    layout = part if isinstance(part, QLayout) else part.layout()
    for each in parts_of(layout) if layout else ():
        if isinstance(each, QLayout) or not each.isHidden():
            yield from _inputs(each)
