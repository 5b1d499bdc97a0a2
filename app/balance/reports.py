"""A study's results as JSON data and as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from math import isnan
from pathlib import Path
from typing import Any

from app.atomic import replacing
from app.balance.seeking import Answer
from app.balance.study import Report, Results
from app.balance.summary import Summary, outliers
from app.balance.trials import Setting
from buffruntime.text import Text

_LISTED_OUTLIERS = 10


def results_data(results: Results) -> dict[str, Any]:
    study, points = results.study, []
    for point, setting in enumerate(study.settings):
        figures = {}
        for figure, values in results.table.items():
            odd = [study.seeds[run] for run in outliers(values[point])[:_LISTED_OUTLIERS]]
            figures[figure.key] = _known(results.summary(figure, point)) | {"outlier_seeds": odd}
        points.append({"values": _by_key(setting), "figures": figures})
    problems = [
        {"values": _by_key(study.settings[point]), "seed": study.seeds[run], "message": message}
        for point, run, message in results.mishaps
    ]
    return {
        "scenario": study.scenario,
        "runs": len(study.seeds),
        "first_seed": study.seeds.start,
        "points": points,
        "problems": problems,
    }


def answer_data(answer: Answer) -> dict[str, Any]:
    goal = answer.goal
    return {
        "figure": goal.figure.key,
        "target": goal.target,
        "field": goal.knob.key,
        "value": answer.value,
        "reached": answer.reached,
        "summary": _known(answer.summary),
    }


def mishap_text(results: Results) -> Text | None:
    if not results.mishaps:
        return None
    return Text(
        "Runs with a problem: {count:,}. The first has seed {seed}, {problem}",
        count=len(results.mishaps),
        seed=results.study.seeds[results.mishaps[0].run],
        problem=results.mishaps[0].message,
    )


def summary_rows(results: Results, report: Report = lambda _: None) -> Iterator[list[object]]:
    """A row for each figure at each point."""
    yield [*(axis.knob.key for axis in results.study.axes), "figure", *Summary._fields]
    for point, setting in enumerate(results.study.settings):
        report(point / len(results.study.settings))
        for figure in results.table:
            summary = _known(results.summary(figure, point))
            yield [*_by_key(setting).values(), figure.key, *summary.values()]


def run_rows(results: Results, report: Report = lambda _: None) -> Iterator[list[object]]:
    """A row for each run."""
    study = results.study
    yield [*(axis.knob.key for axis in study.axes), "seed", *(each.key for each in results.table)]
    for point, setting in enumerate(study.settings):
        for run, seed in enumerate(study.seeds):
            report((point + run / len(study.seeds)) / len(study.settings))
            values = (float(each[point, run]) for each in results.table.values())
            yield [*_by_key(setting).values(), seed, *(None if isnan(v) else v for v in values)]


def write_csv(path: Path, rows: Iterable[list[object]]) -> None:
    """With the mark by which Excel knows UTF-8. Raises `OSError`."""
    with replacing(path) as file:
        text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
        try:
            csv.writer(text).writerows(rows)
        finally:
            text.detach()


def _by_key(setting: Setting) -> dict[str, float]:
    return {knob.key: value for knob, value in setting}


def _known(summary: Summary) -> dict[str, Any]:
    return {name: None if isnan(value) else value for name, value in summary._asdict().items()}
