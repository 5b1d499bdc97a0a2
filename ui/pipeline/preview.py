"""The first rows: as the buffs that they become, and as they stand in the sheet."""

from typing import Any

from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QTabWidget

from app.durations import format_duration
from app.importing.headers import Grid
from app.importing.results import Imported, in_order
from app.review.changes import value_text
from app.sheets.grid import column_letters, text_of
from ui.pipeline.controls import tree, tree_item
from ui.pipeline.notes import note_icon
from ui.text import plain_tooltip, shown, tr
from ui.theme import colors

_SHEET_ROWS = 40
_IN_OWN_COLUMN = ("id", "name", "duration_ms", "instant", "max_stacks", "description", "extra")


class Preview(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buffs = tree(
            tr("Id"), tr("Name"), tr("Duration"), tr("Stacks"), tr("The rest"), tr("Not understood")
        )
        for column, width in enumerate((100, 130, 80, 54, 430)):
            self.buffs.setColumnWidth(column, width)
        self.sheet = QTableWidget()
        self.sheet.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.sheet.setWordWrap(False)
        self.sheet.verticalHeader().setDefaultSectionSize(22)
        self.addTab(self.buffs, tr("Preview"))
        self.addTab(self.sheet, tr("As in the sheet"))

    def show_buffs(self, imported: Imported) -> None:
        position = self.buffs.verticalScrollBar().value()
        self.buffs.clear()
        for entry in imported.entries:
            buff = entry.data
            rest = [_told(key, buff[key]) for key in buff if key not in _IN_OWN_COLUMN]
            notes = in_order(entry.notes)
            item = tree_item(
                buff["id"],
                str(buff.get("name") or ""),
                "?" if "duration_ms" in entry.unread else _duration(buff),
                str(buff.get("max_stacks") or 1),
                "; ".join(rest),
                " ".join(f"{each.value}: {shown(each.message)}" for each in notes),
            )
            if notes:
                item.setIcon(5, note_icon(notes[0].severity))
                item.setToolTip(
                    5, plain_tooltip("\n".join(f"{e.place}: {shown(e.message)}" for e in notes))
                )
            self.buffs.addTopLevelItem(item)
        self.buffs.doItemsLayout()
        self.buffs.verticalScrollBar().setValue(position)

    def show_sheet(self, grid: Grid) -> None:
        rows = grid.sheet.rows[: grid.first_row + _SHEET_ROWS][:500]
        width = min(200, max(map(len, rows), default=0))
        self.sheet.clear()
        self.sheet.setRowCount(len(rows))
        self.sheet.setColumnCount(width)
        self.sheet.setHorizontalHeaderLabels([column_letters(at) for at in range(width)])
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells[:width]):
                item = QTableWidgetItem(text_of(cell)[:200])
                if row == grid.header_row:
                    font = item.font()
                    font.setBold(True)
                    item.setFont(font)
                    item.setBackground(colors().selection)
                elif row < grid.first_row:
                    item.setForeground(colors().muted)
                self.sheet.setItem(row, column, item)


def _duration(buff: dict[str, Any]) -> str:
    duration = buff.get("duration_ms")
    if buff.get("instant"):
        return tr("instant")
    if duration is None:
        return "" if buff.get("duration_turns") or buff.get("parent") else tr("endless")
    return format_duration(duration) if isinstance(duration, int | float) else str(duration)


def _told(key: str, value: Any) -> str:
    """In the format's own words, without JSON's punctuation."""
    if key in ("modifiers", "triggers", "vars"):
        return _flat(value)
    return f"{key} {_flat(value)}"


def _flat(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_flat, value))
    if not isinstance(value, dict):
        return value if isinstance(value, str) else value_text(value)
    if value.keys() & {"op", "on", "kind"}:
        return " ".join(map(_flat, value.values()))
    return ", ".join(f"{name} = {_flat(each)}" for name, each in value.items())
