from pathlib import Path
from typing import Annotated

import typer

from buffruntime.text import TextError
from ui.cli.common import FOUND_FAULTS, counted, fail, unknown
lazy from app.reading import read_model
lazy from app.review.verifying import Vectors, first_mismatch, read_events


def command(
    vectors: Annotated[Path, typer.Argument(metavar="VECTORS", help="Exported as vectors.")],
    events: Annotated[Path, typer.Argument(metavar="EVENTS", help="A runtime's JSON Lines.")],
    scenario: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this one. May be repeated.")
    ] = None,
) -> None:
    """Compare another runtime's events with exported vectors, and show the first difference."""
    try:
        wanted = read_model(Vectors, vectors)
        reported = read_events(events, wanted)
    except TextError as error:
        fail(error)
    for name in scenario or ():
        if name not in reported:
            fail(unknown("scenario", name, reported))
    chosen = [each for each in wanted.scenarios if not scenario or each.id in scenario]
    failed = 0
    for vector in chosen:
        mismatch = first_mismatch(vector.events, reported[vector.id], wanted.tolerance)
        failed += mismatch is not None
        if mismatch is None:
            print(f"match    {vector.id} ({counted(len(vector.events), 'event')})")
        elif not reported[vector.id]:
            print(f"MISSING  {vector.id}: {events} has no event of it")
        else:
            line = f" ({events}:{mismatch.line})" if mismatch.line else ""
            print(f"DIFFERS  {vector.id} at {mismatch.at_ms} ms")
            if agreed := mismatch.last_agreed:
                print(f"    after     {agreed} at {agreed.at_ms} ms")
            print(f"    expected  {mismatch.expected}\n    got       {mismatch.actual}{line}")
    print(f"{len(chosen) - failed} of {counted(len(chosen), 'scenario')} matched.")
    raise typer.Exit(FOUND_FAULTS if failed else 0)
