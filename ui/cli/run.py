import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from app.debugging.narration import narrator_of, stream_lines
from app.tracefiles import Recording, save_trace
from buffruntime import ScenarioRun
from buffruntime.trace import Trace
from ui.cli.common import (
    FOUND_FAULTS,
    ProjectArgument,
    ScenarioOption,
    SeedOption,
    UntilOption,
    load,
    scenario_of,
    writing,
)

_RECORDS_AT_ONCE = 20_000
"""Records are printed as the run goes, since a trace lets go of its oldest."""


def command(
    project: ProjectArgument,
    scenario: ScenarioOption = None,
    seed: SeedOption = None,
    until: UntilOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
    trace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the trace, for the window.")
    ] = None,
) -> None:
    """Play a scenario and print its event stream."""
    loaded = load(project)
    run = ScenarioRun(loaded, scenario_of(loaded, scenario), seed=seed)
    end_ms = run.end_ms if until is None else until
    lines_from = (
        partial(json_lines, run.trace)
        if as_json
        else partial(stream_lines, narrator_of(run.trace, run.scenario))
    )
    printed, finished = 0, False

    def has_enough() -> bool:
        return run.trace.end - printed >= _RECORDS_AT_ONCE

    while not finished:
        finished = run.advance_to(end_ms, has_enough) or run.overflowed
        sys.stdout.writelines(f"{line}\n" for line in lines_from(printed))
        printed = run.trace.end
    if trace:
        with writing(trace):
            save_trace(Recording(run.trace, run.scenario, end_ms), trace)
    for failure in run.failures:
        print(failure, file=sys.stderr)
    raise typer.Exit(0 if run.passed else FOUND_FAULTS)


def json_lines(trace: Trace, start: int = 0) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return (encode(record.to_data()) for record in trace.records(start))
