"""Goal seek: the value of one field at which a figure's mean meets a target."""

from dataclasses import replace
from itertools import pairwise
from math import floor, isnan, log10
from typing import Final, NamedTuple

import numpy as np

from app.balance.figures import Figure
from app.balance.knobs import Knob
from app.balance.study import Axis, Report, Study, run_study
from app.balance.summary import Summary, summarise
from app.balance.workers import Workers
from app.durations import parse_duration
from app.forms.spelling import read_number
from buffruntime.text import Text, TextError

_SCAN_STEPS: Final = 7
_MOST_HALVINGS: Final = 20
_CLOSE: Final = 0.001
"""Nearer than this share of the target, the search stops."""
_CLOSE_ENOUGH: Final = 0.01


class Goal(NamedTuple):
    figure: Figure
    target: float
    knob: Knob
    low: float
    high: float


class Answer(NamedTuple):
    goal: Goal
    value: float
    summary: Summary
    """Of the figure at that value."""
    miss: float
    """The mean less the target. A host that survives counts as dying after the scenario's end."""

    @property
    def reached(self) -> bool:
        return abs(self.miss) <= _CLOSE_ENOUGH * abs(self.goal.target)

    @property
    def sentence(self) -> Text:
        spell = self.goal.figure.kind.spell
        words = {"value": self.goal.knob.spell(self.value), "mean": spell(self.summary.mean)}
        if self.reached:
            return Text("At {value} the mean is {mean}.", **words)
        if not self.summary.runs:
            return Text("No value in this range gives that figure. Try a wider one.")
        return Text(
            "No value in this range gives {target}. The nearest is {value}, for a mean of {mean}.",
            target=spell(self.goal.target),
            **words,
        )


def usual_range(knob: Knob, wide: bool = False) -> tuple[float, float]:
    """Half its value to either side; or, `wide`, from a tenth of it to ten times."""
    shares = (0.1, 10) if wide else (0.5, 1.5)
    low, high = sorted(knob.value * share for share in shares) if knob.value else (0, 10)
    return knob.fit(max(low, 1) if knob.is_whole and knob.value > 0 else low), knob.fit(high)


def read_target(figure: Figure, text: str) -> float:
    """`30 s`, `25%` or `1,200`. Raises `TextError`."""
    unit, bare = figure.kind.unit, text.strip().rstrip("%％")
    if unit == "time":
        return parse_duration(text)
    number = read_number(bare)
    if number is None or (unit == "number" and bare != text.strip()):
        raise TextError(Text("The target needs to be a number."))
    number = number if bare == text.strip() else number / 100
    if unit == "share" and not 0 <= number <= 1:
        raise TextError(Text("Write a share as 25% or 0.25."))
    return number


def seek(study: Study, goal: Goal, workers: Workers, report: Report = lambda _: None) -> Answer:
    """Scans the range, then halves the crossing that is nearest to the field's present value.

    Every value gets the same seeds, so chance does not move the crossing while it is sought.
    """
    total, spent = _SCAN_STEPS + _MOST_HALVINGS, 0

    def attempt(*values: float) -> list[Answer]:
        nonlocal spent
        results = run_study(
            replace(study, axes=(Axis(goal.knob, values),)),
            workers,
            lambda fraction: report((spent + fraction * len(values)) / total),
        )
        spent += len(values)
        end_ms = results.project.scenarios[study.scenario].end_ms
        answers = []
        for point, (value, row) in enumerate(zip(values, results.values(goal.figure), strict=True)):
            if goal.figure.measure == "death_ms":
                row = np.nan_to_num(row, nan=2 * max(end_ms, goal.target))
            miss = summarise(row).mean - goal.target
            summary = results.summary(goal.figure, point)
            answers.append(Answer(goal, value, summary, -goal.target if isnan(miss) else miss))
        return answers

    def distance(answer: Answer) -> float:
        return abs(answer.value - goal.knob.value)

    tried = attempt(*Axis.spread(goal.knob, goal.low, goal.high, _SCAN_STEPS).values)
    if crossings := [pair for pair in pairwise(tried) if pair[0].miss * pair[1].miss <= 0]:
        below, above = min(crossings, key=lambda pair: min(map(distance, pair)))
        for _ in range(_MOST_HALVINGS):
            middle = goal.knob.fit(_round_middle(below.value, above.value))
            is_close = min(abs(below.miss), abs(above.miss)) <= _CLOSE * abs(goal.target)
            if is_close or not below.value < middle < above.value:
                break
            (answer,) = attempt(middle)
            below, above = (below, answer) if answer.miss * below.miss <= 0 else (answer, above)
        tried = [below, above]
    return min(tried, key=lambda answer: (abs(answer.miss), distance(answer)))


def _round_middle(low: float, high: float) -> float:
    """About half-way, with few digits: never more than six, since a designer will read it."""
    finest = floor(log10(max(abs(low), abs(high)))) - 5
    return round((low + high) / 2, -max(finest, floor(log10((high - low) / 2))))
