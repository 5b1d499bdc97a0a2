"""Statistics of one figure over the runs."""

from math import nan, sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
"""NaN stands for a run in which the figure has no value."""

_Z: Final = NormalDist().inv_cdf(0.975)
_FEW_DEGREES: Final = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622)


class Summary(NamedTuple):
    """`low` and `high` bound the mean with 95% confidence."""

    runs: int
    mean: float = nan
    low: float = nan
    high: float = nan
    deviation: float = nan
    least: float = nan
    p5: float = nan
    p25: float = nan
    median: float = nan
    p75: float = nan
    p95: float = nan
    most: float = nan


def summarise(values: Values, yes_or_no: bool = False) -> Summary:
    """The interval is Student's; or for `yes_or_no` Wilson's, which holds near 0 and 1 too."""
    known = values[~np.isnan(values)]
    if not (runs := len(known)):
        return Summary(0)
    ranks = np.percentile(known, (0, 5, 25, 50, 75, 95, 100)).tolist()
    is_constant = ranks[0] == ranks[-1]
    mean = ranks[0] if is_constant else float(known.mean())
    deviation = nan if runs == 1 else 0.0 if is_constant else float(known.std(ddof=1))
    if yes_or_no:
        centre = (mean * runs + _Z**2 / 2) / (runs + _Z**2)
        margin = _Z * sqrt(mean * (1 - mean) * runs + _Z**2 / 4) / (runs + _Z**2)
        return Summary(
            runs, mean, max(0, centre - margin), min(1, centre + margin), deviation, *ranks
        )
    margin = nan if runs == 1 else _student(runs - 1) * deviation / sqrt(runs)
    return Summary(runs, mean, mean - margin, mean + margin, deviation, *ranks)


def outliers(values: Values) -> list[int]:
    """The runs beyond Tukey's fences, the farthest first.

    Where most runs agree the fences close up, so an outlier must also be rare and not a near miss.
    """
    summary = summarise(values)
    reach = max(1.5 * (summary.p75 - summary.p25), abs(summary.median) / 1000)
    low, high = min(summary.p25 - reach, summary.p5), max(summary.p75 + reach, summary.p95)
    beyond = np.fmax(low - values, values - high)
    return [int(run) for run in np.argsort(-beyond, kind="stable") if beyond[run] > 0]


def nearest_run(values: Values, value: float) -> int:
    """The first of those that come closest; or the first of all, if none has a value."""
    return int(np.argmin(np.nan_to_num(np.abs(values - value), nan=np.inf)))


def histogram(values: Values) -> tuple[NDArray[np.int64], Values]:
    """Counts and edges. Values that come in steps get whole steps to a bar, so no comb appears."""
    known = values[~np.isnan(values)].round(9)
    distinct = np.unique(known)
    if len(distinct) < 2:  # one thin bar, between empty ones
        centre = distinct[0] if len(distinct) else 0
        edges = centre + max(abs(centre), 1) * np.array([-0.25, -0.01, 0.01, 0.25])
        return np.histogram(known, edges)[0], edges
    span, step = distinct[-1] - distinct[0], np.diff(distinct).min()
    width = step * np.ceil(span / min(40, max(8, sqrt(len(known)) * 1.5)) / step)
    edges = distinct[0] - step / 2 + width * np.arange(int((span + step / 2) / width) + 2)
    return np.histogram(known, edges)[0], edges


def _student(degrees: int) -> float:
    """The 97.5th percentile of t: from a table, then by Fisher's expansion."""
    if degrees <= len(_FEW_DEGREES):
        return _FEW_DEGREES[degrees - 1]
    return (
        _Z
        + (_Z**3 + _Z) / (4 * degrees)
        + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * degrees**2)
        + (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * degrees**3)
    )
