"""The part of the picture that stays as it is while the playhead moves."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush

from app.naming import name_of
from app.timeline.layout import Line
from app.timeline.rows import TURNS, WORDS
from app.timeline.thinning import peaks
from buffruntime.text import number_text
from ui.text import tr
from ui.theme import colors
from ui.timeline.drawlist import DrawList, Sprite
from ui.timeline.lanes import Lanes
from ui.timeline.scene import Band, Scene
from ui.timeline.style import LOOKS, faded, mixed, row_name, shades_of

_KIND_ICONS = {"skill": "sword", "attribute": "chart-line-variant"}
_VALUE_ROOM = 48
"""Beside a row's name, for its value at the playhead."""


def draw_picture(out: DrawList, scene: Scene) -> None:
    theme, view = colors(), scene.view
    out.box(0, 0, scene.width, scene.height, theme.base)
    grid = _grid_lines(scene)
    grid_color = theme.border if TURNS in scene.timeline.world else theme.grid
    for band in scene.bands:
        out.clip(0, band.top, scene.width, band.bottom)
        out.unmoved(("names", band.top, band.bottom), partial(_draw_names, scene=scene, band=band))
        out.clip(view.left, band.top, view.right, band.bottom)
        out.boxes(grid, band.top, 1, band.bottom - band.top, grid_color)
        _draw_limits(out, scene, band)
        out.kept(("lanes", band.top, band.bottom), partial(Lanes, scene, band)).draw(out)
    out.clip(0, 0, scene.width, scene.height)
    if scene.fixed.height:
        out.box(0, scene.split - 1, scene.width, 1, theme.border)
    if scene.axis_height:
        _draw_axis(out, scene)
    if scene.overview_height:
        _draw_overview(out, scene)
    out.clip(0, 0, scene.width, scene.height)
    out.box(view.left - 1, 0, 1, scene.height, theme.border)


def _grid_lines(scene: Scene) -> np.ndarray:
    """Between turns if there are any, and otherwise at the axis's numbers."""
    view = scene.view
    if turns := scene.timeline.row(TURNS):
        cell_ms = 12 * view.ms_per_pixel
        return scene.pixels(peaks([turns.lanes[0].bars], view.start_ms, view.end_ms, cell_ms).time)
    return scene.pixels(np.array(view.round_times(70), float))


def _draw_names(out: DrawList, scene: Scene, band: Band) -> None:
    for line, y in band.lines():
        _draw_backing(out, scene, line, y)
        if scene.view.left:
            _draw_name(out, scene, line, max(y, min(band.top, y + line.height - line.lane_height)))


def _draw_backing(out: DrawList, scene: Scene, line: Line, y: int) -> None:
    theme, key, selection = colors(), line.row.key, scene.selection
    if key.kind == "host":
        out.box(0, y, scene.width, line.height, mixed(theme.base, theme.window, 0.9))
        out.box(0, y, scene.width, 1, theme.grid)
    of_selected_buff = key.kind == "buff" and key.name == selection.buff
    if key == scene.selected_row or (of_selected_buff and selection.host is None):
        out.box(0, y, scene.width, line.height, mixed(theme.base, theme.selection, 0.35))
        out.box(0, y, scene.view.left, line.height, theme.selection)
        out.box(0, y, 2, line.height, theme.accent)


def _draw_name(out: DrawList, scene: Scene, line: Line, y: int) -> None:
    theme, key = colors(), line.row.key
    middle = y + line.name_middle
    room = int(scene.view.left) - (_VALUE_ROOM if scene.moment is not None and key.name else 6)
    name = row_name(scene.project, key)
    chevron = out.icon("chevron-right" if line.folded else "chevron-down", theme.muted, 14)
    if key.host is None:
        out.stamp(out.text(name, theme.muted, "plain", room=room - 8), 8, middle)
        return
    if key.kind == "host":
        if scene.overview_height:
            out.stamp(chevron, 4, middle)
        left = 20 if scene.overview_height else 8
        out.stamp(out.text(name, theme.text, "bold", room=room - left), left, middle)
        return
    left = 21 if scene.overview_height else 9
    if key in scene.fixed.by_key:
        name += f" · {name_of(scene.project, 'hosts', key.host)}"  # last, since it may be cut
        out.stamp(out.icon("pin", theme.muted, 11), 5, middle)
    elif scene.overview_height and len(line.row.lanes) > 1:
        out.stamp(chevron, 4, middle)
    color = shades_of(scene.project, key, theme).line
    out.stamp(out.icon(_KIND_ICONS.get(key.kind, "square-rounded"), color, 11), left, middle)
    out.stamp(out.text(name, theme.text, "plain", room=room - left - 15), left + 15, middle)


def _draw_limits(out: DrawList, scene: Scene, band: Band) -> None:
    """The scenario's end, and the time whose records are gone."""
    theme, view, height = colors(), scene.view, band.bottom - band.top
    if scene.end_ms:
        out.box(scene.x(scene.end_ms), band.top, 1, height, theme.border)
    dropped_ms = scene.timeline.dropped_ms
    if dropped_ms is not None and dropped_ms > view.start_ms:
        right = min(scene.x(dropped_ms), view.right)
        hatch = QBrush(theme.border, Qt.BrushStyle.FDiagPattern)
        out.box(view.left, band.top, right - view.left, height, hatch)
        if band.section is scene.scrolling:
            words = tr("{count:,} older records were dropped", count=scene.timeline.trace.first)
            note = out.text(words, theme.muted, "plain", theme.base)
            out.stamp(note, max(view.left + 4, (view.left + right - note.width) / 2), band.top + 11)


def _draw_axis(out: DrawList, scene: Scene) -> None:
    theme, view, bottom = colors(), scene.view, scene.axis_height
    out.box(0, 0, scene.width, bottom, theme.window)
    out.box(0, bottom - 1, scene.width, 1, theme.border)
    out.clip(view.left, 0, view.right, bottom)
    times = view.round_times(70)
    parts = 4 if str(times.step)[0] == "2" else 5
    if times.step >= parts:
        minor = np.arange(max(0, times.start - times.step), view.end_ms, times.step / parts)
        out.boxes(scene.pixels(minor), bottom - 4, 1, 3, theme.border)
    out.boxes(scene.pixels(np.array(times, float)), bottom - 8, 1, 7, theme.muted)
    for label, left in axis_labels(out, scene):
        out.stamp(label, left, bottom - 14)


def axis_labels(out: DrawList, scene: Scene) -> Iterator[tuple[Sprite, int]]:
    """Each with its left edge."""
    muted = colors().muted
    for real_ms in scene.view.round_times(70):
        label, left = out.text(f"{number_text(real_ms / 1000)} s", muted), scene.x(real_ms) + 3
        if left + label.width <= scene.view.right:
            yield label, left


def _draw_overview(out: DrawList, scene: Scene) -> None:
    """How busy each part of the whole run is, and which part is on show."""
    theme, whole = colors(), scene.overview
    top, height = scene.bottom, scene.overview_height
    out.clip(0, top, scene.width, scene.height)
    out.box(0, top, scene.width, height, theme.window)
    out.box(0, top, scene.width, 1, theme.border)
    out.stamp(out.text(_overview_caption(scene), theme.muted), 8, top + height // 2)
    out.clip(whole.left, top + 1, whole.right, scene.height)
    left = max(whole.x(scene.view.start_ms), whole.left)
    width = max(3, min(whole.x(scene.view.end_ms), whole.right) - left)
    out.box(left, top, width, height, mixed(theme.window, theme.selection, 0.7))
    out.unmoved("activity", partial(_draw_activity, scene=scene))
    for edge in (left, left + width - 1):
        out.box(edge, top, 1, height, faded(theme.accent, 0.8))


def _draw_activity(out: DrawList, scene: Scene) -> None:
    theme, whole, timeline = colors(), scene.overview, scene.timeline
    top, height = scene.bottom, scene.overview_height
    x = np.arange(whole.left, whole.right + 3, 3)
    counts = timeline.activity.records_between(
        whole.start_ms + (x - x[0]) * whole.ms_per_pixel, timeline.end
    )
    heights = np.ceil(np.sqrt(counts / max(counts.max(), 1)) * (height - 7))
    out.boxes(x[:-1], scene.height - heights, 2, heights, mixed(theme.window, theme.muted, 0.55))
    alarms = peaks([timeline.alarms], whole.start_ms, whole.end_ms, 16 * whole.ms_per_pixel)
    for real_ms, value in zip(alarms.time.tolist(), alarms.value.tolist(), strict=True):
        look = LOOKS[int(value) // WORDS]
        sprite = out.icon(look.icon, getattr(theme, look.role or "text"), 11, theme.window)
        out.stamp(sprite, whole.x(real_ms), top + 8, 0.5)


def _overview_caption(scene: Scene) -> str:
    timeline = scene.timeline
    if timeline.end < timeline.trace.end:
        share = (timeline.end - timeline.trace.first) / len(timeline.trace)
        return tr("Reading… {share:.0%}", share=max(share, 0))
    if scene.ghost:
        return tr("Dashed: the pinned run")
    return tr("Records: {count:,}", count=len(timeline.trace))
