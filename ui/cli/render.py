from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ui.cli.common import (
    ProjectArgument,
    ScenarioOption,
    SeedOption,
    document_of,
    fail,
    load,
    milliseconds,
    scenario_of,
    unknown,
    write_file,
)
from ui.graphics import require_fonts, start_qt
lazy from ui.window import pictures

_FORMATS = ("png", "jpg", "jpeg", "bmp")


class Theme(StrEnum):
    LIGHT = "light"
    DARK = "dark"


def command(
    project: ProjectArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.png", help="The picture to write.")],
    scenario: ScenarioOption = None,
    seed: SeedOption = None,
    window: Annotated[bool, typer.Option("--window", help="The whole window.")] = False,
    width: Annotated[int, typer.Option(min=320, max=8000)] = 1400,
    height: Annotated[
        int | None, typer.Option(min=120, max=8000, help="By default all rows, or 800.")
    ] = None,
    scale: Annotated[float, typer.Option(min=1, max=4, help="2 for a high-density screen.")] = 1,
    theme: Theme = Theme.LIGHT,
    at: Annotated[
        int | None,
        typer.Option(
            parser=milliseconds, metavar="TIME", help="Where the playhead stands, such as 12.5s."
        ),
    ] = None,
    select: Annotated[
        str | None, typer.Option(metavar="BUFF", help="The buff in the editor.")
    ] = None,
    debug: Annotated[bool, typer.Option("--debug", help="The window's Debug layout.")] = False,
) -> None:
    """Draw a scenario's timeline, or the whole window, to a picture. It needs no screen."""
    image_format = out.suffix.removeprefix(".").lower()
    if image_format not in _FORMATS:
        fail(f"{out}: the picture's name needs to end in .png, .jpg or .bmp.")
    loaded = load(project)
    chosen = scenario_of(loaded, scenario)
    if select is not None and select not in loaded.buffs:
        fail(unknown("buff", select, loaded.buffs))
    start_qt(on_screen=False)
    require_fonts()
    shot = pictures.Shot(
        document_of(project), chosen.id, seed, at, select, theme is Theme.DARK, scale
    )
    image = (
        pictures.of_window(shot, width, height or 800, debug)
        if window or debug
        else pictures.of_timeline(shot, width, height)
    )
    write_file(out, pictures.encoded(image, image_format))
    print(f"Wrote {out} ({image.width()}×{image.height()}).")
