"""The list of breakpoints, with how often each has been hit."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.debugging.breakpoints import Breakpoint
from ui.debugger.breakpoint_dialog import edited
from ui.debugger.control import Debugger
from ui.text import shown, tr
from ui.widgets import EmptyState, Refresher, tool_button
from ui.widgets.page import Page, buttons


class BreakpointsPanel(Page):
    def __init__(self, debugger: Debugger) -> None:
        studio, session = debugger.studio, debugger.session
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        message = tr("No breakpoints. Select an event and press F9 to stop on others like it.")
        super().__init__(
            table,
            EmptyState(
                message, tr("New breakpoint…"), lambda: studio.trigger("debug.new_breakpoint")
            ),
        )
        self._debugger, self._breakpoints = debugger, debugger.breakpoints
        table.setFrameShape(QFrame.Shape.NoFrame)
        table.setHeaderLabels([tr("Stop on"), tr("Which hits"), tr("Hits so far")])
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.itemChanged.connect(self._on_ticked)
        table.itemActivated.connect(self._edit)
        QShortcut(
            QKeySequence.StandardKey.Delete,
            table,
            self._delete,
            context=Qt.ShortcutContext.WidgetShortcut,
        )
        edit = tool_button("pencil-outline", tr("Edit the selected breakpoint"), self._edit)
        delete = tool_button("delete-outline", tr("Delete the selected breakpoint"), self._delete)
        running = buttons(studio, ("debug.continue_back", "debug.continue"))
        new, gap = buttons(studio, ["debug.new_breakpoint"]), QWidget()
        self.add_bar(*new, edit, delete, gap, *running, stretch=gap)
        Refresher(self, self._fill, self._breakpoints.changed, session.feed_replaced)
        Refresher(self, self._count, session.trace_grew, session.cursor_moved, every_ms=30)

    def _fill(self) -> None:
        names, row = self._debugger.narrator.names, self._row
        with QSignalBlocker(self.table):
            self.table.clear()
            for point in self._breakpoints.all:
                item = QTreeWidgetItem(self.table, [shown(point.title(names)), _rule_text(point)])
                item.setCheckState(
                    0, Qt.CheckState.Checked if point.enabled else Qt.CheckState.Unchecked
                )
            if chosen := self.table.topLevelItem(min(max(row, 0), len(self._breakpoints.all) - 1)):
                self.table.setCurrentItem(chosen)
        self.set_empty(not self._breakpoints.all)
        self._count()

    def _count(self) -> None:
        self.slices.run(self._breakpoints.catch_up(), lambda _: self._show_counts())

    def _show_counts(self) -> None:
        session = self._debugger.session
        with QSignalBlocker(self.table):
            for row, point in enumerate(self._breakpoints.all):
                hits, fault = self._breakpoints.hits(point), point.fault(session.trace.project)
                text = tr(
                    "{count:,} of {total:,}",
                    count=hits.count_before(session.cursor.end),
                    total=hits.count,
                )
                if item := self.table.topLevelItem(row):
                    item.setText(
                        2, f"⚠ {shown(fault)}" if fault else text if point.enabled else tr("off")
                    )

    @property
    def _row(self) -> int:
        return self.table.currentIndex().row()

    def _on_ticked(self, item: QTreeWidgetItem) -> None:
        point = self._breakpoints.all[self.table.indexOfTopLevelItem(item)]
        self._swap(point, replace(point, enabled=item.checkState(0) == Qt.CheckState.Checked))

    def _delete(self) -> None:
        self._breakpoints.set(
            each for row, each in enumerate(self._breakpoints.all) if row != self._row
        )

    def _edit(self) -> None:
        async def edit(point: Breakpoint) -> None:
            if changed := await edited(self._debugger, point, tr("Edit breakpoint")):
                self._swap(point, replace(changed, enabled=point.enabled))

        if self._row >= 0:
            self._debugger.studio.spawn(edit(self._breakpoints.all[self._row]))

    def _swap(self, old: Breakpoint, new: Breakpoint) -> None:
        self._breakpoints.set(new if each is old else each for each in self._breakpoints.all)


def _rule_text(point: Breakpoint) -> str:
    if point.rule == "only":
        return tr("only number {count:,}", count=point.count)
    if point.count == 1:
        return tr("all")
    if point.rule == "every":
        return tr("multiples of {count:,}", count=point.count)
    return tr("from number {count:,}", count=point.count)
