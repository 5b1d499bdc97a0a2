"""The library's tree, laid flat: a view of rows costs what is on screen, one of a tree does not."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, Qt

from app.document import Address, Document
from app.library import SECTION_TITLES, Item, Library
from app.lints import problems_of
from buffruntime import Problem
from ui.text import plain_tooltip, shown, tr
from ui.theme import icon
from ui.widgets.entries import entry_icon
from ui.widgets.listing import ROOT, Index, Role

BUFF_MIME: Final = "application/x-buffstudio-buff"


class Heading(NamedTuple):
    section: str
    size: int
    is_open: bool


class LibraryModel(QAbstractListModel):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.rows: list[Heading | Item] = []
        self.closed = {"strategies", "attributes", "formulas"}
        self.query = ""
        self.load(document)

    def load(self, document: Document) -> None:
        self._document, self._library = document, Library(document)
        self._problems: dict[Address | str, list[Problem]] = {}
        for problem in problems_of(document):
            match problem.path:
                case (str(section), int(position), *_):
                    for key in (Address(problem.file, section, position), section):
                        self._problems.setdefault(key, []).append(problem)
        self.lay_out()

    def lay_out(self) -> None:
        searching = bool(self.query.strip())
        self.beginResetModel()
        self.rows = []
        for section, items in self._library.search(self.query).items():
            if items or not searching:
                is_open = searching or section not in self.closed
                self.rows += [Heading(section, len(items), is_open), *(items if is_open else ())]
        self.endResetModel()

    def row_of(self, address: Address) -> int | None:
        return next((at for at, row in enumerate(self.rows) if row[0] == address), None)

    def problems_at(self, row: Heading | Item) -> list[Problem]:
        """Errors first. A closed section has those of its entries."""
        if isinstance(row, Heading):
            return [] if row.is_open else self._problems.get(row.section, [])
        return self._problems.get(row.address, []) if row.address else []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if isinstance(row, Heading):
            if role == Role.DecorationRole:
                return icon("chevron-down" if row.is_open else "chevron-right", "muted")
            return shown(SECTION_TITLES[row.section]) if role == Role.DisplayRole else None
        match role:
            case Role.DisplayRole:
                return row.label or tr("(no id)")
            case Role.DecorationRole if row.address:
                return entry_icon(self._document, row.address)
            case Role.DecorationRole:
                return icon("lock-outline", "muted")
            case Role.ToolTipRole:
                return plain_tooltip("\n".join(filter(None, self._about(row))))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsDragEnabled if self._buff_at(index) else flags

    def mimeTypes(self) -> list[str]:
        return [BUFF_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        if buff := next(filter(None, map(self._buff_at, indexes)), None):
            data.setData(BUFF_MIME, buff.encode())
        return data

    def supportedDragActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def _buff_at(self, index: Index) -> str:
        row = self.rows[index.row()] if index.isValid() else None
        is_buff = isinstance(row, Item) and row.address and row.address.section == "buffs"
        return row.id if isinstance(row, Item) and is_buff else ""

    def _about(self, item: Item) -> list[str]:
        if item.address is None:
            return [tr("Built in, and read-only. Copy it to make your own.")]
        tags = " ".join(f"#{tag}" for tag in self._library.tags_of(item.address.section, item))
        problems = [shown(each.message) for each in self.problems_at(item)[:5]]
        return [item.id, tags, item.address.file.name, *problems]
