"""The panels for programmers: the flush, the timers, the indices, the pool and the snapshots."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.debugging.flush import flush_lines
from app.debugging.indices import index_lines
from app.debugging.lines import Line
from app.debugging.pool import PoolLedger
from app.debugging.snapshots import SnapshotLog
from app.debugging.timers import timer_lines
from app.jobs import Steps, at_once
from ui.debugger.control import Debugger
from ui.debugger.line_painter import LineItem
from ui.debugger.line_tree import LineTree
from ui.debugger.panel import LinesPanel
from ui.debugger.step_actions import STEP_BUTTONS
from ui.text import tr
from ui.widgets import search_field
from ui.widgets.page import buttons


class FlushPanel(LinesPanel):
    """The stack and the subscribers on the left, the queue and the deliveries on the right."""

    def __init__(self, debugger: Debugger) -> None:
        self.deliveries = LineTree(debugger)
        empty = tr("Nothing has happened yet. Apply a buff, then step through it with F11.")
        super().__init__(debugger, empty, beside=self.deliveries)
        steps = buttons(debugger.studio, (*STEP_BUTTONS, "debug.delivery", "debug.reaction"))
        mocks = buttons(debugger.studio, ("debug.subscriber", "debug.failure"))
        gap = QWidget()
        self.add_bar(*steps, gap, *mocks, stretch=gap)

    def lines(self) -> Steps[list[Line]]:
        current = self.debugger.current
        return at_once([]) if current is None else flush_lines(self.debugger.narrator, current)

    def present(self, lines: list[Line]) -> None:
        super().present(lines[:2])
        self.tree.scroll_to_cursor()
        self.deliveries.show_lines(lines[2:])


class _InstancesPanel(LinesPanel):
    """A click on a line selects its instance."""

    def __init__(self, debugger: Debugger, empty: str) -> None:
        super().__init__(debugger, empty)
        self.tree.itemPressed.connect(self._select)

    def _select(self, item: LineItem) -> None:
        if item.line.runtime_id is not None:
            self.debugger.select_instance(item.line.runtime_id)


class TimersPanel(_InstancesPanel):
    def __init__(self, debugger: Debugger) -> None:
        super().__init__(
            debugger,
            tr("No timer is running at the playhead. Apply a timed buff, or cast a skill."),
        )

    def lines(self) -> Steps[list[Line]]:
        return timer_lines(self.debugger.moment)


class IndicesPanel(_InstancesPanel):
    def __init__(self, debugger: Debugger) -> None:
        super().__init__(
            debugger, tr("No instance at the playhead fits. Apply a buff, or clear the search.")
        )
        self.search = search_field(tr("Buff, id, host or source"))
        self.search.textChanged.connect(lambda: self.refresher.request())
        self.add_bar(self.search, stretch=self.search)

    def lines(self) -> Steps[list[Line]]:
        return index_lines(self.debugger.moment, self.search.text())


class PoolPanel(LinesPanel):
    def __init__(self, debugger: Debugger) -> None:
        super().__init__(debugger, "")
        self._ledger = PoolLedger(self.session.trace)

    def lines(self) -> Steps[list[Line]]:
        if self._ledger.trace is not self.session.trace:
            self._ledger = PoolLedger(self.session.trace)
        return self._ledger.lines(self.session.cursor.end)


class SnapshotsPanel(LinesPanel):
    def __init__(self, debugger: Debugger) -> None:
        super().__init__(
            debugger,
            tr("No snapshot before the playhead. Save one here, play on, then load it."),
        )
        self._log = SnapshotLog(debugger.narrator)
        saving = buttons(debugger.studio, ("debug.save_snapshot", "debug.load_snapshot"))
        for button in saving:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.add_bar(*saving)

    def lines(self) -> Steps[list[Line]]:
        if self._log.narrator.history is not self.session.history:
            self._log = SnapshotLog(self.debugger.narrator)
        return self._log.lines(self.session.cursor.end)
