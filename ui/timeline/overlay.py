"""What lies over the picture: the playhead and its timers, the selection and its causes."""

from functools import cache, partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath, QPen, QPolygonF

from app.debugging.moments import Moment, counts_turns
from app.debugging.names import clock_text, length_text
from app.durations import format_countdown, format_duration
from app.timeline import Row, row_statistics
from app.timeline.layout import Line, can_stack
from app.timeline.picking import Place, place_of
from app.timeline.timers import Timer, running_timers
from ui.text import shown, tr
from ui.theme import colors
from ui.timeline.drawlist import DrawList, Sprite
from ui.timeline.picture import axis_labels
from ui.timeline.scene import Band, Scene
from ui.timeline.style import brief_number, faded, shades_of

_VEIL: Final = 0.4
_MOST_ARROWS: Final = 6
_MOST_REPEATS: Final = 200
_FLAG_MIDDLE: Final = 12

_Flag = tuple[Sprite, float]
"""A label on the axis, and its left edge."""


def draw_overlay(out: DrawList, scene: Scene) -> None:
    view = scene.view
    if scene.moment is not None:
        _draw_present(out, scene, scene.moment)
    _draw_selected_instance(out, scene)
    out.clip(view.left, 0, view.right, scene.bottom)
    flags = _flags(out, scene)
    _hide_axis_labels(out, scene, flags)
    if scene.moment is not None:
        _draw_playhead(out, scene, scene.moment.real_ms)
    if scene.stretch:
        _draw_stretch(out, scene, *scene.stretch)
    for flag, left in flags:
        out.stamp(flag, left, _FLAG_MIDDLE)
    if scene.stretch:
        _draw_figures(out, scene, *scene.stretch)
    out.clip(view.left, scene.axis_height, view.right, scene.bottom)
    _draw_causes(out, scene)
    _draw_selected_step(out, scene)
    if scene.hint:
        hint = out.text(scene.hint, colors().muted, "plain", colors().base, int(view.width) - 16)
        rows_end = min(scene.whole_height - scene.overview_height, scene.bottom - 30)
        out.stamp(hint, view.left + view.width / 2, (rows_end + scene.bottom) / 2, 0.5)
    if scene.hovered and (point := _point(scene, scene.hovered)):
        _draw_ring(out, point, QPen(faded(colors().text, 0.45), 1.2))
    if scene.moment is not None and scene.overview_height:
        out.clip(view.left, scene.bottom, view.right, scene.height)
        x = scene.overview.x(scene.moment.real_ms)
        out.box(x - 1, scene.bottom + 1, 2, scene.overview_height, colors().accent)


def _draw_present(out: DrawList, scene: Scene, moment: Moment) -> None:
    """Fades what has yet to happen, and gives each row its value and timers at the playhead."""
    view, theme = scene.view, colors()
    left = max(scene.x(moment.real_ms) + 1, view.left)
    veil = _VEIL if moment.real_ms else _VEIL / 3  # at the start there is no past to set off
    out.clip(view.left, scene.axis_height, view.right, scene.bottom)
    out.box(left, 0, max(0, view.right - left), scene.bottom, faded(theme.base, veil))
    timers_of = cache(partial(running_timers, scene.timeline, moment))
    for band in scene.bands:
        lines = [(line, y) for line, y in band.lines() if line.row.key.name]
        out.clip(0, band.top, view.left, band.bottom)
        values = partial(_draw_values, scene=scene, lines=lines, moment=moment)
        out.unmoved(("values", band.top, band.bottom), values)
        out.clip(view.left, band.top, view.right, band.bottom)
        for line, _ in lines:
            key = line.row.key
            if key.kind != "attribute" and view.start_ms <= moment.real_ms <= view.end_ms:
                _draw_timers(out, scene, band, line, timers_of(key.host).get(key, []), left)


def _draw_values(
    out: DrawList, scene: Scene, lines: list[tuple[Line, int]], moment: Moment
) -> None:
    for line, y in lines:
        if value := _value_text(scene, line.row, moment):
            out.stamp(out.text(value, colors().muted), scene.view.left - 6, y + line.name_middle, 1)


def _value_text(scene: Scene, row: Row, moment: Moment) -> str:
    end = moment.end
    if row.key.kind == "attribute":
        value = row.lanes[0].bars.before(end)
        return "" if value is None else brief_number(value)
    levels = [int(lane.bars.before(end) or 0) for lane in row.lanes]
    if row.key.kind == "skill" or not any(levels):
        return tr("casting") if levels[0] % 2 else ""
    instances = moment.host(row.key.host or "").instances.values()
    if any(each.state == "removing" and each.buff == row.key.name for each in instances):
        return tr("removing")
    stacks = sum(level // 2 for level in levels if level % 2)
    if stacks > 1 or (stacks and can_stack(scene.timeline, row.key)):
        return f"×{stacks}"
    return tr("on") if stacks else tr("off")


def _draw_timers(
    out: DrawList, scene: Scene, band: Band, line: Line, timers: list[Timer], left: float
) -> None:
    theme, tops = colors(), dict(band.lanes(line))
    shades = shades_of(scene.project, line.row.key, theme)
    if line.folded:
        timers = sorted(timers, key=lambda timer: (timer.kind != "tick", timer.left))[-1:]
    for timer in sorted(timers, key=lambda timer: timer.kind in ("expiry", "phase")):
        top = tops.get(0 if line.folded else timer.lane)
        if top is None:
            continue
        y = top + line.lane_height - 2
        x = left if timer.due_ms is None else scene.x(timer.due_ms)
        if timer.kind == "tick":
            if timer.due_ms is not None:
                out.stamp(out.icon("triangle", shades.ink, 7), x, y - 2, 0.5)
            continue
        if timer.due_ms is not None:
            out.box(left, y, max(0, x - left), 2, shades.line)
            out.box(x - 1, y - 4, 2, 6, shades.line)
        if timer.kind != "stack" and line.lane_height > 12:
            label = out.text(_countdown(timer), theme.text, behind=faded(theme.base, 0.9))
            if timer.due_ms is None or left + 3 + label.width <= x:
                out.stamp(label, left + 3, y - 8)
            elif left - 4 - label.width >= scene.view.left:  # clear of the words at the bar's end
                out.stamp(label, left - 4, y - 8, 1)


def _countdown(timer: Timer) -> str:
    if counts_turns(timer.clock):
        return shown(length_text(timer.left, timer.clock))
    return format_countdown(timer.left)


def _flags(out: DrawList, scene: Scene) -> list[_Flag]:
    """The playhead's time, and the stretch's length, which makes way for it."""
    theme, view, flags = colors(), scene.view, list[_Flag]()
    if scene.moment is not None and view.left <= (x := scene.x(scene.moment.real_ms)) <= view.right:
        time = out.text(clock_text(scene.moment.real_ms), theme.base, "small_bold", theme.accent)
        flags.append((time, min(max(x - time.width / 2, view.left), view.right - time.width)))
    if scene.stretch:
        start_ms, end_ms = scene.stretch
        length = out.text(format_duration(end_ms - start_ms), theme.base, "small_bold", theme.muted)
        start, end = max(scene.x(start_ms), view.left), min(scene.x(end_ms), view.right)
        left = (start + end - length.width) / 2
        for time, time_left in flags:
            before, after = time_left - length.width - 2, time_left + time.width + 2
            if before < left < after:
                left = before if before >= view.left else after
        if start <= end:
            flags.append((length, left))
    return flags


def _hide_axis_labels(out: DrawList, scene: Scene, flags: list[_Flag]) -> None:
    for flag, flag_left in flags:
        for label, left in axis_labels(out, scene):
            if flag_left - label.width - 2 < left < flag_left + flag.width + 2:
                out.box(left, 5, label.width, 13, colors().window)


def _draw_playhead(out: DrawList, scene: Scene, real_ms: int) -> None:
    theme, view, x = colors(), scene.view, scene.x(real_ms)
    if view.left <= x <= view.right:
        out.box(x, 10, 1, scene.bottom, theme.accent)
    else:
        past = x < view.left
        arrow = out.icon("menu-left" if past else "menu-right", theme.base, 14, theme.accent)
        out.stamp(arrow, view.left + 9 if past else view.right - 9, _FLAG_MIDDLE, 0.5)


def _draw_stretch(out: DrawList, scene: Scene, start_ms: int, end_ms: int) -> None:
    accent, left, right = colors().accent, scene.x(start_ms), scene.x(end_ms)
    out.box(left, 0, right - left, scene.bottom, faded(accent, 0.1))
    for x in (left, right):
        out.box(x, 0, 1, scene.bottom, faded(accent, 0.6))


def _draw_figures(out: DrawList, scene: Scene, start_ms: int, end_ms: int) -> None:
    theme, view, right = colors(), scene.view, scene.x(end_ms)
    for band in scene.bands:
        out.clip(view.left, band.top, view.right, band.bottom)
        for line, y in band.lines():
            if line.has_bars and (words := _figures(scene, line.row, start_ms, end_ms)):
                label = out.text(words, theme.text, behind=theme.selection)
                beside = max(view.left, min(right + 4, view.right - label.width - 2))
                out.stamp(label, beside, y + max(line.lane_height, 16) // 2)


def _figures(scene: Scene, row: Row, start_ms: int, end_ms: int) -> str:
    figures, parts = row_statistics(row, start_ms, end_ms), []
    if figures.uptime and row.key.kind == "buff":
        parts.append(tr("{share:.0%} up", share=figures.uptime))
        if figures.mean_stacks > 1 or can_stack(scene.timeline, row.key):
            parts.append(tr("×{stacks:.1f} mean", stacks=figures.mean_stacks))
    if figures.damage:
        parts.append(tr("{amount} damage", amount=brief_number(figures.damage)))
    if figures.healing:
        parts.append(tr("{amount} healing", amount=brief_number(figures.healing)))
    return " · ".join(parts)


def _draw_selected_instance(out: DrawList, scene: Scene) -> None:
    life = scene.timeline.lives.get(scene.selection.runtime_id or 0)
    found = scene.find(life.lane.row.key) if life else None
    if life and found and found[1].row is life.lane.row:
        band, line = found
        top = band.origin + line.top + (0 if line.folded else life.lane.number * line.lane_height)
        left = scene.x(life.start_ms)
        right = scene.x(scene.known_ms if life.end_ms is None else life.end_ms)
        frame = QPainterPath()
        frame.addRoundedRect(left - 1.5, top + 1.5, right - left + 4, line.lane_height - 2, 3, 3)
        out.clip(scene.view.left, band.top, scene.view.right, band.bottom)
        out.path(frame, QPen(colors().accent, 1.2))


def _draw_selected_step(out: DrawList, scene: Scene) -> None:
    if scene.selected_row and scene.selected_row.host is None:
        for real_ms in scene.selected_times[:_MOST_REPEATS]:
            if point := _point(scene, Place(scene.selected_row, 0, real_ms)):
                _draw_ring(out, point, QPen(colors().accent, 1.5))


def _point(scene: Scene, place: Place) -> QPointF | None:
    y = scene.middle(place.key, place.lane)
    return None if y is None else QPointF(scene.x(place.real_ms), y)


def _draw_ring(out: DrawList, point: QPointF, pen: QPen) -> None:
    ring = QPainterPath()
    ring.addEllipse(point, 8, 8)
    out.path(ring, pen)


def _draw_causes(out: DrawList, scene: Scene) -> None:
    """An arrow from each cause to what it led to; dashed where it did so by setting a timer."""
    points: list[tuple[QPointF, bool]] = []
    for record, by_timer in scene.causes:
        if record.seq < scene.timeline.trace.first:
            break
        point = _point(scene, place_of(scene.timeline, record))
        if point is not None and (not points or QLineF(point, points[-1][0]).length() > 8):
            points.append((point, by_timer))
    if len(points) > _MOST_ARROWS + 1:  # such as every cast of a rotation: go straight to the step
        points[_MOST_ARROWS - 1 :] = [(points[-1][0], True)]
    edges = (scene.bands[-1].top, scene.bottom)
    for (effect, _), (cause, by_timer) in pairwise(points):
        if cause != effect and not (cause.y() == effect.y() and cause.y() in edges):
            _draw_arrow(out, cause, effect, by_timer)
    if points:
        _draw_ring(out, points[0][0], QPen(colors().accent, 1.8))


def _draw_arrow(out: DrawList, start: QPointF, end: QPointF, dashed: bool) -> None:
    theme, chord = colors(), QLineF(start, end)
    bend = chord.normalVector().unitVector()
    bulge = min(14 + chord.length() * 0.12, 46)
    control = chord.center() + QPointF(bend.dx(), bend.dy()) * bulge
    approach = QLineF(end, control)
    approach.setLength(6)
    tip = approach.p2()
    shaft = QPainterPath(start)
    shaft.quadTo(control, tip)
    pen = QPen(theme.text, 1.3, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    out.path(shaft, QPen(faded(theme.base, 0.7), 4))
    out.path(shaft, pen)
    ends = QPainterPath()
    barbs = [tip + QLineF.fromPolar(8, approach.angle() + turn).p2() for turn in (-24, 24)]
    ends.addPolygon(QPolygonF([tip, *barbs, tip]))
    ends.addEllipse(start, 2.5, 2.5)
    out.path(ends, None, theme.text)
