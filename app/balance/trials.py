"""The work that is sent to a worker: some seeds at one setting. No trace outlives its run."""

import pickle
import signal
from collections.abc import Iterable, Sequence
from functools import lru_cache
from multiprocessing import parent_process
from multiprocessing.synchronize import Event
from os import _exit
from threading import Lock, Thread
from typing import Final, NamedTuple

from app.balance.figures import Figure, Meter
from app.balance.knobs import Knob
from app.document import Document, Files
from app.jobs import JobCancelledError
from buffruntime import Project, ScenarioRun
from buffruntime.loading import SourceFile
from buffruntime.text import Text, TextError

Setting = tuple[tuple[Knob, float], ...]

_READ_EVERY: Final = 20_000
_KEPT_RECORDS: Final = 1_000_000
_editing = Lock()  # a cluster's worker runs batches in several threads
_abandoned: Event | None = None


class Batch(NamedTuple):
    files: bytes
    """From `packed`, so that a worker can tell cheaply that it has checked them before."""
    scenario: str
    setting: Setting
    seeds: range


class Trial(NamedTuple):
    figures: dict[Figure, float]
    problem: str | None
    """The first failing formula or runaway chain."""


def packed(files: Files) -> bytes:
    return pickle.dumps([SourceFile(each.path, each.data, None, each.problem) for each in files])


def project_at(document: Document, setting: Iterable[tuple[Knob, float]]) -> Project:
    """With those values; the document ends as it began. Raises `TextError` if it has errors."""
    before, words = document.files, []
    with document.edit(Text("Sweep")):
        # From the right, since a new value can only disturb a formula's text after it.
        for knob, value in sorted(setting, key=lambda each: -(each[0].literal or 0)):
            knob.turn(document, value)
            words.append(f"{knob.key} = {value}")
    project = document.project
    error = next((each for each in document.problems if each.severity == "error"), None)
    if document.files is not before:
        document.undo()
    if error and words:
        raise TextError(
            Text("With {values}: {error}", values=", ".join(words), error=error.message)
        )
    if error:
        raise TextError(Text("Fix the project's errors first. {error}", error=error.message))
    return project


def run_batch(batch: Batch) -> list[Trial]:
    with _editing:
        project = project_at(_document(batch.files), batch.setting)
    trials: list[Trial] = []
    for seed in batch.seeds:
        trial, by_chance = _run(project, batch.scenario, seed)
        if not by_chance and not project.plugins:
            return [trial] * len(batch.seeds)
        trials.append(trial)
    return trials


def join_pool(abandoned: Event) -> None:
    """Prepares a worker process. Ctrl+C is its parent's business, and it never outlives that."""
    global _abandoned
    _abandoned = abandoned
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        _exit(1)


@lru_cache(1)
def _document(files: bytes) -> Document:
    unpacked: Sequence[SourceFile] = pickle.loads(files)
    return Document(unpacked)


def _run(project: Project, scenario: str, seed: int) -> tuple[Trial, bool]:
    run = ScenarioRun(project, project.scenarios[scenario], seed=seed, observed=False)
    trace, meter, done = run.trace, Meter(run.trace), False
    trace.keep = _KEPT_RECORDS
    while not done:
        if _abandoned is not None and _abandoned.is_set():
            raise JobCancelledError
        done = run.advance_to(run.end_ms, lambda: trace.end - meter.tally.read_end > _READ_EVERY)
        if run.overflowed or trace.first > meter.tally.read_end:
            raise TextError(Text("With seed {seed}, too much happens to be measured.", seed=seed))
        meter.read()
    problem = next((str(each) for each in run.failures if each.expected is None), None)
    return Trial(meter.figures(run.end_ms), problem), meter.drew
