"""A study: the same seeds at every combination of the swept values, and what came of them."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, product
from math import ceil, prod
from typing import Final, NamedTuple

import numpy as np

from app.balance.figures import Figure, in_order
from app.balance.knobs import Knob
from app.balance.summary import Summary, Values, summarise
from app.balance.trials import Batch, Setting, Trial, packed, project_at, run_batch
from app.balance.workers import Workers
from app.document import Document, Files
from buffruntime import Project
from buffruntime.text import Text, TextError

MOST_RUNS: Final = 1_000_000
MOST_STEPS: Final = 100
MOST_VALUES: Final = 100_000_000
_LARGEST_BATCH: Final = 200

Report = Callable[[float], None]
"""Takes the fraction done, and may raise to cancel."""


class Axis(NamedTuple):
    knob: Knob
    values: tuple[float, ...]

    @classmethod
    def spread(cls, knob: Knob, low: float, high: float, steps: int) -> Axis:
        """Evenly, with both ends. A field of whole numbers may get fewer steps."""
        if not 2 <= steps <= MOST_STEPS:
            raise TextError(Text("A sweep has from 2 to {limit} steps.", limit=MOST_STEPS))
        return cls(knob, tuple(sorted({knob.fit(each) for each in np.linspace(low, high, steps)})))


@dataclass(frozen=True)
class Study:
    files: Files
    scenario: str
    seeds: range
    axes: tuple[Axis, ...] = ()

    def __post_init__(self) -> None:
        if len({axis.knob for axis in self.axes}) != len(self.axes) or len(self.axes) > 2:
            raise TextError(Text("Sweep one field, or two different ones."))
        runs = (self.seeds.stop - self.seeds.start) * prod(len(axis.values) for axis in self.axes)
        if not 1 <= runs <= MOST_RUNS:
            raise TextError(Text("A study has from 1 to {limit:,} runs in all.", limit=MOST_RUNS))

    @cached_property
    def settings(self) -> list[Setting]:
        """The points of the sweep, with the last axis running fastest. One, if nothing is swept."""
        return list(product(*([(knob, each) for each in values] for knob, values in self.axes)))

    def project_at(self, point: int) -> Project:
        return project_at(Document(self.files), self.settings[point])


class Mishap(NamedTuple):
    point: int
    run: int
    message: str


@dataclass
class Results:
    study: Study
    project: Project
    """As it is written, with nothing swept."""
    table: dict[Figure, Values] = field(default_factory=dict)
    """For each figure that came up, a row for each point and a column for each seed."""
    mishaps: list[Mishap] = field(default_factory=list)
    """The runs in which a formula failed or a chain was cut, in order."""

    def values(self, figure: Figure) -> Values:
        if figure in self.table:
            return self.table[figure]
        return np.full((len(self.study.settings), len(self.study.seeds)), float(figure.kind.absent))

    def summary(self, figure: Figure, point: int = 0) -> Summary:
        return summarise(self.values(figure)[point], yes_or_no=figure.measure == "died")

    def add(self, point: int, first_run: int, trials: list[Trial]) -> None:
        for run, trial in enumerate(trials, first_run):
            if trial.problem:
                self.mishaps.append(Mishap(point, run, trial.problem))
            for figure, value in trial.figures.items():
                if figure not in self.table:
                    self._open(figure)
                self.table[figure][point, run] = value

    def _open(self, figure: Figure) -> None:
        values = self.table[figure] = self.values(figure)
        if values.size * len(self.table) > MOST_VALUES:
            message = Text("A study keeps {limit:,} values. Ask for fewer runs.", limit=MOST_VALUES)
            raise TextError(message)


def run_study(study: Study, workers: Workers, report: Report = lambda fraction: None) -> Results:
    """Raises `TextError` if the project, or a value swept, is not valid."""
    document = Document(study.files)
    results = Results(study, project_at(document, ()))
    if study.scenario not in results.project.scenarios:
        raise TextError(Text("There is no scenario “{name}”.", name=study.scenario))
    project_at(document, study.settings[-1])  # a range that goes too far fails now, not at its end

    waiting, done = _batches(study, workers.size), 0
    running: dict[Future[list[Trial]], tuple[int, Batch]] = {}
    try:
        while True:
            for point, batch in islice(waiting, 3 * workers.size - len(running)):
                running[workers.executor.submit(run_batch, batch)] = point, batch
            if not running:
                break
            for future in wait(running, 0.05, FIRST_COMPLETED).done:
                point, batch = running.pop(future)
                results.add(point, batch.seeds.start - study.seeds.start, _trials_of(future))
                done += len(batch.seeds)
            report(done / (len(study.settings) * len(study.seeds)))
    except BrokenExecutor:
        raise TextError(Text("A worker was stopped, perhaps for lack of memory.")) from None
    results.table = {figure: results.table[figure] for figure in in_order(results.table)}
    results.mishaps.sort()
    return results


def _trials_of(future: Future[list[Trial]]) -> list[Trial]:
    """A cluster can fail in many ways, such as by lacking this program."""
    try:
        return future.result()
    except TextError, BrokenExecutor:
        raise
    except Exception as error:
        raise TextError(Text("A worker failed: {why}", why=repr(error))) from error


def _batches(study: Study, workers: int) -> Iterator[tuple[int, Batch]]:
    """Small enough that progress is smooth and that no worker is left alone at the end."""
    files, seeds = packed(study.files), study.seeds
    size = min(_LARGEST_BATCH, ceil(len(seeds) * len(study.settings) / (32 * workers)))
    for point, setting in enumerate(study.settings):
        for start in range(0, len(seeds), size):
            yield point, Batch(files, study.scenario, setting, seeds[start : start + size])
