"""Merging what is too narrow to see keeps what matters, and its size follows the screen."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from app.timeline.series import Series

points = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9)), min_size=1, max_size=120)
quickly = settings(max_examples=60, derandomize=True, deadline=None)


def series_of(pauses_and_values):
    series, now = Series(), 0
    for seq, (pause, value) in enumerate(pauses_and_values):
        now += pause
        series.add(now, seq, value)
    return series


@quickly
@given(points, st.integers(0, 500), st.integers(1, 2000), st.sampled_from([0.5, 7, 90, 700]))
def test_steps_keep_the_extremes_and_end_on_the_true_value(points, start, span, cell):
    series = series_of(points)
    last = series.holding(start + span)
    true = [] if last is None else series.values[series.holding(start) or 0 : last + 1]
    for troughs in (False, True):
        times, values = series.steps(start, start + span, cell, troughs)
        assert len(values) <= 3 * (span / cell + 3)
        assert all(np.diff(times) >= 0)
        assert max(values, default=None) == max(true, default=None)
        assert list(values[-1:]) == list(true[-1:])
    assert min(values, default=None) == min(true, default=None)


@quickly
@given(points, st.integers(0, 500), st.integers(1, 2000), st.sampled_from([0.5, 7, 90, 700]))
def test_peaks_are_the_highest_of_each_cell(points, start, span, cell):
    series, cells = series_of(points), {}
    for at in series.between(start, start + span):
        cells.setdefault(series.times[at] // cell, []).append(series.values[at])
    _, values, counts = series.peaks(start, start + span, cell)
    assert list(values) == [max(each) for each in cells.values()]
    assert list(counts) == [len(each) for each in cells.values()]


def test_a_series_can_grow_after_it_has_been_drawn():
    series = series_of([(10, 1), (10, 2)])
    drawn = series.steps(0, 100, 1), series.peaks(0, 100, 1), series.stretches(0, 100)
    series.add(30, 2, 3)
    assert list(drawn[0][1]) == [1, 2]
    assert list(series.steps(0, 100, 1)[1]) == [1, 2, 3]
