from typing import Annotated

import typer

from app.link.serving import serve
from buffruntime import ScenarioRun
from buffruntime.link import open_link
from ui.cli.common import ProjectArgument, ScenarioOption, SeedOption, fail, load, scenario_of


def command(
    project: ProjectArgument,
    scenario: ScenarioOption = None,
    seed: SeedOption = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="Start when someone attaches, and exit at the end.")
    ] = False,
    speed: Annotated[float, typer.Option(min=0.01, max=1e6, help="Times real time.")] = 1,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Any free one, if 0.")] = 0,
    token: Annotated[
        str | None, typer.Option(envvar="BUFFSTUDIO_TOKEN", help="In place of a random one.")
    ] = None,
) -> None:
    """Play a scenario as a stand-in game, and print its address on the first line."""
    loaded = load(project)
    run = ScenarioRun(loaded, scenario_of(loaded, scenario), seed=seed)
    try:
        link = open_link(run.simulation, allow_clock=True, port=port, token=token)
    except ValueError as error:
        fail(f"{error}.")
    with link:
        print(link.address, flush=True)
        serve(run, link, speed, once=wait)
