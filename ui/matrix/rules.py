"""The mutex rules as a list, with those that conflict or never apply at the top."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.document import Address, Document
from app.forms.specs import specs_of
from app.jobs import Steps
from app.mutex_matrix import Finding, MutexMatrix
from buffruntime.model import Mutex
from ui.matrix.legend import Legend
from ui.text import shown, tr, translate
from ui.widgets.layouts import stack
from ui.widgets.listing import Heading, Listing, Look
from ui.widgets.slices import Slices


class Listed(NamedTuple):
    address: Address
    name: str
    rule: Mutex | None
    """None if it has errors."""
    finding: Finding | None

    @property
    def told(self) -> str:
        if self.rule is None:
            return tr("This rule has errors, so it does nothing. The Problems panel shows where.")
        names = {"incoming": self.rule.incoming, "existing": self.rule.existing}
        action = translate(specs_of(Mutex)["action"].choices[self.rule.action])
        line = tr("{incoming} meets {existing}: {action}.", action=action, **names)
        return f"{line} {shown(self.finding.message)}" if self.finding else line


class RuleList(QWidget):
    filled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Listed] = []
        self.list = Listing(tr("Mutex rules"), Heading(tr("Rule")), Heading("", 12))
        self._slices = Slices(self)
        stack(self, self.list, self._slices, Legend(), stretch=[self.list])

    def follow(self, document: Document, matrix: MutexMatrix) -> None:
        self._slices.run(_examining(document, matrix), self._show)

    def highlight(self, address: Address | None) -> Listed | None:
        row = next((at for at, each in enumerate(self.rows) if each.address == address), None)
        if row is None:
            self.list.clearSelection()
            return None
        self.list.selectRow(row)
        return self.rows[row]

    def _show(self, rows: list[Listed]) -> None:
        self.rows = rows
        self.list.show_rows(len(rows), lambda row: _looks(rows[row]))
        self.list.setColumnHidden(1, not rows or _is_sound(rows[0]))
        self.filled.emit()


def _examining(document: Document, matrix: MutexMatrix) -> Steps[list[Listed]]:
    entries = [
        (address, document.get(address, ("id",))) for address, _ in document.entries("mutex")
    ]
    positions = {document.find("mutex", rule.id): at for at, rule in enumerate(matrix.rules)}
    rows = []
    for done, (address, name) in enumerate(entries):
        if (position := positions.get(address)) is None:
            rows.append(Listed(address, name if isinstance(name, str) else "?", None, None))
        else:
            rule = matrix.rules[position]
            rows.append(Listed(address, rule.label, rule, matrix.finding(position)))
        yield done / len(entries)
    return sorted(rows, key=_is_sound)


def _is_sound(listed: Listed) -> bool:
    return listed.rule is not None and listed.finding is None


def _looks(listed: Listed) -> list[Look]:
    tip = f"{listed.name}\n{listed.told}"
    if listed.rule is None:
        return [
            Look(listed.name, "error", "alert-circle", tip),
            Look(tr("Errors"), "error", tip=tip),
        ]
    if listed.finding is None:
        return [Look(listed.name, "muted", "circle-small", tip)]
    state = tr("Never applies") if listed.finding.kind == "never" else tr("Conflict")
    return [Look(listed.name, "warning", "alert", tip), Look(state, "warning", tip=tip)]
