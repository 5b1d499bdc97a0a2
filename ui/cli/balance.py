import json
from pathlib import Path
from typing import Annotated

import typer
lazy from rich.cells import cell_len

from buffruntime.text import Text, TextError
from ui.cli.common import (
    FOUND_FAULTS,
    ProjectArgument,
    ScenarioOption,
    document_of,
    fail,
    load,
    scenario_of,
    writing,
)
from ui.cli.progress import progress_bar
lazy from app.balance import reports
lazy from app.balance.figures import Figure, find_figure
lazy from app.balance.knobs import find_knob
lazy from app.balance.reports import answer_data
lazy from app.balance.seeking import Goal, read_target, seek, usual_range
lazy from app.balance.study import Axis, Results, Study, run_study
lazy from app.balance.workers import Workers, cluster_workers, local_workers
lazy from app.document import Document
lazy from ui.balance.chart import Chart
lazy from ui.graphics import require_fonts, start_qt

_SWEEP = "Once or twice. FIELD is such as buffs[burn].duration_ms. Values may be listed: =1,2,5."
_GOAL = "Seek it in the range of the one --sweep, as in hosts[boss].death_ms=30s."
_STEPS = 5


def command(
    project: ProjectArgument,
    scenario: ScenarioOption = None,
    runs: Annotated[int, typer.Option(min=1, help="Seeds for each value swept.")] = 100,
    seed: Annotated[int | None, typer.Option(help="The first; else the scenario's own.")] = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=FROM:TO[:STEPS]", help=_SWEEP)
    ] = None,
    figure: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Report only these figures.")
    ] = None,
    goal: Annotated[str | None, typer.Option(metavar="FIGURE=TARGET", help=_GOAL)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    csv: Annotated[Path | None, typer.Option(help="Write the statistics here.")] = None,
    runs_csv: Annotated[Path | None, typer.Option(help="Write each run's figures here.")] = None,
    png: Annotated[Path | None, typer.Option(help="Draw the first figure here.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Processes. One a core, if not given.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
) -> None:
    """Run a scenario over many seeds and values, and report statistics."""
    chosen, document = scenario_of(load(project), scenario), document_of(project)
    first = chosen.seed if seed is None else seed
    if goal and (csv or runs_csv or png):
        fail("--goal writes no files.")
    try:
        figures = [find_figure(each, document.project) for each in figure or ()]
        axes = tuple(_axis(document, each, bool(goal)) for each in sweep or ())
        study = Study(document.files, chosen.id, range(first, first + runs), axes)
        with cluster_workers(cluster) if cluster else local_workers(workers) as pool:
            if goal:
                _seek(document, study, goal, pool, as_json)
            with progress_bar("Running") as progress:
                results = run_study(study, pool, progress)
    except TextError as error:
        fail(error.text)
    if figures:
        results.table = {each: results.values(each) for each in figures}
    if as_json:
        print(json.dumps(reports.results_data(results), indent=2, ensure_ascii=False))
    else:
        _print(results)
    for target, rows in ((csv, reports.summary_rows), (runs_csv, reports.run_rows)):
        if target:
            with writing(target):
                reports.write_csv(target, rows(results))
    if png:
        _draw(results, next(iter(results.table), None), png)
    if mishap := reports.mishap_text(results):
        fail(mishap, FOUND_FAULTS)


def _axis(document: Document, written: str, wide: bool) -> Axis:
    key, _, values = written.rpartition("=") if "=" in written else (written, "", "")
    knob = find_knob(document, key)
    match values.split(":"):
        case [""]:
            return Axis.spread(knob, *usual_range(knob, wide), _STEPS)
        case [listed]:
            return Axis(knob, tuple(sorted(set(map(knob.read, listed.split(","))))))
        case [low, high]:
            return Axis.spread(knob, knob.read(low), knob.read(high), _STEPS)
        case [low, high, steps] if steps.strip().isdecimal():
            return Axis.spread(knob, knob.read(low), knob.read(high), int(steps))
    raise TextError(Text("Write a sweep as FIELD=FROM:TO:STEPS, not “{text}”.", text=written))


def _seek(document: Document, study: Study, goal: str, pool: Workers, as_json: bool) -> None:
    key, _, target = goal.rpartition("=")
    if len(study.axes) != 1 or not key:
        fail("Write --goal FIGURE=TARGET, with one --sweep for the field to change.")
    figure, (knob, values) = find_figure(key, document.project), study.axes[0]
    wanted = Goal(figure, read_target(figure, target), knob, values[0], values[-1])
    with progress_bar("Seeking") as progress:
        answer = seek(study, wanted, pool, progress)
    text = json.dumps(answer_data(answer), indent=2, ensure_ascii=False)
    print(text if as_json else f"{knob.key}: {answer.sentence}")
    raise typer.Exit(0 if answer.reached else FOUND_FAULTS)


def _print(results: Results) -> None:
    study = results.study
    print(f"{study.scenario}: seeds {study.seeds[0]} to {study.seeds[-1]}")
    headings = ["mean", "95% interval", "5%", "median", "95%", "runs"]
    rows = [["figure", *(axis.knob.key for axis in study.axes), *headings]]
    for figure in results.table:
        for point, setting in enumerate(study.settings):
            it, spell = results.summary(figure, point), figure.kind.spell
            name = [figure.key, *(knob.spell(value) for knob, value in setting)]
            mean = [spell(it.mean), f"{spell(it.low)} to {spell(it.high)}" if it.runs > 1 else ""]
            rows.append([*name, *mean, *map(spell, (it.p5, it.median, it.p95)), f"{it.runs:,}"])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        print(row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:], strict=True), sep="  ")


def _draw(results: Results, figure: Figure | None, path: Path) -> None:
    if figure is None:
        fail("Nothing happens in this scenario, so there is nothing to draw.")
    start_qt(on_screen=False)
    require_fonts()
    chart = Chart()
    chart.resize(900, 560)
    chart.draw(results, figure, None if results.study.axes else 0)
    with writing(path):
        chart.save(path)
