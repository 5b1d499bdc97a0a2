"""What the pointer is over, in words."""

from typing import Final

from app.debugging.names import clock_text
from app.debugging.narration import Narrator
from app.firings import FIRINGS
from app.timeline import RowKey
from app.timeline.picking import Pick
from buffruntime.text import number_text
from buffruntime.trace import Record
from ui.text import shown, tr
from ui.timeline.scene import Scene
from ui.timeline.style import full_row_name

_MOST_LINES: Final = 8
_LOOK_AHEAD: Final = 64


def tooltip(scene: Scene, narrator: Narrator, x: float, y: float) -> str:
    region = scene.region(x, y)
    if region == "axis":
        hint = tr("Drag to move the playhead. Hold Shift and drag to measure.")
        return hint if scene.moment is not None and x >= scene.view.left else ""
    if region == "overview":
        return tr("The whole run. Drag to move the view.")
    picked = scene.pick(x, y)
    if picked is None:
        return ""
    name = full_row_name(scene.project, picked.key)
    if region == "names":
        return name
    if picked.on_mark and picked.records:
        lines = _mark_lines(scene, narrator, picked)
    elif picked.key.kind == "attribute":
        lines = _value_lines(scene, picked.key, scene.view.time(x))
    else:
        lines = [*_bar_lines(scene, narrator, each) for each in picked.records]
    return "\n".join([name, *lines]) if lines else ""


def _mark_lines(scene: Scene, narrator: Narrator, picked: Pick) -> list[str]:
    lines = [tr("At {time} s:", time=clock_text(picked.records[0].real_ms))]
    for record in sorted(picked.records[:_MOST_LINES]):
        lines.append(shown(narrator.full_line(record)))
        if record.kind in FIRINGS:
            lines += [f"    {shown(narrator.line(each))}" for each in _results(scene, record)]
    if (rest := len(picked.records) - _MOST_LINES) > 0:
        lines.append(tr("and {count} more", count=rest))
    return lines


def _results(scene: Scene, firing: Record) -> list[Record]:
    """What a trigger did, or why it did nothing. Other triggers that it set off are left out."""
    inside, results = {firing.seq}, []
    for record in scene.timeline.trace.records(firing.seq + 1, firing.seq + _LOOK_AHEAD):
        if record.cause in inside and record.kind not in FIRINGS:
            inside.add(record.seq)
            if record.kind in ("landed", "skipped", "apply", "amount", "cancelled", "remove"):
                results.append(record)
    return results[:3]


def _value_lines(scene: Scene, key: RowKey, real_ms: float) -> list[str]:
    lines = []
    for run in (scene.timeline, scene.ghost):
        row = run.row(key) if run else None
        if row and (at := row.lanes[0].bars.holding(real_ms)) is not None:
            value = number_text(row.lanes[0].bars.values[at])
            is_ghost = run is scene.ghost
            lines.append(tr("{value} in the pinned run", value=value) if is_ghost else value)
    return lines


def _bar_lines(scene: Scene, narrator: Narrator, record: Record) -> list[str]:
    line = shown(narrator.line(record))
    lines = [tr("Since {time} s: {line}", time=clock_text(record.real_ms), line=line)]
    if life := scene.timeline.lives.get(getattr(record.fact, "runtime_id", 0)):
        start = clock_text(life.start_ms)
        if life.end_ms is None:
            lines.append(tr("On from {start} s", start=start))
        else:
            lines.append(
                tr("On from {start} s to {end} s", start=start, end=clock_text(life.end_ms))
            )
    return lines
