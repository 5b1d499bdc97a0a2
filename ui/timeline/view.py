"""The timeline under the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy

from app.debugging.narration import Narrator
from app.timeline.picking import Pick, Place, step_of
from app.timeline.stepping import retime_step
from buffruntime.trace import Record
from ui.features import Studio
from ui.text import tr
from ui.timeline import gestures, menus
from ui.timeline.canvas import Canvas
from ui.timeline.director import Director

_Key, _Modifier, _Cursor = Qt.Key, Qt.KeyboardModifier, Qt.CursorShape
_NOTCH = 120
_ZOOM_PER_NOTCH = 1.3
_SCROLL_PER_NOTCH = 60
_CHEVRON_WIDTH = 20


class TimelineView(Canvas):
    def __init__(self, studio: Studio, director: Director) -> None:
        super().__init__(director.scene)
        self.studio, self.director, self.session = studio, director, studio.session
        self._pressed: QPointF | None = None
        self._gesture: gestures.Gesture | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Timeline"))
        self.setMinimumSize(240, 110)

    def narrator(self) -> Narrator:
        self.director.refresh(at_once=True)
        return Narrator(self.session.history, self.session.feed.scenario)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton or self._pressed is not None:
            return
        director, scene, point = self.director, self.content, event.position()
        director.refresh(at_once=True)
        self._pressed, director.held = point, True
        region, in_time = scene.region(point.x(), point.y()), point.x() >= scene.view.left
        if event.button() == Qt.MouseButton.MiddleButton:
            self._gesture = gestures.Pan(director, point)
        elif in_time and region == "overview":
            self._gesture = gestures.Slide(director, point)
        elif in_time and event.modifiers() & _Modifier.ShiftModifier:
            self._gesture = gestures.Measure(director, point)
        elif in_time and region == "axis":
            self._gesture = gestures.Scrub(director)
        if self._gesture:
            self._gesture.move(point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed is not None and not event.buttons():  # a dialog has had the release
            self._end_drag(cancelled=False)
        if self._pressed is None:
            self._hover(point)
            return
        if (point - self._pressed).manhattanLength() >= QApplication.startDragDistance() / 2:
            self._gesture = self._gesture or self._begin_drag(self._pressed)
        if self._gesture:
            self._gesture.move(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and not event.buttons():
            if self._gesture is None:
                self._click(self._pressed)
            self._end_drag(cancelled=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.director.refresh(at_once=True)
        picked = self.content.pick(event.position().x(), event.position().y())
        if picked and picked.records and event.button() == Qt.MouseButton.LeftButton:
            menus.explain(self.studio, self.director, picked.key, self._chosen(picked))
        else:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.content.hovered = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        director, view, x = self.director, self.content.view, event.position().x()
        across, along = event.angleDelta().x() / _NOTCH, event.angleDelta().y() / _NOTCH
        if event.modifiers() & _Modifier.ShiftModifier or x < view.left:
            director.scroll_to(self.content.scroll - round((along or across) * _SCROLL_PER_NOTCH))
        elif abs(across) > abs(along):
            director.pan_to(view.start_ms - across * _SCROLL_PER_NOTCH * view.ms_per_pixel)
        elif along:
            director.zoom(_ZOOM_PER_NOTCH**along, x)

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.director.zoom(max(0.1, 1 + event.value()), event.position().x())
            return True
        return super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._pressed is not None:
            return
        self.director.refresh(at_once=True)
        scene, key = self.content, self.content.selected_row
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            picked = key and Pick(
                key, [link.record for link in scene.causes[:1]], bool(scene.causes)
            )
        else:
            picked = scene.pick(event.x(), event.y())
            if picked:
                self.director.held = True  # what is under the menu stays there
                self.director.select(picked.key, self._chosen(picked) if picked.records else None)
                self.director.held = False
        menus.context_menu(self, self.studio, self.director, picked).popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        director, scene, key = self.director, self.content, event.key()
        step, row = director.selected_step, scene.selected_row
        way = -1 if key in (_Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp) else 1
        if key == _Key.Key_Escape and self._pressed is not None:
            self._end_drag(cancelled=True)
        elif self._pressed is not None:
            return
        elif key == _Key.Key_Escape and scene.stretch:
            director.measure(None)
        elif key == _Key.Key_Escape:
            director.select_nothing()
        elif key in (_Key.Key_Delete, _Key.Key_Backspace) and step:
            director.delete_step(step[0])
        elif key in (_Key.Key_Left, _Key.Key_Right):
            if step and event.modifiers() & _Modifier.ShiftModifier:
                at_ms = step[1].at_ms + way * scene.view.round_step(3)
                retime_step(self.session, step[0], max(0, at_ms))
            else:
                director.pan_to(scene.view.start_ms + way * scene.view.span_ms / 8)
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self._select_next_row(way)
        elif key in (_Key.Key_PageUp, _Key.Key_PageDown):
            director.scroll_to(scene.scroll + way * (scene.bottom - scene.split))
        elif key in (_Key.Key_Return, _Key.Key_Enter) and row and row.host:
            director.toggle_collapsed(row)
        elif key == _Key.Key_P and row and row.name:
            director.toggle_pinned(row)
        else:
            event.ignore()

    def _select_next_row(self, way: int) -> None:
        scene = self.content
        lines = (*scene.fixed.lines, *scene.scrolling.lines)
        if keys := [line.row.key for line in lines if line.row.key.host]:
            at = keys.index(scene.selected_row) + way if scene.selected_row in keys else 0
            self.director.select(keys[min(max(at, 0), len(keys) - 1)])

    def _chosen(self, picked: Pick, following: bool = False) -> Record:
        """Of records at one spot: the selected one, or the one following it; or else the first."""
        trace, step = self.session.trace, self.director.selected_step
        found = [
            at for at, each in enumerate(picked.records) if each.seq == self.session.selection.seq
        ]
        if not found and step and picked.key.host is None:
            found = [
                at for at, each in enumerate(picked.records) if step_of(trace, each) == step[0]
            ]
        return picked.records[(found[0] + following) % len(picked.records) if found else 0]

    def _is_on_playhead(self, point: QPointF) -> bool:
        return abs(point.x() - self.content.x(self.session.cursor.real_ms)) <= 3

    def _is_step(self, picked: Pick | None) -> bool:
        return bool(picked and picked.records and not picked.key.host and picked.on_mark)

    def _begin_drag(self, start: QPointF) -> gestures.Gesture:
        director, picked = self.director, self.content.pick(start.x(), start.y())
        if picked and self._is_step(picked):
            record = self._chosen(picked)
            director.select(picked.key, record)
            if step := director.selected_step:
                return gestures.MoveStep(director, step[0], step[1].at_ms, record.real_ms)
        if self._is_on_playhead(start):
            return gestures.Scrub(director)
        self.setCursor(_Cursor.ClosedHandCursor)
        return gestures.Pan(director, start)

    def _end_drag(self, cancelled: bool) -> None:
        gesture, self._gesture, self._pressed = self._gesture, None, None
        self.director.held = False
        self.unsetCursor()
        if gesture:
            gesture.finish(cancelled)

    def _click(self, point: QPointF) -> None:
        director, scene = self.director, self.content
        picked, in_names = scene.pick(point.x(), point.y()), point.x() < scene.view.left
        if picked and picked.records:
            director.select(picked.key, self._chosen(picked, following=True))
        elif picked and in_names and point.x() < _CHEVRON_WIDTH and picked.key.host:
            if picked.key in scene.fixed.by_key:
                director.toggle_pinned(picked.key)
            else:
                director.toggle_collapsed(picked.key)
        elif picked and in_names:
            director.select(picked.key)
        elif not in_names:
            self.session.seek(scene.clinging_time(point.x()))

    def _hover(self, point: QPointF) -> None:
        scene, x, y = self.content, point.x(), point.y()
        picked, found, hovered = scene.pick(x, y), scene.line_at(y), None
        if picked and found and picked.on_mark and picked.records:
            hovered = Place(picked.key, found[1], picked.records[0].real_ms)
        if self._is_step(picked) and self.session.is_local:
            cursor = _Cursor.SizeHorCursor
        elif x >= scene.view.left and (scene.region(x, y) == "axis" or self._is_on_playhead(point)):
            cursor = _Cursor.SplitHCursor
        else:
            cursor = _Cursor.PointingHandCursor if hovered else _Cursor.ArrowCursor
        self.setCursor(cursor)
        if hovered != scene.hovered:
            scene.hovered = hovered
            self.update()
