"""What the parts of a form know of each other."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from app.forms.entries import Field
from app.forms.specs import Control
from buffruntime.model.walking import Path
from ui.features import Studio


class Editor(Protocol):
    """A widget that shows a field. It is shown field after field, and updates in place."""

    def show_field(self, field: Field) -> None: ...


class Typist(Protocol):
    def finish(self) -> None: ...


class Form(Protocol):
    """The form, as its widgets see it."""

    studio: Studio
    held: Typist | None
    """The box whose text has yet to land."""
    revealed: Path
    """This field is shown even if it is rare."""
    omitted: tuple[Path, ...]

    @property
    def is_current(self) -> bool:
        """Whether its widgets show the entry that is now at their address."""

    def editor_for(self, control: Control) -> QWidget: ...

    def run(self, change: Callable[[], object]) -> None:
        """Lands typed text, makes the change, and focuses the field that it returns, if any."""

    def update_now(self) -> None: ...
    def visit_parent(self, field: Field) -> None: ...


def parts_of(layout: QLayout) -> list[QWidget | QLayout]:
    """Its widgets and layouts, in order.

    Not by `itemAt`: PySide keeps an item's wrapper after its widget is deleted, and later hands
    it out for whatever is made at that address, which corrupts the heap.
    """
    owner = layout.parentWidget()
    near = (*(owner.children() if owner else ()), *layout.children())
    parts = {layout.indexOf(each): each for each in near if isinstance(each, QWidget | QLayout)}
    return [parts[position] for position in sorted(parts) if position >= 0]


def arrange(layout: QBoxLayout, wanted: Sequence[QWidget]) -> None:
    """Shows just these, in this order. Those that stay keep their focus and caret."""
    present = [each for each in parts_of(layout) if isinstance(each, QWidget)]
    if present == wanted:
        return
    for widget in present:
        layout.removeWidget(widget)
    for widget in wanted:
        layout.addWidget(widget)
        widget.show()
    for widget in set(present) - set(wanted):
        widget.hide()


def discard(widget: QWidget) -> None:
    """It may be in the middle of its own click, so it lives on a moment, hidden and nameless."""
    for each in (widget, *widget.findChildren(QWidget)):
        each.setObjectName("")
    widget.hide()
    widget.deleteLater()
