"""The stream's rows for Qt. Text is made only for those on screen."""

from typing import Final

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.debugging.criteria import selection_of
from app.debugging.names import clock_text
from app.debugging.narration import Tone, tone_of
from app.debugging.stream import Stream
from app.session import Session
from buffruntime.trace import Record
from ui.text import plain_tooltip, shown, tr
from ui.theme import colors, figures_font, icon, series_color
from ui.widgets.listing import RIGHT, ROOT, Index

_ROLES: Final[dict[Tone, str]] = {
    "plain": "text",
    "quiet": "muted",
    "skipped": "muted",
    "good": "good",
    "refused": "warning",
    "problem": "error",
}
_ICONS: Final[dict[Tone, str]] = {
    "good": "check",
    "skipped": "minus",
    "refused": "cancel",
    "problem": "alert",
}
_ICON, _INDENT = 14, 12
_LEFT: Final = (
    Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
)


class StreamModel(QAbstractListModel):
    def __init__(self, stream: Stream, parent: QWidget) -> None:
        super().__init__(parent)
        self.stream = stream
        self._count = 0

    def show(self, stream: Stream) -> None:
        self.beginResetModel()
        self.stream, self._count = stream, len(stream.rows)
        self.endResetModel()

    def follow(self) -> None:
        """Call it when the stream's rows have changed. To Qt, rows only come and go at the end."""
        count = len(self.stream.rows)
        if count > self._count:
            self.beginInsertRows(QModelIndex(), self._count, count - 1)
            self._count = count
            self.endInsertRows()
        elif count < self._count:
            self.beginRemoveRows(QModelIndex(), count, self._count - 1)
            self._count = count
            self.endRemoveRows()

    def record(self, index: Index) -> Record | None:
        rows, trace = self.stream.rows, self.stream.narrator.trace
        kept = 0 <= index.row() < len(rows) and rows[index.row()] >= trace.first
        return trace[rows[index.row()]] if kept else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        if (record := self.record(index)) is None:
            return None
        line = shown(self.stream.narrator.full_line(record))
        if role == Qt.ItemDataRole.DisplayRole:
            return line
        times = {"real": clock_text(record.real_ms), "game": clock_text(record.game_ms)}
        return plain_tooltip(
            f"{line}\n" + tr("Record {seq:,} · real {real} · game {game}", seq=record.seq, **times)
        )


class RowPainter(QStyledItemDelegate):
    """The playhead's mark, the time, the line at its depth, and the outcome."""

    def __init__(self, session: Session, model: StreamModel, view: QWidget) -> None:
        super().__init__(view)
        self._session, self._model = session, model
        self._font = figures_font()
        self._digit = view.fontMetrics().horizontalAdvance("0")

    def fold_box(self, row: QRect, depth: int) -> QRect:
        digits = max(6, len(clock_text(self._session.feed.known_ms)))
        start = row.left() + _ICON + digits * self._digit + 8
        # Very deep chains stop moving right, so that their text stays in view.
        return QRect(
            start + min(depth * _INDENT, row.width() // 2), row.top(), _ICON + 2, row.height()
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (record := self._model.record(index)) is None:
            return
        stream, row, chosen, end = (
            self._model.stream,
            option.rect,
            colors(),
            self._session.cursor.end,
        )
        shape = stream.shape(record.seq)
        fold = self.fold_box(row, shape.depth)
        painter.save()
        painter.setFont(self._font)
        if is_selected := bool(option.state & QStyle.StateFlag.State_Selected):
            painter.fillRect(row, chosen.selection)
        elif not shape.depth:
            painter.fillRect(row, chosen.alternate)
        if stream.row_at(end - 1) == index.row():
            _draw_icon(
                painter,
                "arrow-right-bold",
                "accent",
                QRect(row.left(), row.top(), _ICON + 2, row.height()),
            )
            painter.fillRect(row.adjusted(0, row.height() - 1, 0, 0), chosen.accent)
        if record.seq >= end and not is_selected:
            painter.setOpacity(0.72)
        if not shape.depth or row.top() <= 0:
            painter.setPen(chosen.muted)
            time = QRect(row.topLeft(), self.fold_box(row, 0).bottomLeft()).adjusted(0, 0, -4, 0)
            painter.drawText(time, RIGHT, clock_text(record.real_ms))
        if shape.has_parts:
            _draw_icon(painter, "chevron-down" if shape.is_open else "chevron-right", "muted", fold)
        self._draw_line(
            painter, record, QRect(fold.topRight(), row.bottomRight()).adjusted(1, 0, -8, 0)
        )
        painter.restore()

    def _draw_line(self, painter: QPainter, record: Record, box: QRect) -> None:
        narrator, tone, metrics = (
            self._model.stream.narrator,
            tone_of(record),
            painter.fontMetrics(),
        )
        if outcome := narrator.outcome(record):
            painter.setPen(_color("quiet" if outcome.tone == "plain" else outcome.tone))
            painter.drawText(box, RIGHT, outcome.code)
            box.adjust(0, 0, -metrics.horizontalAdvance(outcome.code) - 12, 0)
        mark = QRect(box.left(), box.top(), _ICON, box.height())
        if tone in _ICONS:
            _draw_icon(painter, _ICONS[tone], _ROLES[tone], mark)
        elif tone != "quiet" and (name := selection_of(narrator.history, record.seq).buff):
            buff = narrator.trace.project.buffs.get(name)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(series_color(name, buff.color if buff else None))
            painter.drawEllipse(mark.toRectF().center(), 3.5, 3.5)
        box.adjust(_ICON + 3, 0, 0, 0)
        implied = "".join(f" · {shown(each)}" for each in narrator.implied(record))
        for text, color in (
            (shown(narrator.line(record)), _color(tone)),
            (implied, _color("quiet")),
        ):
            painter.setPen(color)
            painter.drawText(
                box, _LEFT, metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            )
            box.adjust(min(box.width(), metrics.horizontalAdvance(text)), 0, 0, 0)


def _color(tone: Tone) -> QColor:
    color: QColor = getattr(colors(), _ROLES[tone])
    return color


def _draw_icon(painter: QPainter, name: str, role: str, box: QRect) -> None:
    square = QRect(box.topLeft(), QSize(_ICON, _ICON))
    square.moveCenter(box.center())
    icon(name, role).paint(painter, square)
