"""The list that drops from a box. It never takes the keyboard, so input methods go on working."""

from typing import Final

from PySide6.QtCore import QPoint, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.forms.options import Option
from ui.text import shown
from ui.theme import colors
from ui.widgets.listing import Index

_MOST_ROWS: Final = 10
_WIDTHS: Final = (240, 520)


class Suggestions(QListView):
    def __init__(self, box: QWidget) -> None:
        super().__init__(box, uniformItemSizes=True)
        self.options: list[Option] = []
        self._box = box
        self._texts = QStringListModel(self)
        self.setWindowFlags(Qt.WindowType.ToolTip)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setModel(self._texts)
        self.setItemDelegate(_Delegate(self))

    @property
    def chosen(self) -> Option | None:
        row = self.currentIndex().row()
        return self.options[row] if self.isVisible() and row >= 0 else None

    def offer(self, options: list[Option], current: int) -> None:
        self.options = options
        self._texts.setStringList([option.text.removeprefix(", ") for option in options])
        self.setCurrentIndex(self._texts.index(current))
        measure, first = self.fontMetrics().horizontalAdvance, options[: 3 * _MOST_ROWS]
        wanted = max(measure(each.text + _detail(each)) for each in first) + 56
        width = max(self._box.width(), _WIDTHS[0], min(wanted, _WIDTHS[1]))
        height = min(len(options), _MOST_ROWS) * self.sizeHintForRow(0) + 2 * self.frameWidth()
        corner = self._box.mapToGlobal(QPoint(0, self._box.height()))
        screen = self._box.screen().availableGeometry()
        if corner.y() + height > screen.bottom():
            corner.setY(corner.y() - self._box.height() - height)
        corner.setX(max(screen.left(), min(corner.x(), screen.right() - width)))
        self.setGeometry(corner.x(), corner.y(), width, height)
        self.show()

    def step(self, rows: int) -> None:
        row = max(0, min(self.currentIndex().row() + rows, len(self.options) - 1))
        self.setCurrentIndex(self._texts.index(row))


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: Suggestions) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_WIDTHS[0] // 2, option.fontMetrics.height() + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        metrics = option.fontMetrics
        room = option.rect.adjusted(metrics.horizontalAdvance(index.data()) + 20, 0, -6, 0)
        detail = _detail(self._view.options[index.row()])
        painter.setPen(colors().muted)
        painter.drawText(
            room,
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
            metrics.elidedText(detail, Qt.TextElideMode.ElideRight, room.width()),
        )


def _detail(option: Option) -> str:
    return option.detail if isinstance(option.detail, str) else shown(option.detail)
