"""Merging what is too narrow to see keeps what matters, and its size follows the screen."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from app.timeline.series import Series
from app.timeline.thinning import peaks, steps

points = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9)), min_size=1, max_size=120)
quickly = settings(max_examples=60, derandomize=True, deadline=None)


def series_of(pauses_and_values):
    series, now = Series(), 0
    for seq, (pause, value) in enumerate(pauses_and_values):
        now += pause
        series.add(now, seq, value)
    return series


several = st.lists(points, min_size=1, max_size=3).map(lambda each: list(map(series_of, each)))
views = st.integers(0, 500), st.integers(1, 2000), st.sampled_from([0.5, 7, 90, 700])


@quickly
@given(several, *views, st.booleans())
def test_steps_keep_the_extremes_and_end_on_the_true_value(several, start, span, cell, troughs):
    found = steps(several, start, start + span, cell, troughs)
    for owner, series in enumerate(several):
        last = series.holding(start + span)
        true = [] if last is None else series.values[series.holding(start) or 0 : last + 1]
        times, values = found.time[found.owner == owner], found.value[found.owner == owner]
        assert len(values) <= 3 * (span / cell + 3)
        assert all(np.diff(times) >= 0)
        assert max(values, default=None) == max(true, default=None)
        assert not troughs or min(values, default=None) == min(true, default=None)
        assert list(values[-1:]) == list(true[-1:])


@quickly
@given(several, *views)
def test_peaks_are_the_highest_of_each_cell(several, start, span, cell):
    found = peaks(several, start, start + span, cell)
    for owner, series in enumerate(several):
        cells, own = {}, found.owner == owner
        for at in series.between(start, start + span):
            cells.setdefault(series.times[at] // cell, []).append(series.values[at])
        assert list(found.value[own]) == [max(each) for each in cells.values()]
        assert list(found.points[own]) == [len(each) for each in cells.values()]


def test_a_series_can_grow_after_it_has_been_drawn():
    series = series_of([(10, 1), (10, 2)])
    drawn = [thin([series], 0, 100, cell) for thin in (steps, peaks) for cell in (1, 1000)]
    stretches = series.stretches(0, 100)
    series.add(30, 2, 3)
    assert list(drawn[0].value) == list(stretches[1]) == [1, 2]
    assert list(steps([series], 0, 100, 1).value) == [1, 2, 3]
