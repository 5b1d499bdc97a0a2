"""The line under the timeline that sums up a measured stretch."""

from collections import defaultdict

from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from app.debugging.names import clock_text
from app.naming import name_of
from app.table.clipboard import to_text
from app.timeline import statistics
from buffruntime.text import number_text
from ui.text import tr
from ui.timeline.director import Director
from ui.timeline.style import brief_number, row_name
from ui.widgets import tool_button
from ui.widgets.status import Status

_MOST_NAMED = 12


class StretchFigures(QWidget):
    """Damage by buff and skill, over all hosts. Each row's own figures are drawn on it."""

    def __init__(self, director: Director) -> None:
        super().__init__()
        self._director = director
        self._shown: object = None
        self.label = Status(muted=False)
        self.zoom = tool_button("magnify-scan", tr("Zoom to this stretch"), self._zoom)
        self.copy = tool_button("content-copy", tr("Copy the figures as a table"), self._copy)
        self.clear = tool_button("close", tr("Stop measuring"), lambda: director.measure(None))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 0, 2, 0)
        layout.setSpacing(1)
        layout.addWidget(self.label, 1)
        for button in (self.zoom, self.copy, self.clear):
            layout.addWidget(button)
        self.hide()

    def refresh(self) -> None:
        """It waits for the end of a drag or a run, since its cost follows all rows."""
        director, scene = self._director, self._director.scene
        self.setVisible(scene.stretch is not None)
        if not scene.stretch or director.held or director.session.busy:
            return
        state = (scene.stretch, scene.timeline, min(scene.timeline.last_ms, scene.stretch[1]))
        if state == self._shown:
            return
        self._shown, damage = state, defaultdict[str, float](float)
        for row in scene.timeline.rows():
            if row.damage and (amount := row.damage.total(*scene.stretch)):
                damage[row_name(scene.project, row.key)] += amount
        start, end = map(clock_text, scene.stretch)
        names = sorted(damage, key=damage.__getitem__, reverse=True)[:_MOST_NAMED]
        parts = [f"{name} {brief_number(damage[name])}" for name in names]
        if parts:
            summary = tr(
                "Damage from {start} s to {end} s: {parts}",
                start=start,
                end=end,
                parts=" · ".join(parts),
            )
        else:
            summary = tr(
                "No buff or skill deals damage from {start} s to {end} s.", start=start, end=end
            )
        self.label.say(summary)

    def _zoom(self) -> None:
        if stretch := self._director.scene.stretch:
            self._director.show_range(*stretch)

    def _copy(self) -> None:
        scene = self._director.scene
        if not scene.stretch:
            return
        titles = tr("Host"), tr("Buff or skill"), tr("Uptime"), tr("Mean stacks")
        table = [[*titles, tr("Damage"), tr("Healing")]]
        for key, figures in statistics(scene.timeline, *scene.stretch).items():
            if any(figures):
                names = (
                    name_of(scene.project, "hosts", key.host or ""),
                    row_name(scene.project, key),
                )
                table.append([*names, *map(number_text, figures)])
        QApplication.clipboard().setText(to_text(table))
