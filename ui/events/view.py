"""The stream's list. A table lays out only the rows on screen, where a tree visits them all."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QMenu, QTableView

from app.debugging import operations
from app.debugging.criteria import selection_of
from app.debugging.stream import Stream
from app.jobs import Steps
from app.scenarios.expecting import expectations_at
from ui import dialogs
from ui.events.rows import RowPainter, StreamModel
from ui.features import Studio
from ui.text import plain_menu_text, shown, tr
from ui.theme import icon
from ui.widgets.listing import Index, selected_spans


class StreamView(QTableView):
    def __init__(self, studio: Studio, stream: Stream) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._studio, self._session = studio, studio.session
        self._is_following = False
        """Whether the view is being moved by the session, rather than by the user."""
        self.rows = StreamModel(stream, self)
        self.painter = RowPainter(studio.session, self.rows, self)
        self.setModel(self.rows)
        self.setItemDelegate(self.painter)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Events"))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header = self.verticalHeader()
        header.hide()
        header.setMinimumSectionSize(1)
        header.setDefaultSectionSize(self.fontMetrics().height() + 5)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # The top row shows its time, so scrolling must repaint.
        self.verticalScrollBar().valueChanged.connect(lambda: self.viewport().update())
        self.doubleClicked.connect(self._move_playhead)

    def scroll_to(self, seq: int) -> None:
        """Leaves a little of what comes next in view."""
        row, bar = max(0, self.rows.stream.row_at(seq)), self.verticalScrollBar()
        self.updateGeometries()
        page = max(1, self.viewport().height() // self.verticalHeader().defaultSectionSize())
        ahead = min(2, page // 3)
        if not bar.value() <= row < bar.value() + page - ahead:
            is_near = bar.value() <= row < bar.value() + page
            bar.setValue(row + 1 + ahead - page if is_near else row - page // 2)

    def mark(self, seq: int | None) -> None:
        """Selects the record's row, if it has one, without telling the session."""
        stream, current = self.rows.stream, self.rows.record(self.currentIndex())
        if current is not None and current.seq == seq and self.selectionModel().hasSelection():
            return
        self._is_following = True
        self.setAutoScroll(False)
        row = -1 if seq is None else stream.row_at(seq)
        if row >= 0 and stream.rows[row] == seq:
            self.selectionModel().setCurrentIndex(
                self.rows.index(row), QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
        else:
            self.selectionModel().clear()
        self.setAutoScroll(True)
        self._is_following = False

    def copy(self) -> None:
        """The selected rows if there are several, or else all."""
        self._copy(self._selected() if len(self._selected()) > 1 else list(self.rows.stream.rows))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._is_following and (record := self.rows.record(current)):
            self._session.select_in_run(selection_of(self._session.history, record.seq))

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt would make the first row current, and so select it everywhere.
        self._is_following = True
        super().focusInEvent(event)
        self._is_following = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        record = self.rows.record(self.indexAt(event.position().toPoint()))
        if record is not None and self._is_on_fold(event):
            self._toggle(record.seq)
            return
        super().mousePressEvent(event)
        if record is not None and record.seq != self._session.selection.seq:
            self._session.select_in_run(selection_of(self._session.history, record.seq))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._is_on_fold(event):
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        record, key = self.rows.record(self.currentIndex()), event.key()
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy(self._selected())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._move_playhead()
        elif record is not None and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            shape = self.rows.stream.shape(record.seq)
            if shape.has_parts and shape.is_open == (key == Qt.Key.Key_Left):
                self._toggle(record.seq)
            elif key == Qt.Key.Key_Left and shape.depth:
                parent = operations.ancestors(self._session.trace, record.seq)[-1]
                self.setCurrentIndex(self.rows.index(self.rows.stream.row_at(parent)))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.rows.record(self.currentIndex()) is None:
            return
        menu, session = QMenu(self), self._session
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(
            icon("map-marker-outline"), tr("Move the playhead here"), self._move_playhead
        )
        wanted = ("debug.why", "debug.toggle_breakpoint")
        menu.addActions(
            [self._studio.action(each.id) for each in self._studio.actions if each.id in wanted]
        )
        if session.selection.seq == session.cursor.end - 1:
            for offer in expectations_at(session, session.selection):
                menu.addAction(plain_menu_text(shown(offer.label)), partial(offer.accept, session))
        menu.addSeparator()
        menu.addAction(
            icon("content-copy"), tr("Copy as text"), lambda: self._copy(self._selected())
        )
        menu.popup(event.globalPos())

    def _is_on_fold(self, event: QMouseEvent) -> bool:
        index = self.indexAt(point := event.position().toPoint())
        if (record := self.rows.record(index)) is None:
            return False
        shape = self.rows.stream.shape(record.seq)
        return shape.has_parts and self.painter.fold_box(
            self.visualRect(index), shape.depth
        ).contains(point)

    def _toggle(self, seq: int) -> None:
        self.rows.stream.toggle(seq)
        self.rows_changed()

    def rows_changed(self) -> None:
        self._is_following = True
        self.rows.follow()
        self._is_following = False
        self.mark(self._session.selection.seq)
        self.viewport().update()

    def _move_playhead(self) -> None:
        if record := self.rows.record(self.currentIndex()):
            self._studio.playback.pause()
            self._session.seek_record(record.seq)

    def _selected(self) -> list[int]:
        rows = self.rows.stream.rows
        spans = selected_spans(self)
        return sorted({*rows[span.top() : span.bottom() + 1] for span in spans})

    def _copy(self, seqs: list[int]) -> None:
        lines: list[str] = []

        def steps() -> Steps[None]:
            for line in self.rows.stream.text(seqs):
                lines.append(line)
                yield len(lines) / len(seqs)
            QGuiApplication.clipboard().setText("\n".join(lines))
            self._studio.notify(tr("Lines copied: {count:,}", count=len(lines)))

        self._studio.spawn(dialogs.run_steps(self, tr("Copying events…"), steps()))
