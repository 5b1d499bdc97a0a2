"""Pan and zoom of the whole Timeline panel, beside pyqtgraph's `BarGraphItem` on the same spans."""

import sys
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import perf_counter

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QApplication

from app.feeds import ScenarioFeed
from app.timeline import Timeline
from benchmarks.harness import heading, ratio, report
from benchmarks.projects import long_run, ticking_run
from benchmarks.studio import SIZE, opened
from ui.timeline.panel import TimelinePanel
from ui.window.workbench import Workbench

FRAMES = 60
ROUNDS = 3


def tour(length_ms: int) -> list[tuple[int, int]]:
    """Zooms from the whole run down to five seconds, panning all the while."""
    spans = np.geomspace(length_ms, 5000, FRAMES)
    starts = (length_ms - spans) * np.linspace(0.2, 0.8, FRAMES)
    return [(int(start), int(start + span)) for start, span in zip(starts, spans, strict=True)]


def spans_of(timeline: Timeline, with_marks: bool) -> np.ndarray:
    """Left, right, bottom and height of each bar; or of each tick, mark and curve's step too."""
    parts = []
    for y, row in enumerate(timeline.rows()):
        lane = row.merged()
        times, values = np.array(lane.bars.times), np.array(lane.bars.values)[:-1]
        if row.key.kind == "buff" or (with_marks and row.key.kind == "attribute"):
            heights = values // 2 / 6 if row.key.kind == "buff" else values / values.max()
            spans = np.stack((times[:-1], times[1:], np.full(len(values), y), heights))
            parts.append(spans[:, heights > 0])
        for series in (lane.ticks, lane.marks) if with_marks else ():
            times = np.array(series.times)
            parts.append(np.stack(np.broadcast_arrays(times, times + 10, y, 0.3)))
    return np.concatenate(parts, axis=1)


def bar_graph(spans: np.ndarray, rows_in_sight: int) -> pg.PlotWidget:
    x0, x1, y0, height = spans
    plot = pg.PlotWidget()
    plot.addItem(pg.BarGraphItem(x0=x0, x1=x1, y0=y0, height=height, pen=None, brush="c"))
    plot.setYRange(0, rows_in_sight, padding=0)
    plot.resize(*SIZE)
    plot.show()
    return plot


def frame_times(show: Callable[[int, int], object], views: list[tuple[int, int]]) -> list[float]:
    times = []
    for view in views:
        start = perf_counter()
        show(*view)
        QApplication.processEvents()
        times.append(perf_counter() - start)
    return times


def measure(studio: Workbench, title: str, feed: ScenarioFeed) -> None:
    studio.session.seek(0)  # or the run would go on to the playhead
    studio.session.show(feed)
    studio.session.work()
    studio.session.seek(feed.end_ms // 2)
    panel = TimelinePanel(studio)
    panel.resize(*SIZE)
    panel.show()
    panel.fit()
    scene, views = panel.director.scene, tour(feed.end_ms)
    in_sight = sum(1 for band in scene.bands for _ in band.lines())
    everything, bars = (spans_of(scene.timeline, with_marks) for with_marks in (True, False))
    peers = {f"all {everything.shape[1]:,} bars and marks": bar_graph(everything, in_sight)}
    if bars.size:
        peers[f"the {bars.shape[1]:,} bars alone"] = bar_graph(bars, in_sight)
    QApplication.processEvents()
    frames, ours, theirs = [], [], {name: [] for name in peers}
    for _ in range(ROUNDS):
        times = frame_times(panel.director.show_range, views)
        assert panel.view.picture.shapes > 200
        frames += times
        ours.append(sum(times))
        for name, plot in peers.items():
            theirs[name].append(sum(frame_times(partial(plot.setXRange, padding=0), views)))
    heading(f"Timeline: pan and zoom over {len(feed.trace):,} records of {title}")
    for name, times in theirs.items():
        speed = ratio(times, ours)
        report(f"Against BarGraphItem on {name}", f"{speed:.1f}×", "5×", speed >= 5)
        report("    its mean frame", f"{median(times) / FRAMES * 1000:.1f} ms")
    share = sum(each <= 0.016 for each in frames) / len(frames)
    report("Frames within 16 ms", f"{share:.0%}", "95%", share >= 0.95)
    report("    median frame", f"{median(frames) * 1000:.1f} ms")
    report("    95th percentile", f"{quantiles(frames, n=20)[-1] * 1000:.1f} ms")
    for widget in (panel, *peers.values()):
        widget.close()


def main(records: int = 1_000_000) -> None:
    with opened(["ui.timeline"]) as studio:
        measure(studio, "ticks", ticking_run(records))
        measure(studio, "stacking and expiry", long_run(records))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
