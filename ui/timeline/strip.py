"""A small timeline to look at, for previews and comparisons."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from app.debugging.narration import Narrator, narrator_of
from app.timeline import RowKey, Timeline
from app.timeline.layout import Arrangement
from buffruntime.trace import Trace
from ui.timeline.canvas import Canvas
from ui.timeline.scene import Scene

_AXIS_HEIGHT = 21


class TraceStrip(Canvas):
    """A whole trace, fitted to the width. It is as tall as its rows."""

    def __init__(self, axis: bool = True) -> None:
        axis_height = _AXIS_HEIGHT if axis else 0
        super().__init__(Scene(Timeline(Trace()), axis_height=axis_height, widest_names=120))
        self._narrator: Narrator | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_trace(None)

    def show_trace(
        self,
        trace: Trace | None,
        end_ms: int | None = None,
        rows: Callable[[RowKey], bool] | None = None,
        attributes: Iterable[str] = (),
    ) -> None:
        """Shows the `rows` that are wanted, up to `end_ms` or else the last record."""
        scene, self._narrator = self.content, None
        scene.timeline = Timeline.of(Trace() if trace is None else trace)
        scene.arrangement = Arrangement(attributes=set(attributes))
        if trace is None or rows:
            scene.arrangement.wanted = rows or (lambda key: False)
        scene.known_ms = scene.timeline.last_ms if end_ms is None else end_ms
        scene.view.length_ms = scene.known_ms
        scene.view.fit()
        scene.lay_out()
        self.setFixedHeight(scene.whole_height + 2)
        self.update()

    def narrator(self) -> Narrator:
        self._narrator = self._narrator or narrator_of(self.content.timeline.trace)
        return self._narrator

    def sizeHint(self) -> QSize:
        return QSize(280, self.content.whole_height + 2)
