"""The buff table's rows and columns on show."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QFont

from app.document import Address
from app.forms.spelling import is_number
from app.table.cells import choices_of
from app.table.columns import Column
from app.table.rows import BuffTable, Cell
from ui.text import plain_tooltip, shown, tr, translate
from ui.theme import colors, figures_font
from ui.widgets.grid import CHOICES, INVALID
from ui.widgets.listing import LEFT, RIGHT, ROOT, Index, Role


class BuffModel(QAbstractTableModel):
    def __init__(self, table: BuffTable, parent: QObject) -> None:
        super().__init__(parent)
        self.table = table
        self.rows: list[Address] = []
        self.columns: list[Column] = []
        self._italic = QFont(figures_font())
        self._italic.setItalic(True)

    def arrange(self, rows: list[Address], columns: list[Column]) -> None:
        self.beginResetModel()
        self.rows, self.columns = rows, columns
        self.endResetModel()

    def cell(self, row: int, column: int) -> Cell:
        return self.table.rows[self.rows[row]].cell(self.columns[column])

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == Role.DisplayRole:
            return shown(column.title)
        if role == Role.ToolTipRole:
            return plain_tooltip(f"{shown(column.title)}\n{translate(column.spec.help)}".strip())
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        address, column = self.rows[index.row()], self.columns[index.column()]
        if role not in _ROLES or address not in self.table.rows:
            return None
        if role == INVALID:
            return bool(self.table.errors(address, column))
        if role == CHOICES:
            return choices_of(column.spec, translate)
        cell = self.table.rows[address].cell(column)
        match role:
            case Role.DisplayRole | Role.EditRole:
                return cell.text
            case Role.FontRole if cell.origin == "inherited":
                return self._italic
            case Role.ForegroundRole if self.table.errors(address, column):
                return colors().error
            case Role.ForegroundRole if cell.origin != "own":
                return colors().muted
            case Role.BackgroundRole if cell.origin == "missing":
                return colors().alternate
            case Role.TextAlignmentRole:
                return RIGHT if is_number(cell.value) else LEFT
            case Role.ToolTipRole:
                return plain_tooltip(self.remark(address, column) or cell.text)
        return None

    def remark(self, address: Address, column: Column) -> str:
        """What is wrong with a cell, or where its value comes from."""
        if errors := self.table.errors(address, column):
            return "\n".join(shown(each.message) for each in errors[:5])
        row = self.table.rows[address]
        cell = row.cell(column)
        if cell.origin == "inherited":
            return tr("Inherited from {buff}: {value}", buff=cell.giver, value=cell.text)
        if cell.origin == "default" and (meaning := column.spec.hints.get("empty")):
            return translate(meaning)
        return (
            tr("The default: {value}", value=cell.text)
            if cell.origin == "default" and cell.text
            else ""
        )


_EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
_ROLES = {
    *(Role.DisplayRole, Role.FontRole, Role.ForegroundRole, Role.BackgroundRole),
    *(Role.EditRole, Role.TextAlignmentRole, Role.ToolTipRole, CHOICES, INVALID),
}
