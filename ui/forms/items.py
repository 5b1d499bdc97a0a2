"""Lists and dicts: cards and rows that can be added, dragged, duplicated and removed."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.document import ABSENT
from app.forms import structure
from app.forms.entries import Field
from app.forms.keys import KeyField
from app.forms.layout import PAGE, control_for, first_page, is_block
from app.forms.options import kinds_for
from ui.forms.base import Form, discard
from ui.forms.dragging import Drag
from ui.forms.parts import Link, small_button
from ui.forms.records import RecordEditor
from ui.forms.rows import Row
from ui.text import plain_menu_text, plain_tooltip, tr, translate
from ui.theme import colors, icon
from ui.widgets import muted_label
from ui.widgets.layouts import column, line

_TOP: Final = Qt.AlignmentFlag.AlignTop


class Items(QWidget):
    """A list's items, a dict's pairs, or a record's unknown keys, to which none can be added."""

    field: Field

    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self._items: list[_Item] = []
        self._place: object = None
        self._page_end = 0
        self._gap: int | None = None
        """Where the item that is being dragged would go."""
        self._add = Link("plus", "accent")
        self._add.clicked.connect(self._offer)
        self._layout = column(self)
        self._more = Link("chevron-down", "muted")
        self._more.clicked.connect(self._show_more)
        self._unset = muted_label()
        self._layout.addWidget(self._more)
        self._layout.addWidget(self._unset)
        self._layout.addWidget(self._add)

    def show_field(self, field: Field) -> None:
        self.field = field
        found, is_record = self._page(field), control_for(field) == "record"
        for position, item in enumerate(found):
            widget = self._items[position] if position < len(self._items) else None
            if widget is None or widget.form_of != _form_of(item):
                fresh = _Item(self._form, self, item)
                before = widget or self._more
                self._layout.insertWidget(self._layout.indexOf(before), fresh)
                self._items[position : position + 1] = [fresh]
                if widget:
                    discard(widget)
            self._items[position].show_field(item)
            self._items[position].show()
        while len(self._items) > len(found):
            discard(self._items.pop())
        self._unset.setText(translate(field.spec.hints.get("empty", "")))
        self._unset.setVisible(
            bool(self._unset.text()) and field.effective is None and not is_record
        )
        self._add.set_words(translate(field.spec.hints.get("adds", "")) or tr("Add"))
        self._add.setObjectName("" if is_record else f"add:{field.name}")
        self._add.setToolTip(plain_tooltip(translate(field.spec.help)))
        self._add.setHidden(is_record)
        if is_record:
            self.setVisible(bool(found))

    def _page(self, field: Field) -> list[Field]:
        """A widget for each of thousands of items would take seconds."""
        if (place := (field.entry, field.path)) != self._place:
            self._place, self._page_end = place, first_page(field)
        found, revealed = field.items(), self._form.revealed[: len(field.path) + 1]
        wanted = next((at + 1 for at, each in enumerate(found) if each.path == revealed), 0)
        self._page_end = max(self._page_end, wanted)
        left = len(found) - self._page_end
        self._more.setObjectName(f"more:{field.name}:items")
        self._more.set_words(tr("Show more ({count:,} left)", count=left))
        self._more.setVisible(left > 0)
        return found[: self._page_end]

    def _show_more(self) -> None:
        self._page_end += PAGE
        self._form.update_now()

    def drag(self, item: _Item, offset: QPoint) -> None:
        height = item.y() + item.grip.geometry().center().y() + offset.y()
        self._gap = sum(each.geometry().center().y() < height for each in self._items)
        self.update()

    def drop(self, item: _Item) -> None:
        gap, self._gap = self._gap or 0, None
        self.update()
        self.move_item(item, gap - (gap > self._items.index(item)))

    def move_item(self, item: _Item, position: int) -> None:
        self._form.run(lambda: structure.move(item.field, position))
        self._items[position].grip.setFocus()

    def menu_of(self, item: _Item) -> None:
        at, menu = self._items.index(item), _menu(self)

        def offer(name: str, title: str, image: str, run: Callable[[], None], can: bool) -> None:
            action = menu.addAction(icon(image), title)
            action.setObjectName(name)
            action.setEnabled(can)
            action.triggered.connect(lambda: run())

        last, is_listed = len(self._items) - 1, isinstance(item.field.step, int)
        offer("up", tr("Move up"), "arrow-up", partial(self.move_item, item, at - 1), at > 0)
        offer(
            "down", tr("Move down"), "arrow-down", partial(self.move_item, item, at + 1), at < last
        )
        copy = partial(self._form.run, lambda: structure.duplicate(item.field))
        offer("duplicate", tr("Duplicate"), "content-copy", copy, is_listed)
        offer("remove", tr("Remove"), "close", item.remove.click, item.remove.isEnabled())
        menu.popup(item.grip.mapToGlobal(item.grip.rect().bottomLeft()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._gap is not None:
            below = [*self._items, self._add][self._gap]
            with QPainter(self) as painter:
                painter.fillRect(0, max(0, below.y() - 3), self.width(), 2, colors().accent)

    def _offer(self) -> None:
        kinds = kinds_for(self.field.child(0))
        if not kinds:
            self._append(None)
            return
        menu = _menu(self)
        for kind in kinds:
            action = menu.addAction(plain_menu_text(translate(kind.label)))
            action.setObjectName(kind.kind)
            action.setToolTip(plain_tooltip(translate(kind.help)))
            action.triggered.connect(lambda _=False, kind=kind.kind: self._append(kind))
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _append(self, kind: str | None) -> None:
        self._form.run(lambda: structure.add(self.field, kind))


def _menu(parent: QWidget) -> QMenu:
    menu = QMenu(parent, toolTipsVisible=True)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def _form_of(item: Field) -> tuple[bool, bool, bool]:
    """Whether it is a card, has a key, and holds further fields."""
    control = control_for(item)
    return control == "record", isinstance(item.step, str), is_block(control)


class _Item(QWidget):
    field: Field

    def __init__(self, form: Form, owner: Items, item: Field) -> None:
        super().__init__()
        self.form_of = self._is_card, has_key, is_wide = _form_of(item)
        self.grip = small_button("drag-vertical", tr("Drag to reorder, or click for more"))
        self.grip.setCursor(Qt.CursorShape.OpenHandCursor)
        self.grip.clicked.connect(lambda: owner.menu_of(self))
        drag = Drag(self.grip)
        drag.clicked.connect(self.grip.click)
        drag.moved.connect(lambda offset: owner.drag(self, offset))
        drag.ended.connect(lambda: owner.drop(self))
        self.remove = small_button("close", tr("Remove"))
        self.remove.clicked.connect(lambda: form.run(lambda: structure.remove(self.field)))
        self._key = Row(form, labelled=False) if has_key else None
        top, headlines, body = line(spacing=2), line(), column()
        self._value: RecordEditor | Row = (
            RecordEditor(form, Items(form), headlines) if self._is_card else Row(form, False)
        )
        top.addWidget(self.grip, alignment=_TOP)
        if self._key:
            top.addWidget(self._key, 2, _TOP)
        if is_wide:
            top.addLayout(headlines, 3)
            body.setContentsMargins(6 if self._is_card else 20, 0, 2, 0)
            body.addWidget(self._value)
        else:
            top.addWidget(self._value, 3, _TOP)
        top.addWidget(self.remove, alignment=_TOP)
        layout = column(self)
        layout.addLayout(top)
        if is_wide:
            layout.addLayout(body)
        if self._is_card:
            layout.setContentsMargins(2, 4, 2, 4)

    def show_field(self, field: Field) -> None:
        self.field = field
        is_parents = field.inherited is not ABSENT
        self.grip.setObjectName(f"grip:{field.name}")
        self.remove.setObjectName(f"remove:{field.name}")
        self.remove.setEnabled(not is_parents)
        if self._key:
            self._key.show_field(KeyField(field))
            self._key.setEnabled(not is_parents)
        self._value.show_field(field)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_card:
            theme = colors()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(theme.border)
                painter.setBrush(theme.button if len(self.field.records()) % 2 else theme.window)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
