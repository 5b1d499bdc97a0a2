"""The report of an import: each message once, with its cells under it."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTreeWidgetItem

from app.importing.results import Note, Severity, by_message
from ui.pipeline.controls import tree, tree_item
from ui.text import shown, tr
from ui.theme import icon

_OPEN_UP_TO = 5


def note_icon(severity: Severity) -> QIcon:
    match severity:
        case "error":
            return icon("close-circle", "error")
        case "warning":
            return icon("alert", "warning")
    return icon("information-outline", "muted")


class NotesView:
    def __init__(self) -> None:
        self.view = tree(tr("What"), tr("Cells"), tr("Values"), flat=False)
        self.view.setColumnWidth(0, 520)
        self.view.setColumnWidth(1, 60)
        self.view.itemExpanded.connect(self._fill)
        self._groups: list[list[Note]] = []

    def show(self, notes: list[Note]) -> None:
        self.view.clear()
        self._groups = by_message(notes)
        for group in self._groups:
            values = ", ".join(list(dict.fromkeys(e.value for e in group if e.value))[:12])
            item = tree_item(shown(group[0].message), f"{len(group):,}", values)
            item.setIcon(0, note_icon(group[0].severity))
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            self.view.addTopLevelItem(item)
            item.setExpanded(len(group) <= _OPEN_UP_TO and len(self._groups) < 100)

    def _fill(self, item: QTreeWidgetItem) -> None:
        if not item.childCount():
            group = self._groups[self.view.indexOfTopLevelItem(item)]
            item.addChildren([tree_item(str(each.place), "", each.value) for each in group])
