import numpy as np
import pytest
from pytest import approx

from app.balance.summary import histogram, nearest_run, outliers, summarise


@pytest.mark.parametrize(("runs", "t"), [(2, 12.706), (10, 2.262), (11, 2.228), (121, 1.980)])
def test_interval_is_students(runs, t):
    summary = summarise(np.arange(runs, dtype=float))
    deviation = (runs * (runs + 1) / 12) ** 0.5
    assert summary.mean == approx((runs - 1) / 2)
    assert summary.high - summary.mean == approx(t * deviation / runs**0.5, rel=1e-3)


def test_percentiles():
    summary = summarise(np.arange(101.0))
    assert summary[5:] == (0, 5, 25, 50, 75, 95, 100)


def test_something_that_never_happened_still_may():
    summary = summarise(np.zeros(100), yes_or_no=True)
    assert (summary.low, summary.high) == approx((0, 0.037), abs=1e-3)


def test_runs_without_the_figure_are_left_out():
    values = np.array([np.nan, 10, 20, np.nan])
    assert summarise(values)[:2] == (2, 15)
    assert nearest_run(values, 0) == 1
    assert summarise(values[:1]).runs == 0


def test_outliers_come_farthest_first():
    assert outliers(np.array([10, 11, 12, 10, 11, 12, 30, -50, np.nan, 11])) == [7, 6]


def test_common_values_and_near_misses_are_no_outliers():
    assert outliers(np.array([27_000, 28_001] + [27_500] * 10 + [28_000] * 48, float)) == [0]


@pytest.mark.parametrize("values", [[5], [0, 0], [0, 10, 20, 30], [0, 1e-6, 1e6], range(1000)])
def test_histogram_holds_every_run(values):
    counts, edges = histogram(np.array(values, float))
    assert counts.sum() == len(values)
    assert len(edges) == len(counts) + 1 <= 43
